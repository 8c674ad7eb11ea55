"""An edit changes one value of a YAML file, however it is laid out, and keeps every comment."""

from copy import deepcopy
from io import StringIO
from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st
from ruamel.yaml import YAML

from printer.rules.reading.yaml_edits import YamlText
from printer.rules.reading.yaml_files import parse_yaml

KEYS = st.sampled_from(["a", "b", "Sword, Long", "c: d"])
TEXTS = st.sampled_from(["x", "007", "two words", "a: b", "# c", "é\nf", "true", "- g", "", "1e3"])
VALUES = st.recursive(
    st.integers(-5, 99) | TEXTS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=3),
    max_leaves=8,
)


def places(value, keys=()):
    inner = (
        value.items()
        if isinstance(value, dict)
        else enumerate(value)
        if isinstance(value, list)
        else ()
    )
    for key, item in inner:
        yield value, (*keys, key)
        yield from places(item, (*keys, key))


@settings(derandomize=True, max_examples=150, deadline=None, database=None)
@given(st.dictionaries(KEYS, VALUES, min_size=1), VALUES, st.sampled_from([False, None]), st.data())
def test_an_edit_is_all_that_changes(data, value, flow, choose):
    yaml = YAML(typ="safe", pure=True)
    yaml.default_flow_style = flow
    yaml.dump(data, file := StringIO())
    text = YamlText(f"# above\n{file.getvalue()}# below\n")
    holder, keys = choose.draw(st.sampled_from(list(places(expected := deepcopy(data)))))
    edit = choose.draw(st.sampled_from(["set", "add", "remove"]))
    if edit == "remove" and len(holder) > 1 and (isinstance(holder, list) or len(keys) == 1):
        del holder[keys[-1]]
        text.remove(keys)
    elif edit == "add":
        key = len(holder) if isinstance(holder, list) else "new"
        holder.append(value) if isinstance(holder, list) else holder.update(new=value)
        text.set((*keys[:-1], key), value)
    else:
        holder[keys[-1]] = value
        text.set(keys, value)
    assert parse_yaml(Path("a.yaml"), text.text).data == expected
    assert text.text.startswith("# above\n") and text.text.endswith("# below\n")
