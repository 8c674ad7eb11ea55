"""Schedules and sign-ups are read as booking sites export them."""

import datetime
from pathlib import Path

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import printer
from printer.rules.events.clock import length_in_minutes, split_times
from printer.rules.events.days import read_day

TWO = (
    "Id,Date,Start,End,Table,Game,GM,Seats\n"
    "1,2027-03-06,9:00,13:00,1,Chess,Gus,2\n2,2027-03-06,12:00,15:00,2,Go,,2\n"
)


def event(schedule, signups=None, more=""):
    Path("s.csv").write_text(schedule, encoding="utf-8")
    Path("u.csv").write_text(signups or "", encoding="utf-8")
    keys = "name: Con\nschedule: s.csv\n" + ("signups: u.csv\n" if signups else "")
    Path("e.yaml").write_text(keys + more, encoding="utf-8")
    return "e.yaml"


def tables(*parts, **named):
    return printer.show(event(*parts, **named))["tables"]


def warnings(*parts, **named):
    return "\n".join(printer.show(event(*parts, **named))["warnings"])


@pytest.mark.parametrize(
    ("columns", "cells", "slot", "ends"),
    [
        (
            "Start Date,Start Time,End Time",
            "2027-03-06,9:00 AM,1:00 PM",
            "Sat 6 Mar, 9:00 AM",
            "1:00 PM",
        ),
        ("Date,Time", "6th March 2027,2-6pm", "Sat 6 Mar, 2:00 PM", "6:00 PM"),
        ("Date,Time", '"Saturday, March 6, 2027",9–1 p.m.', "Sat 6 Mar, 9:00 AM", "1:00 PM"),
        ("Date,Start,End", "06.03.2027,14h30,18h", "Sat 6 Mar, 14:30", "18:00"),
        ("Date,Start,End", "Sat 06/03/2027,0900,1300", "Sat 6 Mar, 9:00", "13:00"),
        ("Date,Start,End", "3/13/27,10:00,2:00", "Sat 13 Mar, 10:00", "14:00"),
        ("Day,Start,Duration", "Tues,noon,3.5 hours", "Tue, 12:00 PM", "3:30 PM"),
        ("Day,Start,Duration", "Day 1,19.30,240", "Day 1, 19:30", "23:30"),
        ("Day,Start,End", "Friday,10 pm,2 am", "Fri, 10:00 PM", "2:00 AM"),
        (
            "Starts at,Ends at",
            "2027-03-06T20:00:00-05:00,2027-03-07T01:00:00-05:00",
            "Sat 6 Mar, 20:00",
            "1:00",
        ),
        ("Start,End", "3/13/2027 8:00 PM,3/13/2027 11:00 PM", "Sat 13 Mar, 8:00 PM", "11:00 PM"),
        ("Date,Slot", "2027-03-06,Morning", "Sat 6 Mar, Morning", None),
        ("Slot", "Saturday 10:00-14:00", "Saturday 10:00-14:00", "14:00"),
        ("Slot", "06/03/2027 2:00", "06/03/2027 2:00", None),
    ],
)
def test_a_time_is_read_as_it_is_written(columns, cells, slot, ends):
    (table,) = tables(f"Game,{columns}\nChess,{cells}\n")
    assert (table["slot"], table["ends"]) == (slot, ends)


@pytest.mark.parametrize(
    ("cells", "fault"),
    [
        ("06/03/2027,9 am,1 pm", "could be 6 March or 3 June; add `dates: day-first`"),
        ("2027-03-06,2:00,6:00", "2:00 could be morning or evening"),
        ("2027-03-06,9:00,1:00 PM", "9:00 could be morning or evening"),
        ("Sunday 6 March 2027,9 am,1 pm", "6 March 2027 is a Saturday"),
        ("2027-02-30,9 am,1 pm", "is not a date"),
        ("46452,9 am,1 pm", "is not a date"),
        ("2027-03-06,25:00,", "is not a time of day"),
        ("2027-03-06,soon,", "is not a time of day"),
        ("2027-03-06,14:00,13:00", "ends before it starts"),
        (",2027-03-06T14:00:00Z,", "universal time"),
        (",,", "nothing says when"),
    ],
)
def test_a_doubtful_time_is_refused_by_line(run, cells, fault):
    said = run("show", event(f"Game,Date,Start,End\nChess,{cells}\n"), status=1).stderr
    assert said.startswith("s.csv:2:")
    assert fault in said


def test_another_row_or_a_key_settles_a_date():
    one = "Game,Date,Start\nChess,06/03/2027,14:00\n"
    assert tables(one + "Go,13/03/2027,14:00\n")[0]["slot"] == "Sat 6 Mar, 14:00"
    assert tables(one, more="dates: month-first")[0]["slot"] == "Thu 3 Jun, 14:00"


def test_a_workbooks_own_dates_and_times():
    book = openpyxl.Workbook()
    book.active.append(["Game", "Date", "Start", "Duration"])
    book.active.append(
        ["Go", datetime.date(2027, 3, 6), datetime.time(7), datetime.timedelta(hours=2.5)]
    )
    book.save("s.xlsx")
    Path("e.yaml").write_text("name: Con\nschedule: s.xlsx\n")
    (table,) = printer.show("e.yaml")["tables"]
    assert (table["slot"], table["ends"]) == ("Sat 6 Mar, 7:00", "9:30")


@settings(max_examples=300, derandomize=True, deadline=None, database=None)
@given(
    st.lists(st.sampled_from([*"0123456789:./- hT", "am", "pm", "Sat", "March", "to", "99"])).map(
        "".join
    )
)
def test_any_text_is_read_or_refused_with_a_remedy(text):
    for read in (
        lambda: split_times(text, is_time=True),
        lambda: read_day(text, day_first=None),
        lambda: length_in_minutes(text),
    ):
        try:
            read()
        except ValueError as error:
            assert "; " in str(error)


