"""Times whole processes against their peers, and says which goals are met. Linux or macOS.

Give the names of some works to run only those: `make bench ARGS="cards help"`.
"""

import argparse
import os
import platform
import shutil
import statistics
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from functools import partial
from itertools import count
from pathlib import Path

import content
import pikepdf

import printer
from printer import bundled

MOST_MB = 250
# On Linux a child starts with its parent's peak memory, so each is run from a small process.
MEASURE = """
import resource, subprocess, sys, time
start = time.perf_counter()
done = subprocess.run(sys.argv[1:], capture_output=True, text=True)
peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss
print(time.perf_counter() - start, peak / (2**20 if sys.platform == "darwin" else 2**10))
sys.exit(done.returncode and done.stderr)
"""


@dataclass(frozen=True)
class Taken:
    seconds: float
    megabytes: float


class Bench:
    def __init__(self, folder, runs):
        self.folder, self.runs = folder, runs
        content.make_game(folder)

    def once(self, command):
        """`command` may be a function, which prepares the run and gives its command."""
        own = {"PRINTER_CACHE": "cache", "PRINTER_CONFIG": "config", "LC_ALL": "C.UTF-8"}
        command = command() if callable(command) else command
        said = subprocess.run(
            [sys.executable, "-c", MEASURE, *map(str, command)],
            cwd=self.folder,
            env=os.environ | own,
            check=True,
            stdout=subprocess.PIPE,
        )
        return Taken(*map(float, said.stdout.split()))

    def compare(self, work, ours, *peers, runs=None):
        """Each peer is its name, its command, and the goal for our time over its own."""
        commands = [ours, *(command for _, command, _ in peers)]
        # Taking turns spreads any drift in the machine's speed over them all.
        rounds = [[self.once(each) for each in commands] for _ in range(runs or self.runs)]
        mine, *theirs = (
            Taken(statistics.median(t.seconds for t in times), max(t.megabytes for t in times))
            for times in zip(*rounds, strict=True)
        )
        memory = f"{mine.megabytes:.0f}" + " MISSED" * (mine.megabytes > MOST_MB)
        for (name, _, goal), peer in zip(peers, theirs, strict=True):
            ratio = mine.seconds / peer.seconds
            cells = [work, f"{mine.seconds:.2f}", memory, name, f"{peer.seconds:.2f}"]
            cells += [f"{peer.megabytes:.0f}", f"{ratio:.2f}", f"{goal:g}"]
            print(f"| {' | '.join(cells)} | {'met' if ratio <= goal else 'MISSED'} |", flush=True)

    def cold(self, *arguments):
        def command():
            shutil.rmtree(self.folder / "cache", ignore_errors=True)
            return ours(*arguments)

        return command

    def deck(self, target):
        return self.cold("deck", target, "--layout", "fronts", "-o", "printer.pdf")

    def same_pages(self, *peers):
        """A peer that dropped or spilled its content would be no measure."""
        counts = {}
        for name in ("printer", *peers):
            with pikepdf.open(self.folder / f"{name}.pdf") as pdf:
                counts[name] = len(pdf.pages)
        if len(set(counts.values())) > 1:
            print(f"  (pages: {counts})")


def ours(*arguments):
    return [sys.executable, "-m", "printer", *arguments]


def weasyprint(html):
    return [sys.executable, "-m", "weasyprint", html, "weasyprint.pdf"]


def chromium(html):
    flags = ["headless", "disable-gpu", "disable-quic", "no-first-run", "disable-sync"]
    flags += ["disable-background-networking", "disable-component-update", "user-data-dir=browser"]
    flags += ["host-resolver-rules=MAP * ~NOTFOUND", "no-pdf-header-footer", "disable-pdf-tagging"]
    flags += ["print-to-pdf=chromium.pdf", *["no-sandbox"] * (os.geteuid() == 0)]
    return [shutil.which("chromium"), *(f"--{flag}" for flag in flags), html]


def typst(target):
    fonts = str(bundled.font_file("SourceSansPro-Regular").parent)
    inputs = {"cards": f"game/decks/{Path(target).name}.csv"}
    compiled = f"'cards.typ', 'typst.pdf', font_paths=[{fonts!r}], sys_inputs={inputs}"
    return [
        sys.executable,
        "-c",
        f"import typst; typst.compile({compiled}, ignore_system_fonts=True, pdf_tags=False)",
    ]


