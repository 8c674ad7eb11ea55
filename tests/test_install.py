"""The tool runs from its wheel, and without Pango."""

import os
import subprocess
import sys
import zipfile

import pytest
from paper import pages
from project import ROOT

pytestmark = pytest.mark.slow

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
