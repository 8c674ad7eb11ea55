"""A few small pages look as they did when they were last judged by eye.

After a change that is meant, delete the picture in `pictures/`, run this, and look at the new one.
"""

from pathlib import Path

import pytest
from paper import pages
from PIL import Image, ImageChops, ImageFilter

PICTURES = Path(__file__).parent / "pictures"
ONE_CARD = ["--paper", "3x4in", "--margin", "0", "--bleed", "2mm"]
SMALL = ["--paper", "110x150mm"]
PAGES = {
    "card": (["deck", "spells", *ONE_CARD], 0),
    "back": (["deck", "spells", *ONE_CARD], 1),
    "sheet": (["sheet", "wolf", *SMALL], 0),
    "sheet-low-ink": (["sheet", "wolf", *SMALL, "--ink", "low"], 0),
    "poster": (["handout", "wanted.md", *SMALL], 0),
}


@pytest.mark.slow
@pytest.mark.parametrize("engine", ["pluto", "weasyprint"])
@pytest.mark.parametrize("name", PAGES)
def test_a_page_looks_as_it_did(run, game, out, name, engine):
    theme = "{font: Chakra Petch, emblem: dragon, frame: cut}"
    game.write("game.yaml", f"title: Home\ncolour: '#5a2a82'\ntheme: {theme}")
    card = "{name: Ember Veil, icon: fire-shield, Cost: 3, Range: Self, text: Sparks wheel.}"
    game.write("decks/spells.yaml", f"back: waves\ncards: [{card}]")
    game.write(
        "sheets/beast.yaml",
        "title: Beast\nattributes: {STR: Strength}\nderived: {hp: 2 * STR}\nlayout: {tracks: [hp]}",
    )
    game.write(
        "stat-blocks/wolf.yaml", "kind: beast\nname: Wolf\nicon: wolf-head\nattributes: {STR: 9}"
    )
    game.write("wanted.md", "---\nstyle: wanted\ntitle: The Miller\n---\nReward: one mule")
    (command, target, *flags), index = PAGES[name]
    run(command, game.folder / target, *flags, "--engine", engine, "-o", out)
    drawn = pages(out)[index].picture(3).reduce(3)
    if not (path := PICTURES / f"{name}-{engine}.png").exists():
        drawn.quantize(64).save(path, optimize=True)
        pytest.fail(f"{path.name} is new; look at it before you keep it")
    # Blurred, since versions of the engines place letters a fraction apart.
    seen, kept = (
        each.convert("RGB").filter(ImageFilter.GaussianBlur(2.5))
        for each in (drawn, Image.open(path))
    )
    assert seen.size == kept.size
    assert ImageChops.difference(seen, kept).convert("L").getextrema()[1] < 45
