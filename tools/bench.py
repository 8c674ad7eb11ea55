"""Time a cold build of the six Alien Dawn decks against one plain WeasyPrint document."""

import os
import platform
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import tinycss2

from printer import Options
from printer.aids.faces import Faces
from printer.render.weasy.fonts import font_faces
from printer.rules.targets import Shelf

RUNS = 5
DECKS = ("hit-location", "damage", "phase", "stun", "body-balance", "vehicle")
SHEET = """
@page { size: letter; margin: 6.35mm 12.7mm }
body, div, p, h1, h2, ol { margin: 0; padding: 0 }
html { font: 9pt/1.2 "Source Sans" }
table.sheet { border-spacing: 0; break-after: page }
table.sheet td { padding: 0 }
table.sheet td section { padding: 0 }
"""


def scoped(css, scope):
    """One document holds every deck, so each deck's rules are tied to its own sheets."""
    for rule in tinycss2.parse_stylesheet(css, skip_whitespace=True, skip_comments=True):
        if rule.type == "qualified-rule":
            selectors = tinycss2.serialize(rule.prelude).split(",")
            prelude = ",".join(f".{scope} {selector}" for selector in selectors)
            yield f"{prelude}{{{tinycss2.serialize(rule.content)}}}"


def sheet(scope, faces):
    cells = [f"<td><section>{face}</section></td>" for face in faces]
    rows = "".join(f"<tr>{''.join(cells[i : i + 3])}</tr>" for i in range(0, len(cells), 3))
    return f'<table class="sheet {scope}">{rows}</table>'


def plain_document(backs):
    """The same faces from the same templates, nine to a page in tables."""
    game = Shelf().game("alien-dawn")
    styles, sheets = [font_faces(), SHEET], []
    for name in DECKS:
        faces = Faces(game, game.deck(name), Options())
        styles += scoped(faces.back().design.css(1), name)
        fronts = [faces.front(card).html for card in faces.deck.cards] + [faces.how_to.html]
        for start in range(0, len(fronts), 9):
            nine = fronts[start : start + 9]
            sheets.append(sheet(name, nine))
            if backs:
                sheets.append(sheet(name, [faces.back().html] * len(nine)))
    return f"<!doctype html><meta charset=utf-8><style>{''.join(styles)}</style>{''.join(sheets)}"


def seconds(command, folder):
    start = time.perf_counter()
    environment = os.environ | {"PRINTER_CACHE": str(folder / "cache")}
    subprocess.run(command, cwd=folder, env=environment, check=True, capture_output=True)
    return time.perf_counter() - start


def main():
    decks = [sys.executable, "-m", "printer", "deck", "--paper", "letter"]
    decks += [f"alien-dawn/{name}" for name in DECKS]
    weasyprint = [sys.executable, "-m", "weasyprint"]
    commands = {
        "printer, cold": [*decks, "--no-cache"],
        "printer, nothing changed": decks,
        "plain WeasyPrint, fronts and backs": [*weasyprint, "duplex.html", "duplex.pdf"],
        "plain WeasyPrint, fronts only": [*weasyprint, "fronts.html", "fronts.pdf"],
    }
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "duplex.html").write_text(plain_document(backs=True), encoding="utf-8")
        (folder / "fronts.html").write_text(plain_document(backs=False), encoding="utf-8")
        seconds(decks, folder)
        # Taking turns spreads any drift in the machine's speed over them all.
        rounds = [[seconds(command, folder) for command in commands.values()] for _ in range(RUNS)]
    medians = [statistics.median(times) for times in zip(*rounds, strict=True)]
    print(f"Median of {RUNS} whole-process runs; {os.cpu_count()} cores, {platform.machine()}")
    for label, median in zip(commands, medians, strict=True):
        print(f"{label:<38}{median:6.2f} s   cold printer takes {medians[0] / median:.2f} of this")


if __name__ == "__main__":
    main()
