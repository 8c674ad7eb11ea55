"""Reads a handout's Markdown into blocks, keeping the GM's parts apart."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby
from pathlib import Path

from printer.aids.handouts.copies import APART, copy_of, pieces_of
from printer.aids.handouts.front_matter import front_matter
from printer.aids.handouts.handout import Block, Handout, Prose
from printer.aids.handouts.icons import find_icons
from printer.aids.handouts.links import resolve_labels, resolve_links
from printer.aids.handouts.numbering import number_footnotes, number_lists
from printer.aids.handouts.pictures import find_pictures
from printer.aids.handouts.pulled import pulled
from printer.core.run import Run
from printer.files.note_tree.nodes import Node
from printer.files.note_tree.note import Note
from printer.files.notes import block_data, fences, read_note
from printer.files.record_lists import gathered
from printer.game.game import Game
from printer.game.loader import GameLoader
from printer.game.targets.mapped_files import fence_words, mapped, with_base


def read_handout(
    path: Path, games: GameLoader, game: Game | None = None, *, players_only: bool = False
) -> Handout:
    """Read a note. `game` wins over the one that its front matter names.

    With `players_only` there will be no GM's copy, so what only that would draw is not looked for.
    """
    source, note = read_note(path, games.run)
    if players_only:
        _leave_gms_parts_undrawn(note)
    front, step = front_matter(note, games.run), games.run.part()
    if "file" not in note.shown_keys:
        games.run.mark_secret_name(path, note.place(1))
    if front.game and not game:
        game = games.game(front.game, source.place("game"), path.parent)
    resolve_labels(note, step)
    resolve_links(note, step)
    pictures = find_pictures(note, step)
    find_icons(note.root, game, games.run)
    number_footnotes(note.root)
    number_lists(note.root)
    _tell_problems(note, step)
    blocks = _blocks(note, games, game, step)
    if not step.errors and not any(block.content for block in blocks):
        step.report(note.place(1), "the handout is empty", "write something in it")
    step.raise_errors()
    look = game or next((block.game for block in blocks if block.game and not block.gm), None)
    return Handout(path, front, look, blocks, pictures, note.lines)


def _leave_gms_parts_undrawn(note: Note) -> None:
    for node in note.root.find("img", "#icon", "#code", "#directive", "#unprintable"):
        if node.gm:
            node.tag, node.text = "#text", "[?]"
    for link in note.root.find("a"):
        if not link.is_public:
            link.tag = "span"


def _tell_problems(note: Note, run: Run) -> None:
    problems = note.root.find("#doubt", "#ambiguous", "#unprintable", "#remark")
    for node in sorted(problems, key=lambda problem: problem.line):
        place, remedy = note.place(node.line), node.attrs["remedy"]
        if node.tag == "#unprintable" and run.draft:
            run.report(place, f"{node.text}, so the draft has [?]", remedy, "note")
            node.tag, node.text = "#text", "[?]"
        elif node.tag == "#unprintable" or not node.gm:
            run.report(place, node.text, remedy, "note" if node.tag == "#remark" else "error")


def _blocks(note: Note, games: GameLoader, game: Game | None, run: Run) -> list[Block]:
    for word, block in fences(note):
        if word and word in fence_words(games, game):
            block.tag = "#data"
    blocks: list[Block] = []
    for is_apart, pieces in groupby(pieces_of(note.root), lambda piece: piece.tag in APART):
        if not is_apart:
            blocks += _prose(list(pieces), keeps_breaks=note.keeps_breaks)
            continue
        for piece in pieces:
            with run.gathering():
                blocks += _apart(piece, note, games, game)
    return blocks


def _apart(piece: Node, note: Note, games: GameLoader, game: Game | None) -> list[Block]:
    place = note.place(piece.line)
    if piece.tag == "#directive":
        return pulled(piece, place, note.path.parent, games, game)
    if piece.tag == "#data":
        data = block_data(note.path, piece, games.run)
        # Messages about the whole block point to the line that opens it.
        data = replace(data, lines=data.lines | {(): piece.line})
        data = with_base(data, note, games, game)
        sheets = mapped(games, gathered(note.path, [data]), game).sheets()
        return [Block(sheet, piece.gm or sheet.is_secret, sheet.game) for sheet in sheets]
    is_column = piece.tag == "#column"
    return [Block(None, piece.gm, ends_column=is_column, asks_for_columns=piece.text == "two")]


def _prose(pieces: list[Node], *, keeps_breaks: bool) -> Iterator[Block]:
    """Text that has some words for the GM alone gives a block for each copy."""
    # Each piece as the GM gets it, and as the players do if they get any of it.
    copies = []
    for piece in pieces:
        whole = copy_of(piece, gm=True, keeps_breaks=keeps_breaks)
        if whole:
            copies.append((whole, copy_of(piece, gm=False, keeps_breaks=keeps_breaks)))
    for is_secret, group in groupby(copies, lambda pair: pair[1] is None):
        pairs = list(group)
        for_gm = Prose([whole for whole, _ in pairs])
        if is_secret:
            yield Block(for_gm, gm=True)
            continue
        has_secrets = any(node.has_secrets for node in for_gm.nodes)
        for_players = Prose([public for _, public in pairs if public])
        yield Block(for_players, gm=False, is_paired=has_secrets)
        if has_secrets:
            yield Block(for_gm, gm=True, is_paired=True)
