"""Changes an adventure's file, as its screen asks."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from printer.aids.adventures.adventure_file import AdventureFile
from printer.aids.adventures.reader import with_listed_encounters
from printer.app.yaml_file import change_yaml
from printer.core.problems import KeyPath, Place, refusal
from printer.core.run import Run
from printer.files.counts import MOST_COPIES, split_count
from printer.files.validation import validate
from printer.files.yaml_files import read_yaml

LISTS = ("party", "npcs", "decks", "handouts")


class AdventureEdits:
    """Each edit is saved at once."""

    def __init__(self, path: Path, run: Run) -> None:
        self._path, self._run = path, run
        typed = read_yaml(path, run.aside())
        listed = with_listed_encounters(typed)
        self.file = validate(AdventureFile, listed)
        self._data = listed.data
        self._are_fights_named = listed is not typed

    def change(self, changes: Mapping[KeyPath, Any]) -> None:
        """Give some keys their values. An empty value takes its key out."""
        first: dict[KeyPath, Any] = {}
        for keys in changes:
            if keys[0] == "encounters" and self._are_fights_named:
                first[("encounters",)] = self._data["encounters"]
            if keys[0] == "maps" and len(keys) == 3:
                typed = self._data["maps"][keys[1]]
                first[keys[:2]] = {"file": typed} if isinstance(typed, str) else typed
        change_yaml(self._path, first, self._run)
        change_yaml(self._path, changes, self._run)

    def set_party(self, names: list[str]) -> None:
        """Name the whole party, in place of any characters that the file had rolled."""
        unrolled: dict[KeyPath, Any] = {(key,): None for key in ("roll", "level", "roles", "seed")}
        self.change(unrolled | {("party",): names})

    def names_at(self, keys: KeyPath) -> list[str]:
        """One of the adventure's lists, or a fight's foes."""
        if keys[0] == "encounters":
            return self.file.encounters[int(keys[1])].foes
        names: list[str] = getattr(self.file, str(keys[0]))
        return names

    def count(self, keys: KeyPath, name: str, count: int) -> None:
        """Say how many of something a list has. With none, it leaves the list."""
        if not 0 <= count <= MOST_COPIES:
            raise refusal(Place(""), "that is no number to print", f"give 0 to {MOST_COPIES}")
        counts = counts_of(self.names_at(keys)) | {name: count}
        # What is not changed stays as it was typed.
        typed = {split_count(each)[0]: each for each in self.names_at(keys)}
        names = []
        for each, number in counts.items():
            if each in typed and each != name and (split_count(typed[each])[1] or 1) == number:
                names.append(typed[each])
            elif number:
                names.append(each if number == 1 else f"{each} x{number}")
        self.change({keys: names})

    def add(self, keys: KeyPath, name: str) -> None:
        """Put one more of something on a list."""
        self.count(keys, name, counts_of(self.names_at(keys)).get(name, 0) + 1)

    def include(self, key: str, names: list[str]) -> None:
        """Put some files on a list, unless they or their folders are there."""
        had = self.names_at((key,))
        known = counts_of(had)
        new = [name for name in names if not known.keys() & {name, name.rpartition("/")[0]}]
        self.change({(key,): had + new})

    def add_fight(self) -> int:
        """Start a fight that has no foes yet, and give its place in the list."""
        index = len(self.file.encounters)
        self._append("encounters", {"name": f"Fight {index + 1}"})
        return index

    def add_map(self, name: str) -> None:
        """Put a map after the others."""
        if name not in [each.file for each in self.file.maps]:
            self._append("maps", {"file": name})

    def _append(self, key: str, entry: dict[str, str]) -> None:
        count = len(getattr(self.file, key))
        self.change({(key, count): entry} if count else {(key,): [entry]})


def counts_of(names: list[str]) -> dict[str, int]:
    """How many of each thing a list such as `[rat x2, rat]` has."""
    counts: dict[str, int] = {}
    for name, count in map(split_count, names):
        counts[name] = counts.get(name, 0) + (count or 1)
    return counts
