"""From a chain's recordings to its ungraded records. The only path, live or not."""

from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from ..corpus.cases import Step
from ..corpus.prompt import Request, prompt_of
from ..providers import prices
from ..providers.prices import Usage
from ..results.records import Record
from ..suite.chain import Chain
from ..suite.models import Price
from ..support.files import relative_path
from ..support.text import word_diff
from . import cassettes
from .cassettes import DamagedCassette, Exchange
from .playback import Playback

_CONTEXT = 40  # characters shown on each side of a change
_LONGEST_DIFF = 600


@dataclass(frozen=True)
class Unsaved:
    """What this run got for a chain without writing its cassette, which is then not read."""

    exchanges: list[Exchange]
    failure: str = ""


@dataclass(frozen=True)
class Replay:
    records: list[Record]
    problem: str = ""  # why the chain has no whole answer
    is_recordable: bool = False  # recording would put that right


def replay(chain: Chain, folder: Path, unsaved: Unsaved | None, price: Price | None) -> Replay:
    path = cassettes.path_of(chain, folder)
    try:
        recorded = unsaved.exchanges if unsaved else cassettes.load(path)
    except DamagedCassette as damage:
        return _unanswered(chain, [], "damaged cassette", str(damage), is_recordable=False)
    if recorded is None:
        return _unanswered(
            chain, [], "not recorded", f"not recorded: there is no {relative_path(path)}"
        )
    playback = Playback(chain, recorded)
    lacking = playback.advance()
    answered = zip(chain.case.steps, playback.played, strict=False)
    records = [_record(chain, step, exchange, price) for step, exchange in answered]
    if lacking is None:
        return Replay(records)
    step = chain.case.steps[len(records)]
    if unsaved:
        return _unanswered(chain, records, unsaved.failure, f"step {step.id}: {unsaved.failure}")
    unused = playback.unused
    if not unused:
        return _unanswered(
            chain, records, "not recorded", f"step {step.id} isn't in {relative_path(path)}"
        )
    changes = _changes(unused[0].request, lacking)
    return _unanswered(chain, records, "stale recording", f"stale at step {step.id}: {changes}")


def _record(chain: Chain, step: Step, exchange: Exchange, price: Price | None) -> Record:
    reply = exchange.reply
    usage, label = reply.usage or Usage(), reply.label
    return Record(
        chain.variant.name,
        chain.sample,
        chain.case.id,
        step.id,
        label=label or None,
        error=None if label else reply.why_no_label,
        latency_ms=exchange.latency_ms,
        input_tokens=usage.input_tokens,
        output_tokens=usage.output_tokens,
        cache_read_tokens=usage.cache_read_input_tokens,
        cache_write_tokens=usage.cache_creation_input_tokens,
        cost_usd=prices.cost(usage, price) if price else exchange.cost,
        production=step.production_label,
        stop_reason=reply.stop_reason,
        prompt=prompt_of(exchange.request),
        reply=reply.text,
    )


def _unanswered(
    chain: Chain, records: list[Record], error: str, problem: str, *, is_recordable: bool = True
) -> Replay:
    rest = [
        Record(
            chain.variant.name,
            chain.sample,
            chain.case.id,
            step.id,
            production=step.production_label,
            error=error if index == 0 else f"not reached: {error}",
            unanswered=True,
        )
        for index, step in enumerate(chain.case.steps[len(records) :])
    ]
    return Replay(records + rest, problem, is_recordable)


def _changes(old: Request, new: Request) -> str:
    parts = {
        "instruction": (str(old.get("system", "")), new["system"]),
        "prompt": (prompt_of(old), prompt_of(new)),
    }
    changes = [
        f"the {name} changed\n  {_diff(before, after)}"
        for name, (before, after) in parts.items()
        if before != after
    ]
    return "\n".join(changes) or "the request's model or settings changed"


@lru_cache(maxsize=64)  # every chain of a variant meets the same change of instruction
def _diff(old: str, new: str) -> str:
    """As `git diff --word-diff` shows it, with the unchanged stretches shortened."""
    runs = list(word_diff(old, new))
    pieces = []
    for index, (kind, text) in enumerate(runs):
        if kind != "same":
            pieces.append(f"[-{text}-]" if kind == "removed" else f"{{+{text}+}}")
            continue
        start = text[:_CONTEXT] if index > 0 else ""
        end = text[-_CONTEXT:] if index < len(runs) - 1 else ""
        pieces.append(text if len(text) <= len(start + end) else f"{start}…{end}")
    diff = "".join(pieces).replace("\n", "\\n")
    return diff if len(diff) <= _LONGEST_DIFF else diff[:_LONGEST_DIFF] + "…"
