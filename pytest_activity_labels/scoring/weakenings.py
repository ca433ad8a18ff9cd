"""Where a run checks its labels less strictly than its base did."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from typing import Any, Literal

import msgspec

from ..recording.run import Run, StoredJudge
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
