"""What a command says when it cannot go on."""

import pytest
from samples import OMENS


def test_every_problem_is_told_at_once_and_nothing_is_written(run, game, tmp_path):
    game.deck("good", "a")
    game.write("decks/one.yaml", OMENS + "  - {text: a, rank: 0}\n  - {text: a, rank: 9}\n")
    game.write("decks/two.yaml", OMENS + "  - {}\n")
    assert len(run("build", game.folder, status=1).stderr.splitlines()) == 3
    assert not (tmp_path / "output").exists()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        (["--only", "9-12"], 1, "there is no card 12; choose from 1 to 10"),
        (["--card", "300x400mm"], 1, "no 300 × 400 mm card fits Letter"),
        (["--margin", "120mm"], 1, "no poker"),
        (["--card", "20x30mm"], 1, "the stun deck cannot stay legible on 20 × 30 mm cards"),
        (["--only", "9-1"], 2, "--only"),
        (["--paper", "leter"], 2, "did you mean 'letter'?"),
        (["--bleed", "3"], 2, "has no unit"),
        (["--bleed", "-3mm"], 2, "is negative"),
        (["--offset", "1mm"], 2, "is not two lengths"),
        (["--offset", "0,9mm"], 2, "off the paper"),
        (["--copies", "0"], 2, "give 1 to 1000"),
        (["--players", "1000000"], 2, "give 1 to 100"),
    ],
)
def test_a_wrong_command_says_what_to_do(run, arguments, status, message):
    assert message in run("deck", "alien-dawn/stun", *arguments, status=status).stderr
