"""What the model is shown of one step, and the label in its reply, as in production."""

import json
import re
from collections.abc import Iterator, Sequence
from typing import Any

import msgspec

from ..checks.base import Batch, Call
from ..support import counted, javascript
from ..support.javascript import clip
from .cases import Entry, Step

HEADING = "What it called, and what came back (do not restate these):"
CUE = "Header:"
PREVIOUS_HEADING = "Previous headers in this run (most recent last):"
MAX_CALLS = 12
MAX_THOUGHTS = 4
CONTEXT_LIMIT = 200

_INTENT = "Intent (assistant's last message): "
_THOUGHTS = "Reasoning excerpts:"

_END = object()
_PREVIOUS_SECTION = re.compile(rf"\A\s*{re.escape(PREVIOUS_HEADING)}\r?\n(- .*\n)*(\r?\n)*")
_CALLS_HEADING = re.compile(rf"^(?:{re.escape(HEADING)}|Tool calls:)(?=\r?\n\s*- )", re.MULTILINE)
_CUE = re.compile(r"^(?:Header|Label):(?=\s*\Z)", re.MULTILINE)
_CALL_START = re.compile(r"^- ([\w.:/-]+)\(", re.MULTILINE)
_ENDING = re.compile(r"(\n- …and (\d{1,9}) more tool calls?)?(\r?\n\r?\n(?:Header|Label):)?\Z")
MAX_LENGTH = 200

_OUTER_QUOTES = re.compile(r"""\A["']|["']\Z""")
_CODE_FENCE = re.compile(r"```(?:json)?(.*)```", re.DOTALL | re.IGNORECASE)


def batch_of(step: Step, limit: int) -> Batch:
    if step.payload is None:
        return _parse_captured(without_previous(step.verbatim or ""))
    entries = step.payload.entries
    intent = clip(step.payload.last_assistant_text or "", CONTEXT_LIMIT)
    excerpts = step.payload.thinking_excerpts or ()
    thoughts = tuple(clip(thought, limit) for thought in excerpts[:MAX_THOUGHTS])
    return Batch(
        context=_context(intent, thoughts),
        calls=tuple(_call(entry, limit) for entry in entries[:MAX_CALLS]),
        tools=tuple(dict.fromkeys(javascript.well_formed(entry.tool_name) for entry in entries)),
        omitted=max(0, len(entries) - MAX_CALLS),
        intent=intent,
        thoughts=thoughts,
    )


def is_understood(step: Step, batch: Batch) -> bool:
    """Whether the batch holds all of the step. A verbatim prompt may have unparsed text."""
    if step.verbatim is None:
        return True
    context = batch.context.replace("\r\n", "\n")
    return bool(batch.calls) and context == _context(batch.intent, batch.thoughts)


def reworded(prompt: str, heading: str | None, cue: str | None) -> str:
    """Replace LibreChat's heading and cue in a captured prompt. None leaves one as it is."""
    if heading is not None and (found := _CALLS_HEADING.search(prompt)):
        rest = prompt[found.end() :]
        prompt = prompt[: found.start()] + (heading + rest if heading else rest.lstrip())
    if cue is not None and (found := _CUE.search(prompt)):
        start = prompt[: found.start()]
        prompt = start + cue + prompt[found.end() :] if cue else start.rstrip()
    return prompt


def without_previous(prompt: str) -> str:
    """A captured prompt without the earlier labels that it was captured with."""
    return javascript.well_formed(_PREVIOUS_SECTION.sub("", prompt))


def render_value(value: Any, limit: int) -> str:
    """A tool's input or output, as the prompt shows it."""
    if value is None or isinstance(value, str):
        return clip(value or "", limit)
    return clip(summary_of(value, limit) or javascript.stringify(value), limit)


def summary_of(whole: Any, limit: int) -> str | None:
    """The placeholder for a structured value that is too large to show, or None if it fits."""
    budget = 4 * limit
    waiting: list[Iterator[Any]] = [iter([whole])]
    while waiting:
        value = next(waiting[-1], _END)
        if value is _END:
            waiting.pop()
        elif budget <= 0:
            return f"[Array({len(whole)})]" if isinstance(whole, list) else "[Object]"
        elif isinstance(value, str):
            budget -= min(limit, javascript.length(value[:limit]))
        else:
            budget -= 8
            if isinstance(value, dict):
                waiting.append(map(value.get, javascript.keys(value)))
            elif isinstance(value, list):
                waiting.append(iter(value))
    return None


