"""Seeded properties of the readers, the formulas and the imposition."""

import csv
import json
from contextlib import suppress
from pathlib import Path

import openpyxl
import pytest
from hypothesis import HealthCheck, assume, given, settings
from hypothesis import strategies as st
from paper import MM, pages

import printer

in_scratch = settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
LETTERS = "abcÉß Ж,;\t\"'|:#-=+{}[]&*!%@`\\<>0123.\n"
cells = (
    st.text(LETTERS, min_size=1, max_size=12)
    .map(str.strip)
    .filter(lambda c: c and c[0] not in "'#=")
)


def write_csv(rows):
    with Path("d.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file, quoting=csv.QUOTE_ALL).writerows([["Name", "Odd"], *rows])
    return "d.csv"


def write_xlsx(rows):
    book = openpyxl.Workbook()
    for row in [["Name", "Odd"], *rows]:
        book.active.append(row)
    book.save("d.xlsx")
    return "d.xlsx"


def write_json(rows, name="d.json"):
    Path(name).write_text(json.dumps([{"Name": a, "Odd": b} for a, b in rows], indent=1))
    return name


@pytest.mark.parametrize(
    "write", [write_csv, write_xlsx, write_json, lambda r: write_json(r, "d.yaml")]
)
@settings(in_scratch, max_examples=40)
@given(rows=st.lists(st.tuples(cells, cells), min_size=1, max_size=4))
def test_cells_come_through_every_format_and_an_export(write, rows):
    Path("again/d.csv").unlink(missing_ok=True)
    (again,) = printer.export("csv", file := write(rows), "again")
    for each in (file, again.files[0]):
        assert [(c["name"], c["values"]["Odd"]) for c in printer.show(each)["cards"]] == rows


YAML_BITS = [
    "cards:",
    "\n",
    "- ",
    " ",
    "{",
    "}",
    "[",
    "]",
    "name",
    ": ",
    ", ",
    "qty",
    "1",
    "&a ",
    "*a",
    '"',
    "<<",
    "null",
    "omit",
    "fields",
    "template",
    "extras",
    "back",
]


@in_scratch
@given(
    content=st.binary(max_size=40)
    | st.lists(st.sampled_from(YAML_BITS), max_size=16).map(lambda bits: "".join(bits).encode()),
    suffix=st.sampled_from(["csv", "yaml", "json", "xlsx", "ods"]),
)
def test_any_file_gives_cards_or_a_problem_that_names_it(content, suffix):
    Path(name := f"d.{suffix}").write_bytes(content)
    try:
        assert printer.show(name)["cards"]
    except printer.InputError as error:
        assert {problem.place.file for problem in error.problems} == {name}


BITS = [
    "A",
    "1",
    "0",
    "2.5",
    "'x'",
    "null",
    "[",
    "]",
    "(",
    ")",
    ",",
    "+",
    "-",
    "*",
    "/",
    "**",
    "%",
    "<",
    " if ",
    " else ",
    " in ",
    ".",
    "sum(",
    "up(",
    "sorted(",
    "range(",
    "join(",
    " for A in ",
    "sheet",
    "tables",
]


@in_scratch
@given(formula=st.lists(st.sampled_from(BITS), min_size=1, max_size=7).map("".join))
def test_any_formula_gives_a_value_or_a_problem_on_its_line(game, formula):
    game.write(
        "sheets/character.yaml",
        f"title: H\nattributes: {{A: A}}\nderived:\n  b: {json.dumps(formula)}\n",
    )
    hero = game.write("hero.yaml", "game: .\nname: H\nattributes: {A: 3}\n")
    try:
        assert "b" in printer.show(hero)["derived"]
    except printer.InputError as error:
        assert {problem.place.line for problem in error.problems} == {4}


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
