"""A one-shot and a convention, each made in a real browser with no other tool."""

import zipfile
from pathlib import Path

import pytest
from app_user import COMMAND, UNUSABLE, Client, started
from paper import pages, text_of
from PIL import Image, ImageDraw
from project import write
from selenium.webdriver import ActionChains

pytestmark = pytest.mark.slow
TITLES = {"The Reed King": "Alien Dawn", "Night Barge": "Star Frontiers", "Hawk Weather": "Go"}


@pytest.fixture
def newcomer(home):
    """In a process of its own, since it draws pictures with PDFium while the test reads PDFs."""
    with started(*COMMAND, home) as (_, address):
        yield Client(address)


def unpacked(download):
    with zipfile.ZipFile(download) as archive:
        archive.extractall(download.parent)
        return {name: download.parent / name for name in archive.namelist()}


def start_adventure(person, title, game, foe, players):
    person.click("Fights")
    person.type("Its name", title)
    person.pick("Game", game)
    person.click("Pick the foes")
    person.sees("has no foes")
    person.click(foe)
    person.box(f"How many of {foe}")
    person.click("Party")
    person.type("How many", str(players))
    person.click("Roll a party")
    person.sees(f"Party ({players})")


def drag(person, start, end):
    """Over a map, from one point to another. They are shares of its width and its height."""
    picture = person.find("svg.lining image")
    width, height = picture.rect["width"], picture.rect["height"]
    (x, y), (to_x, to_y) = (
        (round((a - 0.5) * width), round((b - 0.5) * height)) for a, b in (start, end)
    )
    moves = ActionChains(person.driver).move_to_element_with_offset(picture, x, y)
    moves.click_and_hold().move_by_offset(to_x - x, to_y - y).release().perform()


def test_a_one_shot_for_five(app, person, tmp_path):
    cave = Image.new("RGB", (1200, 800), "wheat")
    for step in range(0, 1200, 100):
        ImageDraw.Draw(cave).line(
            [(step, 0), (step, 800), (0, 800), (0, step), (1200, step)], "tan"
        )
    cave.save(tmp_path / "trap-cave.png")
    person.driver.get(app.first_address)
    start_adventure(person, "The Weir", "Alien Dawn", "Giant rat", 5)

    person.click("Fight 1")
    person.type("How many of Giant rat", "4\t")
    person.type("Your notes", "They flee from fire.")
    person.type("Click a foe", "sna")
    person.click("Snake")
    person.box("How many of Snake")
    person.script("document.querySelectorAll('aside img').length > 1")
    person.sees("Saved.")
    person.pictures_have_come()
    shown = person.find("aside img").get_attribute("src").split("/")[-2]
    (tmp_path / "shown.pdf").write_bytes(app.ask(f"/pdfs/{shown}/x.pdf").content)
    assert all(words in text_of(tmp_path / "shown.pdf") for words in ("snake", "fleefromfire"))
    assert not person.driver.execute_script(UNUSABLE)

    person.click("Maps")
    person.sees("a map’s picture")
    person.choose_file(tmp_path / "trap-cave.png")
    person.sees("how many squares wide")
    drag(person, (4 / 12, 3 / 8), (5 / 12, 4 / 8))
    person.sees("It is 12 × 8 squares.")

    person.click("NPCs")
    person.type("The NPC’s name", "Old Keth")
    person.click("Write an NPC")
    person.type("Secret", "He opened the sluice.")
    person.until(lambda: "sluice" in Path("The Weir/npcs/old-keth.yaml").read_text())
    person.click("The Weir")

    person.click("Loot")
    person.box("The deck’s name")
    person.choose_file(write(tmp_path / "finds.csv", "Name,Text\nBrass key,It opens.\nTonic,Heal."))
    person.type("A card’s name", "Tonic")
    person.click("Add the card")
    person.type("How many of Tonic", "3\t")
    person.script("document.querySelector('aside img')")

    person.click("Handouts (")
    person.type("The handout’s title", "The log")
    person.click("Write a handout")
    person.type("The text", "The pump failed because Keth cut the belt.")
    person.driver.execute_script("document.getElementById('text').setSelectionRange(16, 41)")
    person.click("Make the selected words secret")
    person.sees("because Keth cut the belt", ".secrets")
    person.click("Dossier")
    person.find("[aria-label=Dossier][aria-pressed=true]")
    person.pictures_have_come()
    assert not person.driver.execute_script(UNUSABLE)
    person.click("The Weir")

    person.click("Print the adventure")
    files = unpacked(person.download("Get all"))
    assert len(list(Path("The Weir/party").glob("*.yaml"))) == 5
    assert "theyfleefromfire" in text_of(files["encounters.pdf"])
    assert text_of(files["cards.pdf"]).count("tonic") == 4
    assert "12×8" in text_of(files["trap-cave-map.pdf"])
    assert "thepumpfailed" in text_of(files["the-log.pdf"])
    assert "cutthebelt" not in text_of(files["the-log.pdf"])
    assert "cutthebelt" in text_of(files["the-log-gm.pdf"])
    assert any("openedthesluice" in text_of(path) for path in files.values())

    person.click("The Weir")
    person.type("Your notes", "They flee from light.")
    person.click("Only what changed")
    person.sees("encounters.pdf: sheet 1")
    assert "theyfleefromlight" in text_of(person.download())


