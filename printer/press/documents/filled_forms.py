"""Reads the form fields of a PDF that someone has filled in and saved."""

import re
from io import BytesIO
from typing import Any

import pikepdf
from pikepdf import Name

from printer.form_fields import FilledField
from printer.problems import Place, refusal

_NUMBERED = re.compile(r" #\d+$")


def inherited(widget: pikepdf.Object, key: str) -> Any:
    """An editor may split a field from its widget, and leave the value on the parent."""
    holder: Any = widget
    for _ in range(8):
        if holder is None or key in holder:
            break
        holder = holder.get("/Parent")
    return None if holder is None else holder.get(key)


def field_text(value: Any) -> str:
    if isinstance(value, pikepdf.Stream):
        value = pikepdf.String(value.read_bytes())
    return re.sub(r"\r\n?", "\n", str(value or "")).strip()


def filled_fields(content: bytes, place: Place) -> tuple[list[FilledField], list[tuple[int, str]]]:
    """In the order of the pages; and the text of any comments, each with its page."""
    fields, comments = [], []
    try:
        with pikepdf.open(BytesIO(content)) as pdf:
            for number, page in enumerate(pdf.pages):
                for each in page.obj.get("/Annots", pikepdf.Array()).as_list():
                    if not isinstance(each, pikepdf.Dictionary):
                        continue
                    if each.get("/Subtype") == Name.Widget:
                        fields.append(_field(number, each))
                    elif each.get("/Subtype") not in (Name.Link, Name.Popup) and each.get(
                        "/Contents"
                    ):
                        comments.append((number, field_text(each.Contents)))
    except pikepdf.PasswordError:
        raise refusal(place, "the PDF is locked", "save it again without a password") from None
    except (pikepdf.PdfError, ValueError, TypeError, AttributeError):
        raise refusal(place, "this is not a PDF, or it is damaged", "save it again") from None
    if not fields:
        remedy = (
            "print the sheet with --fillable, and save it from the viewer, not with Print to PDF"
        )
        raise refusal(place, "the PDF has no form fields", remedy)
    return fields, comments


def _field(page: int, widget: pikepdf.Object) -> FilledField:
    name, value = _NUMBERED.sub("", str(inherited(widget, "/T") or "")), inherited(widget, "/V")
    left, bottom, right, top = map(float, widget.Rect.as_list())
    if inherited(widget, "/FT") == Name.Btn:
        state = str(widget.get("/AS") if value is None else value)
        return FilledField(
            page, name, (left, bottom, right, top), "", state.lstrip("/") not in ("Off", "None", "")
        )
    return FilledField(
        page,
        name,
        (left, bottom, right, top),
        field_text(inherited(widget, "/DV")),
        field_text(value),
    )
