"""The system libraries that pip cannot supply, and how to get them."""

from dataclasses import dataclass

from printer.problems import PrinterError


@dataclass(frozen=True)
class Recipe:
    system: str
    command: str
    needs_root: bool = False
    afterwards: str = ""

    @property
    def line(self) -> str:
        return f"sudo {self.command}" if self.needs_root else self.command


RECIPES = (
    Recipe(
        "Debian, Ubuntu",
        "apt-get install -y libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz0b libharfbuzz-subset0",
        needs_root=True,
    ),
    Recipe("Fedora", "dnf install -y pango harfbuzz", needs_root=True),
    Recipe(
        "macOS",
        "brew install pango",
        afterwards="export DYLD_FALLBACK_LIBRARY_PATH=/opt/homebrew/lib",
    ),
    Recipe(
        "Windows (in MSYS2)",
        "pacman -S mingw-w64-ucrt-x86_64-pango",
        afterwards=r"set WEASYPRINT_DLL_DIRECTORIES=C:\msys64\ucrt64\bin",
    ),
)


def install_advice() -> str:
    lines = []
    for recipe in RECIPES:
        lines.append(f"  {recipe.system + ':':<20}{recipe.line}")
        if recipe.afterwards:
            lines.append(f"  {'':<20}if it is still not found: {recipe.afterwards}")
    return "\n".join(lines)


class MissingLibraryError(PrinterError):
    """Pango could not be loaded, so no page can be laid out."""

    def __str__(self) -> str:
        return f"Pango, which lays out text, could not be loaded. Install it:\n{install_advice()}"
