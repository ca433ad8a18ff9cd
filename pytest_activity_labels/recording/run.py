"""A run's records, one for each step of each chain, and the JSON file that holds them."""

import contextlib
import re
from collections.abc import Iterable, Mapping, Sequence
from datetime import UTC, datetime, timedelta
from fractions import Fraction
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import replace

from ..checks import Finding
from ..checks.base import Batch, Expectation
from ..checks.settings import CheckSettings
from ..suite import PRODUCTION, Arm, Case, ChainKey, Suite, Sweep
from ..suite.exam import Score
from ..suite.judge_answer import Judgement
from ..suite.judge_prompt import JudgeCheck, Question
from ..support import UserError, read_text, relative_path, write_text
from .apis.interface import Usage, ending_of

NOT_REACHED = "not reached: "  # starts the error of a step that follows one with no answer
FORMAT_VERSION = 1
MAX_BYTES = 1_000_000_000

_TIME = re.compile('"createdAt": ".*"')
_NAME = re.compile(r"\d{4}-\d\d-\d\dT\d\d-\d\d-\d\d-\d{3}Z\.json")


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
        cached = self.cache_read_tokens, self.cache_write_tokens
        return Usage(self.input_tokens, self.output_tokens, *cached)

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


class Standards(msgspec.Struct, frozen=True):
    limits: dict[str, dict[str, str]]  # by variant and measure, as fractions
    always: list[str]
    checks: dict[str, dict[str, Any]]  # the settings of each that is on, without the judge's

    @classmethod
    def of(
        cls, suite: Suite, limits: Mapping[str, Mapping[str, Fraction]], own_checks: Iterable[str]
    ) -> "Standards":
        built_in = (suite.settings.checks or CheckSettings()).as_data()
        return cls(
            {name: {m: str(limit) for m, limit in own.items()} for name, own in limits.items()},
            sorted(suite.settings.always or ()),
            {name: {} for name in own_checks} | built_in,
        )


class StoredCase(msgspec.Struct, frozen=True, omit_defaults=True):
    fingerprint: str
    batches: dict[str, Batch]  # by step
    notes: str | None = None
    tags: tuple[str, ...] = ()
    expectations: dict[str, Expectation] = {}  # by step

    @classmethod
    def of(cls, case: Case, batches: Sequence[Batch]) -> "StoredCase":
        by_step = {step.id: batch for step, batch in zip(case.steps, batches, strict=True)}
        return cls(case.fingerprint(), by_step, case.notes, case.tags, case.expectations)


class StoredJudge(msgspec.Struct, frozen=True, rename="camel"):
    model: str
    fingerprint: str  # of its model, parameters and questions
    questions: tuple[Question, ...]
    exam: Score
    exam_served_by: tuple[str, ...] = ()


