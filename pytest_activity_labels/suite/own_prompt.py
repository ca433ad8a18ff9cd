"""A user message that the project builds itself, with a template or a function."""

import inspect
import tokenize
import traceback
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import msgspec

from ..checks.base import Batch
from ..support import UserError, javascript, listed, relative_path
from . import sources
from .cases import Step

NAMES = ("calls", "omitted", "intent", "thoughts", "previous_labels")
MAX_LENGTH = 1_000_000


class OwnPrompt(msgspec.Struct, frozen=True):
    setting: str  # `template` or `builder`
    name: str  # as written in variants.yaml
    file: Path
    text: str  # the file's content
    reads_previous_labels: bool
    render: Callable[[dict[str, Any]], object]

    def message(self, step: Step, batch: Batch, earlier: Sequence[str]) -> str:
        values = (list(batch.calls), batch.omitted, batch.intent, list(batch.thoughts), [*earlier])
        try:
            message = self.render(dict(zip(NAMES, values, strict=True)))
        except (Exception, SystemExit) as error:
            frames = traceback.extract_tb(error.__traceback__)
            lines = [frame.lineno for frame in frames if frame.filename == str(self.file)]
            problem = f"{type(error).__name__}: {error}"
            problem += f". There are: {listed(NAMES)}" if "is undefined" in problem else ""
            raise self._error(step, problem, lines[-1] if lines else None) from None
        if not isinstance(message, str):
            raise self._error(step, f"the message must be text, not {type(message).__name__}")
        if len(message) > MAX_LENGTH:
            raise self._error(step, f"the message is over the limit of {MAX_LENGTH:,} characters")
        if not message.strip():
            raise self._error(step, "the message is empty")
        return javascript.well_formed(message)

    def _error(self, step: Step, problem: str, line: int | None = None) -> UserError:
        place = relative_path(self.file) + (f":{line}" if line else "")
        return UserError(f"{place}: on the step `{step.id}`: {problem}")


def load_builder(reference: str, root: Path) -> OwnPrompt:
    """Load the function. It is called with only the values that it has parameters for."""
    found = sources.load(reference, root)
    function = found.value
    if not callable(function):
        raise UserError(f"{reference} is a {type(function).__name__}, not a function")
    if inspect.iscoroutinefunction(function):
        raise UserError(f"{reference} is async. Name a plain function that runs it")
    wanted: list[str] = []
    for name, parameter in inspect.signature(function).parameters.items():
        if parameter.kind is parameter.VAR_KEYWORD:
            wanted += NAMES
        elif name in NAMES:
            wanted.append(name)
        elif parameter.default is parameter.empty:
            raise UserError(f"{reference}: unknown parameter `{name}`. There are: {listed(NAMES)}")

    def render(values: dict[str, Any]) -> object:
        with sources.importing_from(found.import_path):
            return function(**{name: values[name] for name in wanted})

    with tokenize.open(found.file) as file:  # this honours the file's encoding declaration
        text = file.read()
    return OwnPrompt("builder", reference, found.file, text, "previous_labels" in wanted, render)
