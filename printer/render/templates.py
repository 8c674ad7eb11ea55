"""Finds Jinja2 templates and fills them, in a sandbox. `filling.py` decides in which process."""

import os
import posixpath
import sys
import traceback
from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path
from types import CodeType
from typing import Any

import jinja2
from jinja2.bccache import Bucket
from jinja2.runtime import Context
from markupsafe import Markup

from printer.core import bundled
from printer.core.limits import ExcessError
from printer.core.problems import BadValueError, InputError, Place, refusal, suggestion
from printer.core.run import Run
from printer.files.allowed_paths import (
    Folders,
    is_on_other_machine,
    is_within,
    outside_error,
    real_path,
)
from printer.files.paths import display_path
from printer.files.text import read_text
from printer.game.icons.library import IconLibrary, line_icons
from printer.render import markup
from printer.render.filters import FILTERS
from printer.render.sandbox import MOST_LETTERS, Sandbox, Trusting
from printer.render.symbols import Symbols, with_lettered_pips

# Reaches the bundled template that one of a game's own has taken the place of.
_BUNDLED = "bundled:"
# Names a template in the `own` folder, even if a bundled one has its name.
OWN = "./"


class _BytecodeCache(jinja2.FileSystemBytecodeCache):
    """Keeps the bundled templates compiled: in memory, and on disk beside Python's own modules."""

    def __init__(self, environment: type[Sandbox]) -> None:
        # The sandbox's guards are compiled in, so each environment has files of its own.
        versions = f"jinja-{jinja2.__version__}.{sys.implementation.cache_tag}"
        pattern = f"template.%s.{environment.__name__}.{versions}"
        super().__init__(str(bundled.PACKAGE / "__pycache__"), pattern)
        self._kept: dict[tuple[str, str], CodeType] = {}

    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.code = self._kept.get((bucket.key, bucket.checksum))
        if bucket.code is None:
            super().load_bytecode(bucket)
        if bucket.code is not None:
            self._kept[bucket.key, bucket.checksum] = bucket.code

    def dump_bytecode(self, bucket: Bucket) -> None:
        if bucket.code is None or not _is_bundled(bucket.code.co_filename):
            return
        self._kept[bucket.key, bucket.checksum] = bucket.code
        if not sys.dont_write_bytecode:
            with suppress(OSError):
                super().dump_bytecode(bucket)


_BYTECODE = {environment: _BytecodeCache(environment) for environment in (Sandbox, Trusting)}


class NotBundledError(BaseException):
    """A user's template was reached, where only bundled ones may run."""


