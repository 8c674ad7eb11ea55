"""The places on a page that become form fields. The renderer finds them; the press makes them."""

from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class TextRun:
    """Text on one line, from the field's bottom left corner."""

    text: str
    x: float
    y: float
    size: float
    face: str


@dataclass(frozen=True)
class FormField:
    """A box for text or, if it has `ticks`, a row of that many equal tick boxes."""

    page: int
    name: str
    # Left, bottom, right and top, in the PDF's own coordinates.
    rect: tuple[float, float, float, float]
    value: str = ""
    runs: tuple[TextRun, ...] = ()
    size: float = 9
    centred: bool = False
    multiline: bool = False
    ticks: int = 0
    ticked: int = 0

    @classmethod
    def from_data(cls, data: dict[str, Any]) -> "FormField":
        runs = tuple(TextRun(**run) for run in data["runs"])
        frozen: dict[str, Any] = {"rect": tuple(data["rect"]), "runs": runs}
        return cls(**data | frozen)
