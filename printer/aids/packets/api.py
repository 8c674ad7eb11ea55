"""The public functions that print packets."""

from collections.abc import Iterable

from printer.aids.packets.request import PacketRequest
from printer.core.run import Progress
from printer.game.arguments import Target, Targets
from printer.pipeline.options import Options
from printer.pipeline.printout import Printout, Reprint
from printer.pipeline.runner import make_and_save, save_reprint


def print_packets(
    targets: Targets = (),
    output: Target | None = None,
    *,
    game: Target | None = None,
    roll: int | None = None,
    seed: int | None = None,
    level: int | None = None,
    parts: str | Iterable[str] | None = None,
    options: Options | None = None,
    progress: Progress | None = None,
) -> list[Printout]:
    """Print a packet for each character in files, folders and rosters, and for `roll` new ones."""
    request = PacketRequest.of(
        options,
        targets=targets,
        output=output,
        game=game,
        roll=roll,
        seed=seed,
        level=level,
        parts=parts,
    )
    return make_and_save(request, progress)


def print_packet_changes(
    targets: Targets,
    since: Target,
    output: Target | None = None,
    *,
    game: Target | None = None,
    parts: str | Iterable[str] | None = None,
    options: Options | None = None,
    progress: Progress | None = None,
) -> Reprint:
    """Bring the folder `since` up to date, and gather the sheets that differ."""
    request = PacketRequest.of(
        options, targets=targets, output=output, game=game, parts=parts, changed_since=since
    )
    return save_reprint(request, progress)
