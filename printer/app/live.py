"""What the screens of adventures, handouts and events share. Each is drawn by a template here,
and its script only sends the edits and puts the new drawing in place."""

import threading
import time
from collections import OrderedDict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from typing import Any

from printer.app.folder import Stamps, settled_stamps, stamps_of

_MOST_KEPT = 12


@dataclass(frozen=True)
class _Drawing:
    state: dict[str, Any]
    files: frozenset[Path]
    stamps: Stamps | None


class Drawings:
    """Keeps each screen's latest state, since a screen asks for it every second."""

    def __init__(self) -> None:
        self._kept: OrderedDict[str, _Drawing] = OrderedDict()
        self._lock = threading.Lock()

    def state(
        self, key: str, draw: Callable[[], tuple[dict[str, Any], Iterable[Path]]]
    ) -> dict[str, Any]:
        """`draw` gives a state and the files that it shows. It is called if any has changed."""
        with self._lock:
            kept = self._kept.get(key)
            if not kept or kept.stamps != stamps_of(kept.files):
                started = time.time_ns()
                state, read = draw()
                files = frozenset(read)
                version = sha256(repr((state, stamps_of(files))).encode()).hexdigest()[:16]
                stamps = settled_stamps(files, started)
                kept = self._kept[key] = _Drawing(state | {"version": version}, files, stamps)
            self._kept.move_to_end(key)
            if len(self._kept) > _MOST_KEPT:
                self._kept.popitem(last=False)
        return kept.state
