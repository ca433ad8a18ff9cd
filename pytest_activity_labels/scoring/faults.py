"""An arm's commonest faults, each with a label that shows it."""

from collections.abc import Sequence

import msgspec

from ..checks.names import ANY, ERRORS, UNTRUTH
from ..results.records import Record
from .measures import Count, Measures


class Fault(msgspec.Struct, frozen=True):
    measure: str  # a flag, or `errors`
    count: Count
    example: Record


def commonest_faults(records: Sequence[Record], measures: Measures) -> list[Fault]:
    """The commonest kind of false label comes first, however rare it is."""
    counts = measures.count(records)
    numbers = {flag: counts[flag].flagged for flag in measures.within(ANY)}
    numbers[ERRORS] = counts[ERRORS].errors
    ranked = sorted(filter(numbers.get, numbers), key=lambda measure: -numbers[measure])
    false = [measure for measure in ranked if measure in measures.within(UNTRUTH)]

    faults: list[Fault] = []
    for measure in dict.fromkeys([*false[:1], *ranked]):
        wanted = "error" if measure == ERRORS else "flagged"
        shown = {fault.example.label for fault in faults}
        # A short label with few other flags shows the fault most plainly.
        example = min(
            (record for record in records if measures.results(record)[measure] == wanted),
            key=lambda r: (r.label in shown, len(r.findings), len(r.label or "")),
        )
        faults.append(Fault(measure, counts[measure], example))
    return faults
