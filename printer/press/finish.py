"""The last touches to every PDF: its title, and how it asks to be printed."""

from io import BytesIO

import pikepdf
from pikepdf import Name

_DUPLEX = {None: Name.Simplex, "long": Name.DuplexFlipLongEdge, "short": Name.DuplexFlipShortEdge}


def finished(pdf: pikepdf.Pdf, title: str, flip: str | None) -> bytes:
    """The file's bytes, which depend on nothing but its content."""
    pdf.docinfo[Name.Title] = title
    pdf.docinfo[Name.Producer] = "printer"
    pdf.Root.Lang = "en"
    # Viewers may ignore these, so card sheets also carry a ruler.
    pdf.Root.ViewerPreferences = pikepdf.Dictionary(
        PrintScaling=Name("/None"),
        PickTrayByPDFSize=True,
        DisplayDocTitle=True,
        Duplex=_DUPLEX[flip],
    )
    file = BytesIO()
    pdf.save(
        file,
        min_version="1.7",
        deterministic_id=True,
        object_stream_mode=pikepdf.ObjectStreamMode.generate,
    )
    return file.getvalue()
