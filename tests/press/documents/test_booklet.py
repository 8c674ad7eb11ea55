"""Pages are set so that the folded stack reads in order."""

import re

import pytest
from paper import MM, pages


@pytest.mark.slow
@pytest.mark.parametrize("flip", ["short", "long"])
def test_a_folded_booklet_reads_in_order(run, long_table, out, flip):
    run("tables", long_table, "--booklet", "--flip", flip, "-o", out)
    sides = pages(out)
    width, height = sides[0].width, sides[0].height
    assert (width / MM, height / MM) == pytest.approx((279.4, 215.9), abs=0.1)
    left, right = (0, 0, width / 2, height), (width / 2, 0, width, height)
    # Seen from behind, the half that backs the front's right half.
    behind_right, behind_left = (left, right) if flip == "short" else (right, left)
    sheets = list(zip(sides[::2], sides[1::2], strict=True))
    order = [p for front, back in sheets for p in ((front, right), (back, behind_right))]
    order += [p for front, back in sheets[::-1] for p in ((back, behind_left), (front, left))]
    numbers = [
        sorted(map(int, re.findall(r"start(\d+)x", side.text(half)))) for side, half in order
    ]
    assert [n for page in numbers for n in page] == list(range(1, 101))
    assert {c.angle for c in sides[1].letters} == {0 if flip == "short" else 180}
    assert len(sheets) > 1
