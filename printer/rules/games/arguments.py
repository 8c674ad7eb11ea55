"""The types of the arguments that name games, files and folders."""

import os
from collections.abc import Iterable

Target = str | os.PathLike[str]
Targets = Target | Iterable[Target]


def target_list(targets: Targets) -> list[Target]:
    return [targets] if isinstance(targets, str | os.PathLike) else list(targets)
