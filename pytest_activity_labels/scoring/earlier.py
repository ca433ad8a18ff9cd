"""The base of a comparison: an earlier run, matched to today's, and what today's gives up."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping
from fractions import Fraction
from typing import Any, Literal

import msgspec
from msgspec.structs import replace

from ..checks.base import Batch
from ..recording.run import Run, StoredCase, StoredJudge, by_chain
from ..suite import BASELINE, Case, Suite, Variant
from ..support import UserError
from .measures import loss_in

WeakeningKind = Literal[
    "limit",  # loosened or removed
    "always",  # a check no longer fails its chain
    "settings",  # of a check
    "variant",  # removed, and nothing took its place
    # With any of these, a change of labels can't pass:
    "check",  # turned off
    "judge",  # removed or replaced
    "unjudged",  # today's judge hasn't read the earlier labels
    "samples",  # fewer
    "cases",  # under half of the earlier cases can be compared
]


class Earlier(msgspec.Struct, frozen=True):
    name: str  # of the file or the git revision
    run: Run
    unchanged: frozenset[str]  # the cases that are still in the corpus as they were
    left_out: dict[str, list[str]]  # the other cases, by the reason
    counterparts: dict[str, str]  # the earlier variant that each of today's is compared with
    removed: list[str]  # variants that have gone, with nothing in their place

    @classmethod
    def of(cls, name: str, run: Run, suite: Suite, variants: Mapping[str, Variant]) -> "Earlier":
        """`variants` are all of today's, whether or not this run selects them."""
        run, corpus = _with_todays_names(run, suite), suite.cases
        steps = {key.case: [r.step_id for r in own] for key, own in by_chain(run.records).items()}

        def is_same(case: Case) -> bool:
            if case.id in run.cases:
                return run.cases[case.id].fingerprint == case.fingerprint()
            return steps[case.id] == [step.id for step in case.steps]

        unchanged = frozenset(case for case in steps if case in corpus and is_same(corpus[case]))
        left_out = {
            "cases added": [case for case in corpus if case not in steps],
            "cases removed": [case for case in steps if case not in corpus],
            "cases changed": [case for case in steps if case in corpus and case not in unchanged],
        }
        return cls(name, run.with_cases(corpus), unchanged, left_out, *_match(run, variants))

    @property
    def samples(self) -> dict[str, int]:
        """How many samples each of today's variants had."""
        had = Counter(variant for variant, _ in {(r.variant, r.sample) for r in self.run.records})
        return {name: had[earlier] for name, earlier in self.counterparts.items()}

    def require_common(self, variants: Collection[str], cases: Collection[str]) -> None:
        """Call this first, so that a run that can't be compared stops before any call."""
        for kind, ours, theirs in (
            ("variant", variants, self.counterparts),
            ("unchanged case", cases, self.unchanged),
        ):
            if not any(name in theirs for name in ours):
                raise UserError(f"{self.name} has nothing in common with this run: no {kind}")


def _match(run: Run, today: Mapping[str, Variant]) -> tuple[dict[str, str], list[str]]:
    """Returns the counterparts, and the variants that were removed.

    A variant that has gone may live on, under a new name or promoted. If it doesn't, any new
    variant may have been swapped in for it, and is compared with it.
    """
    earlier = dict.fromkeys(record.variant for record in run.records)
    counterparts = {name: name for name in today if name in earlier}
    gone = []
    for old in (name for name in earlier if name not in today and name in run.instructions):
        heirs = [
            name
            for name, variant in today.items()
            if _is_same(run, old, variant) and not _is_same(run, name, variant)
        ]
        counterparts = dict.fromkeys(heirs, old) | counterparts
        gone += [] if heirs else [old]
    for name in (name for name in today if gone and name not in counterparts):
        counterparts[name] = BASELINE if BASELINE in gone else gone[0]
    return counterparts, [name for name in gone if name not in counterparts.values()]


def _is_same(run: Run, name: str, variant: Variant) -> bool:
    return (
        run.instructions.get(name) == variant.instruction
        and run.prompt_sources.get(name, "") == variant.shareable_prompt_source
        and run.prompt_settings.get(name) in (None, variant.prompt_settings)
    )


