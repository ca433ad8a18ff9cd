import pytest

from pytest_activity_labels.suite.variants import Variant


def label(reply, json_field=""):
    return Variant("v", "Caption.", json_field=json_field).label(reply)


def test_a_label_is_clipped_as_in_production():
    assert label(f'"{"x" * 200}"') == "x" * 200
    assert label("x" * 201) == "x" * 199 + "…"
    assert label("😀" * 101) == "😀" * 99 + "…"


@pytest.mark.parametrize(
    ("reply", "field", "expected"),
    [
        ('{"label": " Found\\n \\"it\\""}', "label", 'Found "it"'),
        ('```json\n{"label": "Found it"}\n```\n', "label", "Found it"),
        ('{"a": {"b": "Nested"}}', "a.b", "Nested"),
        ('{"a.b": "Dotted"}', "a.b", "Dotted"),
        ('{"label": "\\ud800"}', "label", "\ufffd"),
        (f'{{"label": "{"x" * 300}"}}', "label", "x" * 199 + "…"),
    ],
)
def test_the_field_of_a_json_reply(reply, field, expected):
    assert label(reply, field) == expected


@pytest.mark.parametrize(
    ("reply", "cause"),
    [
        ("Found it", "isn't valid JSON"),
        ('{"label": "Cut sh', "isn't valid JSON"),
        pytest.param("[" * 100_000, "isn't valid JSON", id="deep"),
        ('["label"]', "no field `label`"),
        ('{"title": "x"}', "no field `label`"),
        ('{"label": null}', "isn't text"),
    ],
)
def test_a_json_reply_that_cannot_be_read(reply, cause):
    with pytest.raises(ValueError, match=cause):
        label(reply, "label")
