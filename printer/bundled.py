"""Where the bundled games, templates and fonts are."""

from importlib.util import find_spec
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries the folders inside the package; a checkout has them beside it.
_ROOT = _PACKAGE / "_bundled" if (_PACKAGE / "_bundled").is_dir() else _PACKAGE.parent

GAMES = _ROOT / "cards"
TEMPLATES = _ROOT / "templates"


def font_file(name: str) -> Path:
    """The TrueType file of a face such as `SourceSansPro-Bold`."""
    spec = find_spec("font_source_sans_pro" if "Sans" in name else "font_source_serif_pro")
    assert spec and spec.origin, "the font packages are dependencies"
    return Path(spec.origin).resolve().parent / "files" / f"{name}.ttf"
