"""Notes from Obsidian and Homebrewery print as handouts."""

from pathlib import Path

import pytest
from paper import everything_in, pages, text_of
from PIL import Image


@pytest.mark.parametrize(
    "comment",
    [
        "%% quokka %%",
        "<!-- quokka -->",
        "%%\nquokka\n\n# quokka\n```\nquokka\n```\n%%",
        "A%%quokka%%",
        "> <!--\n> quokka\n> -->",
        "It`s %% quokka %% here`s",
        "| a |\n|---|\n| 1 %% quokka %% |",
    ],
)
@pytest.mark.parametrize("flags", [[], ["--gm"]])
def test_a_comment_reaches_no_copy(run, md, out, comment, flags):
    run("handout", md(f"{comment}\n\nSeen. `%% code %%`"), *flags, "-o", out)
    assert "quokka" not in everything_in(out)
    assert "seen.%%code%%" in text_of(out)


def test_a_comment_that_never_ends_is_refused(run, md):
    assert "note.md:3: this comment never ends" in run("handout", md("A\n\n%% b"), status=1).stderr


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("[[Old Harbour]], [[People/Pell|him]], [[Map#North]]", "oldharbour,him,map,north"),
        ("a ==very *dark*== night, 2 == 2", "averydarknight,2==2"),
        ("> [!warning]- Roof\n> Duck.\n\n> [!tip]\n> Run.", "roofduck.tiprun."),
        ("- [ ] Lamp\n- [x] Toll", "☑toll"),
        ("{{note\n##### Tip\nSalt.\n}}\n\n**AC** :: 12\n\n{{pageNumber,auto}}", "tipsalt.ac12"),
        ("| a | b |\n|-|-|\n| x<br>y | [[Lamp|a lamp]] |", "abxyalamp"),
        ("---\ntags: [a]\ndate-made: 1\ntitle:\n---\nOda", "oda"),
    ],
)
def test_their_syntax_is_drawn(run, md, out, typed, printed):
    assert not run("handout", md(typed), "-o", out).stderr
    assert printed in text_of(out)
    assert not set("[]{}") & set(text_of(out))


def test_an_embedded_picture_is_found_by_its_name_and_sized(run, md, out):
    Path("files/maps").mkdir(parents=True)
    Image.new("RGB", (50, 50), (255, 0, 0)).save("files/maps/My map.png")
    run("handout", md("![[My map.png|200]]"), "-o", out)
    reds = dict(map(reversed, pages(out)[0].picture().getcolors(10**6)))[255, 0, 0]
    assert reds == pytest.approx(150**2, rel=0.03)


def test_columns_and_pages_break_where_they_are_asked_to(run, md, out):
    run("handout", md("L\n\n\\column\n\nR\n\n\\page\n\nN"), "-o", out)
    first, second = pages(out)
    assert [(c.text, c.x > 306) for c in first.letters] == [("L", False), ("R", True)]
    assert second.text().startswith("n")


@pytest.mark.parametrize(
    "typed",
    [
        "![[Another note]]",
        "```dataview\nLIST\n```",
        "> [!secret] Hush",
        "{{wide\nWords\n}}",
        "<style>\np {color: red}\n</style>",
        "```statblock\nmonster: Goblin\n```",
    ],
)
def test_what_cannot_be_drawn_gets_a_warning_with_its_line(run, md, out, typed):
    assert "note.md:3: warning: " in run("handout", md(f"[[A]]\n\n{typed}"), "-o", out).stderr


def test_another_programs_value_under_our_key_is_passed_over(run, md, out):
    told = run("handout", md("---\ntags: [a]\nsize: Medium\n---\nOda"), "-o", out).stderr
    assert "note.md:3: warning: " in told
    assert text_of(out) == "oda"
