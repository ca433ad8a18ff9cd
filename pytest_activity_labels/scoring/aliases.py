"""Notices when the replies under one model's name came from several models."""

from collections.abc import Iterable

from ..results.records import Record
from ..results.run import StoredJudge


def mixed_models(records: Iterable[Record], judge: StoredJudge | None) -> dict[str, list[str]]:
    """Lists the models that answered under each such name, as after an alias has moved."""
    served: dict[str, set[str | None]] = {}
    judge_name = f"the judge {judge.model}" if judge else ""
    for record in records:
        served.setdefault(record.model, set()).add(record.served_by)
        if judge and record.judgement:
            served.setdefault(judge_name, set(judge.exam_served_by)).add(record.judgement.served_by)
    known = {name: sorted(filter(None, models)) for name, models in served.items()}
    return {name: models for name, models in known.items() if len(models) > 1}
