"""Finds variant settings that change no prompt, so that nobody compares a prompt with itself."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from typing import TypeVar

from msgspec.structs import replace

from ..checks.base import Batch
from ..support.errors import UserError
from ..support.text import counted, listed
from .batch import CHAR_LIMIT, batch_of, is_understood
from .cases import Case, Step
from .variants import PREVIOUS_LABELS, Variant

T = TypeVar("T")
_Steps = dict[str, tuple[Step, Batch]]  # by `case/step`

_NAMED_STEPS = 3


def check_settings(
    variants: Mapping[str, Variant] | Iterable[Variant],
    cases: Mapping[str, Case] | Iterable[Case],
    char_limit: int = CHAR_LIMIT,
) -> list[str]:
    """A note for each setting that some steps ignore. Raises UserError if all steps must."""
    variants, cases = _values(variants), _values(cases)
    if not cases:
        return []
    steps: _Steps = {}
    if any(v.own_prompt or v.heading is not None or v.cue is not None for v in variants):
        steps = {f"{c.id}/{s.id}": (s, batch_of(s, char_limit)) for c in cases for s in c.steps}
    longest = max(len(case.steps) for case in cases)
    affected = defaultdict(list)
    for variant in variants:
        _require_repeatable(variant, steps)
        for finding in (
            *_unused_window(variant, longest),
            *_unused_wording(variant, steps),
            *_unused_own_prompt(variant, steps),
        ):
            affected[finding].append(variant.name)
    notes = [
        f"`{setting}` of {listed(names)} has no effect {where}."
        for (setting, where), names in affected.items()
    ]
    captured = sum(step.verbatim is not None for case in cases for step in case.steps)
    if captured and char_limit != CHAR_LIMIT:
        notes.append(
            f"`char_limit` has no effect on {counted(captured, 'verbatim step')}: a captured "
            "prompt is already clipped."
        )
    return notes


def _require_repeatable(variant: Variant, steps: _Steps) -> None:
    """Refuse a prompt that differs on each call: its recordings could never be replayed."""
    if not variant.own_prompt:
        return
    first = next((step for step in steps.values() if is_understood(*step)), None)
    if first and variant.prompt(*first, ()) != variant.prompt(*first, ()):
        raise UserError(
            f"{variant.own_prompt.name} gives another message each time for the same step, so "
            "no recording could be replayed. Leave out times and random values."
        )


def _unused_window(variant: Variant, longest: int) -> Iterator[tuple[str, str]]:
    window = variant.previous_labels
    if window == PREVIOUS_LABELS:
        return
    if longest - 1 <= min(PREVIOUS_LABELS, longest if window is None else window):
        yield "previous_labels", f"here: no case has more than {counted(longest, 'step')}"


def _unused_wording(variant: Variant, steps: _Steps) -> Iterator[tuple[str, str]]:
    for setting, unset, other in (
        ("heading", replace(variant, heading=None), replace(variant, heading="\0")),
        ("cue", replace(variant, cue=None), replace(variant, cue="\0")),
    ):
        if getattr(variant, setting) is None:
            continue
        # If a dummy value gives the same prompt, the step has no heading or cue to replace.
        missed = _with_same_prompt(variant, other, steps)
        yield from _missed(
            variant,
            setting,
            missed,
            steps,
            f"the prompt has no {setting} of LibreChat's to replace",
        )
        if same := [n for n in _with_same_prompt(variant, unset, steps) if n not in missed]:
            yield setting, f"on {_some(same, steps)}: the prompt has that {setting} anyway"


def _unused_own_prompt(variant: Variant, steps: _Steps) -> Iterator[tuple[str, str]]:
    if variant.own_prompt:
        missed = {name: step for name, step in steps.items() if not is_understood(*step)}
        reason = "the verbatim prompt isn't in LibreChat's form, so it is sent as captured"
        yield from _missed(variant, variant.own_prompt.setting, missed, steps, reason)


def _missed(
    variant: Variant, setting: str, missed: _Steps, steps: _Steps, reason: str
) -> Iterator[tuple[str, str]]:
    if len(missed) == len(steps):
        raise UserError(
            f"variants.yaml: `{setting}` of the variant `{variant.name}` can have no effect: in "
            f"every step {reason}. Remove the setting, or add steps with a `payload`."
        )
    if missed:
        yield setting, f"on {_some(list(missed), steps)}: {reason}"


def _with_same_prompt(one: Variant, other: Variant, steps: _Steps) -> _Steps:
    return {n: s for n, s in steps.items() if one.prompt(*s, ()) == other.prompt(*s, ())}


def _some(names: list[str], steps: _Steps) -> str:
    more = ", …" if len(names) > _NAMED_STEPS else ""
    return f"{len(names)} of {counted(len(steps), 'step')} ({listed(names[:_NAMED_STEPS])}{more})"


def _values(items: Mapping[str, T] | Iterable[T]) -> list[T]:
    return list(items.values() if isinstance(items, Mapping) else items)
