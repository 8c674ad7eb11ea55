"""The bundled fonts, a template's own, and the letters that fall outside both."""

import shutil
import weakref
from collections.abc import Iterator
from functools import cache
from typing import Any

import weasyprint
from weasyprint.text.fonts import FontConfiguration

from printer import bundled
from printer.render.jobs import LayoutFault

_BUNDLED = ("Source Sans", "Source Serif")


def font_faces() -> str:
    return "".join(
        f"@font-face {{ font-family: '{family}'; font-weight: {weight}; font-style: {style};"
        f" src: url('{bundled.font_file(name).as_uri()}') }}"
        for family, weight, style, name in bundled.FACES
    )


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


def glyph_faults(
    used: dict[Any, Any], fonts: Fonts, texts: list[str], in_fields: str
) -> Iterator[LayoutFault]:
    """Letters that are drawn as a box, or in a font that another machine may not have.

    The press draws form fields, and it has only the bundled fonts.
    """
    missing: set[str] = set()
    for font in used.values():
        letters = set("".join(font.to_unicode.values())) - {" ", "\u00a0"}
        missing.update(map(chr, font.missing))
        if not font.family.startswith(_BUNDLED):
            missing |= letters.intersection(in_fields)
            if font.family not in fonts.families and (borrowed := letters - missing):
                yield from _placed("fallback", f"{font.family}\n", borrowed, texts)
    yield from _placed("glyph", "", missing - {" ", "\u00a0"}, texts)


def _placed(kind: Any, prefix: str, letters: set[str], texts: list[str]) -> Iterator[LayoutFault]:
    unplaced = set(letters)
    for part, text in enumerate(texts if letters else ()):
        if found := letters.intersection(text):
            unplaced -= found
            yield LayoutFault(part, kind, prefix + "".join(sorted(found)))
    if unplaced:
        yield LayoutFault(None, kind, prefix + "".join(sorted(unplaced)))
