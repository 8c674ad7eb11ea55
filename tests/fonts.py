"""The tests' own system fonts, so that those of the machine decide nothing."""

import shutil
from pathlib import Path
from xml.sax.saxutils import escape

import reportlab
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen

VERA = Path(reportlab.__file__).parent / "fonts"
# As on a desktop, a family that is not installed gives the system's default.
CONFIG = """\
<fontconfig>
  <dir>{folder}</dir>
  <cachedir>{folder}/cache</cachedir>
  <match>
    <edit name="family" mode="append_last"><string>Bitstream Vera Sans</string></edit>
  </match>
</fontconfig>
"""


def write_system_fonts(folder):
    """Latin letters, a chess knight and two Hebrew letters. Gives Fontconfig's file."""
    shutil.copy(VERA / "Vera.ttf", folder)
    _write_knight(folder / "knight.ttf")
    (config := folder / "fonts.conf").write_text(
        CONFIG.format(folder=escape(str(folder))), encoding="utf-8"
    )
    return config


def _write_knight(path):
    pen = TTGlyphPen(None)
    pen.moveTo((0, 0))
    pen.lineTo((300, 700))
    pen.lineTo((600, 0))
    pen.closePath()
    glyphs = dict.fromkeys([".notdef", "knight", "alef", "bet"], pen.glyph())
    font = FontBuilder(1000)
    font.setupGlyphOrder(list(glyphs))
    font.setupCharacterMap({ord("♞"): "knight", 0x5D0: "alef", 0x5D1: "bet"})
    font.setupGlyf(glyphs)
    font.setupHorizontalMetrics(dict.fromkeys(glyphs, (600, 0)))
    font.setupHorizontalHeader(ascent=800, descent=-200)
    font.setupNameTable({"familyName": "Knight", "styleName": "Regular", "psName": "Knight"})
    font.setupOS2()
    font.setupPost()
    font.save(path)
