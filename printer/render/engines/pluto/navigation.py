"""Gives a document its bookmarks and its contents' page numbers, which the engine cannot."""

from io import BytesIO

import pikepdf

from printer.render.engines.pluto.document import Document
from printer.render.engines.pluto.margins import text_of
from printer.render.engines.pluto.markers import SCHEME, Places


class Navigation:
    def __init__(self, document: Document) -> None:
        tree, styles = document.tree, document.styles
        labels = {node.mem_id: value for node, value in styles.values(tree, "bookmark-label")}
        # Each bookmark's level, label and marker.
        self._bookmarks = [
            (
                value[0].int_value,
                text_of(labels[node.mem_id], node)
                if node.mem_id in labels
                else node.text().strip(),
                document.mark_start(node, "point"),
            )
            for node, value in styles.values(tree, "bookmark-level")
            if value and value[0].type == "number"
        ]
        self._references = []
        targets = (
            {node.id: node for node in tree.css("[id]")} if document.has_page_references else {}
        )
        for link in tree.css('a[href^="#"]') if targets else ():
            if target := targets.get(link.attrs.sget("href")[1:]):
                # As wide as a real one, so that filling it in moves nothing.
                link.attrs["data-target-page"] = "00"
                self._references.append((link, document.mark_start(target, "point")))

    @property
    def has_references(self) -> bool:
        return bool(self._references)

    def number_references(self, places: Places, pages: list[int]) -> None:
        for link, marker in self._references:
            if (spot := places.first(marker)) and spot.page in pages:
                link.attrs["data-target-page"] = str(pages.index(spot.page) + 1)

    def finish(self, pdf: bytes, places: Places) -> bytes:
        """Takes the markers out, and puts the bookmarks in."""
        with pikepdf.open(BytesIO(pdf)) as document:
            for page in document.pages:
                links = [
                    link
                    for link in page.obj.get("/Annots", pikepdf.Array()).as_list()
                    if "/A" not in link or not str(link.A.get("/URI")).startswith(SCHEME)
                ]
                if links:
                    page.obj.Annots = links
                elif "/Annots" in page.obj:
                    del page.obj.Annots
            # The engine tags its links and nothing else, which would pass for a tagged PDF.
            for holder in (document.Root, *(page.obj for page in document.pages)):
                for key in {"/StructTreeRoot", "/MarkInfo", "/StructParents"} & holder.keys():
                    del holder[key]
            if self._bookmarks:
                with document.open_outline() as outline:
                    levels = [(0, outline.root)]
                    for level, label, marker in self._bookmarks:
                        if spot := places.first(marker):
                            item = pikepdf.OutlineItem(
                                label, spot.page, "XYZ", left=0, top=spot.top
                            )
                            levels = [each for each in levels if each[0] < max(level, 1)]
                            levels[-1][1].append(item)
                            levels.append((level, item.children))
            document.save(file := BytesIO(), deterministic_id=True)
        return file.getvalue()
