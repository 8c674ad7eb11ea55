"""Making a deck in a real browser, from a spreadsheet or from nothing to its PDFs."""

from pathlib import Path

import pytest
from app_user import COMMAND, UNUSABLE, Client, started
from paper import faces, pages
from PIL import Image
from project import write

pytestmark = pytest.mark.slow
TYPES = ("Unit", "Spell", "Land")


@pytest.fixture
def newcomer(home):
    """In a process of its own, since it draws pictures with PDFium while the test reads PDFs."""
    with started(*COMMAND, home) as (_, address):
        yield Client(address)


def prototype(folder, count=60):
    """A spreadsheet and its pictures, outside the app's folder."""
    rows = ["Name,Type,Price,Attack,Health,Text,Lore,Image"]
    for n in range(1, count + 1):
        rows.append(f"Card {n}x,{TYPES[n % 3]},:fire::drop:,{n % 9},4,Draw one.,*So.*,{n % 3}.png")
    files = [write(folder / "war.csv", "\n".join(rows))]
    for number, colour in enumerate(("teal", "plum", "tan")):
        Image.new("RGB", (300, 200), colour).save(folder / f"{number}.png")
        files.append(folder / f"{number}.png")
    return files


def drop(person, app, files):
    person.driver.get(app.first_address)
    person.click("Cards")
    person.sees("Your own cards")
    person.find("#chosen").send_keys("\n".join(map(str, files)))


def reprint(person):
    person.click("Only what changed")
    printed = faces(person.download())
    person.driver.back()
    person.sees("All are as you last printed them.")
    return printed


def test_a_prototype_is_printed_and_twice_edited_and_reprinted(app, person, tmp_path):
    drop(person, app, prototype(tmp_path))
    person.sees("60 cards.")
    person.pick("What Price is", "Top left")
    person.pick("What Lore is", "Flavour line")
    person.click("Design")
    person.pictures_have_come()
    assert not person.driver.execute_script(UNUSABLE)
    person.click("Full art")
    person.click("Back")
    person.click("One for each type")
    person.sees("One for each type", "#look-back")
    assert not person.driver.execute_script(UNUSABLE)
    person.click("Print the deck")
    whole = person.download()
    assert faces(whole)[0] == "warpriceattack1health4spellcard1xdrawone.so."
    assert len(faces(whole)) == 60
    assert pages(whole)[1].text().count("spell") == 3

    person.driver.back()
    person.sees("All are as you last printed them.")
    person.type("Attack, row 2", "7")
    person.sees("1 card has changed since you last printed.")
    assert reprint(person) == ["warpriceattack7health4landcard2xdrawone.so."]

    person.type("Text, row 3", "Draw two ")
    person.click("Add an icon")
    person.click("card")
    person.driver.execute_script("document.getElementById('table').scrollTop = 1e6")
    person.type("Name, new row", "Owl")
    person.sees("2 cards have changed since you last printed.")
    edited, added = reprint(person)
    assert ("card3xdrawtwoso." in edited, added) == (True, "warwarowl")
    assert "Draw two :card:" in Path("war.csv").read_text()


def test_an_empty_table_is_filled_in_and_mended_on_its_cells(app, person):
    person.driver.get(app.first_address)
    person.click("Cards")
    person.type("The deck’s name", "Omens")
    person.click("Start the deck")
    person.type("Name, new row", "Crow")
    person.sees("1 card.")
    person.type("Copies, row 1", "many")
    person.sees("whole number", "#table")
    person.type("Copies, row 1", "2")
    person.sees("2 cards.")
    person.script("document.querySelector('#cards img').naturalWidth")
    person.click("Remove the row")
    person.sees("Type a name")
    person.click("Undo")
    person.sees("2 cards.")
    person.click("Print the deck")
    assert faces(person.download(), 1) == ["omensomenscrow"] * 2


def test_of_two_thousand_cards_only_those_in_view_are_drawn(app, person, tmp_path):
    drop(person, app, prototype(tmp_path, 2000))
    person.sees("2,000 cards.")
    person.find("#cards img")
    person.driver.execute_script("document.getElementById('page').scrollTop = 1e7")
    person.find("#cards img[alt='Card 2000x']")
    assert person.script("document.querySelectorAll('#cards img').length") < 60
    assert person.script("document.querySelectorAll('#table textarea').length") < 800
