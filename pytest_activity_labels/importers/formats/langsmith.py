"""LangSmith's runs, as it exports them or as its client sends them: a post, and then a patch."""

import contextlib
from collections.abc import Iterator
from datetime import UTC, datetime
from typing import Any

from ..events import AgentRun, InputFile
from ..values import objects_in
from . import traces
from .spans import Kind, Span, describe

NAME = "LangSmith's runs"

_KINDS: dict[str, Kind] = {"tool": "tool", "llm": "model"}


def recognises(row: Any) -> bool:
    keys = row.keys() if isinstance(row, dict) else set()
    return "trace_id" in keys and bool({"run_type", "parent_run_id"} & keys)


def read(row: Any, file: InputFile) -> Iterator[AgentRun | Span]:
    trace = str(row["trace_id"])
    yield AgentRun("langsmith", trace, f"the LangSmith trace {trace}", arrange=traces.arrange)
    key = "run", str(row.get("id"))
    position = file.memory["rows"] = file.memory.get("rows", 0) + 1
    given = {name: value for name, value in row.items() if value is not None}
    row = file.memory.pop(key, {"position": position}) | given
    if row.get("operation") == "post" and not (row.get("outputs") or row.get("error")):
        file.memory[key] = row  # the patch has the rest
        return
    start, output = _time(row.get("start_time"), row["position"]), row.get("outputs")
    kind = _KINDS.get(str(row.get("run_type")), "other")
    end = _time(row.get("end_time"), position)
    span = Span(str(row.get("id")), str(row.get("parent_run_id")), kind, start, end)
    if kind == "tool" and isinstance(output, dict) and output.keys() == {"output"}:
        output = output["output"]
    error = str(row["error"]) if row.get("error") else None
    yield describe(span, str(row.get("name")), {}, (row.get("inputs"), output), error)
    for child in filter(recognises, objects_in(row.get("child_runs"))):
        yield from read(child, file)


def _time(written: Any, position: int) -> float:
    """Without times, the order of the rows stands in."""
    with contextlib.suppress(ValueError):
        moment = datetime.fromisoformat(str(written))
        return moment.replace(tzinfo=moment.tzinfo or UTC).timestamp()
    return position
