"""Puts sheets on cards: each in brief, with what is secret on a side for the GM."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from printer.core.audience import is_secret_label
from printer.core.run import Run
from printer.files.paths import hyphenated
from printer.game.decks.card_secrets import gm_side, with_secrets_apart
from printer.game.decks.deck import Back, Card, Deck, DeckFile
from printer.game.decks.designs import PLAIN_CARD
from printer.game.game import Game, GameSheet
from printer.game.labels.labelled import Labelled, icon_of
from printer.game.labels.summary import SIGNS, npc_values, signed_text, summary_of
from printer.pipeline.output_paths import grouped

_MEANINGS = {"†": "reconstructed", "‡": "recovered", "*": "typed", "§": "house figure"}
# A long stat block would take more cards, so it is only pointed to.
_MOST_LETTERS = 300
# So many figures get boxes, and a value this short runs in with the others.
_MOST_BOXES, _SHORT = 6, 12
_SEE_BLOCK = {
    "label": "Attacks and skills",
    "value": "see the stat block",
    "marks": {"value": None},
}


def _paragraphs(strip: Labelled, lines: Labelled, others: Labelled) -> str:
    """Markdown: short figures run in, then a paragraph for each line, and a key to any signs."""

    def text(item: dict[str, Any]) -> str:
        typed = signed_text(item).strip()
        return f"{typed[:-1]}\\*" if item["marks"]["value"] == "typed" else typed

    def line(item: dict[str, Any]) -> str:
        return f"**{item['label']}:** {text(item)}" if item["value"] else item["label"]

    signs = {SIGNS.get(item["marks"]["value"]) for item in (*strip, *lines, *others)}
    for item in lines:
        signs.update(sign for sign in "†‡§" if sign in str(item["value"]))
    key = ", ".join(
        f"{sign}\u00a0{meaning}" for sign, meaning in _MEANINGS.items() if sign in signs
    )
    run_in = " · ".join(f"{item['label']}\u00a0**{text(item)}**" for item in strip)
    return "\n".join(filter(None, [run_in, *map(line, lines), key and f"({key})"]))


def _public(items: Labelled) -> Labelled:
    """Without the texts that a kind of sheet labels as the GM's."""
    return [
        item
        for item in items
        if not (isinstance(item["value"], str) and is_secret_label(item.get("key") or ""))
    ]


def _npc_sides(sheet: GameSheet) -> tuple[str, Back | None]:
    """The text of an NPC's front, and the GM's side."""
    npc = npc_values(sheet, for_gm=True)
    lines = npc["lines"]
    if sheet.block and sum(len(signed_text(each)) for each in lines) > _MOST_LETTERS:
        lines = [*npc["own_lines"], _SEE_BLOCK]
    private = [_paragraphs([], npc["private"], []), _paragraphs(npc["boxes"], lines, [])]
    return npc["look"], gm_side(sheet.name, "\n\n---\n\n".join(filter(None, private)))


def _in_brief(sheet: GameSheet) -> tuple[Labelled, str]:
    """The figures that get boxes on a sheet's card, and the rest as its text."""
    summary = {part: _public(items) for part, items in summary_of(sheet).items()}
    boxes, unboxed = summary["boxes"][:_MOST_BOXES], summary["boxes"][_MOST_BOXES:]
    short = [each for each in summary["lines"] if len(signed_text(each)) <= _SHORT]
    lines = [each for each in summary["lines"] if each not in short]
    return boxes, _paragraphs(summary["attributes"] + unboxed + short, lines, boxes)


def _plain_card(sheet: GameSheet, number: int, run: Run) -> Card:
    """A sheet on the built-in card."""
    picture, place = sheet.portrait, sheet.figures.place
    boxes: Labelled = []
    if sheet.kind.is_npc:
        text, gm_back = _npc_sides(sheet)
    else:
        boxes, text = _in_brief(sheet)
        gm_back = _data_card(sheet, number, run).gm_back
    values: dict[str, Any] = {
        "name": sheet.name,
        "type": sheet.figures.get("role") or sheet.kind.file.title,
        "text": text,
        "image": picture and picture.url,
        "icon": icon_of(sheet),
        "back": None,
        "values": {item["label"]: signed_text(item) for item in boxes},
    }
    if sheet.is_secret:
        secret = gm_back.text if gm_back else None
        whole = "\n".join(filter(None, [_paragraphs(boxes, [], []), text, secret]))
        blank: dict[str, Any] = dict.fromkeys(values) | {"name": "", "type": "", "values": {}}
        return Card(number, blank, {}, place, gm_back=gm_side(sheet.name, whole))
    return Card(number, values, {}, place, gm_back=gm_back, picture=picture)


def _data_card(sheet: GameSheet, number: int, run: Run) -> Card:
    """A card with all of a sheet's figures, for a game's own template."""
    card = Card(number, sheet.as_data(), {}, sheet.figures.place)
    return with_secrets_apart(card, run, worked_out=True)


def _own_card(sheet: GameSheet, number: int, run: Run) -> Card:
    """A card for a kind that has a template for one."""
    art = {"icon": icon_of(sheet), "image": sheet.portrait and sheet.portrait.url}
    card = _data_card(sheet, number, run)
    return replace(card, values=card.values | art, picture=sheet.portrait)


def _designed(game: Game, kind: str, run: Run) -> Deck | None:
    """The game's own deck of such stat blocks."""
    for name in game.files("decks"):
        # Only its design is printed, so its own cards are nothing to warn about.
        looking = run.part(warnings={})
        deck = game.deck(name, looking)
        if deck.file.stat_blocks and deck.file.stat_blocks.kind == kind:
            file = deck.source.place().file
            run.take(each for each in looking.warnings if each.place.file == file)
            return deck
    return None


def _deck(sheets: Sequence[GameSheet], run: Run) -> Deck:
    """Sheets of one kind, on the kind's own card, in the game's deck of them, or on plain cards."""
    first, kind = sheets[0], sheets[0].kind
    name = f"{kind.name}-cards" if len(sheets) > 1 else hyphenated(f"{first.name[:50]} card")
    template, make_card = PLAIN_CARD, _plain_card
    if first.is_secret:
        # Only a plain card can have all of a sheet on the GM's side.
        name += "-gm"
    elif kind.file.card:
        template, make_card = kind.file.card, _own_card
    elif not kind.is_npc:
        designed = _designed(first.game, kind.name, run)
        if designed:
            return _in_the_design_of(designed, name, sheets, run)
    file = DeckFile(title=f"{kind.file.title}s", template=template, continues=True)
    cards = tuple(make_card(sheet, number, run) for number, sheet in enumerate(sheets, 1))
    return Deck(name, file, cards, kind.source)


def _in_the_design_of(deck: Deck, name: str, sheets: Sequence[GameSheet], run: Run) -> Deck:
    cards = []
    for number, sheet in enumerate(sheets, 1):
        cards.append(replace(_data_card(sheet, number, run), origin="house"))
    # These are not drawn blind, so the deck's own back can give way to the GM's side.
    back = None if any(card.gm_back for card in cards) else deck.file.back
    file = deck.file.model_copy(update={"how_to": [], "back": back})
    return replace(deck, name=name, file=file, cards=tuple(cards))


def sheet_decks(sheets: Sequence[GameSheet], run: Run) -> list[tuple[Game, Deck]]:
    """Put some sheets on cards, in a deck for each kind."""
    kinds = grouped(((id(sheet.kind), sheet.is_secret), sheet) for sheet in sheets)
    return [(group[0].game, _deck(group, run)) for group in kinds.values()]