class Templates:
    """One run's templates: each game's own, then the bundled ones, then a loose folder's."""

    def __init__(
        self, games: Folders, own: Folders, run: Run, *, bundled_only: bool = False
    ) -> None:
        self._run = run
        self._bundled_only = bundled_only
        # What a page may read. Relative addresses start at the first.
        self.folders = tuple(map(str, dict.fromkeys([*own, *games, bundled.TEMPLATES, *run.allow])))
        self._own = own
        self._of_games = tuple(game / "templates" for game in games)
        environment = Trusting if bundled_only else Sandbox
        self._jinja = environment(
            bytecode_cache=_BYTECODE[environment],
            loader=jinja2.FunctionLoader(self._load),
            autoescape=lambda name: not (name or "").endswith(".css"),
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
        )
        self._jinja.filters.update(
            FILTERS,
            icons=self._icons,
            markdown=self._markdown,
            art=self._art,
            pip=self._pip,
            lettered_pips=self._lettered_pips,
        )
        self._jinja.globals["line_icons"] = line_icons()
        self._library = IconLibrary(tuple(map(Path, self.folders)), run)
        self._symbols = Symbols(self._library, self._jinja)
        # Each template that has been loaded, and each icon's HTML by its name and colour.
        self._files: set[str] = set()
        self._pictures: dict[tuple[str, str], Markup] = {}

    def path(self, name: str) -> Path | None:
        """The file that a name stands for, if there is one."""
        if name.startswith(OWN):
            return _file_in(self._own[:1], name)
        if name.startswith(_BUNDLED):
            return _bundled_file(name.removeprefix(_BUNDLED))
        return _file_in(self._of_games, name) or _bundled_file(name) or _file_in(self._own, name)

    def _load(self, name: str) -> tuple[str, str, None] | None:
        path = self.path(name)
        if not path:
            return None
        if not is_within(path, map(Path, self.folders)):
            raise PermissionError(name)
        file = str(real_path(path))
        if _is_bundled(file):
            self._files.add(file)
            return read_text(path, self._run), file, None
        if self._bundled_only:
            raise NotBundledError
        file = display_path(Path(file))
        self._jinja.own_files.append(file)
        self._files.add(file)
        return read_text(path, self._run), file, None

    @property
    def own_files(self) -> list[str]:
        """The user's templates that have been loaded."""
        return self._jinja.own_files

    def fill(self, name: str, values: Mapping[str, Any], named_at: Place) -> str:
        """Give a template's text. `named_at` is blamed for a fault that has no line of its own."""
        try:
            text = self._jinja.get_template(name).render(values)
            if len(text) > MOST_LETTERS:
                raise ExcessError(f"wrote over {MOST_LETTERS:,} characters")
        except InputError:
            raise
        except Exception as error:
            # A template is the user's program, so whatever it raises is theirs to mend.
            raise self._refusal(error, name, named_at) from None
        return text

    def _failing_line(self, error: Exception) -> Place | None:
        """The innermost line of a template that an error came through."""
        places = []
        for frame, line in traceback.walk_tb(error.__traceback__):
            if frame.f_code.co_filename in self._files:
                places.append(Place(frame.f_code.co_filename, line))
        # A bundled part that fails was given something wrong by the user's own template.
        places = [place for place in places if not _is_bundled(place.file)] or places
        return places[-1] if places else None

    def _names(self) -> list[str]:
        """Of all the templates that could have been meant."""
        names = list(bundled.templates())
        for folder in (*self._of_games, *self._own):
            for pattern in ("*.html", "*.css", "*/*.html", "*/*.css"):
                names += [path.relative_to(folder).as_posix() for path in folder.glob(pattern)]
        return sorted(names)

    def _refusal(self, error: Exception, name: str, named_at: Place) -> InputError:
        line = self._failing_line(error)
        place = line or named_at
        if isinstance(error, ExcessError):
            place = line or Place(display_path(self.path(name) or Path(name)))
            return refusal(place, f"the template {error}", "make it simpler")
        if isinstance(error, PermissionError):
            return outside_error(f"the template {error.args[0]!r}", "the game's", place)
        if isinstance(error, jinja2.TemplateNotFound):
            wanted = str(error.name).removeprefix(OWN)
            remedy = suggestion(wanted, self._names())
            return refusal(place, f"there is no template {wanted!r}", remedy)
        if isinstance(error, jinja2.TemplateSyntaxError):
            place = Place(error.filename or place.file, error.lineno)
            return refusal(place, f"the template is malformed ({error.message})", "correct it")
        if isinstance(error, RecursionError):
            fault = "the template extends, includes or calls itself without end"
            remedy = f'to build on a bundled template of the same name, write "{_BUNDLED}NAME"'
            return refusal(place, fault, remedy)
        if isinstance(error, BadValueError):
            return refusal(place, f"the template failed ({error.fault})", error.remedy)
        remedy = "correct the template, or give it the value it needs"
        return refusal(place, f"the template failed ({error})", remedy)

    @jinja2.pass_context
    def _icons(self, context: Context, text: Any, colour: str | None = None) -> Markup:
        """With a `colour`, as on a dark ground, the icons do not take their own."""
        return markup.with_icons(text, self._drawer(context, colour))

    @jinja2.pass_context
    def _markdown(self, context: Context, text: Any) -> Markup:
        return markup.paragraphs(text, self._drawer(context, None))

    def _drawer(self, context: Context, colour: str | None) -> markup.Draw:
        if colour:
            return partial(self._symbols.in_one_colour, colour)
        return partial(self._symbols.in_line, context["accent"], bool(context.get("low_ink")))

    @jinja2.pass_context
    def _pip(self, context: Context, name: str) -> Markup:
        return self._symbols.pip(context["accent"], bool(context.get("low_ink")), name)

    @jinja2.pass_context
    def _lettered_pips(self, context: Context, html: str) -> Markup:
        return with_lettered_pips(html, low_ink=bool(context.get("low_ink")))

    def _art(self, name: Any, colour: str = "#1a1a1a") -> Markup:
        if not name:
            return Markup()
        key = str(name), str(colour)
        if key not in self._pictures:
            icon = self._library.find(str(name))
            if not icon:
                remedy = "find one with `printer icons WORD`"
                raise BadValueError(f"there is no icon {name!r}", remedy)
            self._pictures[key] = markup.icon_html(icon, str(name), colour, "icon")
        return self._pictures[key]


def _file_in(folders: Folders, name: str) -> Path | None:
    if is_on_other_machine(Path(name), folders):
        return None
    # Unlike pathlib's, this takes a name that is too long for a file as not being one.
    return next((f / name for f in folders if os.path.isfile(f / name)), None)  # noqa: PTH113


def _bundled_file(name: str) -> Path | None:
    # On Windows, a user's template may name one in any case and with either slash.
    return bundled.templates().get(posixpath.normpath(name.replace("\\", "/").lower()))


def _is_bundled(file: str) -> bool:
    return is_within(Path(file), [bundled.TEMPLATES, bundled.GAMES])