def convention(folder):
    """Ten tables of three games, and a form with a column for each slot."""
    rows = ["Title,System,Date,Start,End,Room,Table,Keeper,Seats"]
    for n in range(10):
        title, hours = list(TITLES)[n % 3], ("10:00,13:00", "14:00,18:00")[n // 5]
        title += " II" * (n % 5 > 2 and n % 3 == 2)
        room = ("Oak", "Elm")[n % 5 > 2]
        game = TITLES[title.removesuffix(" II")]
        rows.append(
            f"{title},{game},2027-03-06,{hours},{room},{n % 5 + 1},Gil Ray{'abcde'[n % 5]},2"
        )
    form = [
        "Email Address,Name,Morning game,Afternoon game,Status",
        "ansa@example.com,Ansa Brook,The Reed King (Table 1),Hawk Weather,",
        "corin@example.com,Corin Dale,Hawk Weather,Lunch,Maybe",
        "edda@example.com,Edda Finch,Hawk Weather,,",
    ]
    return write(folder / "sessions.csv", "\n".join(rows)), write(
        folder / "form.csv", "\n".join(form)
    )


def test_a_convention_with_a_swapped_player_and_a_cancelled_table(app, person, tmp_path):
    person.driver.get(app.first_address)
    start_adventure(person, "Reeds", "Alien Dawn", "Giant rat", 2)
    start_adventure(person, "Barge", "Star Frontiers", "Sand shark", 2)
    schedule, form = convention(tmp_path)
    person.click("Events")
    person.sees("A new one".upper())
    person.find("#chosen").send_keys(f"{form}\n{schedule}")
    person.type("The event’s name", "Marsh Con")
    person.pick("What “Maybe” means", "It is on")
    person.pick("What “Lunch” means", "No table")
    person.sees("10 tables and 3 people.")

    person.click("Schedule")
    person.pick("What Keeper is", "GM")
    person.sees("10 tables and 8 people.")
    person.click("Kits")
    person.pick("The kit for The Reed King", "Reeds")
    person.pick("The kit for Night Barge", "Barge")
    person.click("Tables")
    person.sees("Corin Dale, Edda Finch\nFull")
    assert not person.driver.execute_script(UNUSABLE)
    person.click("Make the copy shop’s files")
    files = unpacked(person.download("Get all"))
    assert {"copy-shop/job-ticket.pdf", "copy-shop/card.pdf", "blank-badges.pdf"} <= files.keys()
    assert text_of(files["copy-shop/gm.pdf"]).count("gm’spack:notforplayers") == 4 + 3
    assert not any("example.com" in text_of(path) for path in files.values())

    person.click("Marsh Con")
    person.click("Cancel Sat 6 Mar, 14:00 · Oak, Table 1")
    person.sees("Hawk Weather (Sat 6 Mar, 14:00–18:00, Oak, Table 1) is cancelled.", "#news")
    person.click("Sign-ups")
    person.type("Name, row 3", "Fen Oake")
    person.sees("Fen Oake has joined", "#news")
    assert "example.com" not in person.driver.page_source
    assert person.box("Email Address, row 1").get_attribute("value") == "•••"
    person.click("Only what changed")
    changes = unpacked(person.download("Get all"))
    told = text_of(changes["who-to-tell.pdf"])
    assert "eddafinchnolongerhasaseatathawkweather" in told
    assert "ansabrookhawkweather(sat6mar,14:00–18:00,oak,table1)iscancelled" in told
    assert "fenoake" in text_of(changes["badges.pdf"])
    assert len(pages(changes["plain.pdf"])) == 2
    assert "gm.pdf" not in changes
