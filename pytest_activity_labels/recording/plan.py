"""Which calls a record mode needs, and about what they cost."""

import contextlib
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from ..corpus.prompt import Request, prompt_of
from ..providers import prices
from ..providers.prices import Usage, dollars
from ..providers.reply import Block, Reply
from ..suite.chain import Chain
from ..suite.models import Price
from ..support.text import counted
from . import cassettes
from .cassettes import DamagedCassette, Exchange
from .playback import Playback

# Tool traffic is dense in tokens, so this errs on the high side for prose.
BYTES_PER_TOKEN = 3
REPLY_TOKENS = 20

_UNKNOWN_REPLY = Reply(content=(Block("text", "(a label of about this length, not yet written)"),))


@dataclass(frozen=True)
class Job:
    """A chain to record."""

    chain: Chain
    cassette: Path | None  # None where nothing is kept
    resumed: list[Exchange]  # bought by a run that didn't finish the chain
    kept: list[Exchange]  # from the cassette, where the mode reuses them
    calls: list[Usage]  # an estimate for each call needed


@dataclass
class Plan:
    jobs: list[Job] = field(default_factory=list)
    reused: int = 0

    @property
    def calls(self) -> int:
        return sum(len(job.calls) for job in self.jobs)

    def cost(self, price: Price) -> float:
        return sum(prices.cost(usage, price) or 0 for job in self.jobs for usage in job.calls)

    def describe(self, price: Price | None) -> str:
        cost = dollars(self.cost(price)) if price else "n/a (no price is known for this model)"
        estimate = f" · estimated cost {cost}" if self.calls else ""
        return f"{counted(self.calls, 'call')} needed · {self.reused} reused{estimate}"


def checkpoint_of(cassette: Path) -> Path:
    return cassette.with_name(f"{cassette.name}.partial")


def estimate(request: Request) -> Usage:
    size = len((request["system"] + prompt_of(request)).encode())
    return Usage(size // BYTES_PER_TOKEN + 1, REPLY_TOKENS)


def make_plan(chains: Iterable[tuple[Chain, str]], folder: Path | None) -> Plan:
    """Plan each chain in its record mode. With no folder, every step is bought and none kept."""
    plan = Plan()
    for chain, mode in chains:
        if folder is None:
            plan.jobs.append(Job(chain, None, [], [], _calls(chain, [])))
            continue
        cassette, anew = cassettes.path_of(chain, folder), mode in ("all", "rewrite")
        try:
            old = cassettes.load(cassette)
        except DamagedCassette:
            if not anew:
                continue  # it may be mendable, so its item reports it and nothing is bought
            old = None
        if old is not None and not anew:
            if not _calls(chain, old):
                plan.reused += len(chain.batches)
                continue
            if mode == "once":
                continue  # stale, which its item reports
        resumed, kept = _checkpointed(cassette, old or []), [] if anew else old or []
        job = Job(chain, cassette, resumed, kept, _calls(chain, kept + resumed))
        plan.jobs.append(job)
        plan.reused += len(chain.batches) - len(job.calls)
    # Steps of a chain wait for each other, so a long chain that starts late ends the run late.
    plan.jobs.sort(key=lambda job: -len(job.calls))
    return plan


def _checkpointed(cassette: Path, old: list[Exchange]) -> list[Exchange]:
    """What an unfinished run bought, less what it had only copied from the cassette."""
    with contextlib.suppress(DamagedCassette):
        return [
            found for found in cassettes.load(checkpoint_of(cassette)) or [] if found not in old
        ]
    return []


def _calls(chain: Chain, recorded: list[Exchange]) -> list[Usage]:
    playback, calls = Playback(chain, recorded), []
    while request := playback.advance():
        calls.append(estimate(request))
        playback.add(Exchange(request, _UNKNOWN_REPLY, None, None))
    return calls
