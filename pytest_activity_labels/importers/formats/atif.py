"""Trajectories in the Agent Trajectory Interchange Format."""

from collections.abc import Iterator
from typing import Any

from ..events import AgentRun, Event, InputFile, Thought, ToolCall, ToolResult, Turn
from ..messages import events_of, shipped_label
from ..values import decoded, first_of, objects_in, output_of

NAME = "ATIF trajectories"


def recognises(row: Any) -> bool:
    match row:
        case {"schema_version": _, "steps": [{"source": _}, *_]}:
            return True
    return False


def read(row: Any, file: InputFile) -> Iterator[AgentRun | Event]:
    key = str(first_of(row, "trajectory_id", "session_id") or "")
    yield AgentRun("atif", key, f"the trajectory {key or file.name}", place=file.new_place())
    for step in objects_in(row["steps"]):
        if step.get("source") in ("user", "agent"):
            yield from events_of({"role": step["source"], "content": step.get("message")})
        if step.get("source") == "agent":
            yield Thought(str(step.get("reasoning_content") or ""))
            yield from _calls(step)
            yield Turn()
    for inner in filter(recognises, objects_in(row.get("subagent_trajectories"))):
        yield from read(inner, file)


def _calls(step: dict[str, Any]) -> Iterator[ToolCall]:
    """Results with no id go to the last calls in order, since one screen may answer them all."""
    calls = objects_in(step.get("tool_calls"))
    seen = objects_in(step.get("observation"))
    results = [result for one in seen for result in objects_in(one.get("results"))]
    by_id = {str(r["source_call_id"]): r for r in results if r.get("source_call_id")}
    unnamed = [result for result in results if not result.get("source_call_id")]
    waiting = [i for i, call in enumerate(calls) if str(call.get("tool_call_id")) not in by_id]
    by_index = dict(zip(waiting[-len(unnamed) :], unnamed, strict=False))
    for index, call in enumerate(calls):
        call_id, result = str(call.get("tool_call_id")), None
        if (found := by_id.get(call_id, by_index.get(index, {} if unnamed else None))) is not None:
            extra = next(iter(objects_in(found.get("extra"))), {})
            failed = first_of(extra | found, "is_error", "tool_result_is_error")
            result = ToolResult(call_id, output_of(found.get("content")), bool(failed) or None)
        name, given = str(call.get("function_name") or ""), decoded(call.get("arguments"))
        yield ToolCall(call_id, name, given, result, shipped_label(step))
