import importlib.util
import json

import pytest

from pytest_activity_labels.checks import redundant

from ..grading import graded
from ..project import case, reference, shared, step

needs_extra = pytest.mark.skipif(
    not importlib.util.find_spec("transformers"), reason="needs the extra `meaning`"
)

STOPPED = "Killed the hung ffmpeg process"
OTHERS = ["Listed the open pull requests", "Measured the queue depth", "Read the style guide"]


@pytest.fixture(scope="module")
def model_home():
    """Where the weights are, once downloaded, for runs that have no network and another HOME."""
    from huggingface_hub import constants

    assert not isinstance(loaded := redundant._load(), str), loaded
    return constants.HF_HUB_CACHE


@pytest.fixture(autouse=True)
def scores(tmp_path, monkeypatch):
    monkeypatch.setenv("ACTIVITY_LABELS_CACHE", str(tmp_path))


def repeats(*labels):
    """The numbers of the labels that are flagged."""
    records = graded(labels, [step("s")] * len(labels), "redundant", redundant=True)
    return [number for number, record in enumerate(records, 1) if record.flags]


def test_without_the_extra_it_is_an_error_before_any_call(project, api, monkeypatch):
    find_spec = importlib.util.find_spec
    monkeypatch.setattr(
        importlib.util, "find_spec", lambda name, *_: None if name == "torch" else find_spec(name)
    )
    project.suite(checks={"redundant": True})
    result = project.record()
    assert (result.ret, api.calls()) == (4, 0)
    assert "pip install '.[meaning]'" in result


@needs_extra
@pytest.mark.parametrize(
    ("labels", "expected"),
    [
        ([STOPPED, *OTHERS[:2], "Terminated the unresponsive ffmpeg job"], [4]),
        ([STOPPED, *OTHERS, "Terminated the unresponsive ffmpeg job"], []),
        (["Found 2 broken links", "Repaired 2 broken links"], []),
        (["Fetched page 2 of the results", "Fetched page 3 of the results"], []),
        (["Найдена утечка памяти", "Найдена утечка памяти"], []),
    ],
)
def test_it_flags_a_repeat_of_one_of_the_last_three(model_home, labels, expected):
    assert repeats(*labels) == expected


@needs_extra
def test_production_labels(model_home):
    captured = json.loads(shared("samples/librechat-captured.json").read_bytes())
    assert repeats(*(row["productionLabel"] for row in captured)) == [3, 8]


@needs_extra
def test_reference_pairs(model_home):
    pairs = reference("meaning.json")
    flagged = [row["redundant"] for row in pairs if repeats(row["earlier"], row["label"])]
    assert len(flagged) >= 6
    assert all(flagged)


@needs_extra
def test_it_leaves_torch_and_transformers_as_it_found_them(model_home, monkeypatch):
    import torch
    from transformers import logging

    monkeypatch.setenv("PYTEST_XDIST_WORKER_COUNT", "64")
    threads = torch.get_num_threads()
    redundant._load.cache_clear()
    assert repeats(STOPPED, STOPPED) == [2]
    assert torch.get_num_threads() == threads
    assert logging.is_progress_bar_enabled()
    assert logging.set_tqdm_hook(None) is None


@needs_extra
def test_workers_score_once_and_the_next_run_loads_no_model(model_home, project, api, monkeypatch):
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    project.corpus(case("c", 2))
    project.suite(checks={"redundant": True}, gates={"redundant": 0})
    api.answer = lambda r: "Terminated the stuck ffmpeg job" if STOPPED in str(r) else STOPPED
    assert "redundant` can't load" in project.run_apart("--record-mode=once")  # HOME has no weights

    monkeypatch.setenv("HF_HUB_CACHE", model_home)
    assert "redundant is 50.0% (1/2)" in project.run_apart("-n2")
    first = project.records
    assert first[1]["findings"]["redundant"]["source"] == STOPPED
    project.write(
        "conftest.py", "import sys\ndef pytest_unconfigure(): print('torch' in sys.modules)"
    )
    assert project.run_apart().text.endswith("False\n")
    assert project.records == first
