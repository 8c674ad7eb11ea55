"""Keeps laid-out pages between runs. Losing any of them costs only time."""

import hashlib
import json
import os
import re
from contextlib import suppress
from functools import cache, lru_cache
from importlib.metadata import version
from pathlib import Path

import platformdirs

from printer import bundled
from printer.allowed_paths import is_within
from printer.files import replace_file
from printer.form_fields import FormField
from printer.render.jobs import Job, LayoutFault, LayoutResult
from printer.render.system_libraries import library_versions

MOST_BYTES = 200_000_000
_NAMES_A_FILE = re.compile(r"url\(|@import|(src|href|data)\s*=", re.IGNORECASE)
_LIBRARIES = (
    "weasyprint",
    "pydyf",
    "pillow",
    "fonttools",
    "tinycss2",
    "tinyhtml5",
    "font-source-sans-pro",
    "font-source-serif-pro",
)


def folder() -> Path:
    return Path(os.environ.get("PRINTER_CACHE") or platformdirs.user_cache_path("play-aid-printer"))


@cache
def _renderer() -> bytes:
    """Everything besides the job that decides its result."""
    # The whole package, so that no module can drop out of the key by being moved.
    code = b"".join(path.read_bytes() for path in sorted(bundled.PACKAGE.rglob("*.py")))
    versions = [*map(version, _LIBRARIES), library_versions()]
    return hashlib.sha256(code + " ".join(versions).encode()).digest()


def _path(job: Job) -> Path:
    key = hashlib.sha256(_renderer() + json.dumps(vars(job)).encode())
    return folder() / f"{key.hexdigest()}.proof"


def load(job: Job) -> LayoutResult | None:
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
    pages, faults, form_fields, insets, files = json.loads(head)
    if not all(_unchanged(Path(file), known, job) for file, known in files):
        return None
    return LayoutResult(
        pdf,
        tuple(map(tuple, pages)),
        tuple(LayoutFault(**fault) for fault in faults),
        tuple(map(FormField.from_data, form_fields)),
        tuple(map(FormField.from_data, insets)),
        tuple(map(tuple, files)),
    )


def _unchanged(path: Path, digest: str, job: Job) -> bool:
    try:
        status = path.stat()
        reachable = is_within(path, map(Path, job.folders)) and path.is_file()
        return reachable and _digest(path, status.st_ctime_ns, status.st_size) == digest
    except OSError:
        return False


@lru_cache(maxsize=256)
def _digest(path: Path, *_version: int) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def save(job: Job, result: LayoutResult) -> None:
    # These depend on what the machine has, which can change.
    if any(fault.kind not in ("overflow", "small") for fault in result.faults):
        return
    # Stamping may have been given up over a file, which a result with no pages does not record.
    if not result.pdf and _NAMES_A_FILE.search(job.css + job.parts[0]):
        return
    about = [result.pages, result.faults, result.form_fields, result.insets, result.files]
    head = json.dumps(about, default=vars)
    content = head.encode() + b"\n" + result.pdf
    with suppress(OSError):
        replace_file(_path(job), hashlib.sha256(content).digest() + content)


def prune() -> None:
    """Drop the results that were used longest ago, down to the size limit."""
    with suppress(OSError):
        entries = [(path.stat(), path) for path in folder().glob("*.proof")]
        size = 0
        for status, path in sorted(entries, key=lambda entry: -entry[0].st_mtime):
            size += status.st_size
            if size > MOST_BYTES:
                path.unlink(missing_ok=True)
