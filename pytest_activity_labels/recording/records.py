"""Records: one for each step of each chain. LibreChat's fields come first."""

from collections.abc import Iterable, Sequence

import msgspec

from ..checks import Finding
from ..suite.chain import Arm, ChainKey
from ..suite.judge_answer import Judgement
from .apis.reply import Usage, ending_of

NOT_REACHED = "not reached: "  # starts the error of a step that follows one with no answer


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
    grade: int | None = None  # the judge's, or 1 for a label that is untrue or missing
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

    @property
    def is_left_out(self) -> bool:
        """The judge refused this step, so its measures leave the step out."""
        return self.judgement is not None and self.judgement.is_refused and self.is_judged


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
