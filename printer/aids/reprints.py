"""Works out which cards to print again, and which printed ones they replace."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from printer.aids.cards import CardRun, Slot
from printer.aids.manifest import SETTINGS, Entry, Looks, Manifest
from printer.options import measures
from printer.render.typeset import Item, Pages


@dataclass(frozen=True)
class Changes:
    slots: list[Slot]
    take_out: list[Entry]
    # Of the whole deck once the reprint is in it, so that the next reprint can start from this one.
    manifest: Manifest


def adopted(old: Manifest, runs: list[CardRun]) -> Manifest:
    """A deck whose file has been renamed is known by its title."""
    decks = [faces.deck for run in runs for faces in run.decks]
    had = {entry.deck for entry in old.entries}
    renamed = {deck.file.title: deck.name for deck in decks if deck.name not in had}
    kept = {deck.name for deck in decks}
    entries = (
        e if e.deck in kept else replace(e, deck=renamed.get(e.title, e.deck)) for e in old.entries
    )
    return replace(old, entries=tuple(entries))


def changes(run: CardRun, pages: Mapping[Item, Pages], old: Manifest) -> Changes:
    """Cards are matched by their look, so one that has only moved in its file is not reprinted."""
    decks, only, looks = {f.deck.name for f in run.decks}, measures(run.options).only, Looks(pages)
    held: dict[tuple[str, str], list[Entry]] = {}
    kept = []
    for entry in old.entries:
        if entry.deck in decks and (only is None or any(entry.number in span for span in only)):
            held.setdefault((entry.deck, entry.front), []).append(entry)
        else:
            kept.append(entry)
    wanted = [slot for slot in run.slots if slot.card]
    for faces in run.decks:
        had = sum(
            e.deck == faces.deck.name and not e.number for each in held.values() for e in each
        )
        wanted += [run.how_to_slot(faces)] * had if faces.how_to else []
    slots = []
    for slot in wanted:
        entry = slot.entry(looks, backs=run.layout != "fronts")
        alike = held.get((entry.deck, entry.front), [])
        same = (
            i for i, e in enumerate(alike) if None in (e.back, entry.back) or e.back == entry.back
        )
        if (found := next(same, None)) is None:
            slots.append(slot)
            kept.append(entry)
        else:
            kept.append(replace(entry, back=alike.pop(found).back))
    gone = sorted((e for each in held.values() for e in each), key=lambda e: (e.deck, e.number))
    return Changes(slots, gone, Manifest(tuple(kept), run.settings))


def other_settings(old: Manifest, run: CardRun) -> list[str]:
    """The flags that the earlier PDF was made with, where they differ."""
    flags = []
    for key in SETTINGS:
        if (value := old.settings.get(key)) != run.settings[key]:
            flag = "no-extras" if key == "extras" else key
            without = value is None or value is True
            flags.append(f"no --{flag}" if without else f"--{flag} {value or ''}".rstrip())
    return flags