class Run(msgspec.Struct, frozen=True, rename="camel", kw_only=True):
    """A run's records and their context. LibreChat's harness has only `args` and `records`."""

    format_version: int = FORMAT_VERSION
    created_at: str | None = None
    args: dict[str, Any] = {}
    records: list[Record]
    production_records: list[Record] = []  # of the labels that shipped
    instructions: dict[str, str] = {}  # by variant
    prompt_settings: dict[str, str] = {}  # by variant, in words
    prompt_sources: dict[str, str] = {}  # by variant: its template, or its builder's name
    tuned_on: dict[str, list[str]] = {}  # the cases, by variant
    finalists: dict[str, int] = {}  # by tuned variant: how many have met its held-out cases
    same_requests: list[list[Arm]] = []  # groups of arms that only chance can part
    cases: dict[str, StoredCase] = {}
    judge: StoredJudge | None = None
    standards: Standards | None = None

    @classmethod
    def of(
        cls, sweep: Sweep, records: list[Record], judge: StoredJudge | None, args: dict[str, Any]
    ) -> "Run":
        ran, variants = {record.case_id for record in records}, sweep.variants.items()
        free_checks = [check.name for check in sweep.checks if not isinstance(check, JudgeCheck)]
        return cls(
            created_at=_iso(datetime.now(UTC)),
            args={
                "samples": sweep.samples,
                "model": next(iter(sweep.models), None),
                "models": list(sweep.models),
                "dry": False,
                "variants": list(sweep.variants),
                "cases": list(sweep.cases),
                **args,
            },
            records=[record for record in records if record.variant != PRODUCTION],
            production_records=[record for record in records if record.variant == PRODUCTION],
            tuned_on=sweep.tuned_on,
            finalists={name: tuning.finalist for name, tuning in sweep.tunings.items()},
            same_requests=sweep.same_requests,
            instructions={name: variant.instruction for name, variant in variants},
            prompt_settings={name: variant.prompt_settings for name, variant in variants},
            prompt_sources={name: variant.shareable_prompt_source for name, variant in variants},
            cases={
                name: StoredCase.of(case, sweep.batches[name])
                for name, case in sweep.cases.items()
                if name in ran
            },
            judge=judge,
            standards=Standards.of(sweep.suite, sweep.limits, free_checks),
        )

    @property
    def model(self) -> str:
        """The first model, which the others are compared with."""
        return str(self.args.get("model") or "unknown")

    def with_cases(self, corpus: Mapping[str, Case]) -> "Run":
        """Gives today's expectations and tags to the cases that are otherwise unchanged."""
        cases = {
            name: replace(stored, tags=case.tags, expectations=case.expectations)
            for name, stored in self.cases.items()
            if (case := corpus.get(name)) and case.fingerprint() == stored.fingerprint
        }
        return replace(self, cases=self.cases | cases)

    def without_judge(self) -> "Run":
        records, shipped = (
            [replace(record, judgement=None, grade=None) for record in own]
            for own in (self.records, self.production_records)
        )
        return replace(self, records=records, production_records=shipped, judge=None)

    def batch(self, record: Record) -> Batch | None:
        case = self.cases.get(record.case_id)
        return case.batches.get(record.step_id) if case else None


def load_run(path: Path) -> Run:
    name, text = relative_path(path), read_text(path, MAX_BYTES)
    try:
        version = msgspec.json.decode(text, type=_Version).format_version
        if version > FORMAT_VERSION:
            raise UserError(f"{name}: format {version} needs a newer pytest-activity-labels")
        run = msgspec.json.decode(text, type=Run)
    except (msgspec.DecodeError, RecursionError) as error:
        raise UserError(f"{name}: not a results file: {error}") from None
    seen = set()
    for index, record in enumerate(run.records):
        if (record.chain, record.step_id) in seen:
            raise UserError(f"{name}: records[{index}] repeats an earlier record's step")
        seen.add((record.chain, record.step_id))
    records = [_classified(replace(r, model=r.model or run.model)) for r in run.records]
    # LibreChat's harness has the labels that shipped only inside its records.
    labels = {(r.case_id, r.step_id): r.production for r in records if r.production}
    shipped = [Record(PRODUCTION, 1, *step, label) for step, label in labels.items()]
    return replace(run, records=records, production_records=run.production_records or shipped)


def save_run(run: Run, derived: dict[str, Any], folder: Path) -> Path:
    """Adds a file named by the time, unless the newest one differs only in its time."""
    fields = {field.encode_name: getattr(run, field.name) for field in msgspec.structs.fields(run)}
    text = msgspec.json.format(msgspec.json.encode(fields | derived)).decode() + "\n"
    if newest := newest_run(folder):
        with contextlib.suppress(UserError):
            if _TIME.sub("", read_text(newest, MAX_BYTES), 1) == _TIME.sub("", text, 1):
                return newest
    moment = datetime.fromisoformat(run.created_at) if run.created_at else datetime.now(UTC)
    while (path := folder / f"{re.sub('[:.]', '-', _iso(moment))}.json").exists():
        moment += timedelta(milliseconds=1)
    write_text(path, text)
    return path


def newest_run(folder: Path) -> Path | None:
    return max((path for path in folder.glob("*.json") if _NAME.fullmatch(path.name)), default=None)


class _Version(msgspec.Struct, rename="camel"):
    format_version: int = FORMAT_VERSION


def _iso(moment: datetime) -> str:
    return moment.isoformat(timespec="milliseconds").replace("+00:00", "Z")


def _classified(record: Record) -> Record:
    """Tell an empty reply from a failed call, which LibreChat's harness doesn't do."""
    if record.label or record.reply is not None or record.unanswered:
        return record
    error = record.error or "empty label"
    answered = error.startswith("empty")
    return replace(record, label=None, error=error, unanswered=not answered)
