"""Keeps proofs between runs. Losing any of it costs only time."""

import hashlib
import json
import os
from contextlib import suppress
from functools import cache
from importlib.metadata import version
from pathlib import Path

import platformdirs

from printer.blanks import Blank
from printer.files import replace_file
from printer.render.jobs import Fault, Job, Proof

MOST_BYTES = 200_000_000
_LIBRARIES = ("weasyprint", "pydyf", "font-source-sans-pro", "font-source-serif-pro")


def folder() -> Path:
    return Path(os.environ.get("PRINTER_CACHE") or platformdirs.user_cache_path("play-aid-printer"))


@cache
def _renderer() -> bytes:
    """Everything besides the job that decides its proof."""
    code = b"".join(path.read_bytes() for path in sorted(Path(__file__).parent.rglob("*.py")))
    return hashlib.sha256(code + " ".join(map(version, _LIBRARIES)).encode()).digest()


def _path(job: Job) -> Path:
    key = hashlib.sha256(_renderer() + json.dumps(vars(job) | {"folders": None}).encode())
    return folder() / f"{key.hexdigest()}.proof"


def recall(job: Job) -> Proof | None:
    path = _path(job)
    try:
        entry = path.read_bytes()
    except OSError:
        return None
    digest, content = entry[:32], entry[32:]
    if hashlib.sha256(content).digest() != digest:
        return None
    with suppress(OSError):
        os.utime(path)
    head, _, pdf = content.partition(b"\n")
    pages, faults, blanks, insets = json.loads(head)
    return Proof(
        pdf,
        tuple(map(tuple, pages)),
        tuple(Fault(**fault) for fault in faults),
        tuple(map(Blank.from_data, blanks)),
        tuple(map(Blank.from_data, insets)),
    )


def keep(job: Job, proof: Proof) -> None:
    if proof.reads_files:
        return
    head = json.dumps([proof.pages, proof.faults, proof.blanks, proof.insets], default=vars)
    content = head.encode() + b"\n" + proof.pdf
    with suppress(OSError):
        replace_file(_path(job), hashlib.sha256(content).digest() + content)


def prune() -> None:
    """Drop the proofs that were used longest ago, down to the size limit."""
    with suppress(OSError):
        entries = [(path.stat(), path) for path in folder().glob("*.proof")]
        size = 0
        for status, path in sorted(entries, key=lambda entry: -entry[0].st_mtime):
            size += status.st_size
            if size > MOST_BYTES:
                path.unlink(missing_ok=True)
