"""Records: one for each step of each chain. LibreChat's fields come first."""

from collections.abc import Iterable, Sequence

import msgspec

from ..checks import Finding
from ..providers.prices import Usage
from ..suite.chain import ChainKey


class Record(msgspec.Struct, frozen=True, rename="camel", omit_defaults=True, gc=False):
    variant: str
    sample: int
    case_id: str
    step_id: str
    label: str | None = None
    flags: Sequence[str] = ()  # grading sets a list, which is written even when empty
    word_count: int | None = None
    first_word: str | None = None
    latency_ms: int | float | None = None
    input_tokens: int | None = None
    output_tokens: int | None = None
    production: str | None = None
    error: str | None = None

    unanswered: bool = False  # the error is that there was no reply, not what the reply said
    cache_read_tokens: int | None = None
    cache_write_tokens: int | None = None
    cost_usd: float | None = None
    stop_reason: str | None = None
    findings: dict[str, Finding] = {}  # by check
    not_applicable: tuple[str, ...] = ()  # the checks that couldn't run
    prompt: str | None = None
    reply: str | None = None

    @property
    def chain(self) -> ChainKey:
        return self.variant, self.case_id, self.sample

    @property
    def usage(self) -> Usage:
        return Usage(
            self.input_tokens, self.output_tokens, self.cache_read_tokens, self.cache_write_tokens
        )


def by_chain(records: Iterable[Record]) -> dict[ChainKey, list[Record]]:
    chains: dict[ChainKey, list[Record]] = {}
    for record in records:
        chains.setdefault(record.chain, []).append(record)
    return chains


def by_variant(records: Iterable[Record]) -> dict[str, list[Record]]:
    variants: dict[str, list[Record]] = {}
    for record in records:
        variants.setdefault(record.variant, []).append(record)
    return variants
