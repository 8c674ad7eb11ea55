"""The tool runs from its wheel, and with either engine missing."""

import ctypes.util
import json
import os
import subprocess
import sys
import tomllib
import zipfile
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from paper import pages, text_of
from project import ROOT

from printer.render.engines import weasy_libraries

# Layout is done in other processes, which run a sitecustomize.py too.
HIDE = {
    "pango": """
import cffi
def refuse(self, name, flags=0): raise OSError(f"cannot load library {name}")
cffi.FFI.dlopen = refuse
""",
    "plutoprint": """
import sys
sys.modules["plutoprint"] = None
""",
}
APP_HAS_ITS_FILES = """
from printer.app.site import app_site
from printer.app.state import AppState
browser = app_site(AppState()).test_client()
for address in ("/", "/static/home.js", "/static/styles/base.css"):
    assert browser.get(address).status_code == 200, address
"""
NOTICE = "Pango is not installed"
INSTALL_LINES = ("apt-get install -y libpango-1.0-0", "dnf install", "brew install", "pacman -S")


def python(*arguments, status=0, cwd=None, **environment):
    result = subprocess.run(
        [sys.executable, *map(str, arguments)],
        cwd=cwd,
        capture_output=True,
        encoding="utf-8",
        env=os.environ | {"PYTHONIOENCODING": "utf-8"} | environment,
    )
    assert result.returncode == status, result.stdout + result.stderr
    assert "Traceback" not in result.stderr
    return result


@pytest.fixture
def without(tmp_path):
    """The environment of a machine that lacks these, with a cache that has never seen them."""

    def environment(*names, code=ROOT):
        (folder := tmp_path / "hidden").mkdir(exist_ok=True)
        (folder / "sitecustomize.py").write_text("".join(HIDE[name] for name in names))
        return {
            "PYTHONPATH": os.pathsep.join(map(str, (folder, code))),
            "PRINTER_CACHE": str(tmp_path / "cache"),
        }

    return environment


@pytest.mark.slow
def test_without_pango_every_command_works(without, csv, md):
    from printer.cli import main

    deck = csv("Name,Text\nRope,Fifty feet\n").name
    Path("e.yaml").write_text("name: Con\ntables: [{slot: Noon, table: 1, game: mine, seats: 1}]")
    commands = [
        ["new", "mine"],
        ["list", "mine"],
        ["schema", "mine"],
        ["show", deck],
        ["check", deck],
        ["roll", "mine", "-o", "party"],
        ["deck", deck],
        ["box", deck],
        ["export", "png", deck],
        ["sheet", "party", "--fillable"],
        ["tables", "mine"],
        ["handout", md("# Letter\n\nCome at once.").name],
        ["packet", "party"],
        ["event", "e.yaml"],
        ["icons", "wolf", "-o", "icons.pdf"],
        ["calibrate"],
        ["encounter", "btwe/raider x2"],
        ["tokens", "btwe/raider"],
        ["map", "--grid"],
        ["areas", "alien-dawn"],
        ["sheet", "mine/examples/ada.yaml", "--fillable", "-o", "ada.pdf"],
        ["update", "mine/examples/ada.yaml", "--from", "ada.pdf"],
        ["build", "mine"],
        ["add", deck, "--game", "mine"],
        ["import", "form.json"],
    ]
    form = {"CharacterName": "Oda", "ClassLevel": "Monk 1", "HPMax": 8, "ProfBonus": 2}
    scores = dict.fromkeys(["STR", "DEX", "CON", "INT", "WIS", "CHA"], 10)
    Path("form.json").write_text(json.dumps(form | scores))
    assert {command[0] for command in commands} == set(main.list_commands(None)) - {
        "preview",
        "app",
    }
    # One process and its worker serve them all.
    program = f"""
from printer.cli import main
for command in {commands!r}:
    assert not main(command, standalone_mode=False), command
"""
    python("-c", program, **without("pango"))
    assert "fiftyfeet" in text_of(next(Path("output").rglob("loot.pdf")))


@pytest.mark.slow
def test_without_pango_the_preview_works(without, md):
    line = [sys.executable, "-m", "printer", "preview", md("# Letter"), "--no-browser"]
    environment = os.environ | without("pango")
    with subprocess.Popen(line, stdout=subprocess.PIPE, text=True, env=environment) as preview:
        try:
            said = preview.stdout.readline() + preview.stdout.readline()
        finally:
            preview.terminate()
    assert said.endswith("Up to date.\n")


@pytest.mark.slow
def test_what_large_print_loses_without_pango_is_said_once_and_is_no_error(without):
    players = (ROOT / "examples/btwe" / name for name in ("sister-suture.yaml", "big-tuesday.yaml"))
    command = ("-m", "printer", "packet", *players, "--large-print", "--strict", "--jobs", "2")
    # The second run finds its pages in the cache.
    for _ in range(2):
        said = python(*command, **without("pango")).stderr
        assert said.count(NOTICE) == said.count("warning:") == 1
        assert "screen readers" in said
    assert not python(*command, "--engine", "pluto", **without("pango")).stderr


