"""The menu that says what each column is, and the keys of a deck's file that its answers are."""

from typing import Any

from printer.app.decks.files import DeckFiles
from printer.files.columns import usual_columns
from printer.game.decks.card_columns import column_key
from printer.game.decks.column_uses import use_named
from printer.game.decks.deck import Deck
from printer.game.decks.designs import BODY, CORNERS, PLACES, known_word

# Each use as a deck's file says it, where that is not its own name.
_AS_WRITTEN = {"name": "title", "quantity": "count", "image": "picture"}
MENU = {
    "What it says": {
        "name": "Title",
        "text": "Rules text",
        "flavour": "Flavour line",
        "value": "Labelled value",
    },
    "In the same place on every card": {
        "top-left": "Top left",
        "top-right": "Top right",
        "bottom-left": "Bottom left",
        "bottom-right": "Bottom right",
        "band": "Band",
        "footer": "Footer",
    },
    "How it looks": {
        "type": "Type",
        "image": "Picture",
        "icon": "Icon",
        "colour": "Colour",
        "back": "Back",
    },
    "Not on the front": {"quantity": "Copies", "secret": "For the GM", "omitted": "Leave out"},
}
ROLES = {role for group in MENU.values() for role in group}


def roles_of(columns: list[str], files: DeckFiles, deck: Deck | None) -> list[str]:
    """What each column is. Until the deck can be read, its file and the usual names decide."""
    if deck:
        found = deck.uses | {name: at for name, at in deck.places.items() if at != BODY}
        if any(card.values.get("icon") for card in deck.cards) and "icon" not in found.values():
            found |= {name: "icon" for name in columns if column_key(name) == "icon"}
    else:
        found = {name: use for use, name in usual_columns("deck").match(columns).items()}
        found |= {name: known_word(str(at)) for name, at in files.given("places").items()}
        found |= {str(name): _role_named(use) for use, name in files.given("columns").items()}
        found |= dict.fromkeys(map(str, files.given("omit")), "omitted")
    by_key = {column_key(name): role for name, role in found.items() if role in ROLES}
    return [by_key.get(column_key(name), "value") for name in columns]


def _role_named(new_column: str) -> str:
    return use_named(new_column) or ("secret" if new_column.startswith("secret") else "value")


def with_role(column: str, role: str, files: DeckFiles) -> dict[str, Any]:
    """The keys of the deck's file once a column has a role. Any that had it becomes a value."""
    key = column_key(column)
    columns = {
        name: source
        for name, source in files.given("columns").items()
        if not (isinstance(source, str) and column_key(source) == key) and use_named(name) != role
    }
    omit = [name for name in files.given("omit") if column_key(str(name)) != key]
    places = {}
    for name, place in files.given("places").items():
        if column_key(name) != key:
            places[name] = BODY if place == role and role in CORNERS else place

    if role == "omitted":
        omit.append(column)
    elif role == "value" or role in PLACES:
        places[column] = BODY if role == "value" else role
    elif role == "secret":
        columns["secret" if "secret" not in columns else f"secret {column}"] = column
    else:
        columns[_AS_WRITTEN.get(role, role)] = column
    return {"columns": columns, "places": places, "omit": omit}
