"""What can be counted over steps, gated and compared. An error counts against every rate."""

from collections import Counter
from collections.abc import Sequence

from ..checks.names import ANY, ERRORS, TOP_OPENER
from ..results.records import Record

OFTEN_FINE = "template"  # so `any` leaves it out


def counts_against(record: Record, measure: str) -> bool:
    if record.error is not None:
        return True
    if measure == ANY:
        return len(record.findings) > (OFTEN_FINE in record.findings)
    return measure in record.findings


def count(records: Sequence[Record], measure: str) -> int:
    if measure == TOP_OPENER:
        return max(openers(records).values(), default=0) + count(records, ERRORS)
    return sum(counts_against(record, measure) for record in records)


def openers(records: Sequence[Record]) -> Counter[str]:
    return Counter(record.first_word.casefold() for record in records if record.first_word)