@pytest.mark.slow
def test_a_packet_is_the_same_with_pango_and_without(run, without):
    packet = ("packet", ROOT / "examples/btwe/sister-suture.yaml", "--no-cache")
    run(*packet, "-o", "with")
    assert not python("-m", "printer", *packet, "-o", "without", **without("pango")).stderr
    for name in ("players.pdf", "gm.pdf"):
        assert Path("with", name).read_bytes() == Path("without", name).read_bytes()


@pytest.mark.slow
def test_without_pango_tags_are_refused_with_the_install_lines(without, md):
    command = ("-m", "printer", "handout", md("Words."), "--tagged")
    said = python(*command, status=2, **without("pango")).stderr
    assert all(line in said for line in [*INSTALL_LINES, "leave out --tagged"])
    assert not Path("output").exists()


@pytest.mark.slow
def test_without_pango_asking_for_weasyprint_gives_the_install_lines(without):
    command = ("-m", "printer", "deck", "alien-dawn/stun", "--engine", "weasyprint")
    said = python(*command, status=1, **without("pango")).stderr
    assert all(line in said for line in INSTALL_LINES)


@pytest.mark.slow
def test_without_plutoprint_weasyprint_serves(without, out):
    command = ("-m", "printer", "deck", "alien-dawn/stun", "-o", out)
    assert not python(*command, **without("plutoprint")).stderr
    assert len(pages(out)) == 4
    said = python(*command, "--engine", "pluto", status=1, **without("plutoprint")).stderr
    assert "plutoprint" in said


@pytest.mark.slow
@pytest.mark.parametrize("command", [("deck", "alien-dawn/stun"), ("handout", "note.md")])
def test_with_neither_engine_the_advice_is_to_install_pango(without, md, command):
    md("# Letter")
    said = python("-m", "printer", *command, status=1, **without("pango", "plutoprint")).stderr
    assert all(line in said for line in INSTALL_LINES)


@pytest.mark.slow
def test_make_asks_for_pango_only_where_it_is_needed(without, tmp_path):
    def said(hidden, *flags, status):
        # With no programs to find, it can install nothing.
        environment = without(*hidden) | {"PATH": str(tmp_path)}
        script = ROOT / "tools/install_libraries.py"
        return python(script, *flags, status=status, **environment).stderr

    assert not said(["pango"], status=0)
    assert "Pango is missing" in said(["pango"], "--pango", status=1)
    assert "Pango is missing" in said(["pango", "plutoprint"], status=1)


@pytest.mark.slow
def test_the_wheel_runs_on_its_own_without_pango(without, tmp_path):
    python("-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path, cwd=ROOT)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "site")
    site = without("pango", code=tmp_path / "site")
    where = python("-c", "from printer.core import bundled; print(bundled.GAMES)", **site).stdout
    assert where.startswith(str(tmp_path))
    python("-m", "printer", "deck", "alien-dawn/stun", **site)
    assert len(pages(tmp_path / "output/alien-dawn/stun.pdf")) == 4
    python("-m", "printer", "new", "mine", **site)
    python("-c", APP_HAS_ITS_FILES, **site)


def test_a_mac_finds_libraries_in_its_package_managers_folders(tmp_path, monkeypatch):
    (library := tmp_path / "libpango-1.0.dylib").touch()
    monkeypatch.setattr(weasy_libraries, "MAC_FOLDERS", (tmp_path / "absent", tmp_path))
    monkeypatch.setattr(ctypes.util, "find_library", lambda name: None)
    monkeypatch.setattr(sys, "platform", "darwin")
    with weasy_libraries.mac_library_search():
        assert ctypes.util.find_library("pango-1.0") == str(library)
        assert ctypes.util.find_library("harfbuzz") is None
    assert ctypes.util.find_library("pango-1.0") is None


@pytest.mark.parametrize(
    ("system", "machine", "kernel", "pikepdf", "plutoprint"),
    [
        ("win32", "AMD64", "10.0.22631", "10.18", "0.23"),
        ("win32", "ARM64", "10.0.22631", "10.18", None),
        ("linux", "x86_64", "#1 SMP Debian 6.1.76-1", "10.18", "0.23"),
        ("linux", "aarch64", "#1 SMP Debian 6.1.76-1", "10.18", None),
        ("darwin", "arm64", "Darwin Kernel Version 24.1.0: Thu", "10.18", "0.23"),
        ("darwin", "arm64", "Darwin Kernel Version 23.6.0: Mon", "9.11", "0.22"),
        ("darwin", "arm64", "Darwin Kernel Version 22.6.0: Mon", "8.15.1", None),
        ("darwin", "x86_64", "Darwin Kernel Version 22.6.0: Mon", "9.11", None),
    ],
)
def test_each_system_is_given_versions_with_wheels(system, machine, kernel, pikepdf, plutoprint):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    assert "platform_release" not in str(project["dependencies"])
    facts = {"sys_platform": system, "platform_machine": machine, "platform_version": kernel}
    wanted = [Requirement(line) for line in project["dependencies"]]

    def newest(name, *versions):
        found = [each for each in wanted if each.name == name and each.marker.evaluate(facts)]
        assert len(found) <= 1
        return next((v for each in found for v in each.specifier.filter(versions)), None)

    assert newest("pikepdf", "10.18", "9.11", "8.15.1") == pikepdf
    assert newest("plutoprint", "0.23", "0.22") == plutoprint
