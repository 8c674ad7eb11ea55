"""Gives WeasyPrint the bundled fonts, and keeps a template's own from staying for later jobs."""

import shutil
import weakref
from functools import cache
from typing import Any

import weasyprint
from weasyprint.text.fonts import FontConfiguration

from printer.render.engines.resources import font_faces


class OwnFontError(BaseException):
    """A template brings a font, which must not stay for the jobs that follow."""


class Fonts(FontConfiguration):  # type: ignore[misc]
    def __init__(self, *, shared: bool = False) -> None:
        super().__init__()
        self.families: set[str] = set()
        self._shared = False
        weasyprint.CSS(string=font_faces(), font_config=self)
        self._shared = shared
        # WeasyPrint copies fonts there, and clears up in a finaliser that a worker never runs.
        weakref.finalize(self, shutil.rmtree, self._folder, ignore_errors=True)

    def add_font_face(self, rule_descriptors: dict[str, Any], url_fetcher: Any) -> None:
        if self._shared:
            raise OwnFontError
        self.families.add(rule_descriptors["font_family"])
        super().add_font_face(rule_descriptors, url_fetcher)


@cache
def shared_fonts() -> Fonts:
    return Fonts(shared=True)
