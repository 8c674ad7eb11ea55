"""Finds the list of records in a JSON or YAML file, in whatever shape a program exported it."""

from collections.abc import Collection, Iterator
from pathlib import Path
from typing import Any

from printer.rules.reading.names import match_key
from printer.rules.reading.yaml_files import KeyPath, Source

# A record, and where each of its values, or the whole of it, is in the file.
_Found = tuple[dict[str, Any], dict[KeyPath, KeyPath]]


def as_records(source: Source, column_names: Collection[str]) -> tuple[Source, list[str]] | None:
    """A source with the records under `cards`, and the keys beside them that were passed over."""
    data, keys = source.data, KeyPath()
    # An export often wraps its list once or twice.
    while len(data) == 1 and isinstance(inner := next(iter(data.values())), dict):
        if not any(isinstance(item, dict) or _is_list_of(item, dict) for item in inner.values()):
            break
        data, keys = inner, (*keys, next(iter(data)))
    lists = {key: item for key, item in data.items() if isinstance(item, list) and item}
    named = set(map(match_key, data)) & set(column_names)
    is_table = len(lists) == len(data) and len({len(each) for each in lists.values()}) == 1
    if is_table and named and not any(_is_list_of(each, dict) for each in lists.values()):
        return _source_of(source, _from_columns(lists, keys)), []
    if "cards" in lists:
        lists = {"cards": lists["cards"]}
    elif any(_is_list_of(each, dict) for each in lists.values()) and len(lists) < len(data):
        lists = {key: each for key, each in lists.items() if _is_list_of(each, dict)}
    elif {"name", "title"} & named and not _is_list_of(list(data.values()), dict):
        return _source_of(source, iter([(data, {(): keys})])), []
    if lists:
        return _source_of(source, _from_lists(lists, keys)), [k for k in data if k not in lists]
    if data and any(_is_list_of(list(data.values()), kind) for kind in (dict, str)):
        return _source_of(source, _from_names(data, keys)), []
    return None


def _is_list_of(value: Any, kind: type) -> bool:
    return isinstance(value, list) and bool(value) and all(isinstance(v, kind) for v in value)


def _from_columns(columns: dict[str, list[Any]], keys: KeyPath) -> Iterator[_Found]:
    for i, cells in enumerate(zip(*columns.values(), strict=True)):
        places: dict[KeyPath, KeyPath] = {(name,): (*keys, name, i) for name in columns}
        yield dict(zip(columns, cells, strict=True)), {(): next(iter(places.values()))} | places


def _from_lists(lists: dict[str, list[Any]], keys: KeyPath) -> Iterator[_Found]:
    """Where there are several, each one's name is the type of its records."""
    for name, items in lists.items():
        key = "name" if all(len(str(item)) <= 40 for item in items) else "text"
        for i, item in enumerate(items):
            at = (*keys, name, i)
            record = item if isinstance(item, dict) else {key: item}
            if len(lists) > 1 and "type" not in map(match_key, record):
                record = record | {"type": name}
            yield record, {(): at} if isinstance(item, dict) else {(): at, (key,): at}


def _from_names(data: dict[str, Any], keys: KeyPath) -> Iterator[_Found]:
    for name, item in data.items():
        record = item if isinstance(item, dict) else {"text": item}
        is_named = {"name", "title"}.intersection(map(match_key, record))
        yield (record if is_named else {"name": name} | record), {(): (*keys, name)}


def _source_of(source: Source, found: Iterator[_Found]) -> Source:
    records, origins = [], dict[KeyPath, tuple[Source, KeyPath]]()
    for i, (record, places) in enumerate(found):
        records.append(record)
        origins |= {("cards", i, *inner): (source, at) for inner, at in places.items()}
    return Source(source.path, {"cards": records}, merged_from=origins)


def gathered(path: Path, records: list[Source]) -> Source:
    """Several sources, as the records of one."""
    origins: dict[KeyPath, tuple[Source, KeyPath]] = {
        ("cards", i): (record, ()) for i, record in enumerate(records)
    }
    return Source(path, {"cards": [record.data for record in records]}, merged_from=origins)
