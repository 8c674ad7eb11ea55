"""Fills the templates for a deck's fronts, its backs and the panels of its box."""

import re
from dataclasses import asdict, replace
from functools import cached_property
from pathlib import Path
from textwrap import shorten
from typing import Any

from printer.aids.decks.card_templates import art_bleed, card_design, card_template
from printer.aids.decks.deck_keys import DeckKey
from printer.aids.decks.looks import as_asked, in_its_theme
from printer.aids.decks.pictures import Placed, back_picture, placed
from printer.aids.decks.ready.face import ReadyFaces
from printer.core.problems import InputError, Place, option, refusal
from printer.core.run import Run
from printer.core.units import CARDS, PRINT_DPI, Size
from printer.files.allowed_paths import Folders, is_within
from printer.files.paths import display_path
from printer.game.decks.deck import Back, Card, Deck
from printer.game.decks.designs import PICTURE_CARD, PLAIN_CARD, READY_TEMPLATES, design_with
from printer.game.game import Game
from printer.game.icons.library import IconLibrary
from printer.pipeline.request import PrintRequest
from printer.pipeline.styled_template import StyledTemplate, check_house_templates, tables_of
from printer.pipeline.work import Work
from printer.render.engines.resources import path_of
from printer.render.items import Design, Item
from printer.render.sandbox import Cells
from printer.render.templates import OWN

_LEAST_DPI = 120
# About what a poker card's back holds before its type gets too small to read with ease.
_LETTERS_ON_BACK, _LETTERS_IN_LINE = 1000, 30
_FRAMED = re.compile(r"""class=["']?(?:[^"'>]* )?card["' >]""")


