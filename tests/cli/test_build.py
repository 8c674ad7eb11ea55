"""The flags of `printer build` reach its files."""

from pathlib import Path

import pytest
from paper import MM, pages


@pytest.mark.slow
def test_a_strict_fillable_build_on_a4(run):
    run("new", "mine")
    run("build", "mine", "--strict", "--fillable", "--paper", "a4", "-o", "made")
    (page,) = pages(Path("made/blank-character-fillable.pdf"))
    assert (page.width / MM, page.height / MM) == pytest.approx((210, 297), abs=0.1)
