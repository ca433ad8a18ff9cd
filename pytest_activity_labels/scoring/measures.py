"""What can be counted over steps, gated and compared: each flag, each family, and a few more."""

from collections import Counter
from collections.abc import Iterable, Sequence

import msgspec

from ..checks import Check
from ..checks.names import ANY, ERRORS, FORM, SUBSTANCE, TEMPLATE, TOP_OPENER
from ..results.records import Record

FAMILIES = (FORM, SUBSTANCE)
# A label that the judge couldn't read is an error for these, because they rest on its answer.
NEED_THE_JUDGE = (ANY, SUBSTANCE, ERRORS)


class Count(msgspec.Struct, frozen=True):
    flagged: int
    errors: int  # an error counts against every rate
    steps: int  # those where the measure applies

    @property
    def total(self) -> int:
        return self.flagged + self.errors

    @property
    def rate(self) -> float | None:
        return self.total / self.steps if self.steps else None


class Measures:
    def __init__(self, checks: Sequence[Check]) -> None:
        self.flags = [check.name for check in checks]
        self.compared = [ANY, *FAMILIES, *self.flags]
        self._families = {check.name: check.family for check in checks if check.name != TEMPLATE}
        self._raised: dict[frozenset[str], frozenset[str]] = {}

    def in_family(self, family: str) -> list[str]:
        return [flag for flag, own in self._families.items() if own == family]

    def raised_by(self, flags: frozenset[str]) -> frozenset[str]:
        """The measures that a label with these flags counts against."""
        if flags not in self._raised:
            families = {self._families[flag] for flag in flags if flag in self._families}
            self._raised[flags] = flags.union(families, [ANY] if families else [])
        return self._raised[flags]

    def count(self, records: Sequence[Record]) -> dict[str, Count]:
        """By measure."""
        flagged, errors, skipped = Counter[str](), Counter[str](), Counter[str]()
        # Most records are alike in these respects, so each kind is looked at once.
        kinds = Counter(
            (frozenset(r.findings), r.not_applicable, r.error is not None, bool(r.judge_error))
            for r in records
        )
        for (flags, not_applicable, has_no_label, is_unjudged), number in kinds.items():
            in_error = [*self.compared, ERRORS] if has_no_label else NEED_THE_JUDGE * is_unjudged
            errors.update(dict.fromkeys(in_error, number))
            flagged.update(dict.fromkeys(self.raised_by(flags).difference(in_error), number))
            skipped.update(dict.fromkeys(not_applicable, number))
        flagged[TOP_OPENER] = max(openers(records).values(), default=0)
        errors[TOP_OPENER] = errors[FORM]
        return {
            measure: Count(flagged[measure], errors[measure], len(records) - skipped[measure])
            for measure in [*self.compared, ERRORS, TOP_OPENER]
        }


def counts_against_any(record: Record) -> bool:
    return record.error is not None or len(record.findings) > (TEMPLATE in record.findings)


def openers(records: Iterable[Record]) -> Counter[str]:
    return Counter(record.first_word.casefold() for record in records if record.first_word)
