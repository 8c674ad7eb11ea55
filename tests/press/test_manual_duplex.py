"""Fronts and backs for a printer whose stack is turned by hand."""

import re
from pathlib import Path

import pikepdf
import pytest
from paper import pages

pytestmark = pytest.mark.slow


@pytest.fixture
def deck():
    Path("d.csv").write_text("Name,Back\n" + "".join(f"f{n}x,b{n}x\n" for n in range(20)))
    return "d.csv"


@pytest.mark.parametrize("reverse", [False, True])
def test_without_duplex_the_fronts_and_backs_are_two_files(run, deck, out, reverse):
    run("deck", deck, "-o", out)
    said = run("deck", deck, "--manual-duplex", *["--reverse-backs"] * reverse).stdout
    assert "turned over about its long edge" in said
    assert re.search(r"^3 sheets of Letter in all", said, re.MULTILINE)
    both = [page.picture().tobytes() for page in pages(out)]
    fronts, backs = (pages(Path(f"output/d-{side}.pdf")) for side in ("fronts", "backs"))
    assert [page.picture().tobytes() for page in fronts] == both[::2]
    assert [page.picture().tobytes() for page in backs] == both[1::2][:: -1 if reverse else 1]
    with pikepdf.open("output/d-backs.pdf") as pdf:
        assert pdf.Root.ViewerPreferences.Duplex == "/Simplex"


def test_packets_and_builds_follow_a_printer_without_duplex(run):
    run("new", "mine")
    run("calibrate", "--save", "default", "--manual-duplex")
    run("packet", "mine/examples", "-o", "p")
    assert len(pages(Path("p/players-fronts.pdf"))) == len(pages(Path("p/players-backs.pdf")))
    run("build", "mine")
    assert "gear-backs.pdf" in pages(Path("output/mine/00-start-here.pdf"))[0].text()
