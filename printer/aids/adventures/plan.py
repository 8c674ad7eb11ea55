"""Decides which files an adventure is printed as."""

from pathlib import Path

from printer.aids.adventures.reader import Adventure
from printer.aids.decks.plan import mixed_card_files
from printer.aids.fights.encounter_sheet import encounter_file
from printer.aids.fights.token_file import TokenFile
from printer.aids.fights.tokens import Token, encounter_tokens, token_of
from printer.aids.handouts.plan import both_copies
from printer.aids.maps.map_file import MapFile
from printer.aids.packets.plan import packet_plan
from printer.aids.sheets.plan import plan_with_npcs
from printer.core.problems import refusal
from printer.files.paths import file_stem
from printer.pipeline.aid import Aid
from printer.pipeline.output_paths import OUTPUT, add_files
from printer.pipeline.page_template import TemplateCache
from printer.pipeline.request import PrintRequest
from printer.pipeline.work import Work

# Their standees are with the other tokens, at the map's scale.
_PARTS = ("cover", "sheet", "reference", "cards", "tent")


def adventure_folder(adventure: Adventure, output: Path | None) -> Path:
    """The folder that was asked for, or else one named after the adventure."""
    return output or OUTPUT / file_stem(adventure.title, set())


def adventure_tokens(adventure: Adventure) -> list[Token]:
    """The tokens of every fight, and of the party and the NPCs who are in none."""
    tokens = encounter_tokens(adventure.encounters)
    had = {(token.name, token.place) for token in tokens}
    others = [token_of(sheet, is_player=True) for sheet in adventure.party]
    others += map(token_of, adventure.npcs)
    return tokens + [token for token in others if (token.name, token.place) not in had]


def token_file(adventure: Adventure, title: str, work: Work[PrintRequest]) -> TokenFile | None:
    """The sheets of an adventure's tokens, if it has any."""
    tokens = adventure_tokens(adventure)
    if not tokens:
        return None
    game, square = adventure.game, adventure.square
    return TokenFile(title, game, tokens, work, standees=adventure.standees, square=square)


def adventure_plan(adventure: Adventure, folder: Path, work: Work[PrintRequest]) -> dict[Path, Aid]:
    """The packets, the fights, the NPCs, the tokens, the cards, the maps and the handouts."""
    plan: dict[Path, Aid] = {}
    if adventure.party:
        packets = packet_plan(adventure.party, folder, work, _PARTS, adventure.own_decks)
        for name in ("players.pdf", "gm.pdf"):
            plan[folder / name] = packets[folder / name]
    if adventure.encounters:
        title = f"{adventure.title}: encounters"
        plan[folder / "encounters.pdf"] = encounter_file(title, adventure.encounters, work)
    add_files(plan, plan_with_npcs(adventure.npcs, folder, work))
    name = "standees" if adventure.standees else "tokens"
    figures = token_file(adventure, f"{adventure.title}: {name}", work)
    if figures:
        add_files(plan, {folder / f"{name}.pdf": figures})
    for cards in mixed_card_files(adventure.decks, adventure.game, work):
        name = "gm-cards" if cards.audience == "gm" else "cards"
        add_files(plan, {folder / f"{name}.pdf": cards})
    for battle_map in adventure.maps:
        name = file_stem(battle_map.name, set(), "map")
        add_files(plan, {folder / f"{name}.pdf": MapFile(battle_map, work)})
    templates = TemplateCache(work)
    for handout, copies in adventure.handouts:
        add_files(plan, both_copies(handout, folder, templates, copies))
    if not plan:
        raise refusal(adventure.source.place(), "it has nothing to print", "add an encounter")
    return plan
