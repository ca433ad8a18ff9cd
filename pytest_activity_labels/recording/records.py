"""Records: one for each step of each chain. LibreChat's fields come first."""

from collections.abc import Iterable, Sequence

import msgspec

from ..checks import Finding
from ..suite.chain import Arm, ChainKey
from .apis.reply import Usage, ending_of

NOT_REACHED = "not reached: "  # starts the error of a step that follows one with no answer


class Judgement(msgspec.Struct, frozen=True, rename="camel", omit_defaults=True, gc=False):
    """What the judge said of a label. Equal labels on the same batch share one."""

    id: str = ""  # the name of its cassette
    flags: dict[str, str] = {}  # the reason for each that it raised
    error: str | None = None  # why there is no answer
    served_by: str | None = None
    cost_usd: float | None = None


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

    model: str = ""  # as the user named it
    served_by: str | None = None  # as the reply named it
    unanswered: bool = False  # there was no reply at all, as opposed to an empty one
    cache_read_tokens: int | None = None
    cache_write_tokens: int | None = None
    cost_usd: float | None = None
    stop_reason: str | None = None
    findings: dict[str, Finding] = {}  # by check
    not_applicable: tuple[str, ...] = ()  # the checks that couldn't run
    judgement: Judgement | None = None
    prompt: str | None = None
    reply: str | None = None

    @property
    def arm(self) -> Arm:
        return Arm(self.variant, self.model)

    @property
    def chain(self) -> ChainKey:
        return ChainKey(self.arm, self.case_id, self.sample)

    @property
    def usage(self) -> Usage:
        return Usage(
            self.input_tokens, self.output_tokens, self.cache_read_tokens, self.cache_write_tokens
        )

    @property
    def is_cut_short(self) -> bool:
        return ending_of(self.stop_reason) == "cut short"

    @property
    def judge_error(self) -> str | None:
        return self.judgement.error if self.judgement else None

    @property
    def is_judged(self) -> bool:
        return self.judgement is not None and self.judgement.error is None


def by_chain(records: Iterable[Record]) -> dict[ChainKey, list[Record]]:
    chains: dict[ChainKey, list[Record]] = {}
    for record in records:
        chains.setdefault(record.chain, []).append(record)
    return chains


def by_arm(records: Iterable[Record]) -> dict[Arm, list[Record]]:
    arms: dict[Arm, list[Record]] = {}
    for record in records:
        arms.setdefault(record.arm, []).append(record)
    return arms
