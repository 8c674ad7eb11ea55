"""Games that outlive a run: every run is told the same, and sees the files as they are now."""

import json
import os
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from printer.core import bundled
from printer.core.problems import CancelledError, InputError, Place
from printer.core.run import Run
from printer.files import snapshot
from printer.files.yaml_files import read_yaml
from printer.game.formulas.figures import Figures, read_rule
from printer.game.formulas.formula import Scope
from printer.game.icons.published import SETS, IconFont, outline
from printer.game.loader import GameLoader
from printer.game.shelf import GameShelf
from printer.game.targets.party import find_sheets

KIND = """\
title: Beast
fields: {size: integer}
derived: {bite: "size + tables.teeth['Fang'].harm"}
limits: [{check: size < 9, fault: it is too large, remedy: shrink it}]
"""
TABLES = """\
title: Rules
tables:
  teeth:
    title: Teeth
    columns: {name: text, harm: integer, secret: text}
    rows: [[Fang, 2, It is hollow]]
"""


@pytest.fixture
def shelf():
    return GameShelf()


@pytest.fixture
def home(game):
    """A game with two decks that each have a doubt and a secret, and with two beasts."""
    for name in ("loot", "traps"):
        cards = f"cards:\n  - name: Key #{name}\n    secret: The {name} lie\n"
        game.write(f"decks/{name}.yaml", cards)
    game.write("sheets/beast.yaml", KIND)
    game.write("tables/rules.yaml", TABLES)
    game.write("stat-blocks/rat.yaml", "kind: beast\nname: Rat\nsize: 1\n")
    game.write("stat-blocks/roc.yaml", "kind: beast\nname: Roc\nsize: 12\n")
    return game


@pytest.fixture
def coarse_clock(monkeypatch):
    """As on a disk whose files all have the time at which the test began."""
    stamps_in, now = snapshot._stamps_in, snapshot.time.time_ns()

    def coarse(folders):
        return {path: (stamp[0], 0, now, now) for path, stamp in stamps_in(folders).items()}

    monkeypatch.setattr(snapshot, "_stamps_in", coarse)
    monkeypatch.setattr(snapshot.time, "time_ns", lambda: now)


def opened(shelf, folder, **settings):
    return GameLoader(Run(**settings), shelf).game(folder)


def findings(shelf, folder, part, name):
    """All that a new run is given when it asks for one part of a game."""
    run = Run()
    getattr(GameLoader(run, shelf).game(folder), part)(name, run)
    files = sorted(path.name for path in run.files)
    return run.problems, [secret.text for secret in run.secrets], files


def at_once(work, threads=4):
    """What `work` gives in several threads, which take turns as often as they can."""
    start, interval = threading.Barrier(threads), sys.getswitchinterval()

    def together(_):
        start.wait()
        return work()

    sys.setswitchinterval(1e-6)
    try:
        with ThreadPoolExecutor(threads) as pool:
            return list(pool.map(together, range(threads)))
    finally:
        sys.setswitchinterval(interval)


def test_threads_share_a_game_and_its_parts(shelf):
    def read():
        run = Run()
        game = GameLoader(run, shelf).game("alien-dawn")
        deck = game.deck("stun", run)
        tables = [game.table(name, run).as_data() for name in game.table_chapters(run)]
        return game, deck, tables, run.files

    first, *others = at_once(read)
    for game, deck, tables, files in others:
        assert game is first[0]
        assert deck is first[1]
        assert (tables, files) == first[2:]


def test_two_threads_in_one_formula_are_no_cycle():
    both = threading.Barrier(2, timeout=10)

    class Meeting(Scope):
        def read(self, name):
            both.wait()
            return 3, False

    place = Place("a.yaml", 1)
    rules = {"twice": read_rule("twice", "2 * slow.value", place)}
    figures = Figures("row", place, {"slow": Meeting()}, rules)
    assert at_once(lambda: figures.get("twice"), threads=2) == [6, 6]


def test_threads_share_an_icon_font():
    known = SETS[0]
    fresh = IconFont("Fresh", known.prefix, known.package, known.font, known.name_file)
    names = sorted(known.names)[:30]
    expected = [outline(known, name) for name in names]
    assert at_once(lambda: [outline(fresh, name) for name in names]) == [expected] * 4


def test_a_part_that_needs_itself_is_still_refused(shelf, home):
    loop = "  loop:\n    title: Loop\n    columns: {name: text}\n    rows_from: {kind: beast}\n"
    home.write("tables/rules.yaml", TABLES + loop)
    home.write("sheets/beast.yaml", KIND.replace("tables.teeth", "tables.loop"))
    for _ in range(2):
        with pytest.raises(InputError, match="depends on itself"):
            findings(shelf, home.folder, "table", "loop")


