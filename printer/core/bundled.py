"""Finds the bundled games, templates and fonts."""

from dataclasses import dataclass
from functools import cache
from importlib.util import find_spec
from pathlib import Path

PACKAGE = Path(__file__).resolve().parents[1]
# A wheel carries the folders inside the package; a checkout has them beside it.
_ROOT = PACKAGE / "_bundled" if (PACKAGE / "_bundled").is_dir() else PACKAGE.parent

GAMES = _ROOT / "cards"
GAME_FILE = "game.yaml"
EXAMPLES = _ROOT / "examples"
NPC_KIND = PACKAGE / "game" / "sheets" / "npc.yaml"
STAT_BLOCK_KIND = NPC_KIND.with_name("stat-block.yaml")
TEMPLATES = _ROOT / "templates"
MISSING_PICTURE = TEMPLATES / "parts" / "missing-picture.svg"
# These folders only sort the files. A template's name, which users' templates rely on, omits them.
_TEMPLATE_GROUPS = ("parts", "cards", "documents", "pieces")

# Each one's family, weight, style and file.
Faces = tuple[tuple[str, int, str, str], ...]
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


@dataclass(frozen=True)
class DisplayFont:
    """A face for headings. It has one weight, which is declared as bold."""

    package: str
    file: str
    # What brings its letters to about the width of Source Sans's, so that headings still fit.
    size: float
    # Whether it looks best in capitals.
    capitals: bool = True
    # Whether its digits can be read at a glance. In some, 1 is like I or 0 is like 8.
    digits: bool = True


DISPLAY_FONTS = {
    "Alfa Slab One": DisplayFont("fontpkg_alfa_slab_one", "AlfaSlabOne-Regular", 0.84),
    "Black Ops One": DisplayFont("fontpkg_black_ops_one", "BlackOpsOne-Regular", 0.9),
    "Chakra Petch": DisplayFont("fontpkg_chakra_petch", "ChakraPetch-Bold", 0.97),
    "Cinzel": DisplayFont("fontpkg_cinzel", "Cinzel[wght]", 0.88, capitals=False, digits=False),
    "Marcellus": DisplayFont("fontpkg_marcellus", "Marcellus-Regular", 1.02, digits=False),
    "Orbitron": DisplayFont(
        "fontpkg_orbitron", "Orbitron[wght]", 0.82, capitals=False, digits=False
    ),
}
# Only a page that names one of these loads it.
OCCASIONAL_FACES = (
    *((family, 700, "normal", font.file) for family, font in DISPLAY_FONTS.items()),
    ("Plex Mono", 400, "normal", "IBMPlexMono-Regular"),
    ("Plex Mono", 700, "normal", "IBMPlexMono-Bold"),
    ("Plex Mono", 400, "italic", "IBMPlexMono-Italic"),
    ("Plex Mono", 700, "italic", "IBMPlexMono-BoldItalic"),
)
ALL_FACES = (*FACES, *OCCASIONAL_FACES)
# What the `fonts` extra adds, for letters that the others lack: each family's package and file.
EXTRA_FONTS = {
    "ExtraArabic": ("manimgx_fonts", "NotoSansArabic[wght].ttf"),
    "ExtraHebrew": ("manimgx_fonts", "NotoSansHebrew[wght].ttf"),
    "ExtraCJK": ("noto_cjk_sans_jp_regular", "NotoSansCJKjp-Regular.otf"),
    "ExtraEmoji": ("manimgx_fonts", "NotoEmoji[wght].ttf"),
}
EXTRA_FACES = tuple((family, 400, "normal", family) for family in EXTRA_FONTS)
# The package of each font, by the start of its file's name.
_FONT_PACKAGES = {
    "SourceSans": "font_source_sans_pro",
    "SourceSerif": "font_source_serif_pro",
    "IBMPlexMono": "fontpkg_ibm_plex_mono",
    **{font.file: font.package for font in DISPLAY_FONTS.values()},
}


@cache
def package_folder(name: str) -> Path:
    """The folder of an installed package, which is found without importing it."""
    spec = find_spec(name)
    assert spec and spec.origin, f"{name} is a dependency"
    return Path(spec.origin).resolve().parent


def font_file_name(name: str) -> str:
    """What the file of a face such as `SourceSansPro-Bold` is called."""
    return EXTRA_FONTS[name][1] if name in EXTRA_FONTS else f"{name}.ttf"


@cache
def font_file(name: str) -> Path:
    """The TrueType file of a face."""
    if name in EXTRA_FONTS:
        return package_folder(EXTRA_FONTS[name][0]) / font_file_name(name)
    package = next(each for start, each in _FONT_PACKAGES.items() if name.startswith(start))
    return package_folder(package) / "files" / font_file_name(name)


@cache
def has_extra_fonts() -> bool:
    """Whether the `fonts` extra is installed."""
    return all(find_spec(package) for package, _ in EXTRA_FONTS.values())


@cache
def letters_of(face: str) -> frozenset[str]:
    """The letters that a bundled face can draw."""
    from fontTools.ttLib import TTFont

    with TTFont(font_file(face), lazy=True) as font:
        return frozenset(map(chr, font.getBestCmap()))


@cache
def templates() -> dict[str, Path]:
    """Each bundled template's file, by its name."""
    named = {}
    for path in sorted(TEMPLATES.rglob("*.*")):
        parts = path.relative_to(TEMPLATES).parts
        if parts[0] in _TEMPLATE_GROUPS:
            parts = parts[1:]
        named["/".join(parts)] = path
    return named


def bundled_games() -> list[str]:
    """The names of the games that come with the program."""
    return sorted(path.parent.name for path in GAMES.glob(f"*/{GAME_FILE}"))
