"""What editors and the manual say of each key of a user's file.

A model's key is described by the docstring under it. The keys that have no model are described
here. Each description is a sentence or two of Markdown, whose links start from docs/keys.
"""

import ast
import inspect
from functools import cache
from itertools import pairwise

from printer.files.validation import Model

# The keys that a sheet of any game takes.
SHEET_KEYS = {
    "format": "The version of the file's format. You can leave it out.",
    "game": "The name of a bundled game, or the path from this file to a game's folder.",
    "kind": "The kind of sheet, such as `creature` or `vehicle`."
    " It is `character` if you leave it out.",
    "name": "The name at the top of the sheet. It is required.",
    "attributes": "The scores, by their abbreviations or their full names.",
    "player": "Who plays the character.",
    "role": "What the character does in the party, in any words.",
    "hook": "A line that sums the character up.",
    "background": "The character's story.",
    "tie": "What binds the character to another in the party. It is printed after the background.",
    "notes": "Any text that you like.",
    "secret": "Text that is printed only in the GM's part of a [packet](../guide/packets.md).",
    "portrait": "[A picture](../guide/art.md#portraits-and-icons) of the character.",
    "icon": "The name of [an icon](../guide/art.md#find-an-icon), if there is no portrait.",
    "based_on": "One of the game's stat blocks to start from, such as `bear`."
    " Your entries are added to its lists, and replace any that have the same name.",
    "derived": "Figures to use in place of those that the rules give."
    " You can also put one on a line of its own, as in `edp: 30`.",
    "reconstructed": "The figures in this file that are your own guesses, which then"
    " [print with †](../authoring/sheet-kinds.md#stat-blocks).",
    "squares": "How many squares wide [its token](../guide/adventures.md#tokens) is.",
    "state": "The damage and other marks [from play](../guide/sheets.md#when-a-sheet-comes-back).",
    "seed": "The seed that a rolled character came from.",
    "method": "How a rolled character was made.",
}

# The keys of an event's table, which are also the columns of its schedule.
TABLE_KEYS = {
    "id": "The code by which the sign-ups know it.",
    "slot": "When it plays, in any words, such as `Saturday 10:00` or `Morning`.",
    "date": "[The day](../guide/events.md#dates-and-times) on which it plays.",
    "start": "The time at which it starts.",
    "end": "The time at which it ends.",
    "end_date": "The day on which a very long game ends.",
    "duration": "How long it lasts, as in `4h`. This can stand in for `end`.",
    "time_zone": "The time zone that its times are written in.",
    "venue": "The building. It is printed before the room, if the event has several.",
    "room": "The room that it is in.",
    "table": "Its number or name in the room. Without this, tables are numbered from the top of"
    " the schedule, so sorting or deleting its rows renumbers them.",
    "game": "The game. `printer` needs to know it only to roll its characters,"
    " or to find its creatures and decks.",
    "title": "The adventure's name, for the sign.",
    "adventure": "[An adventure's file](../guide/adventures.md#a-whole-adventure), which brings its"
    " party, fights, NPCs, figures, maps, cards and handouts. Other words are taken as the title.",
    "gm": "Who runs it. Put `&` between two GMs.",
    "seats": "The number of players."
    " Without this, there is a seat for each character, or else six or more.",
    "free_seats": "How many seats are not booked, for the schedule of an event with no sign-ups.",
    "min_age": "The ages that it suits, for the sign.",
    "blurb": "What the sign says about the adventure.",
    "status": "Confirmed or cancelled. A cancelled table is left out, and the run names its"
    " players. Keep its row, so that their sign-ups still find it.",
    "cancelled": "A tick, which says the same as the status `cancelled`.",
    "characters": "Characters' files, folders of them,"
    " [rosters](../guide/packets.md#keep-the-party-in-a-spreadsheet) or PDFs."
    " Leave it out if the players bring their own.",
    "roll": "How many characters to roll, if you do not want one for every empty seat."
    " It needs a `seed`.",
    "seed": "If you give this and `seats`, a character is rolled for each seat that has none."
    " The same seed rolls the same characters, so a reprint matches.",
    "scenario": "PDFs or Markdown files for the GM alone."
    " Words that name no file are taken as the title.",
    "creatures": "Stat blocks or files, each perhaps with a count, as in `giant-rat x6`. They make"
    " one [encounter sheet](../guide/adventures.md#a-fight) with the table's characters.",
    "encounters": "[Adventures' files](../guide/adventures.md#a-whole-adventure),"
    " whose fights go into the GM's pack.",
    "handouts": "[Handouts](../guide/handouts.md) or PDFs, one for each seat unless you add a"
    " number such as `x2`. If a handout has parts for the GM, the GM gets a copy with them.",
    "decks": "Decks or single cards, one of each unless you add a number such as `x2`.",
    "parts": "[The parts of each player's packet](../guide/packets.md#choose-the-parts),"
    " as in `[sheet, cards]`.",
    "notes": "A note for the GM.",
}


@cache
def key_descriptions(model: type[Model]) -> dict[str, str]:
    """The docstring under each of a model's keys, by the key as a file spells it.

    Pydantic can read these itself, but only as each class is made, which would slow every start.
    """
    found: dict[str, str] = {}
    for base in model.__bases__:
        if issubclass(base, Model):
            found |= key_descriptions(base)
    definition = ast.parse(inspect.getsource(model)).body[0]
    assert isinstance(definition, ast.ClassDef)
    for statement, following in pairwise(definition.body):
        match statement, following:
            case ast.AnnAssign(ast.Name(name)), ast.Expr(ast.Constant(str(text))):
                found[model.model_fields[name].alias or name] = " ".join(text.split())
    return found
