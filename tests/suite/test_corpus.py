import pytest
from hypothesis import given

from pytest_activity_labels.suite.cases import load_corpus
from pytest_activity_labels.support import javascript, yaml_text
from pytest_activity_labels.support.errors import UserError

from ..strategies import values

CASE = """\
id: one
steps:
  - payload:
      entries:
        - toolName: sh
          toolOutput: done
"""


@pytest.fixture
def load(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def load(text, name="a.yaml"):
        (tmp_path / name).write_bytes(text if isinstance(text, bytes) else text.encode())
        return load_corpus(tmp_path)

    return load


@pytest.mark.parametrize("typed", ["no", "3.10", "010", "2026-07-29", "1_000", "0x1F", "12:30"])
def test_text_reaches_the_prompt_as_typed(project, typed):
    project.write("evals/corpus/a.yaml", CASE.replace("done", typed))
    assert f"- sh() → {typed}\n" in project.run("--dry", "--cases=one").text


@pytest.mark.parametrize(
    "saved",
    [
        "\ufeff" + CASE,
        CASE.replace("\n", "\r\n"),
        f"# a title\n\n---\n{CASE}\n\n",
        CASE + "          status: SUCCESS\n",
    ],
)
def test_a_file_as_people_save_it(load, saved):
    assert load(saved) == load(CASE)


def test_json_and_lists_hold_the_same_cases(load, tmp_path):
    expected = load(CASE)
    (tmp_path / "a.yaml").unlink()
    entries = '[{"toolName": "sh", "toolOutput": "done"}]'
    text = f'[{{"id": "one", "steps": [{{"payload": {{"entries": {entries}}}}}]}}]'
    assert load(text, "a.JSON") == expected


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (CASE.replace("toolOutput", "output"), r"a.yaml:6: .*entries\[0].output: unknown key"),
        (CASE + "id: two\n", "a.yaml:7: the key `id` is repeated"),
        (CASE.replace("toolName", "error"), "a.yaml:5: .*missing the key `toolName`"),
        (CASE + "          status: ok\n", "a.yaml:5: .*not `ok`"),
        (CASE + "    verbatim: x\n", "a.yaml:3: .*either `payload` or `verbatim`"),
        (CASE + "  - verbatim: x\n", r"a.yaml:3: steps\[0]: .*each needs an `id`"),
        ("id: a\nsteps: [{id: s, verbatim: x}, {id: s, verbatim: y}]", "step id `s` is repeated"),
        (CASE.replace("  - payload", "\t- payload"), "a.yaml:3: indented with a tab"),
        (CASE.replace("one", "a,b"), "can't be a name"),
        (CASE.replace("done", "!!python/name:os.system"), "a.yaml:6: the tag"),
        (CASE.replace("done", "[" * 200 + "]" * 200), "limit of 100 levels"),
        (CASE.replace("done", "é").encode("latin-1"), "a.yaml:6: not UTF-8"),
        ("", "a.yaml: holds no case"),
        (CASE.replace("toolName: ", "toolName:\xa0"), "line 5 has a no-break space"),
        (f"```yaml\n{CASE}```", "line 1 has a Markdown fence"),
    ],
)
def test_an_error_gives_the_file_and_the_place(load, text, message):
    with pytest.raises(UserError, match=message):
        load(text)


def test_a_repeated_case_id_names_both_files(load):
    load(CASE)
    with pytest.raises(UserError, match=r"b.yml:1: id: .*repeated, after a.yaml:1"):
        load(CASE, "b.yml")


def test_a_repeated_key_in_json(load):
    with pytest.raises(UserError, match=r"a.json: the key `id` is repeated"):
        load('{"id": "a",\n"id": "b"}', "a.json")


def test_aliases_cannot_multiply_without_limit(load):
    levels = "".join(f"- &a{n} [{f'*a{n - 1},' * 9}]\n" for n in range(1, 12))
    with pytest.raises(UserError, match="limit of 2,000,000 values"):
        load(f"- &a0 x\n{levels}")


def test_a_flat_mapping_meets_the_limit_too(load, monkeypatch):
    monkeypatch.setattr(yaml_text, "MAX_VALUES", 10)
    with pytest.raises(UserError, match=r"a.yaml:10: more than the limit of 10 values"):
        load("".join(f"key{n}: value\n" for n in range(50)))


def test_a_bad_file_is_a_message_without_a_traceback(project):
    project.write("evals/corpus/a.yaml", CASE.replace("toolOutput", "output"))
    result = project.run()
    assert result.ret == 4
    assert "ERROR: evals/corpus/a.yaml:6:" in result
    assert "Traceback" not in result


@given(values())
def test_written_yaml_reads_back_as_the_same_data(value):
    read = yaml_text.parse(yaml_text.dump({"data": value}), ["data"])["data"]
    assert javascript.stringify(read) == javascript.stringify(value)
