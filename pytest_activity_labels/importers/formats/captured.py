"""The captured.json of LibreChat's harness: label requests as production sent them."""

from collections.abc import Iterator
from typing import Any

from ...suite.batch import without_previous
from ...support.errors import UserError
from ...support.text import digest
from ..events import AgentRun, InputFile, LoggedBatch
from ..messages.envelopes import conversations_in
from ..prompts import batch_from_prompt, is_label_prompt

NAME = "LibreChat's captured.json"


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
