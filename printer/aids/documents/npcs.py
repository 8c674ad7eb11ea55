"""Decides which files a run's sheets go into, when some of them may be NPCs."""

from collections.abc import Sequence

from printer.aids.aid import Plan
from printer.aids.cards.plan import card_plan
from printer.aids.documents.sheet_cards import sheet_decks
from printer.aids.documents.sheets import SheetFile, sheet_plan
from printer.aids.output_paths import add_files, is_file, output_path
from printer.options import Options
from printer.rules.games.arguments import Target
from printer.rules.games.game import GameSheet


def plan_with_npcs(
    sheets: Sequence[GameSheet], output: Target | None, options: Options, count: int | None = None
) -> Plan:
    """An NPC is a card, and several get a cast list too. One file has room only for the list."""
    if count:
        return sheet_plan([sheet.block or sheet for sheet in sheets], output, options, count)
    npcs = [sheet for sheet in sheets if sheet.kind.is_npc]
    if not npcs or (is_file(output) and sheets[1:]):
        return sheet_plan(sheets, output, options)
    plan = sheet_plan([sheet for sheet in sheets if not sheet.kind.is_npc], output, options)
    add_files(plan, card_plan(sheet_decks(npcs), output, options))
    if npcs[1:]:
        add_files(plan, {output_path(output, npcs[0].game, "cast-list"): SheetFile(npcs, options)})
    return plan
