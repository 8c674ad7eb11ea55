"""The screens of adventures, handouts and events save ordinary files, and lose nothing of them."""

from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image
from project import write

import printer

SCHEDULE = "Title,Slot,Table,GM,Seats\nMoss,Early,1,Gil,2\nFern,Early,2,Gil,2\n"
SIGNUPS = "Name,Email,Title\nAl,al@example.com,Moss\n"


def screen(app, name, file, **query):
    return app.ask(f"/{name}/state", file=file, **query).data["html"]


def test_a_hand_written_adventure_keeps_its_comments_and_its_short_forms(app):
    text = "# Mine\ngame: btwe\nencounters:\n  Gate: [raider x2]\nmaps: [cave.png]  # big\n"
    path = write(Path("a.yaml"), text)
    Image.new("RGB", (60, 40)).save("cave.png")
    app.post(
        "/adventure/count", {"list": "encounters", "index": 0, "name": "raider"}, file="a.yaml"
    )
    edit = {"list": "maps", "index": 0, "key": "across", "value": "6"}
    app.post("/adventure/set", edit, file="a.yaml")
    assert ("# Mine" in path.read_text(), "# big" in path.read_text()) == (True, True)
    assert "It is 6 × 4 squares" in screen(app, "adventure", "a.yaml", part="maps")
    assert 'value="3" aria-label="How many of Raider"' in screen(app, "adventure", "a.yaml")
    app.post("/adventure/undo", file="a.yaml")
    app.post("/adventure/undo", file="a.yaml")
    assert path.read_text() == text


def test_each_dropped_file_joins_its_own_part_of_an_adventure(app):
    app.post("/fights/new", {"name": "Weir", "game": "btwe"})
    file = "Weir/adventure.yaml"
    app.post("/adventure/remove", {"list": "encounters", "index": 0}, file=file)
    drawing = (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 60 40"><path d="M0 0h30v40z"/></svg>'
    )
    app.drop({"cave 6x4.svg": drawing}, "/adventure/drop", file=file)
    files = {"k.yaml": "kind: npc\nname: Keth", "log.md": "Hi", "loot.csv": "Name,Text\nKey,Iron."}
    app.drop(files, "/adventure/drop", file=file)
    shown = printer.show(file)
    found = [shown[key] for key in ("npcs", "handouts", "decks", "maps")]
    assert found == [["Keth"], ["Log"], ["Loot"], ["Cave 6x4"]]
    picture = Image.open(BytesIO(app.ask("/adventure/map", file=file, index=0).content))
    assert picture.width / picture.height == pytest.approx(1.5, abs=0.01)


def test_a_notes_own_keys_and_line_ends_outlive_an_edit(app):
    Path("n.md").write_bytes(b"---\r\ntags: [plot]  # mine\r\n---\r\nOld.\r\n")
    app.post("/handout/set", {"key": "style", "value": "aged"}, file="n.md")
    app.post("/handout/set", {"key": "text", "value": "New ||<b>x</b> did it||.\r\n"}, file="n.md")
    saved = b"---\r\ntags: [plot]  # mine\r\nstyle: aged\r\n---\r\nNew ||<b>x</b> did it||.\r\n"
    assert Path("n.md").read_bytes() == saved
    shown = screen(app, "handout", "n.md")
    assert "<li>x did it</li>" in shown
    assert "<b>x" not in shown


def start(app, schedule=SCHEDULE):
    opened = app.drop({"b.csv": SIGNUPS, "a.csv": schedule}).data["open"]
    assert opened == "/event?file=My+event/event.yaml"
    return "My event/event.yaml"


def test_bookings_open_as_an_event_and_never_as_a_deck(app):
    file = start(app)
    assert screen(app, "event", file).count('class="clash"') == 2
    assert app.ask("/open", file="My event/b.csv").address.startswith("/event?")
    assert "B</b>" not in app.ask("/cards").text
    assert "example.com" not in str(app.ask("/event/state", file=file, tab="signups").data)


def test_newer_sign_ups_say_what_they_change_and_can_be_undone(app):
    file = start(app)
    said = app.drop({"b (1).csv": SIGNUPS.replace("Moss", "Fern")}, "/event/drop", file=file)
    assert "Al: No longer has a seat at Moss (Early, Table 1). Now has a seat" in said.data["said"]
    app.post("/event/undo", file=file)
    assert Path("My event/b.csv").read_text() == SIGNUPS


@pytest.mark.parametrize(
    "schedule", [SCHEDULE, "Id," + SCHEDULE.replace("\nM", "\n7,M").replace("\nF", "\n8,F")]
)
def test_a_table_is_cancelled_and_put_back(app, schedule):
    file = start(app, schedule)
    table = {"table": "My event/a.csv:2 Early · Table 1 (Moss)"}
    for titles in (["Fern"], ["Moss", "Fern"]):
        app.post("/event/cancel", table, file=file)
        assert [each["title"] for each in printer.show(file)["tables"]] == titles


def test_a_column_is_given_another_use_and_then_left_out(app):
    file = start(app, SCHEDULE.replace("Seats", "Seats,Hint").replace(",2\n", ",2,Wet.\n"))
    for use, blurb in (("blurb", "Wet."), ("omit", None)):
        app.post("/event/column", {"column": "Hint", "value": use}, file=file, tab="schedule")
        assert printer.show(file)["tables"][0]["blurb"] == blurb
        assert app.ask("/event/state", file=file, tab="schedule").data["uses"][-1] == use
