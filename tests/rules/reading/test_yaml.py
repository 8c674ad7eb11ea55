"""Faults in YAML that an editor does not show."""

import pytest


@pytest.mark.slow
@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("title: A\ndeal:\n\tgm: 1\n", "indented with a tab"),
        ("title:\u00a0A\ntemplate: b\n", "no-break space"),
        ("```yaml\ntitle: A\n```\n", "Markdown fence"),
    ],
)
def test_a_cause_that_is_hard_to_see_is_named(run, game, text, cause):
    game.write("decks/omens.yaml", text)
    assert cause in run("show", game.folder / "omens", status=1).stderr
