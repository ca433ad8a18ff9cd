"""LibreChat's conversation export. Each batch gets the context that production gave it."""

import re
from collections import deque
from collections.abc import Iterator
from typing import Any

from ...suite.prompt import MAX_THOUGHTS
from ..events import AgentRun, InputFile, LoggedBatch, Skipped, ToolCall, ToolResult
from ..values import decoded, objects_in, output_of

NAME = "LibreChat's JSON export"

ContentPart = dict[str, Any]

_HANDOFF = "lc_transfer_to_"
_FAILURES = ("Error:", "Error processing tool", "Blocked: ", "STOP. The user")
_RETRY_HINT = re.compile(r"\s*Please fix your mistakes\.\s*\Z")


def recognises(row: Any) -> bool:
    match row:
        case {"messagesTree": _}:
            return True
        case {"conversationId": _, "messages": messages}:
            return not any("role" in m and "messageId" not in m for m in objects_in(messages))
    return False


def read(row: Any, file: InputFile) -> Iterator[AgentRun | LoggedBatch | Skipped]:
    """Production forgets earlier labels with each response, so a response is a run."""
    conversation = str(row.get("conversationId"))
    waiting = objects_in(row.get("messagesTree") or row.get("messages"))[::-1]
    while waiting:
        message = waiting.pop()
        waiting += objects_in(message.get("children"))[::-1]
        if not message.get("isCreatedByUser"):
            key = f"{conversation}/{message['messageId']}" if "messageId" in message else ""
            description = f"a response in the LibreChat conversation {conversation}"
            yield AgentRun("librechat", key, description, place=file.new_place())
            yield from _Response(objects_in(message.get("content"))).batches()


def bare_error(output: str) -> str:
    """A tool's error as the label prompt has it, without the words meant for the agent."""
    error = output.removeprefix("Error: ")
    return output if error == output else _RETRY_HINT.sub("", error)


class _Response:
    def __init__(self, parts: list[ContentPart]) -> None:
        self._parts = parts
        agents = {_agent(part) for part in parts} | {""}
        self._intents = dict.fromkeys(agents, "")
        self._thoughts = {agent: deque[str](maxlen=MAX_THOUGHTS) for agent in agents}

    def batches(self) -> Iterator[LoggedBatch | Skipped]:
        # Other agents may write between a call and its label, so such a call waits for the label.
        last_label = {
            call_id: index
            for index, part in enumerate(self._parts)
            if _is_batch_label(part)
            for call_id in _labelled_ids(part)
        }
        labelled: list[ContentPart] = []
        unlabelled: list[ContentPart] = []
        for index, part in enumerate(self._parts):
            kind = part.get("type")
            if kind == "tool_call" and isinstance(part.get("tool_call"), dict):
                has_label = last_label.get(_call_id(part), -1) > index
                if unlabelled and (has_label or _agent(part) != _agent(unlabelled[0])):
                    yield from self._batch(unlabelled)
                    unlabelled = []
                (labelled if has_label else unlabelled).append(part)
            elif _is_batch_label(part):
                if ids := _labelled_ids(part):
                    yield from self._batch([p for p in labelled if _call_id(p) in ids], part)
                    labelled = [p for p in labelled if _call_id(p) not in ids]
                else:
                    yield from self._batch(unlabelled, part)
                    unlabelled = []
            elif kind in ("text", "think") and (text := _text(part.get(kind)).strip()):
                yield from self._batch(unlabelled)
                unlabelled = []
                self._note(part, text)
            if kind == "activity_label":
                yield from self._batch(unlabelled)
                unlabelled = []
                for thoughts in self._thoughts.values():
                    thoughts.clear()
        yield from self._batch(unlabelled)

    def _note(self, part: ContentPart, text: str) -> None:
        """Keeps a text or thought for its agent's next batch. With no agent, it applies to all."""
        for agent in {_agent(part), ""} if _agent(part) else self._intents:
            if part["type"] == "think":
                self._thoughts[agent].append(text)
            else:
                self._intents[agent] = "" if part.get("phase") == "final_answer" else text
                self._thoughts[agent].clear()

    def _batch(
        self, parts: list[ContentPart], label: ContentPart | None = None
    ) -> Iterator[LoggedBatch | Skipped]:
        if not parts:
            return
        calls = [_call(part["tool_call"], is_finished=label is not None) for part in parts]
        if any(call.name.startswith(_HANDOFF) for call in calls):
            yield Skipped("batches with a handoff, which production doesn't label")
            return
        label = label or {}
        _mark_failures([call.result for call in calls if call.result], label.get("status"))
        agent = _agent(label) or _agent(parts[0])
        shown = None if label.get("pending") else _text(label.get("activity_label"))
        yield LoggedBatch(calls, self._intents[agent], list(self._thoughts[agent]), shown)
        self._thoughts[agent].clear()


def _call(fields: dict[str, Any], is_finished: bool) -> ToolCall:
    call_id = str(fields.get("id") or "")
    if isinstance(fields.get("function"), dict):  # the Assistants endpoint
        fields = fields["function"] | {"args": fields["function"].get("arguments")}
    output = output_of(fields.get("output"))
    result = ToolResult(call_id, output) if output is not None or is_finished else None
    return ToolCall(call_id, str(fields.get("name") or ""), decoded(fields.get("args")), result)


def _mark_failures(results: list[ToolResult], status: Any) -> None:
    """The label's status says whether none, all or some failed. The text says which."""
    failed = [r for r in results if isinstance(r.output, str) and r.output.startswith(_FAILURES)]
    if status == "partial" and len(failed) == len(results):  # one of them only quotes an error
        sure = [r for r in failed if _RETRY_HINT.search(r.output) or r.output[:6] != "Error:"]
        failed = sure or failed
    for result in results:
        result.failed = status == "failed" or (status != "ok" and any(r is result for r in failed))
        if result.failed and isinstance(result.output, str):
            result.output = bare_error(result.output)


def _is_batch_label(part: ContentPart) -> bool:
    return part.get("type") == "activity_label" and part.get("activity_label_type") != "phase"


def _labelled_ids(label: ContentPart) -> set[str]:
    ids = label.get("tool_call_ids")
    return set(map(str, ids)) if isinstance(ids, list) else set()


def _call_id(part: ContentPart) -> str:
    return str(part["tool_call"].get("id"))


def _agent(part: ContentPart) -> str:
    return str(part.get("agentId") or "")


def _text(text: Any) -> str:
    text = text.get("value") if isinstance(text, dict) else text
    return text if isinstance(text, str) else ""
