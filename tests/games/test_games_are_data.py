"""A game is its files: the code knows none by name."""

from project import ROOT

import printer


def test_no_game_is_named_in_the_code():
    code = "".join(path.read_text(encoding="utf-8") for path in (ROOT / "printer").rglob("*.py"))
    games = printer.list_games()
    assert code and games
    for game in games:
        assert game.target not in code.lower()
        assert game.title not in code
