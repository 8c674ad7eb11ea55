"""Decides which files a party's packets go into."""

from collections.abc import Collection, Iterator, Sequence
from pathlib import Path

from printer.aids.packets.packet import Packet, sheet_document
from printer.aids.packets.party_summary import gm_summaries
from printer.aids.packets.request import PacketRequest
from printer.core.problems import refusal
from printer.files.paths import file_stem
from printer.game.game import GameSheet
from printer.game.rolling.party import choose_seed, roll_party
from printer.game.sheets.packet import USUAL_PARTS
from printer.game.targets.own_decks import OwnDecks
from printer.game.targets.party import gather_sheets
from printer.pipeline.aid import Plan
from printer.pipeline.bundle import Bundle, BundlePart
from printer.pipeline.changed_sheets import gather_changes
from printer.pipeline.output_paths import OUTPUT
from printer.pipeline.page_template import TemplateCache
from printer.pipeline.request import PrintRequest
from printer.pipeline.work import Work

_CUTTING = "cut along the guides, and fold on the dashed lines"


def packet_plans(work: Work[PacketRequest]) -> Iterator[Plan]:
    """The one plan of `printer packet`."""
    request, game = work.request, work.game
    sheets = gather_sheets(work.games, request.targets, game)
    if game and request.roll:
        seed = choose_seed(request.seed)
        party = roll_party(game, request.roll, seed, work.run, level=request.level)
        sheets += [rolled.sheet for rolled in party]
    work.result.supersede()
    since = request.changed_since
    yield packet_plan(sheets, work.output or since, work, request.parts or USUAL_PARTS)
    if since:
        work.run.raise_errors()
        # The single packets only repeat what these two have.
        gather_changes(work, work.output or since, since, lambda name: name in ("players", "gm"))


def packet_plan(
    sheets: Sequence[GameSheet],
    folder: Path | None,
    work: Work[PrintRequest],
    parts: Collection[str] = USUAL_PARTS,
    own_decks: OwnDecks | None = None,
) -> dict[Path, Bundle]:
    """The players' files and the GM's. The party's vehicle, or a creature, goes to the GM."""
    players = [sheet for sheet in sheets if sheet.kind.is_character] or list(sheets)
    others = [sheet for sheet in sheets if not any(sheet is player for player in players)]
    folder = folder or OUTPUT / players[0].game.name / "packets"
    title = ", ".join(dict.fromkeys(sheet.game.file.title for sheet in players))
    templates, own_decks = TemplateCache(work), own_decks or OwnDecks(work.games)
    packets = [Packet(templates, own_decks, sheet, parts) for sheet in players]
    plan = player_files(packets, folder, title)
    for_gm = gm_summaries(templates, players, with_slips="secret" in parts)
    for_gm += [sheet_document(templates, sheet) for sheet in others]
    plan[folder / "gm.pdf"] = Bundle(f"{title}: for the GM", for_gm, work, audience="gm")
    return plan


def player_files(
    packets: Sequence[Packet], folder: Path, title: str, footer: str = ""
) -> dict[Path, Bundle]:
    """All the packets in one file, and then a file for each."""

    def bundle(name: str, bound: Sequence[Packet], *, duplex: bool) -> Bundle:
        parts: list[BundlePart] = []
        slips: list[str] = []
        for packet in bound:
            parts += packet.reading + packet.cutting
            slips.extend(packet.slips)
        return Bundle(
            name,
            parts,
            bound[0].templates.work,
            duplex=duplex,
            footer=footer,
            finishing=_CUTTING if any(packet.cutting for packet in bound) else "",
            handed_out=tuple(slips),
        )

    plan = {folder / "players.pdf": bundle(f"{title}: players’ packets", packets, duplex=True)}
    # A character's file must not take the name of another of a table's files.
    taken = {"players", "gm", "handouts", "decks", "gm-decks", "table-sign", "sign-in"}
    taken |= {"figures", "maps"}
    for packet in packets:
        sheet = packet.sheet
        if not packet.reading + packet.cutting:
            fault = f"{sheet.name} has none of the parts that were asked for"
            raise refusal(sheet.figures.place, fault, "ask for the sheet too")
        name = f"{sheet.name}: {sheet.game.file.title} packet"
        plan[folder / f"{file_stem(sheet.name, taken)}.pdf"] = bundle(name, [packet], duplex=False)
    return plan
