"""Finds an earlier run's cases under the names that they have today."""

from collections.abc import Iterable

from msgspec.structs import replace

from ..corpus.batch import Batch
from ..results.run import Run, StoredCase
from ..suite.suite import Suite


def with_todays_names(run: Run, suite: Suite) -> Run:
    """Cases are matched by their batches, so that renaming them can't hide a regression."""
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
