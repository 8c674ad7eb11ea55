"""Reads what has been typed into a PDF's form."""

from pathlib import Path
from typing import Any

from printer.core.problems import Place
from printer.core.run import Run
from printer.files.paths import display_path
from printer.files.text import refuse_if_fenced_off


def form_values(path: Path, run: Run) -> dict[str, Any]:
    """Each field's text, or whether it is ticked. A PDF that cannot be read has none."""
    import pikepdf

    refuse_if_fenced_off(path, Place(display_path(path)), run)
    try:
        with pikepdf.open(path) as pdf:
            values = {}
            for page in pdf.pages if "/AcroForm" in pdf.Root else ():
                for widget in page.get("/Annots", ()):
                    # A field that has several boxes keeps its value above them.
                    field = widget if "/T" in widget else widget.get("/Parent")
                    if field is not None and "/T" in field:
                        values[str(field.T).strip()] = _value(field.get("/V"))
    except (pikepdf.PdfError, pikepdf.PasswordError, OSError, TypeError):
        return {}
    return values


def _value(typed: Any) -> str | bool | None:
    import pikepdf

    if isinstance(typed, pikepdf.Name):
        return bool(typed != pikepdf.Name.Off)
    if isinstance(typed, pikepdf.String):
        return str(typed).replace("\r\n", "\n").replace("\r", "\n").strip() or None
    return None
