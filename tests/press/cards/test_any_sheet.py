"""Backs meet their fronts, whatever the card, the paper and the bleed."""

from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from paper import MM, pages
from samples import in_scratch

import printer


@pytest.mark.slow
@settings(in_scratch, max_examples=10)
@given(
    count=st.integers(1, 11),
    size=st.tuples(st.integers(45, 95), st.integers(60, 125)),
    paper=st.sampled_from(["letter", "a4", "legal"]),
    flip=st.sampled_from(["long", "short"]),
    bleed=st.integers(0, 3),
)
def test_on_any_sheet_each_back_is_behind_its_front(out, count, size, paper, flip, bleed):
    Path("d.csv").write_text("Name,Back\n" + "".join(f"f{n}x,b{n}x\n" for n in range(count)))
    options = printer.Options(
        paper=paper, card="{}x{}mm".format(*size), flip=flip, bleed=f"{bleed}mm"
    )
    printed = None
    with suppress(printer.InputError):
        printed = printer.print_decks("d.csv", out, options=options)
    assume(printed)
    sides, found = pages(out), 0
    for front, back in zip(sides[::2], sides[1::2], strict=True):
        sideways = (flip == "long") == (front.height > front.width)
        for left, bottom, right, top in front.cards:
            assert ((right - left) / MM, (top - bottom) / MM) == pytest.approx(size, abs=0.1)
            assert f"f{found}x" in front.text((left, bottom, right, top))
            if sideways:
                behind = front.width - right, bottom, front.width - left, top
            else:
                behind = left, front.height - top, right, front.height - bottom
            assert sorted(back.text(behind)) == sorted(f"b{found}x")
            assert {letter.angle for letter in back.letters_in(behind)} == {0 if sideways else 180}
            found += 1
    assert found == count
