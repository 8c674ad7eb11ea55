"""Time a cold event of 40 tables and 240 packets, and give its largest process. Linux only."""

import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path

GAMES = ("alien-dawn", "btwe", "interworld", "star-frontiers")
HANDOUT = Path(__file__).resolve().parent.parent / "examples/event/handouts/ration-chit.md"


def schedule():
    yield "Slot,Table,Game,Seats,Seed,Handouts,Creatures,Decks"
    for i in range(40):
        extras = "bear x2,stun" if i % 4 == 0 else ","
        yield f"Slot {i // 10 + 1},{i % 10 + 1},{GAMES[i % 4]},6,{i},{HANDOUT},{extras}"


def main():
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "schedule.csv").write_text("\n".join(schedule()), encoding="utf-8")
        Path(folder, "event.yaml").write_text("name: Big Con\nschedule: schedule.csv\n")
        start = time.perf_counter()
        command = [sys.executable, "-m", "printer", "event", "event.yaml", "--no-cache"]
        subprocess.run(command, cwd=folder, check=True)
        seconds = time.perf_counter() - start
    peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024
    print(f"{seconds:.0f} s; the largest process peaked at {peak:.0f} MB")


if __name__ == "__main__":
    main()
