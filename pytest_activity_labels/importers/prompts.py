"""Label requests that were captured as production sent them."""

import re

from ..suite.batch import batch_of, without_previous
from ..suite.cases import Step
from .events import LoggedBatch, ToolCall, ToolResult

_CALL_LINE = re.compile(r"^- [\w.:/-]+\(", re.MULTILINE)


def is_label_prompt(text: str) -> bool:
    return text.rstrip().endswith(("Header:", "Label:")) and bool(_CALL_LINE.search(text))


def batch_from_prompt(prompt: str, label: str | None) -> LoggedBatch:
    """The calls are read back from the prompt, so that they can be masked and compared."""
    prompt = without_previous(prompt)
    shown = batch_of(Step(verbatim=prompt), len(prompt))
    calls = [ToolCall("", c.name, c.input, ToolResult("", c.output, c.failed)) for c in shown.calls]
    return LoggedBatch(calls, shown.context, label=label, prompt=prompt)
