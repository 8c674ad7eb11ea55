"""Draw the manual's pictures of the app, from a real browser. It needs chromium and its driver."""

import os
import shutil
import sys
import tempfile
from io import BytesIO
from pathlib import Path

from PIL import Image

import printer

ROOT = Path(__file__).resolve().parent.parent
PARTY = ("wren-halloway", "dagny-roake", "osei-quartey", "ilse-marchetti", "tomas-bielik")
WINDOW = {"width": 1280, "height": 760, "deviceScaleFactor": 1, "mobile": False}


def save(person, name):
    person.pictures_have_come()
    person.script("[...document.images].slice(0, 8).every(each => each.complete)")
    shot = Image.open(BytesIO(person.driver.get_screenshot_as_png())).convert("RGB")
    shot.resize((1024, 608), Image.Resampling.LANCZOS).save(
        ROOT / f"docs/pictures/{name}.webp", quality=88
    )


def tour(person, address):
    person.driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", WINDOW)
    person.driver.get(address)
    save(person, "app-games")
    person.click("Alien Dawn")
    for deck in ("Damage", "Hit location"):
        person.click(deck)
    person.click("See the sheets")
    person.sees("of card.")
    save(person, "app-printing")
    person.click("Characters")
    person.click("Saturday’s party")
    person.click("Wren Halloway")
    person.find("#pictures img")
    save(person, "app-sheet")
    person.click("Cards")
    person.click("Skirmish")
    person.box("Name, row 2").click()
    person.find("#cards img")
    save(person, "app-cards")
    person.click("Fights")
    person.click("The Pump")
    person.click("The filter beds")
    person.find("aside img")
    save(person, "app-fight")
    person.click("Events")
    person.click("Thunder Con")
    person.find(".slots")
    save(person, "app-event")


def main():
    sys.path.append(str(ROOT / "tests"))
    from app_user import COMMAND, Person, start_chromium, started

    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        os.environ |= {"PRINTER_CONFIG": str(scratch / "config"), "no_proxy": "localhost,127.0.0.1"}
        printer.save_profile("home", printer.Options(paper="letter"), default=True)
        (party := scratch / "Play aids/Saturday’s party").mkdir(parents=True)
        for character in PARTY:
            shutil.copy(ROOT / f"examples/alien-dawn/{character}.yaml", party)
        shutil.copy(ROOT / "examples/home-game/decks/gear.csv", party.parent)
        shutil.copytree(ROOT / "examples/skirmish", party.parent / "Skirmish")
        for example in ("adventure", "event", "alien-dawn", "party", "btwe", "waste-world"):
            shutil.copytree(ROOT / "examples" / example, party.parent / "Examples" / example)
        with (
            started(*COMMAND, party.parent) as (_, address),
            start_chromium(scratch / "browser") as driver,
        ):
            tour(Person(driver, scratch), address)


if __name__ == "__main__":
    main()
