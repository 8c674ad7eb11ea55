"""`printer.Options`: the fields that requests share, for the public functions to pass on."""

import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from printer.pipeline import profiles
from printer.pipeline.request import CardRequest

Columns = str | Iterable[str] | Mapping[str, str]


@dataclass(frozen=True, kw_only=True)
class Options:
    """How to print. Each field takes what the flag of its name takes, or `None` for its default."""

    paper: str | None = None
    margin: str | None = None
    ink: str | None = None
    card: str | None = None
    layout: str | None = None
    flip: str | None = None
    bleed: str | None = None
    offset: str | None = None
    only: str | None = None
    copies: int | None = None
    players: int | None = None
    extras: bool = True
    fillable: bool = False
    large_print: bool = False
    tagged: bool = False
    strict: bool = False
    jobs: int | None = None
    cache: bool = True
    template: str | os.PathLike[str] | None = None
    allow: Iterable[str | os.PathLike[str]] = ()
    profile: str | None = None
    manual_duplex: bool | None = None
    reverse_backs: bool | None = None
    engine: str | None = None
    encoding: str | None = None
    shared: bool = False
    column: Columns = ()
    omit: str | Iterable[str] = ()
    where: str | None = None
    sort: str | None = None
    grid: str | None = None
    gap: str | None = None
    draft: bool = False
    design: str | None = None
    place: Columns = ()
    overflow: str | None = None

    def __post_init__(self) -> None:
        """Refuses a bad value at once, and shows what the profile has set."""
        checked = CardRequest.of(self)
        # These may have been given as iterators, which can be read only once.
        settled: dict[str, object] = {
            "allow": checked.allow,
            "omit": checked.omit,
            "profile": checked.profile,
        }
        settled["column"] = tuple(map("=".join, checked.column))
        settled["place"] = tuple(map("=".join, checked.place))
        for name, value in profiles.settings_of(checked.profile).items():
            if name != "offset" and getattr(self, name) is None:
                settled[name] = value
        for name, value in settled.items():
            object.__setattr__(self, name, value)
