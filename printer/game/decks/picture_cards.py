"""Reads a folder of pictures as a deck, in which each picture is a whole card."""

from pathlib import Path

from printer.core.problems import Place, refusal
from printer.core.run import Run
from printer.files.paths import display_path
from printer.files.pictures import Picture, find_picture
from printer.files.yaml_files import Source
from printer.game.decks.deck import MOST_CARDS, Back, Card, Deck, DeckFile, title_from
from printer.game.decks.designs import PICTURE_CARD
from printer.game.decks.picture_names import folder_of, named_pictures


def read_picture_deck(target: Path, run: Run) -> Deck:
    """The cards of a folder, or those of one picture in it."""
    folder, step, cards = folder_of(target), run.part(), list[Card]()

    def picture(path: Path, place: Place) -> Picture:
        return find_picture(path.relative_to(folder).as_posix(), folder, place, run)

    for each in named_pictures(target, run):
        with step.gathering():
            place = Place(display_path(each.front))
            front = picture(each.front, place)
            back = Back("picture", "", None, picture(each.back, place).url) if each.back else None
            values = {"name": each.name, "image": front.url}
            for _ in range(each.count):
                cards.append(Card(len(cards) + 1, values, {}, place, back=back, picture=front))
    step.raise_errors()
    if target.is_dir() and not 0 < len(cards) <= MOST_CARDS:
        fault = f"the folder has {len(cards):,} cards"
        raise refusal(Place(display_path(folder)), fault, f"give it 1 to {MOST_CARDS:,}")
    if any(card.back for card in cards):
        fault = "this card has no back, though others have"
        for card in cards:
            if not card.back:
                run.report(card.place, fault, "add a back.png for them", "note")
    home = folder.resolve()
    file = DeckFile(title=title_from(home.name), template=PICTURE_CARD)
    part = "" if target.is_dir() else target.name
    return Deck(home.name, file, tuple(cards), Source(folder, {}), home, part=part)
