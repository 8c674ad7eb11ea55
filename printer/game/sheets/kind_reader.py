"""Reads a kind of sheet from its file: checks the names in it, and parses its formulas."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, replace

from printer.core.problems import refusal, suggestion
from printer.core.run import Run
from printer.files.fields import Checker
from printer.files.validation import Model, validate
from printer.files.yaml_files import KeyPath, Source
from printer.game.formulas.figures import Rule, check_cycles, check_names, read_rule, sentence_rules
from printer.game.icons.library import IconLibrary
from printer.game.sheets.kind import (
    FILE_KEYS,
    Calculations,
    Derived,
    KindFile,
    ListFile,
    ParsedRules,
    SheetKind,
    catalogue_columns,
    common_fields_of,
)
from printer.game.tables import TableFile

# Formulas and templates are given these, so a kind cannot use them for figures of its own.
_SHEET_NAMES = ("tables", "sheet", "marks", "labels", "signs", "working", "warnings")
_ENTRY_NAMES = ("name", "catalogue", "source", "marks", "working")


def with_inherited(source: Source, other: Source) -> Source:
    """A kind's keys over those of the kind that it is `like`. Groups, such as `derived`, merge."""
    if "like" in other.data:
        fault = f"{source.data['like']} is itself like another"
        raise refusal(source.place("like"), fault, "name that one")
    data = dict(other.data)
    merged_from: dict[KeyPath, tuple[Source, KeyPath]] = {(key,): (other, (key,)) for key in data}
    for key, value in source.data.items():
        if isinstance(value, dict) and isinstance(data.get(key), dict):
            data[key] = data[key] | value
            merged_from |= {(key, name): (source, (key, name)) for name in value}
        else:
            data[key] = value
            merged_from[(key,)] = source, (key,)
    return replace(source, data=data, merged_from=merged_from)


def read_kind(
    kind: str, source: Source, tables: dict[str, TableFile], icons: IconLibrary, run: Run
) -> SheetKind:
    """Read a kind's file, and raise all that is wrong with it."""
    file = validate(KindFile, source)
    check = Checker(source, run.part())
    names = [*common_fields_of(file), *FILE_KEYS, *_SHEET_NAMES]
    for part in ("attributes", "fields", "lists", "derived"):
        _add_names(names, getattr(file, part), (part,), check)
    list_rules, list_names = {}, {}
    for name, listed in file.lists.items():
        list_names[name] = _entry_names(name, listed, tables, check)
        list_rules[name] = _rules(listed, ("lists", name), list_names[name] + names, check)
    rules = _rules(file, (), names, check)
    _check_layout(file, list_names, check)
    _check_icons(file, icons, check)
    _check_named_lists(file, check)
    packet_rules = _packet_rules(file, names, list_names, check)
    check.run.raise_errors()
    return SheetKind(kind, file, source, rules, list_rules, packet_rules, tables)


def _add_names(names: list[str], more: Iterable[str], keys: KeyPath, check: Checker) -> None:
    for name in more:
        if name in names:
            check.fault((*keys, name), f"the name {name!r} is taken", "rename it")
        names.append(name)


def _entry_names(
    name: str, listed: ListFile, tables: dict[str, TableFile], check: Checker
) -> list[str]:
    """The names of all the figures that an entry of a list has."""
    keys, names = ("lists", name), list(_ENTRY_NAMES)
    for table in listed.catalogues:
        if table in tables:
            names += catalogue_columns(tables[table])
        else:
            fault = f"there is no table {table!r}"
            check.fault((*keys, "catalogues"), fault, suggestion(table, tables))
    _add_names(names, listed.fields, (*keys, "fields"), check)
    _add_names(names, listed.derived, (*keys, "derived"), check)
    for key in [listed.shorthand, *(listed.needs or ())]:
        if key and key not in names:
            check.fault(keys, f"the entries of {name} have no {key!r}", suggestion(key, names))
    return names


def _rules(sums: Calculations, keys: KeyPath, names: list[str], check: Checker) -> ParsedRules:
    """Parse the formulas of a sheet or of a list, which may read only these `names`."""
    source, run = check.source, check.run
    rules = ParsedRules({}, [], {})
    # These are only checked here. They are parsed again if they are ever needed.
    mentions: list[Rule] = []
    for name, derived in sums.derived.items():
        if derived.formula is not None:
            at = (*keys, "derived", name, "formula")
            mark = "house" if source.is_house(*at) else _mark_of(derived)
            with run.gathering():
                rules.derived[name] = read_rule(name, derived.formula, source.place(*at), mark)
    for index, limit in enumerate(sums.limits):
        place = source.place(*keys, "limits", index, "check")
        with run.gathering():
            rules.limits.append((limit, read_rule("a limit", limit.check, place)))
            mentions += sentence_rules("a limit", limit.fault + limit.remedy, place)
    for name, when in sums.needed.items():
        place = source.place(*keys, "needed", name)
        formula = str(when).lower() if isinstance(when, bool) else when
        with run.gathering():
            rules.needed[name] = read_rule(name, formula, place)
            mentions.append(read_rule(name, name, place))
    limits = [rule for _, rule in rules.limits]
    check_names([*rules.derived.values(), *limits, *mentions, *rules.needed.values()], names, run)
    check_cycles(rules.derived, run)
    return rules


