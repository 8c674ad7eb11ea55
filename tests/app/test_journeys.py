"""The main journeys, in a real browser, through to the text of the PDF that comes down."""

import re
from pathlib import Path

import pytest
from app_user import COMMAND, UNUSABLE, Client, started
from paper import faces, pages, text_of
from selenium.webdriver import ActionChains
from selenium.webdriver.common.keys import Keys

pytestmark = pytest.mark.slow
DECKS = ["Body balance", "Damage", "Hit location", "Phase", "Stun", "Vehicle"]
GAMES = ["Alien Dawn", "BTWE", "Interworld", "Star Frontiers", "Waste World"]


@pytest.fixture
def newcomer(home):
    """In a process of its own, since it draws pictures with PDFium while the test reads PDFs."""
    with started(*COMMAND, home) as (_, address):
        yield Client(address)


def open_sheet(person, app, path):
    person.driver.get(app.first_address)
    person.driver.get(f"{app.origin}/sheet?file={path}")
    return picture(person)


def picture(person):
    return person.script("document.querySelector('#pictures img').src")


def saved(person, path, words):
    person.until(lambda: words in path.read_text(encoding="utf-8"))


@pytest.mark.longest
def test_a_newcomer_prints_alien_dawns_six_decks(person, newcomer):
    person.driver.get(newcomer.first_address)
    person.click("Alien Dawn")
    for deck in DECKS:
        person.click(deck)
    person.sees("6 ticked.")
    person.click("See the sheets")
    person.sees("First, your printer")
    person.pick("Paper", "A4 (210 × 297 mm)")
    person.click("Save, and go on")
    # 5 + 30 + 60 + 75 + 10 + 60 cards, at nine to a sheet.
    person.sees("27 sheets of card.")
    assert len(person.driver.find_elements("css selector", ".sheets img")) == 54
    path = person.download()
    assert (len(pages(path)), round(pages(path)[0].width)) == (54, 595)
    assert all("".join(deck.lower().split()) in text_of(path) for deck in DECKS)


@pytest.mark.parametrize("game", GAMES)
def test_five_packets_are_rolled_edited_and_printed(person, app, game):
    person.driver.get(app.first_address)
    person.click("Characters")
    person.pick("Game", game)
    person.click("Roll them")
    person.find("#pictures img")
    others = [each.text for each in person.driver.find_elements("css selector", ".party li")][1:]
    # The link is followed at once, so it has to wait for the edit.
    person.type("Name", "Quillon Zed")
    person.click("Packets for the party")
    person.sees("sheets of paper.")
    text = text_of(person.download())
    assert len(others) == 4
    assert all("".join(name.lower().split()) in text for name in ["Quillon Zed", *others])


def test_a_card_is_seen_large_and_two_are_printed_again(person, app):
    person.driver.get(app.first_address)
    person.driver.get(f"{app.origin}/game/cards?game=alien-dawn&aid=deck/damage")
    person.find("button.card").click()
    sides = "['large-front', 'large-back'].map(id => document.getElementById(id).naturalWidth)"
    person.script(f"{sides}.every(width => width == 900)")
    person.click("Close")
    person.click("Card 3")
    person.click("Card 24")
    person.click("Print these again")
    person.pick("Backs of the cards", "No backs")
    person.sees("on one side")
    assert [re.search(r"\d\d", face)[0] for face in faces(person.download(), 1)] == ["03", "24"]


def test_the_sheet_follows_each_edit_and_a_fault_stays_by_its_box(person, app, hero):
    first = open_sheet(person, app, hero)
    person.type("END", "11")
    person.sees("EDP 31 = 2 × 11 + 9")
    good = person.until(lambda: {picture(person)} - {first})

    person.type("Bow: Level", "eight")
    person.sees("Level is 'eight'. Make it a whole number.", ".entry:has([aria-invalid])")
    assert person.box("Bow: Level").get_attribute("value") == "eight"
    assert {picture(person)} == good
    person.click("Undo")
    person.until(lambda: person.box("Bow: Level").get_attribute("value") == "6")

    known = "[...document.querySelector('[aria-label=\"Add to weapons\"]').list.options]"
    assert "Sword, Short" in person.script(f"{known}.map(each => each.value)")
    person.type("Add to weapons", "Sword, Short" + Keys.ENTER)
    person.click("Remove Dagger")
    saved(person, hero, 'weapons: [Sword, Long, "Sword, Short"]')
    person.type("Or find an icon", "wolf")
    person.click("wolf head")
    saved(person, hero, "icon: wolf-head")
    assert "# She learnt this at the ford." in hero.read_text()


