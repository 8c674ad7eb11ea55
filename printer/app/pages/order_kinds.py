"""Reads an order from the address of a page of printing. Each kind has a function."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from flask import abort, request, url_for

from printer.aids.boxes.request import BoxRequest
from printer.aids.decks.request import DeckRequest
from printer.aids.events.plan import SHOP
from printer.aids.events.request import EventRequest
from printer.aids.exports.request import ExportRequest
from printer.aids.games.request import BuildRequest
from printer.aids.handouts.request import HandoutRequest
from printer.aids.packets.request import PacketRequest
from printer.aids.sheets.request import SheetRequest
from printer.app import folder
from printer.app.adventures.previews import AdventurePartRequest
from printer.app.choices import CHOICES
from printer.app.decks.last_printed import LastPrinted
from printer.app.game_aids import offers_of, parts_for, parts_for_table
from printer.app.orders import FileRequest, LiningUpRequest, Order, Part
from printer.app.pages.adventure import address_of, asked_adventure
from printer.app.pages.deck import asked_deck
from printer.app.pages.event import asked_event
from printer.app.pages.files import party_title, title_in
from printer.app.pages.games import asked_game, asked_offer
from printer.app.pages.handout import asked_handout
from printer.app.party import Member, members_of
from printer.app.state import app_state
from printer.core.problems import Place, counted, refusal
from printer.core.units import size_text
from printer.files.kinds import stem_of
from printer.game.decks.deck import title_from
from printer.game.game import Game
from printer.game.targets.classify import TargetKind, classify
from printer.pipeline.request import MOST_PLAYERS, PrintRequest
from printer.pipeline.result import Result

_FOR_CARDS = ("layout", "card", "copies")
_FOR_PACKETS = ("fillable", "large_print", "parts")
_OF_CARDS = (
    TargetKind.DECK,
    TargetKind.EXPORTED_DECK,
    TargetKind.FOREIGN_CARDS,
    TargetKind.LIST,
    TargetKind.PICTURE_FOLDER,
)


def _of_game(title: str, parts: list[Part], game: Game, target: str) -> Order:
    if not parts:
        raise refusal(Place(""), "nothing has been ticked", "go back, and tick what you want")
    back = url_for("games.game", game=target), game.file.title
    return Order(title, parts, back, (*_FOR_CARDS, "fillable"))


def _aids() -> Order:
    games = app_state().games()
    game, target = asked_game(games)
    keys = request.args.getlist("aid")
    ticked = [offer for offer in offers_of(game, target, games.run) if offer.key in keys]
    what = ", ".join(each.title for each in ticked) if len(ticked) < 4 else f"{len(ticked)} aids"
    return _of_game(f"{game.file.title}: {what}", parts_for(ticked, game), game, target)


def _table() -> Order:
    games = app_state().games()
    game, target = asked_game(games)
    players = request.args.get("players", 0, int)
    if not 1 <= players <= MOST_PLAYERS:
        raise refusal(Place(""), "that is no number of players", f"give 1 to {MOST_PLAYERS}")
    offers = offers_of(game, target, games.run)
    parts = parts_for_table(offers, game, players, shared=bool(request.args.get("shared")))
    order = _of_game(f"{game.file.title} for {counted(players, 'player')}", parts, game, target)
    if any(not problem.warning for problem in games.run.problems):
        return replace(
            order, about="Aids that cannot be read are left out. The game’s page says why."
        )
    return order


def _cards() -> Order:
    games = app_state().games()
    game, target = asked_game(games)
    offer, numbers = asked_offer(games), list(dict.fromkeys(request.args.getlist("number")))
    parts = parts_for([offer], game, only=",".join(numbers)) if numbers else []
    order = _of_game(f"{offer.title}: {counted(len(numbers), 'card')}", parts, game, target)
    return replace(order, back=(url_for("games.cards", game=target, aid=offer.key), offer.title))


def _asked_file() -> Path:
    return folder.path_named(request.args.get("file", ""))


def _back_to_form(path: Path) -> tuple[str, str]:
    return url_for("sheet.form", file=path.as_posix()), party_title(path.parent)


def _sheet() -> Order:
    path = _asked_file()
    part = Part(SheetRequest, {"targets": folder.target_of(path)})
    return Order("One sheet", [part], _back_to_form(path), ("fillable",))


def _targets_of(members: list[Member]) -> dict[str, list[str]]:
    return {"targets": [folder.target_of(each.path) for each in members]}


def _packets() -> Order:
    """For the characters that are in the same folder as the sheet that is named."""
    path = _asked_file()
    members = members_of(path.parent, app_state().games())
    played = [each for each in members if each.is_played]
    if not played:
        remedy = "go back, and choose “The GM’s pages”"
        raise refusal(Place(""), "there is nobody for a player to play here", remedy)
    part = Part(PacketRequest, _targets_of(played), audience="players", main="players")
    others = ", ".join(each.name for each in members if not each.is_played)
    about = f"Only characters get a packet. The GM’s pages have {others}." if others else ""
    title = f"{party_title(path.parent)}: the players’ packets"
    return Order(title, [part], _back_to_form(path), _FOR_PACKETS, about=about)


def _gm_pages() -> Order:
    path = _asked_file()
    members = members_of(path.parent, app_state().games())
    parts = [Part(PacketRequest, _targets_of(members), audience="gm")]
    if not any(each.is_played for each in members):
        # Packets then take these sheets for the players', and leave them out of the GM's file.
        parts.insert(0, Part(SheetRequest, _targets_of(members)))
    title = f"{party_title(path.parent)}: the GM’s pages"
    return Order(title, parts, _back_to_form(path), ("large_print",), is_for_gm=True)


def _file() -> Order:
    path = _asked_file()
    target, title = folder.target_of(path), title_from(stem_of(path))
    worksheets, chosen = (
        folder.worksheets_of(path, app_state().games().run),
        request.args.get("worksheet", "").strip(),
    )
    target += f"#{chosen}" if worksheets and chosen else ""
    kind = classify(app_state().games(), target).kind
    part = Part(FileRequest, {"target": target})
    order = Order(title, [part], (url_for("files.listing"), "Files"))
    if worksheets:
        # Each may be a thing of another kind, and the page's heading stays as one is chosen.
        order = replace(order, menus={"worksheet": {name.strip(): name for name in worksheets}})
    else:
        order = replace(order, about=f"{path.name} is {kind.value}.")
    if kind in _OF_CARDS:
        # A roster that does not name its game looks like a deck.
        return replace(order, choices=(*_FOR_CARDS, "game"))
    return replace(order, choices=("across",) if kind is TargetKind.PICTURE else ())


def _of_deck(title: str, part: Part, choices: tuple[str, ...]) -> Order:
    files = asked_deck()
    back = url_for("deck.page", file=files.opened.as_posix()), files.title
    part = replace(part, given={"targets": files.target, **part.given})
    return Order(f"{files.title}{title}", [part], back, choices)


def _deck() -> Order:
    order = _of_deck("", Part(DeckRequest, {}), ("layout", "bleed", "copies"))
    return replace(order, remember=LastPrinted(asked_deck()).remember)


def _changed_cards() -> Order:
    last = LastPrinted(asked_deck())
    part = Part(DeckRequest, {"changed_since": last.path, **last.choices(app_state().games().run)})
    order = _of_deck(": only what changed", part, ("layout", "bleed"))
    return replace(order, remember=last.remember)


def _box() -> Order:
    return _of_deck(": the box", Part(BoxRequest, {}), ("sleeves", "dividers"))


def _export() -> Order:
    formats, asked = CHOICES["format"].options, request.args.get("format", "")
    part = Part(ExportRequest, {"format": asked if asked in formats else "png"})
    return replace(_of_deck(": for a shop or a virtual table", part, ("format",)), is_saved=True)


def _of_folder(path: Path, title: str, part: Part, screen: str) -> Order:
    """For a request that fills a folder. The folder is kept, for a reprint to start from."""
    key = "changed_since" if "changes" in request.args else "output"
    part = replace(part, given={**part.given, key: folder.printed_folder(path)})
    back = url_for(screen, file=path.as_posix()), title
    title += ": only what changed" if "changes" in request.args else ""
    return Order(title, [part], back, remember=Result.save)


def _adventure() -> Order:
    path = asked_adventure()
    part = Part(BuildRequest, {"target": folder.target_of(path)})
    order = _of_folder(path, title_in(path), part, "adventure.page")
    return replace(order, choices=("large_print",))


def _fight() -> Order:
    path, fight = asked_adventure(), request.args.get("fight", 0, int)
    given = {"target": folder.target_of(path), "part": "encounters", "fight": fight}
    back = address_of(path, fight=fight), title_in(path)
    return Order("One fight", [Part(AdventurePartRequest, given)], back)


def _handout() -> Order:
    path, is_for_gm = asked_handout(), "gm" in request.args
    part = Part(HandoutRequest, {"files": folder.target_of(path), "gm": is_for_gm})
    back = url_for("handout.page", file=path.as_posix()), title_from(stem_of(path))
    title = "The GM’s copy" if is_for_gm else "The players’ copy"
    return Order(title, [part], back, ("large_print",))


def _event() -> Order:
    path = asked_event()
    home = folder.printed_folder(path)

    def is_of_one_table(file: Path) -> bool:
        return file.parent not in (home, home / SHOP) and not file.parent.match("changes-[1-9]*")

    # It goes to a copy shop, whose press is not the printer at home.
    paper = size_text(Part(PrintRequest, {}).request().paper)
    given = {"file": folder.target_of(path), "profile": "none", "paper": paper}
    part = Part(EventRequest, given, is_spare=is_of_one_table)
    order = _of_folder(path, title_in(path), part, "event.page")
    about = "Take these to the copy shop. The job ticket says how each is to be printed."
    return replace(order, about=about, is_one_stack=False)


def _test_sheet() -> Order:
    back = url_for("settings.backs"), "Line up the backs"
    return Order("The test sheet", [Part(LiningUpRequest, {})], back)


_ORDERS: dict[str, Callable[[], Order]] = {
    "aids": _aids,
    "table": _table,
    "cards": _cards,
    "sheet": _sheet,
    "packets": _packets,
    "gm": _gm_pages,
    "file": _file,
    "deck": _deck,
    "changed": _changed_cards,
    "box": _box,
    "export": _export,
    "adventure": _adventure,
    "fight": _fight,
    "handout": _handout,
    "event": _event,
    "test-sheet": _test_sheet,
}


def asked_order(what: str) -> Order:
    """The order that the address names."""
    if what not in _ORDERS:
        abort(404)
    return _ORDERS[what]()
