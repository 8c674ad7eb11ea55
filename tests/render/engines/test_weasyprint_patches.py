"""Each change that is made to WeasyPrint still applies, and alters nothing but the time taken."""

import ctypes.util
import subprocess
import sys

import pytest

from printer.render.engines.weasy import patches

pytestmark = pytest.mark.slow
# Prints where each line of some uneven columns fell, and how often they were laid out.
COLUMNS = """
import sys, weasyprint
from weasyprint.layout import block
if sys.argv[1:]:
    from printer.render.engines.weasy import patches
    patches.balance_in_lines()
calls, original = [], block.block_box_layout
block.block_box_layout = lambda *a, **k: (calls.append(1), original(*a, **k))[1]
head, body = '<p style="break-after: avoid">{}</p>', '<p style="height: 150px">table</p>'
parts = "".join(head.format(n) + body for n in range(3))
(page,) = weasyprint.HTML(string=f'<div style="columns: 2">{parts}</div>').render().pages
print([(b.position_x, b.position_y) for b in page._page_box.descendants() if hasattr(b, "text")])
print(len(calls))
"""


def test_columns_balance_at_the_same_break_in_fewer_steps():
    plain, patched = (
        subprocess.check_output([sys.executable, "-c", COLUMNS, *more], text=True).splitlines()
        for more in ([], ["patched"])
    )
    assert plain[0] == patched[0]
    assert plain[0].count("(") == 6
    assert int(patched[1]) < int(plain[1]) / 2


def test_the_parser_keeps_its_patterns_and_reads_the_same(monkeypatch):
    from xml.etree.ElementTree import tostring

    import tinyhtml5
    from tinyhtml5 import inputstream

    html = "<p class='a b' title=x>One &amp; <b>two</b><!-- three --></p><style>p>b{}</style>"
    monkeypatch.setattr(inputstream, "characters_until_regex", {})
    plain = tostring(tinyhtml5.parse(html))
    patches.keep_parser_patterns()
    assert tostring(tinyhtml5.parse(html)) == plain
    kept = dict(inputstream.characters_until_regex)
    tinyhtml5.parse(html)
    assert kept
    assert inputstream.characters_until_regex == kept


@pytest.mark.skipif(sys.platform != "linux", reason="other systems need the search")
def test_the_search_for_libraries_is_skipped_only_during_the_import():
    search = ctypes.util.find_library
    with patches.no_library_search():
        assert ctypes.util.find_library("c") is None
    assert ctypes.util.find_library is search
