"""Each engine's pages are held to the same checks."""

import pytest
from paper import faces, squeezed

pytestmark = pytest.mark.usefixtures("either_engine")
AT = "position: absolute; top: 40pt; left: 10pt"
WRONG = {
    "one text on another": (
        f'<p style="{AT}">Fireball</p><p style="{AT}">Lightning</p>',
        "lies on",
    ),
    "lines too close": ('<p style="line-height: 2pt">Fireball<br>Lightning</p>', "lies on"),
    "a cell in the next": (
        '<table style="table-layout: fixed; white-space: nowrap"><tr>'
        '<td style="width: 14pt">Fireball</td><td>Lightning</td></tr></table>',
        "cannot stay legible",
    ),
    "cut through": ('<p style="height: 3pt; overflow: hidden">Fireball</p>', "no room for 'Fire"),
    "cut away": ('<p style="height: 11pt; overflow: hidden">a<br><br>Fireball</p>', "no room for"),
    "cut at the side": (
        '<p style="width: 14pt; overflow: hidden">Fireball</p>',
        "no room for 'Fir",
    ),
    "in the bleed": (
        '<p style="position: absolute; left: -17pt">Fireball</p>',
        "no room for 'Fire",
    ),
    "in the footer": ('<p style="padding-top: 199pt; text-align: right">Fireball</p>', "no room"),
    "scaled down": ('<p style="transform: scale(0.5)">Fireball</p>', "below 6 pt"),
}
RIGHT = {
    "a watermark": f'<p style="{AT}; font-size: 40pt; color: #eee">VII</p><p style="{AT}; top: 60pt">Fireball</p>',  # noqa: E501
    "a shadow": f'<p style="{AT}; margin: 0.5pt">Fireball</p><p style="{AT}">Fireball</p>',
    "upside down": '<p style="transform: rotate(180deg)">To Fireball</p>',
    "tight lines": '<p style="line-height: 1">gypsy jiggy<br>Fireball<br>Thigh</p>',
    "invisible": '<p style="visibility: hidden">Zzz</p><p style="opacity: 0">Qqq</p>Fireball',
    "a drawing's lettering": '<svg width="40" height="20"><text y="9" font-size="3" font-family="Source Sans">maker</text></svg>Fireball',  # noqa: E501
}


@pytest.mark.parametrize("case", WRONG)
def test_a_wrong_page_is_refused(run, game, out, case):
    face, fault = WRONG[case]
    game.template(face)
    assert fault in run("deck", game.deck("A", "a", more=""), "-o", out, status=1).stderr
    assert not out.exists()


@pytest.mark.parametrize("case", RIGHT)
def test_what_is_meant_is_printed(run, game, out, case):
    game.template(RIGHT[case])
    assert run("deck", game.deck("A", "a", more=""), "-o", out).stderr == ""
    assert set("fireball") <= set(faces(out)[0])


def test_pairs_of_letters_can_be_searched_for(run, game, out):
    words = "Swift offer, fifty baffled fjords"
    run("deck", game.deck("A", [words], more=""), "-o", out)
    assert squeezed(words) in faces(out)[0]


@pytest.mark.slow
def test_placed_text_that_sinks_below_a_cards_body_is_refused(run, game, either_engine):
    box = "position: absolute; top: 100%; right: 0; font-size: 6pt"
    game.template(f'<p style="{box}">{{{{ card.text }}}}</p>')
    assert "no room for 'Sunk'" in run("deck", game.deck("omens", ["Sunk"]), status=1).stderr
