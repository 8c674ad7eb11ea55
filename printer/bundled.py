"""Finds the bundled games, templates and fonts."""

from functools import cache
from importlib.util import find_spec
from pathlib import Path

PACKAGE = Path(__file__).resolve().parent
# A wheel carries the folders inside the package; a checkout has them beside it.
_ROOT = PACKAGE / "_bundled" if (PACKAGE / "_bundled").is_dir() else PACKAGE.parent

GAMES = _ROOT / "cards"
EXAMPLES = _ROOT / "examples"
TEMPLATES = _ROOT / "templates"
# These folders only sort the files. A template's name, which users' templates rely on, omits them.
_TEMPLATE_GROUPS = ("parts", "cards", "documents", "pieces")

# Names of our own, so that a copy installed on the system is never picked instead.
FACES = (
    ("Source Sans", 400, "normal", "SourceSansPro-Regular"),
    ("Source Sans", 600, "normal", "SourceSansPro-Semibold"),
    ("Source Sans", 700, "normal", "SourceSansPro-Bold"),
    ("Source Sans", 900, "normal", "SourceSansPro-Black"),
    ("Source Sans", 400, "italic", "SourceSansPro-It"),
    ("Source Sans", 700, "italic", "SourceSansPro-BoldIt"),
    ("Source Serif", 400, "normal", "SourceSerifPro-Regular"),
    ("Source Serif", 700, "normal", "SourceSerifPro-Bold"),
    ("Source Serif", 400, "italic", "SourceSerifPro-It"),
    ("Source Serif", 700, "italic", "SourceSerifPro-BoldIt"),
)


@cache
def font_file(name: str) -> Path:
    """The TrueType file of a face such as `SourceSansPro-Bold`."""
    spec = find_spec("font_source_sans_pro" if "Sans" in name else "font_source_serif_pro")
    assert spec and spec.origin, "the font packages are dependencies"
    return Path(spec.origin).resolve().parent / "files" / f"{name}.ttf"


@cache
def templates() -> dict[str, Path]:
    """Each bundled template's file, by its name."""
    named = {}
    for path in sorted(TEMPLATES.rglob("*.*")):
        folder, *rest = parts = path.relative_to(TEMPLATES).parts
        named["/".join(rest if folder in _TEMPLATE_GROUPS else parts)] = path
    return named