def _call(entry: Entry, limit: int) -> Call:
    failed = entry.status == "error"
    error = "unknown error" if entry.error is None else entry.error
    return Call(
        name=javascript.well_formed(entry.tool_name),
        input=render_value(entry.tool_input, limit),
        output=render_value(error if failed else entry.tool_output, limit),
        failed=failed,
    )


def _context(intent: str, thoughts: tuple[str, ...]) -> str:
    sections = []
    if intent:
        sections.append(_INTENT + intent)
    if thoughts:
        sections.append("\n- ".join([_THOUGHTS, *thoughts]))
    return "\n\n".join(sections)


def _parse_context(context: str) -> tuple[str, tuple[str, ...]]:
    """Split the context into intent and thoughts. A bullet in a thought starts a new one."""
    text = "\n\n" + context.replace("\r\n", "\n")
    intent, _, thoughts = text.partition(f"\n\n{_THOUGHTS}\n- ")
    return intent.partition(_INTENT)[2], tuple(thoughts.split("\n- ")) if thoughts else ()


def _parse_captured(prompt: str) -> Batch:
    """Recover the batch from the text of a captured prompt."""
    prompt = prompt.rstrip()
    ending = _ENDING.search(prompt)
    assert ending  # every part of the pattern is optional
    prompt = prompt[: ending.start()]
    heading = _CALLS_HEADING.search(prompt)
    before = prompt[: heading.start()] if heading else ""
    lead, *parts = _CALL_START.split(prompt[heading.end() :] if heading else prompt)
    calls: list[Call] = []
    for name, rest in zip(parts[::2], parts[1::2], strict=True):
        given, arrow, outcome = rest.partition(") →")
        if calls and not arrow:  # a line of the last call's output that only looks like a call
            last = calls.pop()
            calls.append(msgspec.structs.replace(last, output=f"{last.output}\n- {name}({rest}"))
            continue
        output = outcome.strip().removeprefix("ERROR:")
        calls.append(Call(name, given, output.strip(), failed=output != outcome.strip()))
    tools = tuple(dict.fromkeys(call.name for call in calls))
    context = (before + lead).strip()
    return Batch(context, tuple(calls), tools, int(ending[2] or 0), *_parse_context(context))


def build_prompt(
    step: Step, batch: Batch, earlier: Sequence[str], heading: str | None, cue: str | None
) -> str:
    """A heading or cue of None means LibreChat's default, or a captured prompt's own."""
    sections = [_previous(earlier)]
    if step.verbatim is not None:
        sections.append(reworded(without_previous(step.verbatim), heading, cue))
    else:
        calls = _calls(batch, HEADING if heading is None else heading)
        sections += [batch.context, calls, CUE if cue is None else cue]
    return "\n\n".join(filter(None, sections))


def _previous(earlier: Sequence[str]) -> str:
    labels = filter(None, (clip(javascript.collapse(label), CONTEXT_LIMIT) for label in earlier))
    lines = [f"- {label}" for label in labels]
    return "\n".join([PREVIOUS_HEADING, *lines]) if lines else ""


def _calls(batch: Batch, heading: str) -> str:
    lines = [
        f"- {call.name}({call.input}) → {'ERROR: ' if call.failed else ''}{call.output}"
        for call in batch.calls
    ]
    if batch.omitted:
        lines.append(f"- …and {counted(batch.omitted, 'more tool call')}")
    return "\n".join(filter(None, [heading, *lines])) if lines else ""


def label_in(text: str) -> str:
    return clip(_OUTER_QUOTES.sub("", javascript.collapse(text)).strip(" "), MAX_LENGTH)


def label_in_json(text: str, field: str) -> str:
    """The text of a field, or of a nested one such as `result.label`. Raises ValueError."""
    fenced = _CODE_FENCE.fullmatch(text.strip())
    try:
        value = json.loads(fenced[1] if fenced else text)
    except (ValueError, RecursionError):
        raise ValueError("the reply isn't valid JSON") from None
    for key in [field] if isinstance(value, dict) and field in value else field.split("."):
        if not isinstance(value, dict) or key not in value:
            raise ValueError(f"the reply's JSON has no field `{field}`")
        value = value[key]
    if not isinstance(value, str):
        raise ValueError(f"the reply's field `{field}` isn't text")
    return clip(javascript.collapse(value), MAX_LENGTH)
