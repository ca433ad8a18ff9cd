import copy

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pytest_activity_labels.support import yaml_edit, yaml_text

FILE = """\
# top
a: &a # first
  x: 'one' # why x
  # about y
  y: &y >- # folded
    two # no comment
    words

b: {x: "1", y: *y, z: []} # braces
c:
  <<: *a
  z:
  - *y # item
  - &m {k: v}
d: *m
e:
"""
COMMENTS = ["top", "first", "why x", "about y", "folded", "braces", "item"]


@pytest.fixture(scope="module")
def path(tmp_path_factory):
    return tmp_path_factory.mktemp("yaml") / "file.yaml"


def edit(path, text, change):
    path.write_bytes(text.encode())
    data = yaml_edit.editable(path)
    change(data)
    return yaml_edit.edited(path, data).decode()


def test_only_the_changed_value_is_touched(path):
    changed = edit(path, FILE, lambda data: data["b"].update(x="25%"))
    assert changed == FILE.replace('"1"', "25%")


def test_byte_order_mark_and_line_ends_stay(path):
    text = "\ufeffé: 1 # 😀\r\nb:\r\n    c: 2"
    changed = edit(path, text, lambda data: data["b"].update(d="3"))
    assert changed == f"{text}\r\n    d: 3\r\n"


def test_a_removed_anchor_moves_to_its_first_alias(path):
    changed = edit(path, "a: &t text\nb: *t\nc: *t\n", lambda data: data.pop("a"))
    assert changed == "b: &t text\nc: *t\n"


texts = st.text("a #:\n'\"é-*,{ \r", max_size=8) | st.sampled_from(
    ["null", "10", "word " * 30 + "."]
)
values = texts | st.dictionaries(st.sampled_from("pq"), texts, min_size=1)
changes = st.tuples(st.sampled_from("abcde"), st.sampled_from([None, *"xyzw"]), st.none() | values)


@given(st.lists(changes, min_size=1, max_size=4))
def test_any_change_reads_back_and_keeps_every_comment(path, steps):
    path.write_text(FILE)
    data = yaml_edit.editable(path)
    for outer, inner, value in copy.deepcopy(steps):
        is_nested = inner and isinstance(data.get(outer), dict)
        mapping, key = (data[outer], inner) if is_nested else (data, outer)
        if value is None:
            mapping.pop(key, None)
        else:
            mapping[key] = value
    text = yaml_edit.edited(path, data).decode()
    assert yaml_text.parse(text) == data
    assert [comment for comment in COMMENTS if f"# {comment}" not in text] == []
