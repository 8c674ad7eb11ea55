"""The tool as a whole: repeatable, installable, and usable without Pango."""

import os
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from paper import MM, pages

import printer

ROOT = Path(__file__).parent.parent
NO_PANGO = """
import cffi, sys
def refuse(self, name, flags=0): raise OSError("cannot load library " + name)
cffi.FFI.dlopen = refuse
from printer.cli import main
main(sys.argv[1:])
"""


def python(*arguments, cwd=None, **environment):
    return subprocess.run(
        [sys.executable, *map(str, arguments)],
        cwd=cwd,
        capture_output=True,
        encoding="utf-8",
        env=os.environ | environment,
    )


def test_the_bytes_do_not_depend_on_workers_or_the_cache(run, out, tmp_path, monkeypatch):
    monkeypatch.setenv("PRINTER_CACHE", str(tmp_path / "cache"))

    def built(*flags):
        run("deck", "alien-dawn/hit-location", "--only", "1-20", "-o", out, *flags)
        return out.read_bytes()

    first = built("--jobs", "1", "--no-cache")
    assert not (tmp_path / "cache").exists()
    assert built("--jobs", "2") == first
    assert built() == first
    entries = list((tmp_path / "cache").iterdir())
    assert entries
    for entry in entries:
        entry.write_bytes(entry.read_bytes()[:-50])
    assert built("--jobs", "1") == first


@pytest.mark.parametrize(
    ("locale", "width"),
    [("en_US.UTF-8", 215.9), ("fr_CA", 215.9), ("en_GB.UTF-8", 210), ("C", 215.9)],
)
def test_the_paper_follows_the_locale(run, game, out, monkeypatch, locale, width):
    monkeypatch.setenv("LC_PAPER", locale)
    run("deck", game.deck("A", "a"), "-o", out)
    assert pages(out)[0].width / MM == pytest.approx(width, abs=0.05)


def test_without_pango_only_printing_fails():
    for command in (
        ["--help"],
        ["list"],
        ["list", "alien-dawn"],
        ["show", "alien-dawn/stun"],
        ["roll", "btwe"],
        ["new", "mine"],
    ):
        assert python("-c", NO_PANGO, *command).returncode == 0
    result = python("-c", NO_PANGO, "deck", "alien-dawn/stun", "--no-cache")
    assert result.returncode == 1
    assert "Traceback" not in result.stderr
    for words in ("apt-get install -y libpango-1.0-0", "dnf install", "brew install", "pacman -S"):
        assert words in result.stderr


def test_the_wheel_runs_on_its_own(tmp_path):
    built = python("-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path, cwd=ROOT)
    assert built.returncode == 0, built.stderr
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "site")
    site = {"PYTHONPATH": str(tmp_path / "site")}
    where = python("-c", "from printer import bundled; print(bundled.GAMES)", **site).stdout
    assert where.startswith(str(tmp_path))
    assert python("-m", "printer", "deck", "alien-dawn/stun", **site).returncode == 0
    assert len(pages(tmp_path / "output/alien-dawn/stun.pdf")) == 4
    assert python("-m", "printer", "new", "mine", **site).returncode == 0
    assert python("-c", "import printer.previews.server", **site).returncode == 0


def test_the_library_does_what_the_commands_do(out):
    options = printer.Options(paper="a4", layout="fronts", only="1-3", copies=4)
    (printout,) = printer.print_decks("alien-dawn/stun", out, options=options)
    assert (printout.path, printout.cards, printout.sheets, printout.flip) == (out, 12, 2, None)
    assert printout.pages == len(pages(out)) == 2
    assert printer.check("alien-dawn/stun") == []
    with pytest.raises(printer.InputError) as caught:
        printer.show("alien-dawn/stunn")
    assert caught.value.problems[0].remedy == "did you mean 'stun'?"


def test_every_public_name_and_flag_is_in_the_docs(run):
    from printer.cli import main

    docs = "".join(path.read_text(encoding="utf-8") for path in (ROOT / "docs").glob("*.md"))
    flags = {
        flag for c in main.commands.values() for p in c.params for flag in p.opts if "-" in flag
    }
    commands = [f"printer {name}" for name in main.commands]
    assert all(getattr(printer, name) for name in printer.__all__)
    assert [name for name in (*printer.__all__, *flags, *commands) if name not in docs] == []


def test_no_game_is_named_in_the_code():
    code = "".join(path.read_text(encoding="utf-8") for path in (ROOT / "printer").rglob("*.py"))
    for game in printer.list_games():
        assert game.target not in code.lower()
        assert game.title not in code
