"""Programs that read `printer show --json` still find every key that was released."""

import json

import pytest
from project import ROOT
from ruamel.yaml import YAML

KEYS = YAML(typ="safe").load(ROOT / "tests/released/show_keys.yaml")


@pytest.mark.parametrize("target", KEYS)
def test_a_released_key_is_still_shown(run, format_1, target):
    shown = json.loads(run("show", *target.split(), "--json").stdout)
    for where, keys in KEYS[target].items():
        items = [shown] if where == "top" else shown[where]
        assert items
        assert {key for item in items for key in keys if key not in item} == set(), where
