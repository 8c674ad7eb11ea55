"""Lists, in an output folder, which files each job made, to tell them from the user's own.

A job is a command and what it was asked for. Running it again supersedes its earlier files.
"""

import hashlib
import json
import os
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path

from printer.files.allowed_paths import is_within, real_path

LEDGER = ".printer-files.json"


def file_digest(path: Path) -> str:
    """A short code that changes whenever the file's content does."""
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()[:20]


def is_our_pdf(path: Path) -> bool:
    """Whether this program made it. One that was named with -o is in no list."""
    import pikepdf

    try:
        with pikepdf.open(path) as pdf:
            return str(pdf.docinfo.get("/Producer")) == "printer"
    except (pikepdf.PdfError, pikepdf.PasswordError):
        return False


def job_name(command: str, targets: Iterable[str | os.PathLike[str]], *choices: object) -> str:
    """Names a job whose folder may also hold what the same command made of other targets.

    The `choices` are those that ask for other files, and not for the same ones in another form.
    """
    named = sorted(str(real_path(Path(target))) for target in targets)
    code = hashlib.sha256(json.dumps([named, *choices], default=str).encode()).hexdigest()
    return f"{command} {code[:12]}"


class Ledger:
    """One folder's list. For each job, it has each file's path from the folder, and its digest."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.path = folder / LEDGER
        self._jobs: dict[str, dict[str, str]] = {}
        try:
            for job, files in json.loads(self.path.read_bytes())["jobs"].items():
                self._jobs[job] = dict(files.items())
        except (OSError, ValueError, KeyError, TypeError, AttributeError):
            # With no list, nothing is known to be ours, and so nothing is removed.
            self._jobs = {}

    def content(self) -> bytes:
        return json.dumps({"format": 1, "jobs": self._jobs}, indent=1, sort_keys=True).encode()

    def files_of(self, job: str) -> list[Path]:
        """The files that a job made."""
        return [self.folder / name for name in self._jobs.get(job, ())]

    def is_users(self, path: Path) -> bool:
        """Whether the user put this file here, or has changed it since it was made."""
        if self._digests(path):
            return self.has_changed(path)
        return path.suffix == ".pdf" and path.is_file() and not is_our_pdf(path)

    def has_changed(self, path: Path) -> bool:
        """Whether a file that is on the list is no longer as it was made."""
        digests = self._digests(path)
        return bool(digests) and path.is_file() and file_digest(path) not in digests

    def succeed(
        self, job: str, new: Mapping[Path, Path], spared: Callable[[Path], bool]
    ) -> list[Path]:
        """Record a job's `new` files, each with where it waits. Gives those that are now stale."""
        earlier = self._jobs.pop(job, {})
        files = {self._name(path): file_digest(waiting) for path, waiting in new.items()}
        stale = []
        for name, digest in earlier.items():
            path = self.folder / name
            if name in files or not self._holds(path, digest):
                continue
            if spared(path):
                files[name] = digest
            elif not any(other.get(name) == digest for other in self._jobs.values()):
                stale.append(path)
        self._jobs[job] = files
        return stale

    def _digests(self, path: Path) -> set[str]:
        if not path.is_relative_to(self.folder):
            return set()
        name = self._name(path)
        return {files[name] for files in self._jobs.values() if name in files}

    def _holds(self, path: Path, digest: str) -> bool:
        is_inside = is_within(path, [real_path(self.folder)]) and not path.is_symlink()
        return is_inside and path.is_file() and file_digest(path) == digest

    def _name(self, path: Path) -> str:
        return path.relative_to(self.folder).as_posix()
