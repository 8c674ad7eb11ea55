"""Works out which cards to print again, and which printed ones they replace."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from printer.aids.cards.card_file import CardCopy, CardFile
from printer.aids.cards.card_list import SETTINGS, CardList, CardRecord, FaceDigests
from printer.aids.cards.choice import is_selection
from printer.aids.cards.faces import Faces
from printer.options import measures
from printer.render.items import Item, ItemPages


@dataclass(frozen=True)
class Changes:
    copies: list[CardCopy]
    take_out: list[CardRecord]
    # Of the whole deck once the reprint is in it, so that the next reprint can start from this one.
    card_list: CardList


def follow_renames(old: CardList, decks: list[Faces]) -> CardList:
    """A deck whose file has been renamed is known by its title, if no other has it."""
    keys = {faces.key for faces in decks}
    left = {entry.deck: entry.title for entry in old.entries if entry.deck not in keys}
    moves: dict[str, str] = {}
    for faces in (faces for faces in decks if all(e.deck != faces.key for e in old.entries)):
        game, title = faces.key.rpartition("/")[0], faces.deck.file.title
        alike = [
            key for key in left if key.rpartition("/")[0].endswith(game) and left[key] == title
        ]
        alike = [faces.long_key] if faces.long_key in left else alike
        moves |= {alike[0]: faces.key} if len(alike) == 1 else {}
    entries = tuple(replace(entry, deck=moves.get(entry.deck, entry.deck)) for entry in old.entries)
    orders = {moves.get(key, key): order for key, order in old.orders.items()}
    return CardList(entries, old.settings | {"order": orders})


def changes(run: CardFile, pages: Mapping[Item, ItemPages], old: CardList) -> Changes:
    """Cards are matched by their look, so one that has only moved in its file is not reprinted."""
    decks, looks = {faces.key for faces in run.decks}, FaceDigests(pages)
    # Of a selection, only the cards that stand for the chosen ones can be taken out.
    picks = [each for each in measures(run.options).only or () if isinstance(each, range)]
    by_name = is_selection(run.options) and (
        run.options.where or len(picks) < len(measures(run.options).only or ())
    )
    names = {copy.card.name or copy.card.number for copy in run.copies if copy.card}
    held: dict[tuple[str, str], list[CardRecord]] = {}
    kept = []
    for entry in old.entries:
        is_chosen = (
            (entry.name or entry.number) in names
            if by_name
            else not picks or any(entry.number in span for span in picks)
        )
        if entry.deck in decks and is_chosen:
            held.setdefault((entry.deck, entry.front), []).append(entry)
        else:
            kept.append(entry)
    wanted = [copy for copy in run.copies if copy.card]
    for faces in run.decks:
        had = sum(e.deck == faces.key and not e.number for each in held.values() for e in each)
        wanted += [run.how_to_copy(faces)] * had if faces.how_to else []
    copies = []
    for copy in wanted:
        entry = copy.entry(looks, backs=run.layout != "fronts")
        alike = held.get((entry.deck, entry.front), [])
        same = (
            i for i, e in enumerate(alike) if None in (e.back, entry.back) or e.back == entry.back
        )
        if (found := next(same, None)) is None:
            copies.append(copy)
            kept.append(entry)
        else:
            kept.append(replace(entry, back=alike.pop(found).back))
    gone = sorted((e for each in held.values() for e in each), key=lambda e: (e.deck, e.number))
    return Changes(
        copies,
        gone,
        CardList(tuple(kept), run.settings | {"order": old.orders | run.settings["order"]}),
    )


def other_settings(old: CardList, run: CardFile) -> list[str]:
    """The flags that the earlier PDF was made with, where they differ."""
    flags = []
    for key in SETTINGS:
        if (value := old.settings.get(key)) != run.settings[key]:
            flag = "no-extras" if key == "extras" else key
            was_given = value is False if key == "extras" else value is not None
            given = f"--{flag}" if isinstance(value, bool) else f"--{flag} {value}"
            flags.append(given if was_given else f"no --{flag}")
    return flags