def test_every_run_is_told_of_its_own_deck_and_no_other(shelf, home):
    cold = findings(shelf, home.folder, "deck", "loot")
    (problem,), secrets, files = cold
    assert (problem.fault, problem.severity) == ("'#loot' is a comment, and will not print", "note")
    assert (secrets, files) == (["The loot lie"], ["game.yaml", "loot.yaml"])
    findings(shelf, home.folder, "deck", "traps")
    findings(shelf, home.folder, "stat_block", "roc")
    assert at_once(lambda: findings(shelf, home.folder, "deck", "loot")) == [cold] * 4


def test_a_part_brings_the_findings_of_those_that_it_uses(shelf, home):
    cold = findings(GameShelf(), home.folder, "stat_block", "roc")
    (problem,), secrets, files = cold
    assert (problem.fault, problem.severity) == ("it is too large", "warning")
    assert secrets == ["It is hollow"]
    assert files == ["beast.yaml", "game.yaml", "roc.yaml", "rules.yaml"]
    assert findings(shelf, home.folder, "stat_block", "rat")[0] == []
    assert findings(shelf, home.folder, "stat_block", "roc") == cold


@pytest.mark.parametrize(("where", "told"), [("size < 5", 0), ("size > 5", 1)])
def test_a_deck_warns_only_of_the_stat_blocks_on_its_cards(shelf, home, where, told):
    home.write(
        "decks/zoo.yaml", f"template: note.html\nstat_blocks:\n  kind: beast\n  where: {where}"
    )
    assert len(findings(shelf, home.folder, "deck", "zoo")[0]) == told


@pytest.mark.parametrize(("name", "told"), [("Rat", 0), ("Roc", 1)])
def test_one_row_of_a_roster_brings_only_its_own_warnings(shelf, home, name, told):
    Path("zoo.csv").write_text("Name,Kind,Size\nRat,beast,1\nRoc,beast,12\n")
    games = GameLoader(Run(), shelf)
    find_sheets(games, f"zoo.csv#{name}", games.game(home.folder))
    assert len(games.run.problems) == told


def test_a_faulty_part_gives_every_run_its_errors_and_its_doubts(shelf, home):
    home.write("decks/loot.yaml", "title: Loot #old\ncrads: []\n")
    for _ in range(2):
        run = Run()
        with run.gathering():
            GameLoader(run, shelf).game(home.folder).deck("loot", run)
        assert [each.severity for each in run.problems] == ["note", "error"]


def test_a_kept_parse_warns_again():
    Path("a.json").write_text("{name: “Come in”}", encoding="utf-8")
    first = Run()
    for run in (first, first.aside(), Run()):
        read_yaml(Path("a.json"), run)
        assert "curly quotes" in run.problems[0].fault


def test_kept_mappings_are_given_to_every_run(shelf):
    loaders = [GameLoader(Run(), shelf) for _ in range(2)]
    assert loaders[0].mappings is loaders[1].mappings
    for games in loaders:
        assert bundled.GAMES / "mappings" / "stat-block.yaml" in games.run.files


def test_an_edit_that_keeps_the_size_and_the_time_is_seen(shelf, home, coarse_clock):
    for name in ("Cup", "Cap"):
        home.write("decks/loot.yaml", f"cards: [{{name: {name}}}]")
        assert opened(shelf, home.folder).deck("loot", Run()).cards[0].name == name
    assert opened(shelf, home.folder) is opened(shelf, home.folder)


@pytest.mark.parametrize("name", ["decks/new.csv", "templates/note.html", "icons/a/b.svg", "a.png"])
def test_a_file_that_is_added_edited_or_removed_is_seen(shelf, home, name):
    seen = [opened(shelf, home.folder)]
    for text in ("one", "three"):
        path = home.write(name, text)
        seen.append(opened(shelf, home.folder))
    path.unlink()
    seen.append(opened(shelf, home.folder))
    assert len(set(seen)) == 4


def test_an_edit_to_an_extended_game_is_seen(shelf, home, tmp_path):
    Path("house").mkdir()
    Path("house/game.yaml").write_text(f"extends: {json.dumps(str(home.folder))}")
    for size in (1, 2):
        home.write("stat-blocks/rat.yaml", f"kind: beast\nname: Rat\nsize: {size}\n")
        rat = opened(shelf, "house", allow=(home.folder,)).stat_block("rat", Run())
        assert rat.figures.get("bite") == size + 2


