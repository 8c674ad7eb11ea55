"""The only way that a page reaches a file."""

import hashlib
import mimetypes
import os
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit
from urllib.request import url2pathname

from weasyprint.urls import URLFetcher, URLFetcherResponse

from printer.allowed_paths import ALLOW_REMEDY, is_within, real_path
from printer.images import MOST_PICTURE_BYTES, content_fault


class Fetcher(URLFetcher):  # type: ignore[misc]
    """Reads files from the job's folders, and nothing else."""

    def __init__(self, folders: tuple[str, ...]) -> None:
        super().__init__(allowed_protocols=("data",))
        self.folders = [real_path(Path(folder)) for folder in folders]
        self.files: dict[str, str] = {}
        # Each as `what is wrong; what to do`.
        self.failures: list[str] = []

    def fetch(self, url: str, headers: Any = None) -> Any:
        address = urlsplit(url)
        if address.scheme == "data":
            response = super().fetch(url, headers)
            content, kind, name = response.read(), response.content_type, "an embedded picture"
        elif address.scheme == "file" and not address.netloc:
            path = Path(url2pathname(address.path))
            content, name = self._read(path), str(path)
            kind = mimetypes.guess_type(path)[0] or "application/octet-stream"
        else:
            raise self._failure(
                f"{unquote(url)[:200]} is not a local file", "save it in the game's folder"
            )
        if fault := content_fault(content):
            raise self._failure(f"{name} {fault[0]}", fault[1])
        return URLFetcherResponse(url, content, {"Content-Type": kind})

    def _read(self, path: Path) -> bytes:
        if not is_within(path, self.folders):
            raise self._failure(f"{path} is outside the game's folder", ALLOW_REMEDY)
        if not os.path.isfile(path):  # noqa: PTH113
            raise self._failure(f"{path} does not exist", "put the file in the game's folder")
        if path.stat().st_size > MOST_PICTURE_BYTES:
            raise self._failure(f"{path} is over {MOST_PICTURE_BYTES // 10**6} MB", "scale it down")
        content = path.read_bytes()
        self.files[str(path)] = hashlib.sha256(content).hexdigest()
        return content

    def _failure(self, fault: str, remedy: str) -> OSError:
        self.failures.append(f"{fault}; {remedy}")
        return OSError(self.failures[-1])
