"""One page drawn with ReportLab, to be placed like any other."""

from io import BytesIO

from printer.press.canvas import new_canvas
from printer.press.leaves import Leaf
from printer.units import Size


class Drawing:
    def __init__(self, size: Size) -> None:
        self._file = BytesIO()
        self.canvas = new_canvas(self._file)
        self.canvas.setPageSize((size.width, size.height))

    def leaf(self) -> Leaf:
        self.canvas.showPage()
        self.canvas.save()
        return Leaf(self._file.getvalue(), 0)
