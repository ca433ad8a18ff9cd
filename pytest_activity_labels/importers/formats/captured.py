"""Label requests as production sent them, such as those in LibreChat's captured.json."""

import re
from collections.abc import Iterator
from typing import Any

from ...suite import Step
from ...suite.prompt import batch_of, without_previous
from ...support import UserError, digest
from ..events import AgentRun, InputFile, LoggedBatch, ToolCall, ToolResult
from ..messages.envelopes import conversations_in

NAME = "LibreChat's captured.json"
_CALL_LINE = re.compile(r"^- [\w.:/-]+\(", re.MULTILINE)


def recognises(row: Any) -> bool:
    """Other files have a `prompt` too, and there it is what a person typed."""
    match row:
        case [{"prompt": prompt} as first, *_] if "productionLabel" in first:
            return True
        case [{"prompt": str(prompt)} as first, *_]:
            return is_label_prompt(prompt) and not any(conversations_in(first))
    return False


def read(row: Any, file: InputFile) -> Iterator[AgentRun | LoggedBatch]:
    for index, step in enumerate(row):
        prompt = step.get("prompt") if isinstance(step, dict) else None
        if not (isinstance(prompt, str) and without_previous(prompt).strip()):
            raise UserError(f"[{index}] has no `prompt` text")
    key = digest([step["prompt"] for step in row])
    yield AgentRun("captured", key, f"the captured prompts in {file.name}", place=file.new_place())
    for step in row:
        label = step.get("productionLabel")
        batch = batch_from_prompt(step["prompt"], label if isinstance(label, str) else None)
        batch.id = str(step.get("id") or "")
        yield batch


def is_label_prompt(text: str) -> bool:
    return text.rstrip().endswith(("Header:", "Label:")) and bool(_CALL_LINE.search(text))


def batch_from_prompt(prompt: str, label: str | None) -> LoggedBatch:
    """The calls are read back from the prompt, so that they can be masked and compared."""
    prompt = without_previous(prompt)
    shown = batch_of(Step(verbatim=prompt), len(prompt))
    calls = [ToolCall("", c.name, c.input, ToolResult("", c.output, c.failed)) for c in shown.calls]
    return LoggedBatch(calls, shown.context, label=label, prompt=prompt)
