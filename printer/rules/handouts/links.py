"""Makes a handout's links work on paper and on screen, and keeps the GM's from the players."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any
from urllib.parse import unquote

from printer.files import hyphenated
from printer.problems import Place, Problems, suggestion

_WITH_SCHEME = re.compile(r"(?!file:)[a-z][a-z0-9+.-]+:", re.IGNORECASE)


def headings_in(tokens: Sequence[Any]) -> Iterator[tuple[str, Any]]:
    """Each with the name that a link would give it."""
    for token, words in pairwise(tokens):
        if token.type == "heading_open":
            yield hyphenated("".join(child.content for child in words.children or ())), token


def resolve_links(
    children: list[Any],
    headings: dict[str, Any],
    secret: set[str],
    place: Place,
    problems: Problems,
) -> None:
    """`secret` has the labels of the addresses that this text must not use."""
    for n, link in enumerate(children):
        if link.meta.get("label") in secret and link.type in ("link_open", "image"):
            fault = f"the address of [{link.meta['label'].lower()}] is given in a GM's part"
            problems.add(place, fault, "move it out, if the players may have it")
        if link.type != "link_open" or _WITH_SCHEME.match(address := unquote(link.attrs["href"])):
            continue
        if not address.startswith("#"):
            # A file beside this one will not be beside the PDF, so its name is printed instead.
            end = next(each for each in children[n:] if each.type == "link_close")
            words = "".join(each.content for each in children[n : children.index(end, n)])
            link.type = end.type = "text"
            end.content = f" ({address})" if address not in words else ""
        elif (name := hyphenated(address)) in headings:
            link.attrs["href"], headings[name].attrs["id"] = f"#{name}", name
        else:
            problems.add(place, f"there is no heading {address!r}", suggestion(name, headings))
