"""`redundant`: a label that adds nothing to a recent one, by a local model of entailment."""

import importlib.util
import math
import os
import re
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Annotated, Any, NamedTuple

from msgspec import Meta

from ..support import UserError, digest
from ..support.documents import Strict
from .base import Finding, Label, NotApplicable
from .english import is_english, is_english_label

MODEL = "MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli"
REVISION = "6f5cf0a2b59cabb106aca4c287eed12e357e90eb"  # the weights that the scores were fitted to
CACHE_VARIABLE = "ACTIVITY_LABELS_CACHE"
MAX_TOKENS = 128  # of a pair of labels
RECENT = 3

# An opening such as "Confirmed that" only tells how the agent learned the fact that follows.
_ATTRIBUTION = re.compile(
    r"(?:.*?\b(?:confirms|verifies|agrees"
    r"|(?:also|likewise|still) (?:shows|reports|finds|lists|says))"
    r"|(?:re-?)?(?:confirmed|verified|found|discovered|determined|learned|noted))"
    r"(?: that)? (?=\S+ \S)",
    re.IGNORECASE,
)


class Inference(NamedTuple):
    """Log-probabilities, in the model's order."""

    entailment: float
    neutral: float
    contradiction: float


def require_extra() -> None:
    if not all(map(importlib.util.find_spec, ("torch", "transformers", "platformdirs"))):
        raise UserError(
            "the check `redundant` needs the extra `meaning`. In a clone of the plugin, run: "
            "pip install '.[meaning]'"
        )


def infer(premises: Sequence[str], hypothesis: str) -> list[Inference]:
    try:
        return [_cached_inference(premise, hypothesis) for premise in premises]
    except (sqlite3.Error, OSError) as error:
        raise UserError(
            f"the score cache of `redundant` can't be used: {error}. "
            f"Set {CACHE_VARIABLE} to another folder."
        ) from None


def _cached_inference(premise: str, hypothesis: str) -> Inference:
    database = _open_cache(os.environ.get(CACHE_VARIABLE))
    key = bytes.fromhex(digest((REVISION, MAX_TOKENS, premise, hypothesis)))
    if row := database.execute("SELECT e, n, c FROM scores WHERE key = ?", [key]).fetchone():
        return Inference(*row)
    inference = _compute(premise, hypothesis)
    database.execute("INSERT OR IGNORE INTO scores VALUES (?, ?, ?, ?)", [key, *inference])
    return inference


@cache
def _open_cache(folder: str | None) -> sqlite3.Connection:
    import platformdirs

    home = Path(folder or platformdirs.user_cache_dir("pytest-activity-labels"))
    home.mkdir(parents=True, exist_ok=True)
    database = sqlite3.connect(home / "entailment.sqlite", timeout=60, isolation_level=None)
    database.execute("CREATE TABLE IF NOT EXISTS scores (key BLOB PRIMARY KEY, e, n, c)")
    return database


def _compute(premise: str, hypothesis: str) -> Inference:
    """Score one pair alone, since a score changes slightly with the other pairs in a batch."""
    import torch

    loaded = _load()
    if isinstance(loaded, str):
        raise UserError(f"the check `redundant` can't load {MODEL} from Hugging Face: {loaded}")
    tokenizer, model = loaded
    tokens = tokenizer(
        premise, hypothesis, truncation=True, max_length=MAX_TOKENS, return_tensors="pt"
    )
    with torch.inference_mode(), _fair_share_of_threads():
        return Inference(*(round(p, 3) for p in model(**tokens).logits.log_softmax(1)[0].tolist()))


@contextmanager
def _fair_share_of_threads() -> Iterator[None]:
    """Divide the cores among the xdist workers, and restore the count for the user's tests."""
    import torch

    threads = torch.get_num_threads()
    workers = int(os.environ.get("PYTEST_XDIST_WORKER_COUNT", 1))
    torch.set_num_threads(max(1, threads // workers))
    try:
        yield
    finally:
        torch.set_num_threads(threads)


@cache
def _load() -> tuple[Any, Any] | str:
    """The tokenizer and model, or why they can't load. `cache` wouldn't remember an exception."""
    import torch
    import transformers

    previous_hook = transformers.logging.set_tqdm_hook(_hidden_progress_bar)
    try:
        tokenizer = transformers.AutoTokenizer.from_pretrained(MODEL, revision=REVISION)
        model = transformers.AutoModelForSequenceClassification.from_pretrained(
            MODEL, revision=REVISION, dtype=torch.float32, use_safetensors=True
        )
    except Exception as error:
        return f"{type(error).__name__}. The first run needs the network, for a 380 MB download."
    finally:
        transformers.logging.set_tqdm_hook(previous_hook)
    return tokenizer, model


def _hidden_progress_bar(factory: Any, args: tuple[Any, ...], options: dict[str, Any]) -> Any:
    return factory(*args, **options | {"disable": True})


class Redundant(Strict, frozen=True):
    """Adds nothing to one of the last three labels, in whatever words."""

    threshold: Annotated[float, Meta(ge=0, le=1)] = 0.5

    def __call__(self, label: Label) -> Finding | None:
        if not is_english_label(label):
            raise NotApplicable
        recent = list(filter(is_english, label.earlier[-RECENT:]))
        scores = zip(map(_score, infer(recent, _claim(label.text))), recent, strict=True)
        score, closest = max(scores, default=(0, ""))
        return Finding(words=(label.text,), source=closest) if score > self.threshold else None


def _claim(label: str) -> str:
    attribution = _ATTRIBUTION.match(label)
    claim = label[attribution.end() :] if attribution else label
    return claim[:1].upper() + claim[1:]


def _score(inference: Inference) -> float:
    """A logistic regression, fitted to benchmarks/labelled/meaning.tune.yaml.

    The model seldom finds a reworded repeat entailed, so a low chance of contradiction counts too.
    """
    margin = inference.entailment - inference.neutral
    return 1 / (1 + math.exp(1.44 - 0.62 * margin + 0.66 * inference.contradiction))
