"""The only way that a page reaches a file."""

import mimetypes
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit
from urllib.request import url2pathname

from weasyprint.urls import URLFetcher, URLFetcherResponse


class Fetcher(URLFetcher):  # type: ignore[misc]
    """Reads files from the job's folders, and nothing else."""

    def __init__(self, folders: tuple[str, ...]) -> None:
        super().__init__(allowed_protocols=("data",))
        self.folders = [Path(folder).resolve() for folder in folders]
        self.reads_files = False
        self.failures: list[str] = []

    def fetch(self, url: str, headers: Any = None) -> Any:
        address = urlsplit(url)
        if address.scheme == "data":
            return super().fetch(url, headers)
        self.reads_files = True
        if address.scheme != "file" or address.netloc:
            raise self._failure(f"{unquote(url)} is not a local file")
        path = Path(url2pathname(address.path)).resolve()
        if not any(path.is_relative_to(folder) for folder in self.folders):
            raise self._failure(f"{path} is outside the game's folder")
        if not path.is_file():
            raise self._failure(f"{path} does not exist")
        kind = mimetypes.guess_type(path)[0] or "application/octet-stream"
        return URLFetcherResponse(url, path.read_bytes(), {"Content-Type": kind})

    def _failure(self, reason: str) -> OSError:
        self.failures.append(reason)
        return OSError(reason)