def test_the_form_follows_its_file_and_asks_when_both_have_changed(person, app, hero):
    open_sheet(person, app, hero)
    hero.write_text(hero.read_text().replace("STR: 10", "STR: 13"))
    person.until(lambda: person.box("STR").get_attribute("value") == "13")

    # The page does not look at the file while it is out of sight.
    person.driver.execute_script("Object.defineProperty(document, 'hidden', {value: true})")
    person.script("!document.querySelector('[aria-busy=true]')")
    hero.write_text(hero.read_text().replace("STR: 13", "STR: 14"))
    person.type("STR", "6")
    person.sees("This was changed to “14” somewhere else.")
    assert "STR: 14" in hero.read_text()
    person.click("Keep mine")
    saved(person, hero, "STR: 6")


def test_a_chosen_file_opens_and_one_too_large_is_not_sent(person, app, home, tmp_path):
    with (tmp_path / "big.csv").open("wb") as file:
        file.truncate(20_000_001)
    (tmp_path / "loot.csv").write_text("Name,Text\n<b>Orc</b> é,Big.\n", encoding="utf-8")
    person.driver.get(app.first_address)
    person.choose_file(tmp_path / "big.csv")
    person.sees("big.csv is over 20 MB.")
    person.choose_file(tmp_path / "loot.csv")
    person.click("Print the deck")
    person.sees("1 sheet of card.")
    assert "é" in faces(person.download(), 1)[0]
    assert [path.name for path in home.glob("*.csv")] == ["loot.csv"]


def test_a_deck_is_printed_by_keyboard_alone(person, app):
    def press(*keys):
        ActionChains(person.driver).send_keys(*keys).perform()

    def tab_to(words):
        for _ in range(60):
            press(Keys.TAB)
            if words in person.driver.switch_to.active_element.accessible_name:
                return
        raise AssertionError(words)

    person.driver.get(app.first_address)
    tab_to("Waste World")
    press(Keys.ENTER)
    person.sees("Tick what you want")
    tab_to("Defences")
    press(Keys.SPACE)
    tab_to("See the sheets")
    press(Keys.ENTER)
    person.sees("of card.")
    tab_to("Get the PDF")
    press(Keys.ENTER)
    (path,) = person.until(lambda: list(person.downloads.glob("*.pdf")))
    assert "dodge" in text_of(path)


def test_a_double_click_removes_one_row_and_raises_no_alarm(person, app, hero):
    open_sheet(person, app, hero)
    ActionChains(person.driver).double_click(person.find("[aria-label='Remove Rifle']")).perform()
    person.type("Player", "Sam")
    saved(person, hero, "player: Sam")
    assert ("Rifle" in hero.read_text(), "Bow" in hero.read_text()) == (False, True)
    assert not person.driver.find_elements("css selector", ".fault")


def test_a_name_that_was_typed_and_not_added_is_not_lost_on_leaving(person, app, hero):
    open_sheet(person, app, hero)
    person.type("Add to gear", "Lamp")
    person.click("Files")
    person.sees("Your files")
    assert "Lamp" in hero.read_text()


def test_an_unknown_weapon_opens_its_boxes_and_undo_keeps_the_focus(person, app, hero):
    open_sheet(person, app, hero)
    person.type("Add to weapons", "Zapper" + Keys.ENTER)
    person.sees("Give its skill")
    assert person.find("[data-fold='weapons Zapper']").is_displayed()
    person.click("Undo")
    person.script("!document.querySelector('.fault')")
    assert person.driver.switch_to.active_element.text == "Undo"


def test_an_empty_menu_says_what_the_sheet_takes(person, app, home):
    (path := Path("grey.yaml")).write_text(
        "game: alien-dawn\nname: Grey\nbased_on: bectraa-labourer\n"
    )
    open_sheet(person, app, path)
    person.until(lambda: "(humanoid)" in person.box("Defends as").text)


def test_every_screen_is_labelled_legible_and_fits_a_tablet(person, app, hero):
    hero.write_text(hero.read_text().replace("Rifle: 8", "Rifle: x"))
    Path("loot.csv").write_text("Name\nOrc\n")
    screens = {
        "/": "Carry on with",
        "/game?game=waste-world": "Decks",
        "/game/cards?game=waste-world&aid=deck/defences": "Card 1",
        "/characters": "Roll a party",
        f"/sheet?file={hero}": "whole number",
        "/files": "Loot",
        "/printer": "What paper",
        "/printer/backs": "Type what you read",
        "/print/file?file=loot.csv": "of card.",
        "/nowhere": "not here",
    }
    person.driver.get(app.first_address)
    person.driver.set_window_size(768, 1024)
    try:
        for address, words in screens.items():
            person.driver.get(app.origin + address)
            person.until(lambda words=words: words.lower() in person.find("body").text.lower())
            assert person.driver.execute_script(UNUSABLE) == [], address
            assert person.script("document.documentElement.scrollWidth") <= 768, address
    finally:
        person.driver.set_window_size(1300, 1000)
