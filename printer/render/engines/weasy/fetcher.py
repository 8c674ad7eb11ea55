"""Has WeasyPrint read its files through the job's `Resources`."""

from typing import Any

from weasyprint.urls import URLFetcher, URLFetcherResponse

from printer.render.engines.resources import Resources


class Fetcher(URLFetcher):  # type: ignore[misc]
    def __init__(self, resources: Resources) -> None:
        super().__init__(allowed_protocols=())
        self.resources = resources

    def fetch(self, url: str, headers: Any = None) -> Any:
        content, kind = self.resources.read(url)
        # Given a picture's path, WeasyPrint would embed that file instead of this content.
        address = "picture:" if kind in ("image/png", "image/jpeg") else url
        return URLFetcherResponse(address, content, {"Content-Type": kind})
