"""Makes the edit that a screen's table asks for."""

from collections.abc import Callable, Mapping
from typing import Any

from flask import abort

from printer.app.tables import Table


def edit_table(read: Callable[[], Table], asked: Mapping[str, str]) -> dict[str, Any]:
    """Edit the table that `read` gives. The answer has the key that the row then has, if any."""
    table, action = read(), asked["action"]
    if action == "add-column":
        table.add_column(" ".join(asked["text"].split()))
        return {}
    if action == "remove":
        table.remove_row(table.index_of(asked["row"]))
        return {}
    if action != "type" or asked["column"] not in table.columns:
        abort(404)
    cells, count = {asked["column"]: asked["text"]}, len(table.rows)
    if asked["row"]:
        index = table.index_of(asked["row"])
        table.change({index: cells}, [])
    elif asked["text"].strip():
        index, count = count, count + 1
        table.change({}, [cells])
    else:
        return {"key": ""}
    # A row whose last cell has been emptied is gone.
    rows = read().rows
    return {"key": rows[index].key if len(rows) == count else ""}
