"""The last touches to every PDF: its title, and how it asks to be printed."""

from io import BytesIO

import pikepdf
from pikepdf import Name

_DUPLEX = {"one": Name.Simplex, "long": Name.DuplexFlipLongEdge, "short": Name.DuplexFlipShortEdge}


def finished(pdf: pikepdf.Pdf, title: str, sides: str | None) -> bytes:
    """The file's bytes, which depend on nothing but its content.

    `sides` is "one", the edge to flip on, or None if either way will do.
    """
    pdf.docinfo[Name.Title] = title
    pdf.docinfo[Name.Producer] = "printer"
    pdf.Root.Lang = "en"
    # Viewers may ignore these, so card sheets also carry a ruler.
    pdf.Root.ViewerPreferences = pikepdf.Dictionary(
        PrintScaling=Name("/None"),
        PickTrayByPDFSize=True,
        DisplayDocTitle=True,
    )
    if sides:
        pdf.Root.ViewerPreferences.Duplex = _DUPLEX[sides]
    file = BytesIO()
    pdf.save(
        file,
        min_version="1.7",
        deterministic_id=True,
        object_stream_mode=pikepdf.ObjectStreamMode.generate,
    )
    return file.getvalue()