def cards(bench):
    shutil.copy(content.HERE / "cards.typ", bench.folder)
    few, many = (content.hit_cards(bench.folder, number) for number in (240, 2400))
    html = content.cards_document(bench.folder, few)
    peers = ("Chromium", chromium(html), 1), ("WeasyPrint", weasyprint(html), 0.2)
    bench.compare("240 hit cards", bench.deck(few), *peers)
    bench.same_pages("chromium", "weasyprint")
    html = content.cards_document(bench.folder, many)
    peers = (
        ("240 such cards", bench.deck(few), 11),
        ("Typst", typst(many), 1),
        ("Chromium", chromium(html), 0.25),
    )
    bench.compare("2,400 hit cards", bench.deck(many), *peers)
    bench.once(bench.deck(many))
    bench.same_pages("chromium", "typst")


def prose(bench):
    deck, edits = content.prose_cards(bench.folder, 1200), count()
    html = content.cards_document(bench.folder, deck)
    bench.compare("1,200 prose cards", bench.deck(deck), ("WeasyPrint", weasyprint(html), 0.35))
    bench.same_pages("weasyprint")

    def edited(bold=False):
        content.prose_cards(bench.folder, 1200, f" ({next(edits)})", bold=bold)
        return ours("deck", deck, "--layout", "fronts", "-o", "printer.pdf")

    bench.compare("One of 1,200 edited", edited, ("Cold", bench.deck(deck), 0.2))
    deck = content.prose_cards(bench.folder, 1200, bold=True)
    peer = "WeasyPrint", weasyprint(content.cards_document(bench.folder, deck)), 0.35
    bench.compare("1,200 prose cards with bold", bench.deck(deck), peer, runs=1)
    bench.compare(
        "One of those edited", partial(edited, bold=True), ("Cold", bench.deck(deck), 0.2), runs=1
    )
    few, many = (bench.deck(content.prose_cards(bench.folder, n)) for n in (500, 5000))
    bench.compare("5,000 prose cards", many, ("500 such cards", few, 11), runs=1)


def sheets(bench):
    roster = content.roster(bench.folder, 100)
    peer = "Chromium", chromium(content.sheets_document(bench.folder, roster)), 0.6
    bench.compare("100 sheets of one shape", bench.cold("sheet", roster, "-o", "printer.pdf"), peer)
    bench.same_pages("chromium")


def bundled_designs(bench):
    deck = content.bundled_hit_cards(bench.folder, 240)
    html = content.cards_document(bench.folder, deck)
    peers = ("Chromium", chromium(html), 1), ("WeasyPrint", weasyprint(html), 0.2)
    bench.compare("240 bundled hit cards", bench.deck(deck), *peers)
    bench.same_pages("chromium", "weasyprint")
    printer.roll("alien-dawn", bench.folder / "party", number=100, seed=1)
    peer = "Chromium", chromium(content.sheets_document(bench.folder, "party")), 0.6
    bench.compare(
        "100 bundled sheets", bench.cold("sheet", "party", "-o", "printer.pdf"), peer, runs=1
    )
    bench.same_pages("chromium")


def build(bench):
    bench.once(cold := bench.cold("build", "alien-dawn"))
    bench.compare("Alien Dawn, unchanged", ours("build", "alien-dawn"), ("Cold", cold, 0.15))


def start(bench):
    peer = "Importing WeasyPrint", [sys.executable, "-c", "import weasyprint"], 0.4
    bench.compare("`printer --help`", ours("--help"), peer, runs=9)


def packets(bench):
    few, many = (bench.cold("event", content.event(bench.folder, n)) for n in (4, 40))
    bench.compare("240 packets", many, ("24 packets", few, 11), runs=1)


WORKS = {
    "cards": cards,
    "prose": prose,
    "sheets": sheets,
    "bundled": bundled_designs,
    "build": build,
    "help": start,
    "packets": packets,
}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("works", nargs="*", help=", ".join(WORKS))
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--keep", type=Path, help="a new folder to leave the files in")
    asked = parser.parse_args()
    if unknown := set(asked.works) - set(WORKS):
        parser.error(f"there is no work called {unknown.pop()}")
    if not shutil.which("chromium"):
        parser.error("the peers include chromium, which is not installed")
    print(f"Medians of {asked.runs} runs on {os.cpu_count()} cores, {platform.machine()}")
    print("| Work | Seconds | MB | Against | Seconds | MB | Ratio | Goal | |\n" + "|---" * 9 + "|")
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench((asked.keep or Path(scratch)).resolve(), asked.runs)
        for name in asked.works or WORKS:
            WORKS[name](bench)


if __name__ == "__main__":
    main()