def test_one_run_keeps_its_game_whatever_is_edited(shelf, home):
    games = GameLoader(Run(), shelf)
    first = games.game(home.folder)
    home.write("game.yaml", "title: Another")
    assert games.game(home.folder) is first


def test_places_follow_the_working_folder(shelf, home, monkeypatch):
    for here, shown in ((home.folder, "decks/loot.yaml"), (home.folder / "decks", "loot.yaml")):
        monkeypatch.chdir(here)
        (problem,) = findings(shelf, home.folder, "deck", "loot")[0]
        assert Path(problem.place.file) == Path(shown)


def test_a_game_stays_while_nothing_that_matters_changes(shelf, home, monkeypatch):
    own, ours = opened(shelf, home.folder), opened(shelf, "btwe")
    home.write("output/loot.pdf", "%PDF")
    assert opened(shelf, home.folder, strict=True, omit=("name",)) is own
    monkeypatch.chdir(home.folder)
    assert opened(shelf, "btwe") is ours


def test_each_run_reads_in_its_own_way(shelf, home):
    (home.folder / "decks/loot.yaml").write_bytes(b"cards: [{name: Caf\x8e, image: gone.png}]")
    for encoding, name in (("mac-roman", "Café"), ("cp1252", "CafŽ")):
        game = opened(shelf, home.folder, encoding=encoding, draft=True)
        assert game.deck("loot", Run()).cards[0].name == name
    with pytest.raises(InputError, match="there is no picture"):
        opened(shelf, home.folder, encoding="cp1252").deck("loot", Run())


def test_a_users_own_template_needs_no_hint_about_columns(shelf, home):
    home.write("decks/odd.csv", "Foo,Bar\na,b\n")
    for own_template, told in ((False, 1), (True, 0)):
        run = Run(own_template=own_template)
        GameLoader(run, shelf).game(home.folder).deck("odd", run)
        assert sum("no column is known" in each.fault for each in run.problems) == told


def test_files_that_have_aged_are_not_read_to_check_them(home, monkeypatch):
    taken = snapshot.Snapshot([home.folder])
    later = snapshot.time.time_ns() + 60 * 10**9
    monkeypatch.setattr(snapshot.time, "time_ns", lambda: later)
    assert taken.still_holds()
    monkeypatch.delattr(snapshot, "file_digest")
    assert taken.still_holds()
    os.utime(home.folder / "game.yaml", (1, 1))
    assert not taken.still_holds()


def test_a_folder_too_large_to_check_is_read_afresh(shelf, home, monkeypatch):
    monkeypatch.setattr(snapshot, "MOST_ENTRIES", 3)
    assert opened(shelf, home.folder) is not opened(shelf, home.folder)


def test_the_game_used_longest_ago_makes_room():
    shelf = GameShelf(most=2)
    first, second = opened(shelf, "btwe"), opened(shelf, "interworld")
    opened(shelf, "btwe")
    opened(shelf, "alien-dawn")
    assert opened(shelf, "btwe") is first
    assert opened(shelf, "interworld") is not second


def test_a_cancelled_run_stops_reading_and_spoils_nothing(shelf, home):
    claws = "title: Claws, columns: {name: text, harm: integer}, rows: [[Hook, 4]]"
    home.write("tables/more.yaml", f"title: More\ntables:\n  claws: {{{claws}}}")
    run = Run()
    game = GameLoader(run, shelf).game(home.folder)
    rat, loot = game.stat_block("rat", run), game.deck("loot", run)
    run.cancel.set()
    with pytest.raises(CancelledError):
        game.deck("traps", run)
    assert game.deck("traps", Run()).cards
    assert loot.recoloured(loot.slots).cards == loot.cards
    assert rat.figures.evaluate(read_rule("a", "tables.claws['Hook'].harm", Place("a")))[0] == 4


def test_a_run_that_waits_for_another_can_be_cancelled(shelf, home):
    game, waiting = opened(shelf, home.folder), Run()
    waiting.cancel.set()

    def while_reading(_):
        with ThreadPoolExecutor(1) as pool:
            return pool.submit(game.deck, "loot", waiting).exception(timeout=5)

    assert isinstance(game.parts.get("slow", Run(), while_reading), CancelledError)


def test_a_place_has_the_keys_that_lead_to_it():
    Path("a.yaml").write_text("cards:\n  - name: Key\n")
    place = read_yaml(Path("a.yaml"), Run()).place("cards", 0, "text")
    assert (place.line, place.keys) == (2, ("cards", 0, "text"))
