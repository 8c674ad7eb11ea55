"""Prints each kind of tagged edition, and has veraPDF check them against PDF/UA-1.

veraPDF comes from conda-forge, by way of micromamba, into the folder .verapdf.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import printer
from printer.core.bundled import bundled_games

ROOT = Path(__file__).resolve().parents[1]
EXAMPLES, VALIDATOR = ROOT / "examples", ROOT / ".verapdf"
# These are for the copy shop or the scissors, and have no tags.
UNTAGGED = ("copy-shop", "decks.pdf", "badges.pdf", "poster.pdf")


def install():
    if (VALIDATOR / "bin/verapdf").exists():
        return
    if not shutil.which("micromamba"):
        sys.exit("This needs micromamba, to install veraPDF.")
    options = ["--quiet", "--yes", "--override-channels", "--channel", "conda-forge"]
    subprocess.run(["micromamba", "create", *options, "--prefix", VALIDATOR, "verapdf"], check=True)


def print_samples(folder):
    tagged = printer.Options(tagged=True)
    for game in bundled_games():
        characters = sorted((EXAMPLES / game).glob("*.yaml"))[:2]
        printer.print_packets(characters, folder / game, options=tagged)
        printer.print_sheets(characters, folder / f"{game}-sheets.pdf", options=tagged)
        printer.print_tables(game, folder / f"{game}-tables.pdf", options=tagged)
    for name in ("fillable", "large_print"):
        options = printer.Options(tagged=True, **{name: True})
        printer.print_packets(
            EXAMPLES / "party/roster.csv", folder / name, game="btwe", options=options
        )
    for path in EXAMPLES.glob("*/**/*.md"):
        printer.print_handouts(path, folder / f"{path.stem}.pdf", gm=True, options=tagged)
    printer.print_encounters("alien-dawn/giant-rat x4", folder / "fight.pdf", options=tagged)
    printer.print_event(EXAMPLES / "event/event.yaml", folder / "event", options=tagged)
    return sorted(path for path in folder.rglob("*.pdf") if not {*path.parts} & {*UNTAGGED})


def main():
    install()
    path = f"{VALIDATOR / 'bin'}{os.pathsep}{os.environ['PATH']}"
    settings = os.environ | {"JAVA_HOME": str(VALIDATOR / "lib/jvm"), "PATH": path}
    with tempfile.TemporaryDirectory() as scratch:
        files = print_samples(Path(scratch))
        command = ["verapdf", "--flavour", "ua1", "--format", "text", "--verbose", *files]
        said = subprocess.run(command, env=settings, stdout=subprocess.PIPE, text=True, check=False)
    lines = said.stdout.splitlines()
    passed = sum(line.startswith("PASS") for line in lines)
    print(*(line for line in lines if not line.startswith("PASS")), sep="\n")
    print(f"{passed} of {len(files)} files pass PDF/UA-1.")
    sys.exit(passed != len(files))


if __name__ == "__main__":
    main()
