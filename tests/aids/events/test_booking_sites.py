"""The layouts of forms and booking sites are read as they are."""

from pathlib import Path

import pytest
from event_files import people, players, refused, tables, warnings
from paper import text_of

SESSIONS = (
    "Title,Date,Start,End,Table,System,GM,Seats\n"
    "Reed King,2027-03-06,10:00,13:00,1,Go,Odile,4\n"
    "Night Barge,2027-03-06,14:00,18:00,1,Go,Pim,4\n"
    "Reed King,2027-03-06,19:00,22:00,2,Go,Pim,4\n"
)


@pytest.mark.parametrize(
    ("form", "seated"),
    [
        ("Morning game,Afternoon game\nAl,Reed King,Night Barge", [0, 1]),
        ("Morning game,Evening game\nAl,Not playing,Reed King", [2]),
        ("Saturday 7 pm\nAl,reed king", [2]),
        ("Which game?\nAl,Reed King (Odile)", [0]),
        ('Which games?\nAl,"Night Barge, Reed King – 19:00"', [1, 2]),
        ("Afternoon game,Second choice\nAl,Night Barge,Reed King", [1]),
        ("Product,Order code\nAl,Night Barge,K3", [1]),
        ("Event Name,Ticket Type\nAl,Marsh Con,Night Barge", [1]),
        ("Product,Start date\nAl,Reed King – Table 2,2027-03-06", [2]),
    ],
)
def test_an_answer_names_its_table(form, seated):
    found = players(SESSIONS, f"Name,{form}\n")
    assert [number for number, names in enumerate(found) if names == ["Al"]] == seated


@pytest.mark.parametrize(
    ("form", "words"),
    [
        ("Morning game,Afternoon game\nAl,Reed King,Nite Barge", "'Nite Barge', and no table"),
        ("Ticket Type\nAl,Night Barge (waitlist)", "choices: {"),
        ("Ticket Type\nAl,Reed King", "2 tables fit"),
        ("Ticket Type,Quantity\nAl,Night Barge,a few", "not a number of seats"),
    ],
)
def test_an_answer_that_is_not_plain_stops_the_run(form, words):
    assert words in refused(SESSIONS, f"Name,{form}\n")


def test_other_tickets_are_explained_and_columns_can_be_listed():
    rows = "Name,A,B\nAl,Day pass,\nBo,,Boats\n"
    more = "columns: {signups: {title: [A, B]}}\nchoices: {Day pass: no-table, Boats: Night Barge}"
    assert players(SESSIONS, rows, more) == [[], ["Bo"], []]
    assert "Al" in [person.name for person in people(SESSIONS, rows, more)]


def test_each_further_ticket_of_an_order_is_a_guests_seat():
    rows = (
        "Order no.,First Name,Surname,Email,Quantity,Ticket Type,Attendee Status\n"
        "1,Al,Oz,a@example.com,2,Night Barge,Attending\n"
        "1,Al,Oz,a@example.com,1,Night Barge,Attending\n"
        "2,Bo,Li,b@example.com,3,Night Barge,Not Attending\n"
    )
    assert players(SESSIONS, rows)[1] == ["Al Oz", "Guest of Al Oz", "Guest 2 of Al Oz"]
    assert "share an address" not in warnings(SESSIONS, rows)


def test_sign_ups_may_still_be_empty():
    assert players(SESSIONS, "Timestamp,Name,Morning game\n") == [[], [], []]


def test_a_venue_is_in_the_rooms_name_only_if_there_are_several():
    rows = "Title,Slot,Location,Room Name,Table\nA,1,North,Oak,1\nB,1,{},Elm,1\n"
    assert [each["room"] for each in tables(rows.format("South"))] == ["North, Oak", "South, Elm"]
    assert [each["room"] for each in tables(rows.format("North"))] == ["Oak", "Elm"]


def test_a_programme_has_no_game_and_keeps_its_speakers_notes_off_the_page(run):
    rows = (
        "ID,Proposal title,Proposal state,Abstract,Notes,Internal notes,Speaker names,Start\n"
        "Q7,Reeds,confirmed,<p>A <b>wet</b> trip &amp; more.</p><p>Two.</p>,My knee,,Odile,10:00\n"
        "Q9,Gone,canceled,,,,Ivo,15:00\n"
    )
    (table,) = tables(rows)
    assert (table["title"], table["gm"]) == ("Reeds", "Odile")
    assert table["blurb"] == "A wet trip & more.\nTwo."
    run("event", "e.yaml", "-o", "out")
    assert not any("knee" in text_of(path) for path in Path("out").rglob("*.pdf"))


@pytest.mark.parametrize(
    "day",
    [
        "Samstag, 6. März 2027",
        "sam. 6 mars 2027",
        "sábado, 6 de marzo de 2027",
        "6 marzo 2027",
        "6 de março de 2027",
        "za 6 mrt 2027",
        "6 marca 2027 r.",
        "lördag den 6 mars 2027",
        "Sa., 06.03.2027",
    ],
)
def test_a_month_may_be_in_another_language(day):
    assert tables(f'Title,Date,Start\nA,"{day}",10:00\n')[0]["slot"] == "Sat 6 Mar, 10:00"


def test_a_foreign_weekday_is_checked_and_alone_is_printed_as_typed():
    assert "is a Saturday" in refused('Title,Date,Start\nA,"Freitag, 6. März 2027",10:00\n')
    assert tables("Title,Day,Start\nA,Samstag,10:00\n")[0]["slot"] == "Samstag, 10:00"


def test_an_entry_with_a_title_serves_each_of_its_tables_unless_one_has_its_own():
    rows = "Id,Title,Slot,Game,Seats\n1,Bell,A,AD,4\n2,Bell,B,AD,4\n3,Hawk,B,AD,4\n"
    more = "games: {AD: alien-dawn}\ntables: [{title: bell, seats: 2, seed: 1}, {id: 2, seats: 3}]"
    assert [len(each["characters"]) for each in tables(rows, more=more)] == [2, 3, 0]
    assert "did you mean 'Bell'" in refused(rows, more="tables: [{title: Bel, seats: 2}]")