class Faces:
    """Draws one deck. Each face is filled when it is first asked for."""

    def __init__(
        self,
        game: Game,
        deck: Deck,
        work: Work[PrintRequest],
        safe: float = 0,
        dpi: int = PRINT_DPI,
    ) -> None:
        """`safe` is how far inside the trim a print shop needs the text to be."""
        self.game = game = in_its_theme(game, deck, work)
        self.deck = deck = as_asked(deck, work.request)
        self.work = work
        self.overflow = deck.file.overflow
        self.key = DeckKey(game, deck)
        self._safe, self._dpi = safe, dpi
        self._templates: dict[tuple[str, str | None, bool], StyledTemplate] = {}
        self._ready: dict[str, ReadyFaces] = {}
        self._fronts: dict[int, Item] = {}
        self._backs: dict[Back, Item] = {}
        # What a template knows as `deck`.
        self._about = deck.file.model_dump(exclude={"cards", "fields"})
        self._own = _own_folders(game, deck, work.game)
        self._template, self._place = deck.file.template, deck.source.place("template")
        self._continues = deck.file.continues
        if work.request.template:
            self._use_template(Path(work.request.template))
        elif not deck.folder:
            check_house_templates(game, work)
        elif "template" in deck.source.data and (deck.folder / self._template).is_file():
            self._template = OWN + self._template

    def _use_template(self, path: Path) -> None:
        """Draw the fronts from a file that the request names, in place of the deck's template."""
        if not path.is_file():
            raise refusal(Place(str(path)), "there is no such template", "check the path")
        self._own = tuple(dict.fromkeys([path.resolve().parent, *self._own]))
        self._template, self._place = OWN + path.resolve().name, Place(display_path(path))
        self._continues = False

    def accent(self, colour: str | None) -> str:
        """The colour of a face that has this one of its own, or none."""
        return colour or self.deck.file.colour or self.game.file.colour

    def report_doubts(self, run: Run) -> None:
        """Warn of each ready-made picture that does not suit the card."""
        if self._template != PICTURE_CARD:
            return
        urls = [card.values["image"] for card in self.deck.cards]
        urls += [card.back.picture for card in self.deck.cards if card.back and card.back.picture]
        for url in dict.fromkeys(urls):
            fitted, place = self._placed(url), Place(display_path(path_of(url)))
            if fitted.dpi and not fitted.fills:
                size = self.work.request.card
                fault = f"it is not the shape of {size} cards, so it has white beside it"
                run.report(place, fault, f"give its size with {option('card')}", "warning")
            if fitted.dpi and fitted.dpi < _LEAST_DPI:
                fault = f"it has only {fitted.dpi:.0f} pixels to the inch, and may look blurred"
                run.report(place, fault, "use a larger copy, if there is one", "note")

    # Fronts.

    def front(self, card: Card) -> Item:
        """A card's front."""
        if card.number not in self._fronts:
            self._fronts[card.number] = self._filled_front(card)
        return self._fronts[card.number]

    def _filled_front(self, card: Card) -> Item:
        common = {"number": card.number, "extra": card.extra, "stated": card.stated}
        values: dict[str, Any] = {"card": card.values | common}
        if card.cells:
            values["card"] = Cells(card.cells | common)
        if self._template == PICTURE_CARD:
            values["placed"] = vars(self._placed(card.values["image"]))
        elif self.deck.rows or self._template in READY_TEMPLATES:
            values["ready_face"] = self._ready_faces(self._template).of(card.values, card.place)
        styled = self._styled(
            self._template, card.colour, continues=self._continues, turns=self.may_use_back(card)
        )
        origin = card.origin or self._house_origin(styled, card, values)
        if origin:
            values["deck"] = self._about | {"origin": origin}
        item = styled.item(f"card {card.number}", card.place, values, spare=card.cells)
        if self._template.startswith(OWN) and not _FRAMED.search(item.html):
            # Bare HTML would start at the very edge of the card.
            return replace(item, html=f'<div class="card">{item.html}</div>')
        return item

    def may_use_back(self, card: Card) -> bool:
        """Whether a card's text may run on to its back. It may not if that has words of its own."""
        has_words = card.gm_back or (card.back and card.back.text)
        return self.overflow == "back" and self._continues and not has_words

    def _ready_faces(self, template: str) -> ReadyFaces:
        if template not in self._ready:
            icons = IconLibrary((*self._own, *self.game.layers, *self.game.allow), self.work.run)
            design, size = design_with(template), self.work.request.card
            self._ready[template] = ReadyFaces(
                self.game, self.deck, design, size, icons, self._safe
            )
        return self._ready[template]

    def _house_origin(
        self, styled: StyledTemplate, card: Card, values: dict[str, Any]
    ) -> str | None:
        """Gives "house" if the card's template reads a table that house rules have changed."""
        if not self.deck.file.origin or not self.game.changes_tables:
            return None
        published = values | {"tables": tables_of(self.game.original, self.work)}
        try:
            before = styled.item("", card.place, published)
        except InputError:
            return "house"
        return None if before == styled.item("", card.place, values) else "house"

    @property
    def notice(self) -> str | None:
        """The words that the cards' licence requires."""
        return self.deck.file.notice or self.game.file.notice

    @cached_property
    def how_to(self) -> Item | None:
        """The card that says how to use the deck, or carries its game's notice."""
        if not self.deck.file.how_to and not self.notice:
            return None
        values = {"in_play": sum(not card.extra for card in self.deck.cards), "notice": self.notice}
        place = self.deck.source.place("how_to")
        styled = self._styled(self._back_styles, None)
        return styled.item("the how-to card", place, values, ("how-to.html", place))

    def gm_front(self, card: Card) -> Item:
        """The other side of a further card, for when the GM's side needs one."""
        return self.drawn(Back("lattice", shorten(card.name, 40, placeholder="…"), card.colour))

    # Backs.

    def back(self, card: Card | None = None) -> Item | None:
        """A card's back or, without a card, the deck's."""
        back = self.deck.back_of(card)
        if not back:
            return None
        return self.drawn(back, card.place if card and back.text else None)

    def gm_back(self, card: Card) -> Item | None:
        """The GM's side. A long one is set as the built-in card is, so that it can run on."""
        back = card.gm_back
        if not back:
            return None
        text, size, poker = back.text or "", self.work.request.card, CARDS["poker"]
        room = _LETTERS_ON_BACK * size.width * size.height / (poker.width * poker.height)
        if len(text) + _LETTERS_IN_LINE * text.count("\n") <= room:
            return self.drawn(back, card.place)
        if back not in self._backs:
            values = {"name": back.title, "type": back.label, "text": text}
            given = {"card": values | {"extra": False}}
            given["ready_face"] = self._ready_faces(PLAIN_CARD).of(values, card.place)
            styled = self._styled(PLAIN_CARD, None, continues=True)
            name = f"the back of {back.title}"
            self._backs[back] = styled.item(name, card.place, given)
        return self._backs[back]

    def drawn(self, back: Back, at: Place | None = None) -> Item:
        """Any back, in this deck's design. `at` is where its text was written."""
        if back not in self._backs:
            self._backs[back] = self._filled_back(back, at or self.deck.source.place("title"))
        return self._backs[back]

    def _filled_back(self, back: Back, at: Place) -> Item:
        request = self.work.request
        values: dict[str, Any] = {
            "deck": self._about | {"title": back.title},
            "picture": back_picture(back.picture, request.card, art_bleed(request)),
        }
        template, styles = f"backs/{back.pattern}.html", self._back_styles
        if back.text is not None:
            values |= {"text": back.text, "label": back.label}
            styles = "backs/text.html"
        if back.icon:
            values["back_icon"] = back.icon
        if back.picture and self._template == PICTURE_CARD:
            values["placed"] = vars(self._placed(back.picture))
            template = PICTURE_CARD
        name = f"the back of {back.title}" if back.text and back.title else "the back"
        named_at = self.deck.source.place("back")
        return self._styled(styles, back.colour).item(name, at, values, (template, named_at))

    @property
    def _back_styles(self) -> str:
        """The template whose styles a back takes. Sharing the fronts' saves a layout."""
        # A front that flows has a page of its own kind, and a loose one has styles of its own.
        if self._continues or self._template.startswith(OWN):
            return "back.html"
        return self._template

    # What the faces are made from, for a reprint to compare.

    def given_to_front(self, card: Card | None) -> dict[str, Any]:
        """The values of a card, or of the how-to card. Its number counts only if it is printed."""
        file = self.deck.file
        given = {"game": self.game.file.title, "deck": file.title, "icon": file.icon}
        # Only what the user has chosen counts, and not what a later release would choose for them.
        given |= file.model_dump(include={"design", "places", "overflow", "theme"})
        if not card:
            return given | {"colour": self._inked(None)}
        return given | {"colour": self._inked(card.colour), "values": card.values}

    def given_to_back(self, back: Back) -> dict[str, Any]:
        """The values of a back."""
        icon = back.icon or self.deck.file.icon
        return vars(back) | {"colour": self._inked(back.colour), "icon": icon}

    def _inked(self, colour: str | None) -> str:
        return "" if self.work.request.ink == "low" else self.accent(colour).lower()

    # The box.

    @cached_property
    def cover(self) -> Back:
        """The back that stands for the whole deck: the one that its cards share, if they do."""
        backs = {self.deck.back_of(card) for card in self.deck.cards}
        shared = backs.pop() if len(backs) == 1 else None
        if shared and shared.text is None:
            return shared
        return Back("lattice", self.deck.file.title, self.deck.file.colour)

    @property
    def colour(self) -> str:
        """The colour of the deck as a whole."""
        return self.accent(self.cover.colour)

    def panel(self, template: str, name: str, size: Size, values: dict[str, Any]) -> Item:
        """A part of the deck's box, or its divider."""
        place, cover = self.deck.source.place("title"), self.cover
        values = {
            "deck": self._about,
            "back": {"pattern": cover.pattern},
            "picture": cover.picture,
            **values,
        }
        design = Design(
            name=f"the {self.deck.name} deck",
            place=place,
            surface=f"its {size} panel",
            engine=self.deck.file.engine,
            remedy="give the deck a shorter `title`, or fewer `how_to` steps",
        )
        styled = card_template(
            self.game, template, self.colour, self.work, values, design, size=size, own=self._own
        )
        return styled.item(name, place, {})

    def _styled(
        self, template: str, colour: str | None, *, continues: bool = False, turns: bool = False
    ) -> StyledTemplate:
        """One of the deck's templates in one colour. Its faces are laid out together."""
        colour = colour or self.deck.file.colour
        key = template, colour, turns
        if key not in self._templates:
            ready = self._ready_faces(template)
            design = card_design(
                f"the {self.deck.name} deck",
                self._place,
                self.work.request,
                continues=continues,
                engine=self.deck.file.engine,
            )
            self._templates[key] = card_template(
                self.game,
                template,
                colour,
                self.work,
                {"deck": self._about, "ready_frame": asdict(ready.frame)},
                replace(design, has_two_sides=turns),
                own=self._own,
                safe=self._safe,
                dpi=self._dpi,
                scale=ready.frame.scale,
            )
        return self._templates[key]

    def _placed(self, url: str) -> Placed:
        return placed(url, self.work.request.card, art_bleed(self.work.request))


def _own_folders(game: Game, deck: Deck, given: Game | None) -> Folders:
    """The folders outside its game that a deck's template and pictures are in."""
    own: Folders = (deck.folder,) if deck.folder else ()
    if given and given.theme and given.theme is game.theme and given.folder != game.folder:
        # The font and the emblem of the theme that it has borrowed.
        own += given.layers
    reach = (*own, *game.layers, *game.allow)
    pictures = {card.picture.folder for card in deck.cards if card.picture}
    return own + tuple(sorted(folder for folder in pictures if not is_within(folder, reach)))
