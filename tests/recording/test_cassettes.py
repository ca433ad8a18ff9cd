import json

import anthropic
import pytest
import vcr
from hypothesis import given
from hypothesis import strategies as st

from pytest_activity_labels.recording import cassettes
from pytest_activity_labels.recording.apis import APIS
from pytest_activity_labels.recording.cassettes import DamagedCassette, Exchange
from pytest_activity_labels.suite.models import Model, ModelSettings
from pytest_activity_labels.support.files import file_name

from ..fake_api import clean_label, completion, message
from ..project import MODEL, case
from ..strategies import TEXTS


def test_stock_vcrpy_replays_a_cassette_through_the_sdk(recorded, api):
    [exchange] = cassettes.load(recorded.cassette(name="short"))
    # The stored address is fixed, and this test keeps to loopback, so the host isn't matched.
    with vcr.use_cassette(
        recorded.cassette(name="short"), record_mode="none", match_on=["method", "path", "body"]
    ):
        client = anthropic.Anthropic(api_key="none", base_url=api.url, max_retries=0)
        reply = client.messages.create(**exchange.request)
    assert (reply.content[0].text, api.calls()) == (recorded.records[3]["label"], 0)


@pytest.mark.parametrize("model", [MODEL, "openai:gpt-4o-mini", "unpriced"])
def test_what_is_saved_takes_the_fast_path(project, api, model):
    api.answer = lambda request: message("Größe 已", usage={"input_tokens": 9, "output_tokens": 1})
    api.answer = clean_label if "openai" in model else api.answer
    project.record(f"--model={model}")
    saved = project.files().values()
    assert [bool(cassettes.fields_as_saved(text.decode())) for text in saved] == [True] * 4


def test_latency_is_replayed_as_recorded(project, api):
    api.latency = 0.05
    project.record()
    project.run()
    assert min(record["latencyMs"] for record in project.records) >= 50


def test_a_checkout_with_crlf_replays(recorded):
    for name, content in (recorded.files() | recorded.files("evals")).items():
        recorded.write(name, content.replace(b"\n", b"\r\n"))
    assert recorded.run("--require-gate").ret == 0


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda text: "", "is empty"),
        (lambda text: text[: text.rindex("- request:")], "is cut short or damaged"),
        (lambda text: f"<<<<<<< HEAD\n{text}=======\n{text}>>>>>>> b\n", "holds merge conflict"),
    ],
)
@pytest.mark.parametrize("mode", ["none", "once", "new_episodes"])
def test_a_damaged_cassette_gives_its_path_and_the_remedy(recorded, api, damage, cause, mode):
    recorded.cassette().write_text(damaged := damage(recorded.cassette().read_text()))
    result = recorded.run(f"--record-mode={mode}")
    assert (result.ret, api.calls(), recorded.cassette().read_text()) == (1, 0, damaged)
    assert f"cassettes/{MODEL}/baseline/long.1.yaml {cause}" in result
    assert "Restore it from version control, or delete it" in result


def test_a_cassette_cut_at_any_byte_is_damaged(recorded):
    path = recorded.cassette(name="short")
    whole = path.read_bytes().rstrip()
    for size in range(len(whole)):
        path.write_bytes(whole[:size])
        with pytest.raises(DamagedCassette):
            cassettes.load(path)


@pytest.mark.parametrize(("api_name", "reply"), [("anthropic", message), ("openai", completion)])
@given(st.lists(st.tuples(TEXTS, TEXTS, TEXTS, st.integers(0, 10**6)), min_size=1, max_size=3))
def test_any_text_survives_a_cassette_with_either_line_end(tmp_path, api_name, reply, rows):
    api, model = APIS[api_name], Model.named("m", ModelSettings(), {})
    exchanges = [
        Exchange(
            api_name,
            api.build_request(model, system, prompt, 9),
            api.decode(json.dumps(reply(text).body)),
            ms,
            0.5,
        )
        for system, prompt, text, ms in rows
    ]
    cassettes.save(path := tmp_path / "c.yaml", exchanges)
    assert cassettes.load(path) == exchanges
    assert cassettes.parse(f"# not as we save it\n{path.read_text(encoding='utf-8')}") == exchanges
    path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
    assert cassettes.load(path) == exchanges


@given(st.sets(st.text("aA./:\\~ é", min_size=1, max_size=4) | st.text(min_size=1), max_size=30))
def test_file_names_never_collide_or_climb(names):
    files = [file_name(name) for name in names]
    assert len({file.casefold() for file in files}) == len(names)
    assert not any(file.startswith(".") or set(file) & set("/\\:") for file in files)


def test_odd_names_stay_inside_the_folder(project):
    project.corpus(*map(case, ["a/b", "a:b", "A_b", "a_b", "..", "../../up"]))
    project.write("evals/variants.yaml", "'..': {instruction: x}")
    project.suite(model="../org/model:latest")
    assert (project.record().ret, project.run().ret) == (0, 0)
    assert len({name.casefold() for name in project.files()}) == 6
    assert {name.count("/") for name in project.files()} == {3}


def test_a_full_run_lists_unused_cassettes_and_prune_deletes_only_those(recorded):
    recorded.record("--samples=2")
    recorded.record("--model=other")
    recorded.write(f"cassettes/{MODEL}/baseline/notes.txt", "mine")
    recorded.corpus(case("long", 3))
    recorded.write("evals/variants.yaml", "baseline: {instruction: Caption the batch. Be brief.}")
    before = recorded.files()
    assert "No variant or case uses 6 of the cassettes" in recorded.run()
    assert "No variant or case uses" not in recorded.run("--samples=2", "-k", "not 2")
    assert "would delete 6" in recorded.cli("prune", "--dry")
    assert recorded.files() == before

    assert "deleted 6 unused cassettes" in recorded.cli("prune")
    left = [name.rpartition("/")[2] for name in recorded.files(f"cassettes/{MODEL}")]
    assert left == ["long.1.yaml", "long.2.yaml", "notes.txt"]
    assert len(recorded.files("cassettes/other")) == 4


def test_prune_deletes_nothing_while_the_corpus_is_broken(recorded):
    recorded.write("evals/corpus/cases.json", "[")
    assert (recorded.cli("prune").ret, len(recorded.files())) == (1, 4)
