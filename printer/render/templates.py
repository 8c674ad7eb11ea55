"""Fills Jinja2 templates, in a sandbox."""

import traceback
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import jinja2
from jinja2.sandbox import ImmutableSandboxedEnvironment

from printer import bundled
from printer.problems import InputError, Place, refusal, suggestion
from printer.render.filters import FILTERS
from printer.units import MM, TYPE_FLOOR


class Templates:
    """The templates of one game: its own folder first, then the bundled ones."""

    def __init__(self, folder: Path) -> None:
        self.folders = (str(folder), str(bundled.TEMPLATES))
        self._roots = (folder / "templates", bundled.TEMPLATES)
        self._jinja = ImmutableSandboxedEnvironment(
            loader=jinja2.FunctionLoader(self._load),
            autoescape=lambda name: not (name or "").endswith(".css"),
            undefined=jinja2.StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
        )
        self._jinja.filters.update(FILTERS)
        self._files: set[str] = set()

    def path(self, name: str) -> Path | None:
        for root in self._roots:
            path = (root / name).resolve()
            if path.is_relative_to(root.parent.resolve() / root.name) and path.is_file():
                return path
        return None

    def _load(self, name: str) -> tuple[str, str, None] | None:
        if not (path := self.path(name)):
            return None
        self._files.add(str(path))
        return path.read_text(encoding="utf-8-sig"), str(path), None

    def fill(self, name: str, values: Mapping[str, Any], named_at: Place) -> str:
        try:
            return self._jinja.get_template(name).render(values)
        except InputError:
            raise
        except Exception as error:
            # A template is the user's program, so whatever it raises is theirs to mend.
            raise self._refusal(error, named_at) from None

    def _refusal(self, error: Exception, named_at: Place) -> InputError:
        frames = traceback.extract_tb(error.__traceback__)
        places = [Place(f.filename, f.lineno) for f in frames if f.filename in self._files]
        place = places[-1] if places else named_at
        if isinstance(error, jinja2.TemplateNotFound):
            known = [p.relative_to(r).as_posix() for r in self._roots for p in r.rglob("*.*")]
            fault = f"there is no template {error.name!r}"
            return refusal(place, fault, suggestion(error.name, known))
        if isinstance(error, jinja2.TemplateSyntaxError):
            place = Place(error.filename or place.file, error.lineno)
            return refusal(place, f"the template is malformed ({error.message})", "correct it")
        remedy = "correct the template, or give it the value it needs"
        return refusal(place, f"the template failed ({error})", remedy)


@dataclass(frozen=True)
class Look:
    """What a stylesheet is told: the accent, the ink, and the scale of the design."""

    colour: str
    low_ink: bool = False
    scale: float = 1
    floor: float = TYPE_FLOOR

    def values(self, shrink: float = 1) -> dict[str, Any]:
        return {
            "accent": "#000" if self.low_ink else self.colour,
            "low_ink": self.low_ink,
            "large": self.floor > TYPE_FLOOR,
            "scale": self.scale,
            "tint": self.tint,
            "mm": lambda length: f"{length * self.scale * MM:.2f}pt",
            "pt": lambda size: f"{max(self.floor, size * self.scale * shrink):.2f}pt",
        }

    def tint(self, strength: float) -> str:
        """The accent let down with white. Mixed here, since some printers band transparency."""
        if self.low_ink:
            return "#fff"
        channels = (int(self.colour[i : i + 2], 16) for i in (1, 3, 5))
        return "#" + "".join(f"{round(255 - (255 - c) * strength):02x}" for c in channels)