def test_slots_sort_by_time():
    slots = ["Sunday 9:00", "Monday 9:00", "Saturday 14:00", "Saturday 9:00", "Friday 20:00"]
    found = tables("Game,Slot\n" + "".join(f"Go,{slot}\n" for slot in slots))
    assert [slots.index(table["slot"]) for table in found] == [4, 3, 2, 0, 1]


def test_clashes_are_found_by_overlap():
    rows = "Day,Start,End,Table,Game,GM\nFri,22:00,02:00,1,Go,Gus & Flo\nSat,{},09:00,1,Go,Flo\n"
    said = warnings(rows.format("01:00"))
    assert "s.csv:3: warning: Sat, 1:00 · Table 1 overlaps" in said
    assert "s.csv:3: warning: Flo also runs Fri, 22:00 · Table 1" in said
    assert warnings(rows.format("02:00")) == ""
    assert "u.csv:2: warning: Ann also plays at" in warnings(TWO, "Id,Name\n1,Ann\n2,ANN\n")
    assert "Gus also runs" in warnings(TWO, "Id,Name\n2,Gus\n")
    assert warnings(TWO, "Id,Name,Status\n1,Ann,\n2,Ann,Waitlist\n") == ""
    assert warnings(TWO, "Id,Name,Email\n1,Ann,a@example.com\n2,Ann,b@example.com\n") == ""


def test_columns_are_named_by_key_or_flag_and_the_rest_get_one_note(run):
    rows, names = "Nr,Wann,Spiel,Preis,Sets\n7,A,Go,4,3\n", "Runde,Wer\n7,Ann\n"
    keys = "columns: {slot: Wann, name: Wer, schedule: {id: Nr}, signups: {id: Runde}}\n"
    shown = printer.show(event(rows, names, keys), column="game=Spiel", strict=True)
    assert [(t["slot"], t["game"], t["players"]) for t in shown["tables"]] == [("A", "Go", ["Ann"])]
    (note,) = shown["warnings"]
    assert "Preis, Sets; if one is misspelt, add a line such as `columns: {seats: Sets}`" in note
    assert (
        "did you mean 'Spiel'"
        in run("show", event(rows, None, "columns: {slot: Wann, game: Spil}"), status=1).stderr
    )
    assert (
        "did you mean 'Preis'"
        in run("show", event(TWO.replace("GM", "Preis")), "--column", "gm=Pries", status=1).stderr
    )


def test_an_unknown_game_is_an_error_only_when_its_data_is_needed(run):
    rows = "Slot,Game,Scenario,Seats,Seed\nA,Alien Down,The Mill,4,{}\n"
    (table,) = tables(rows.format(""))
    assert (table["game"], table["title"]) == ("Alien Down", "The Mill")
    assert "did you mean 'alien-dawn'" in run("show", event(rows.format(1)), status=1).stderr


def test_an_entry_adds_to_the_row_with_its_id(run):
    assert tables(TWO, more="tables: [{id: 2, gm: Flo}]")[1]["gm"] == "Flo"
    said = run("show", event(TWO, more="tables: [{id: 3, gm: Flo}]"), status=1).stderr
    assert "e.yaml:3: the schedule has no row with the id 3" in said


def test_who_has_a_seat(run):
    names = (
        "ID,Session ID,First name,Surname,Role,Status\n"
        "9,1,Ann,Lee,Player,Paid\n8,1,Bo,Diaz,,Canceled\n"
        "7,1,Cy,Roe,,Waiting list\n6,2,Di,Fox,GM,\n5,1,Ed,Gray,,Pending\n4,1,Flo,Hay,,\n"
    )
    assert (
        "u.csv:6: the status 'Pending' is unknown"
        in run("show", event(TWO, names), status=1).stderr
    )
    shown = printer.show(event(TWO, names, "statuses: {pending: confirmed}"))
    first, second = shown["tables"]
    assert (first["players"], first["waitlist"]) == (["Ann Lee", "Ed Gray", "Flo Hay"], ["Cy Roe"])
    assert (second["gm"], second["players"]) == ("Di Fox", [])
    assert any("has 3 players for 2 seats" in each for each in shown["warnings"])


def test_a_cancelled_table_takes_its_sign_ups_with_it():
    rows = "Id,Slot,Game,Status\n1,A,Go,Cancelled\n2,A,Chess,Published\n"
    assert [each["game"] for each in tables(rows, "Id,Name\n1,Ann\n")] == ["Chess"]
    assert "no table '3', so Ann has no seat" in warnings(rows, "Id,Name\n3,Ann\n")


def test_a_sign_up_may_name_its_table_by_title(run):
    rows = "Slot,Game,Title\nA,Go,Stones\nB,Go,Stones\n"
    assert [t["players"] for t in tables(rows, "Title,Slot,Name\nStones,B,Ann\n")] == [[], ["Ann"]]
    assert (
        "2 tables fit 'Stones'"
        in run("show", event(rows, "Title,Name\nStones,Ann\n"), status=1).stderr
    )


def test_a_session_may_be_an_id_with_a_point_or_a_slot():
    assert tables(TWO, "Session,Name\n2.0,Ann\n")[1]["players"] == ["Ann"]
    rows = "Session,Table,Game\nA,1.0,Go\nB,1.0,Go\n"
    assert [t["players"] for t in tables(rows, "Session,Table,Name\nB,1,Ann\n")] == [[], ["Ann"]]
