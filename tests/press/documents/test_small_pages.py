"""Half and quarter pages share a sheet."""

import pytest
from paper import MM, pages, text_of


@pytest.mark.parametrize(
    ("size", "across", "down", "sheets"), [("half", 2, 1, 3), ("quarter", 2, 2, 2)]
)
def test_small_handouts_are_ganged(run, md, out, size, across, down, sheets):
    run("handout", md("One chit."), "--size", size, "-o", out)
    (page,) = pages(out)
    width, height = page.width / across, page.height / down
    assert sorted((page.width / MM, page.height / MM)) == pytest.approx([215.9, 279.4], abs=0.1)
    for x, y in ((x * width, y * height) for x in range(across) for y in range(down)):
        assert page.text((x, y, x + width, y + height)) == "onechit."
    assert page.cuts == (pytest.approx([width]), pytest.approx([height] * (down - 1)))
    run("handout", md("One chit."), "--size", size, "--copies", 5, "-o", out)
    assert (len(pages(out)), text_of(out).count("onechit")) == (sheets, 5)
