"""The `printer` command as a process of its own, which may tune what a library must leave alone."""

import gc
import sys

_LAYING_OUT = ("build", "deck", "sheet", "tables", "packet", "handout", "event", "box", "export")


def launch() -> None:
    # Most of what a run makes lives until it ends, so frequent collections find nothing.
    gc.set_threshold(200_000)
    words = sys.argv[1:]
    if (
        words[1:]
        and words[0] in _LAYING_OUT
        and not any(w.startswith(("-h", "--help", "--jobs")) for w in words)
    ):
        from printer.render import pool

        pool.start_early()
    from printer.cli import main

    main(prog_name="printer")
