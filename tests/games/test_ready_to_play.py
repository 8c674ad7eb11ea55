"""Every bundled game can be played from the paper: nothing that a fight needs is blank."""

import pytest

from printer.core.bundled import bundled_games
from printer.core.run import Run
from printer.game.loader import GameLoader
from printer.game.rolling.party import roll_party

# Its users bring their own characters and monsters.
WITH_CONTENT = [name for name in bundled_games() if name != "fifth-edition"]


@pytest.mark.slow
@pytest.mark.parametrize("name", WITH_CONTENT)
def test_a_hundred_rolled_characters_have_no_blank(name):
    sheets = [each.sheet for each in roll_party(GameLoader(Run()).game(name), 100, 15, Run())]
    assert sheets[0].kind.file.needed
    assert {sheet.name: sheet.blanks for sheet in sheets if sheet.blanks} == {}


@pytest.mark.parametrize("name", bundled_games())
def test_no_stat_block_or_example_has_a_blank(name):
    game = GameLoader(Run()).game(name)
    sheets = [game.stat_block(each, Run()) for each in game.files("stat-blocks")]
    sheets += game.examples(Run())
    assert all(sheet.kind.file.needed for sheet in sheets)
    assert {sheet.name: sheet.blanks for sheet in sheets if sheet.blanks} == {}


@pytest.mark.parametrize("name", WITH_CONTENT)
def test_a_game_has_six_foes(name):
    game = GameLoader(Run()).game(name)
    assert (
        sum(
            game.stat_block(each, Run()).kind.name != "vehicle"
            for each in game.files("stat-blocks")
        )
        >= 6
    )


@pytest.mark.parametrize("name", WITH_CONTENT)
def test_each_at_a_large_table_has_a_story_of_their_own(name):
    party = [each.sheet.figures for each in roll_party(GameLoader(Run()).game(name), 12, 3, Run())]
    for key in ("background", "secret"):
        assert len({each.get(key) for each in party} - {None}) == 12
    ties = set()
    for each in party:
        (other,) = (o.name for o in party if o is not each and o.name in each.get("tie"))
        ties.add(each.get("tie").replace(other, ""))
    assert len(ties) == 12