def _mark_of(derived: Derived) -> str | None:
    if derived.estimate:
        return "estimate"
    return None if derived.origin == "stated" else derived.origin


def _check_layout(file: KindFile, lists: dict[str, list[str]], check: Checker) -> None:
    """Check that each hint names a figure or a list that the kind has."""

    def check_among(known: Collection[str], named: Iterable[str], *keys: str) -> None:
        for name in named:
            if name not in known:
                fault = f"nothing is called {name!r}"
                check.fault(("layout", *keys), fault, suggestion(name, known))

    hints, figures = file.layout, [*file.attributes, *file.fields, *file.derived]
    check_among(figures, hints.boxes or (), "boxes")
    check_among(figures, hints.tracks, "tracks")
    check_among(lists, hints.slots, "slots")
    check_among(lists, hints.columns, "columns")
    check_among(figures, hints.icons, "icons")
    everything = [*figures, *lists]
    for name, keys in lists.items():
        everything += [f"{name}.{key}" for key in keys]
    check_among(everything, hints.omit, "omit")
    for name, columns in hints.columns.items():
        if name in lists:
            check_among(lists[name], columns, "columns", name)


def _check_icons(file: KindFile, icons: IconLibrary, check: Checker) -> None:
    named: dict[KeyPath, str | None] = {("icon",): file.icon}
    for key, name in file.layout.icons.items():
        named["layout", "icons", key] = name
    for keys, icon in named.items():
        if icon:
            with check.run.gathering():
                icons.check(icon, check.source.place(*keys))


def _check_named_lists(file: KindFile, check: Checker) -> None:
    """Check the lists and the fields that are named under `packet` and `fight`."""
    named: dict[KeyPath, str] = {}
    for index, cards in enumerate(file.packet.cards):
        named["packet", "cards", index] = cards.list
    for index, act in enumerate(file.fight.acts):
        if act.list:
            named["fight", "acts", index] = act.list
    for name, field in file.packet.decks.items():
        named["packet", "decks", name] = name
        if field not in file.fields:
            check.wrong(("packet", "decks", name), field, suggestion(field, file.fields))
    for keys, name in named.items():
        if name not in file.lists:
            check.wrong((*keys, "list"), name, suggestion(name, file.lists))


@dataclass(frozen=True)
class _Formula:
    keys: KeyPath
    text: str
    # The list whose entries it is about, if it is not about the sheet.
    listed: str | None


def _packet_rules(
    file: KindFile, names: list[str], list_names: dict[str, list[str]], check: Checker
) -> dict[KeyPath, Rule]:
    rules = {}
    for formula in _page_formulas(file):
        keys = formula.keys
        known = names + list_names.get(formula.listed or "", [])
        with check.run.gathering():
            rule = read_rule(str(keys[-1]), formula.text, check.source.place(*keys))
            rules[keys[1:] if keys[0] == "packet" else keys] = rule
            check_names([rule], known, check.run)
    return rules


def _page_formulas(file: KindFile) -> Iterator[_Formula]:
    """The formulas that work out no figure, but choose what a page shows."""
    yield from _formulas_in(file.packet, ("packet",), "figures good_at turn summary left_out")
    if file.packet.order:
        yield from _formulas_in(file.packet.order, ("packet", "order"), "by columns")
    for index, cards in enumerate(file.packet.cards):
        keys = ("packet", "cards", index)
        yield from _formulas_in(cards, keys, "where kind big values text", cards.list)
    yield from _formulas_in(file.fight, ("fight",), "lines squares")
    for index, act in enumerate(file.fight.acts):
        yield from _formulas_in(act, ("fight", "acts", index), "on does by", act.list)
    for index, each in enumerate(file.fight.ammunition):
        yield from _formulas_in(each, ("fight", "ammunition", index), "rounds name", each.list)
    yield from _formulas_in(file, (), "icon_from")
    for name, listed in file.lists.items():
        yield from _formulas_in(listed, ("lists", name), "given")


def _formulas_in(
    part: Model, keys: KeyPath, names: str, listed: str | None = None
) -> Iterator[_Formula]:
    """Each of the `names` holds one formula, several under their labels, or none."""
    for name in names.split():
        value = getattr(part, name)
        if isinstance(value, dict):
            for label, text in value.items():
                yield _Formula((*keys, name, label), text, listed)
        elif value is not None:
            yield _Formula((*keys, name), value, listed)
