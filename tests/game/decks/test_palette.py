"""Each type of card has its own colour and back, in whichever part of its deck it is printed."""

import json
from itertools import permutations

import pytest
from openpyxl import Workbook
from project import write
from working import work_for

from printer.aids.decks.card_list import _from_stored
from printer.aids.decks.plan import find_decks
from printer.game.decks.palette import COLOURS, slots_for


def looks(target):
    ((_, deck),) = find_decks([str(target)], work_for())
    return {card.values["type"]: (card.colour, deck.back_of(card)) for card in deck.cards}


def table(name, *types):
    write(f"{name}.csv", "Name,Type\n" + "".join(f"A card,{each}\n" for each in types))
    return write(f"{name}.yaml", f"file: {name}.csv\nback: by-type")


@pytest.mark.parametrize("types", [("Unit", "Spell", "Land"), ("Weapon", "Tool", "Remedy")])
def test_a_deck_split_into_files_keeps_its_colours_and_backs(types):
    whole = looks(table("whole", *types))
    assert len({colour for colour, _ in whole.values()}) == 3
    assert [back.title for _, back in whole.values()] == list(types)
    for kind in types:
        assert looks(table("part", kind)) == {kind: whole[kind]}


def test_no_two_types_share_a_colour_in_any_order_of_rows():
    names = [f"type {n}" for n in range(len(COLOURS))]
    assert sorted(slots_for(names, {}).values()) == list(range(len(COLOURS)))
    clashing = ["red", "weapon", "attack"]
    assert len({str(sorted(slots_for(each, {}).items())) for each in permutations(clashing)}) == 1


def test_a_workbook_s_worksheets_are_one_deck_s_parts():
    book = Workbook()
    for kind in ("Weapon", "Attack"):
        sheet = book.create_sheet(kind)
        sheet.append(["Name", "Type"])
        sheet.append(["A card", kind])
    book.save("deck.xlsx")
    parts = looks("deck.xlsx#Weapon") | looks("deck.xlsx#Attack")
    whole = looks(write("whole.csv", "Name,Type\nA,Weapon\nB,Attack"))
    assert parts == whole
    assert parts["Weapon"] != parts["Attack"]


def test_a_stored_order_of_types_took_the_first_eight_colours_in_turn():
    order = [list("abcdefghi"), ["back"]]
    stored = {"cards": [], "settings": {"order": {"deck": order}}}
    kinds, backs = _from_stored(stored).slots["deck"]
    assert (kinds["b"], kinds["i"], backs) == (1, 0, {"back": 0})


@pytest.mark.parametrize("key", ["theme", "design", "card", "overflow", "places"])
def test_another_program_s_key_of_the_same_name_is_not_the_deck_s(key, cards):
    listed = write("a.json", json.dumps({key: "Horror", "cards": [{"name": "Crow"}]}))
    assert [card["name"] for card in cards(str(listed))] == ["Crow"]
    places = write("b.json", json.dumps({"places": [{"name": "Mill"}]}))
    assert [card["name"] for card in cards(str(places))] == ["Mill"]
