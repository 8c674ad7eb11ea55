import re

import pikepdf
import pytest
from paper import MM, everything_in, pages, squeezed, tags, text_of
from PIL import Image

SECRETS = """\
::: gm
# The zeppelin
::: creature alien-dawn/bear
:::
# The mill
It is quiet.
::: GM
Too quiet: quokkas.
:::
"""


@pytest.fixture
def md(tmp_path):
    def write(text):
        (path := tmp_path / "note.md").write_text(text, encoding="utf-8")
        return path

    return write


@pytest.mark.parametrize("style", ["plain", "letter", "report"])
def test_markdown_in_each_style(run, md, out, tmp_path, style):
    Image.new("RGB", (200, 200), (0, 255, 0)).save(tmp_path / "map (2) #1.png")
    text = (
        "---\nlanguage: fr-CA\nfrom: Marguerite\nto: Dagny\n---\n"
        "# Le moulin\n\n3. trois\n4. quatre\n\n"
        "| Who | Where |\n|---|---|\n| Rat | Race |\n\n![A map](<map (2) #1.png>)\n\n"
        "<b>bold</b> <!-- aside --> HP < 5 & prone\n\n\\pagebreak\n\n```\n::: gm\n```\n\n::: page\n"
    )
    run("handout", md(text), "--style", style, "-o", out)
    first, second = pages(out)
    for words in ("marguerite", "whowhereratrace", "<b>bold</b><!--aside-->hp<5&prone", "3.", "4."):
        assert words in first.text()
    assert ":::gm" in second.text()
    assert (0, 255, 0) in {colour for _, colour in first.picture().getcolors(10**6)}
    title, language, kinds = tags(out)
    assert (title, language) == ("Le moulin", "fr-CA")
    assert {"/H1", "/TD", "/Figure"} <= kinds[0]


def test_the_gms_parts_appear_only_when_asked_for(run, md, tmp_path):
    run("handout", md(SECRETS), "-o", "made")
    run("handout", md(SECRETS), "-o", "made", "--gm")
    for name, secret in (("note", False), ("note-gm", True)):
        said = everything_in(tmp_path / f"made/{name}.pdf")
        assert "itisquiet" in said
        assert [word in said for word in ("zeppelin", "quokka", "bear")] == [secret] * 3


def test_figures_are_pulled_in_from_the_game(run, md, out):
    text = "::: table shields\n::: creature Giant Rat\n"
    text += "::: card damage 20\n::: card weapons long sword\n"
    run("handout", md(text), "--game", "alien-dawn", "-o", out)
    for words in (
        "round(metal)730",
        "edp30·bdp80",
        "15–25unconscious",
        "thruststr+4",
        "michaelball",
    ):
        assert words in text_of(out)
    # The card's title is 20 pt at true size.
    assert 20 in {round(c.size) for page in pages(out) for c in page.letters if c.text == "C"}


def test_the_key_to_marks_is_set_apart_from_the_credit(run, md, out):
    run("handout", md("::: creature dracosaun\n"), "--game", "alien-dawn", "-o", out)
    assert "estimated·anunofficialaid" in text_of(out)


def test_large_print(run, md, out):
    text = "# A\n`b`\n::: table melee-weapons\n::: creature bear\n::: card stun 1\n"
    run("handout", md(text), "--game", "alien-dawn", "--large-print", "-o", out)
    assert min(letter.size for page in pages(out) for letter in page.letters) > 13.95
    assert "shieldblock" in text_of(out)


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


def test_a_full_page_is_not_followed_by_a_blank_one(run, md, out):
    counts = []
    for lines in range(27, 32):
        run(
            "handout",
            md("".join(f"Line {n}x\n\n" for n in range(lines)) + "\\newpage\n"),
            "-o",
            out,
        )
        assert all("line" in page.text() for page in pages(out))
        assert len(re.findall(r"line\d+x", text_of(out))) == lines
        counts.append(len(pages(out)))
    assert set(counts) == {1, 2}


def test_several_handouts_in_one_file_keep_their_tags(run, md, out, tmp_path):
    (tmp_path / "b.md").write_text("# Second\n[a link](https://example.org)")
    run("handout", md("# First"), "b.md", "-o", out)
    assert all("/H1" in kinds for kinds in tags(out)[2])
    with pikepdf.open(out) as pdf, pdf.open_outline() as outline:
        assert [item.title for item in outline.root] == ["First", "Second"]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("::: gn", "`::: gn` is unknown"),
        ("::: gm", "the GM's part never ends"),
        ("::: gm the butler did it", "out of place"),
        (":::", "out of place"),
        ("```\n::: gm\nA secret.\n:::", "this block of code never ends"),
        ("::: table shields", "add --game"),
        ("::: table alien-dawn/sheilds", "did you mean 'shields'?"),
        ("::: card alien-dawn/damage 31", "give a number, up to 30"),
        ("![map](gone.png)", "there is no picture 'gone.png'"),
        ("![map](../map.png)", "outside this file's folder"),
    ],
)
def test_a_fault_is_told_by_line(run, md, out, line, message):
    said = run("handout", md(f"---\ntitle: A\n---\nText.\n\n{line}\n"), "-o", out, status=1).stderr
    assert "note.md:6: " in said
    assert squeezed(message) in squeezed(said)
    assert not out.exists()
