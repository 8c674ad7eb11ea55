"""What a PDF of cards records of its own content, where viewers and printers pass over it."""

import zlib
from pathlib import Path

import pikepdf
from pikepdf import Dictionary, Name

from printer.files import MOST_BYTES, shown
from printer.problems import Place, refusal


def attach(pdf: pikepdf.Pdf, manifest: bytes) -> None:
    # The date is required, and a real one would make each run's bytes differ.
    data = Dictionary(LastModified="D:19700101000000Z", Private=pdf.make_stream(manifest))
    pdf.Root.PieceInfo = Dictionary(Printer=data)


def read(path: Path) -> bytes | None:
    try:
        with pikepdf.open(path) as pdf:
            stream = pdf.Root.PieceInfo.Printer.Private
            content = stream.read_raw_bytes()
            packed = Name.Filter in stream
        return zlib.decompressobj().decompress(content, MOST_BYTES) if packed else content
    except (AttributeError, KeyError, ValueError, TypeError, zlib.error):
        return None
    except (OSError, pikepdf.PdfError, pikepdf.PasswordError) as error:
        why = getattr(error, "strerror", None) or "it is not a PDF"
        raise refusal(Place(shown(path)), f"cannot be read ({why})", "check the path") from None