def _with_todays_names(run: Run, suite: Suite) -> Run:
    """Matches cases by their batches, so that renaming them can't hide a regression."""
    unmatched = {
        _content(stored.batches.values()): name
        for name, stored in run.cases.items()
        if name not in suite.cases or stored.fingerprint != suite.cases[name].fingerprint()
    }
    cases, places = dict(run.cases), {}
    renamed: dict[str, StoredCase] = {}
    for name, case in suite.cases.items() if unmatched else ():
        is_matched = name in run.cases and run.cases[name].fingerprint == case.fingerprint()
        old = None if is_matched else unmatched.pop(_content(suite.batches(name)), None)
        if old is not None:
            for old_step, step in zip(cases.pop(old).batches, case.steps, strict=True):
                places[old, old_step] = {"case_id": name, "step_id": step.id}
            renamed[name] = StoredCase.of(case, suite.batches(name))
    records = [
        replace(record, **places.get((record.case_id, record.step_id), {}))
        for record in run.records
        # A name may have passed from one case to another.
        if record.case_id not in renamed or (record.case_id, record.step_id) in places
    ]
    return replace(run, records=records, cases=cases | renamed)


def _content(batches: Iterable[Batch]) -> tuple[object, ...]:
    return tuple((batch.context, batch.calls, batch.omitted) for batch in batches)


class Weakening(msgspec.Struct, frozen=True, omit_defaults=True):
    kind: WeakeningKind
    name: str = ""  # of the measure, check or variant
    before: Any = None
    after: Any = None
    variants: tuple[str, ...] = ()  # those that it concerns, if not all


def weakenings(then: Run, now: Run, counterparts: Mapping[str, str]) -> list[Weakening]:
    """`counterparts` gives the earlier name of each of today's variants that has one."""
    found = []
    if then.judge and not is_same_judge(then.judge, now.judge):
        found.append(Weakening("judge", "", _judge_name(then.judge), _judge_name(now.judge)))
    if not (then.standards and now.standards):  # an older results file doesn't hold them
        return found

    old, new = then.standards, now.standards
    for name, settings in old.checks.items():
        if name not in new.checks:
            found.append(Weakening("check", name))
            continue
        found += (
            Weakening("settings", f"{name}.{key}", value, new.checks[name].get(key))
            for key, value in settings.items()
            if value != new.checks[name].get(key)
        )
    found += (Weakening("always", name) for name in old.always if name not in new.always)
    return [*found, *_limits(old.limits, new.limits, counterparts)]


def raised_limits(then: Run, now: Run, variant: str, earlier: str) -> list[str]:
    """The measures whose limit the change raises or adds, for one of today's variants."""
    if not (then.standards and now.standards):
        return []
    old, new = then.standards.limits.get(earlier, {}), now.standards.limits.get(variant, {})
    return [m for m in new if m not in old or Fraction(new[m]) > Fraction(old[m])]


def is_same_judge(one: StoredJudge | None, other: StoredJudge | None) -> bool:
    """The same questions, parameters and name, and the same model behind that name."""
    if one is None or other is None:
        return False
    models = {*one.exam_served_by, *other.exam_served_by}
    return one.fingerprint == other.fingerprint and len(models) <= 1


def _judge_name(judge: StoredJudge | None) -> str | None:
    if judge and judge.exam_served_by not in ((), (judge.model,)):
        return f"{judge.model} ({judge.exam_served_by[0]})"
    return judge.model if judge else None


def _limits(
    old: Mapping[str, Mapping[str, str]],
    new: Mapping[str, Mapping[str, str]],
    counterparts: Mapping[str, str],
) -> Iterator[Weakening]:
    """A change that several variants share is listed once."""
    changes: dict[tuple[str, str, str | None], list[str]] = {}
    for variant, earlier in counterparts.items():
        for measure, before in old.get(earlier, {}).items():
            after = new.get(variant, {}).get(measure)
            if after is None or loss_in(measure, Fraction(after) - Fraction(before)) > 0:
                changes.setdefault((measure, before, after), []).append(variant)
    for change, variants in changes.items():
        yield Weakening("limit", *change, tuple(variants))
