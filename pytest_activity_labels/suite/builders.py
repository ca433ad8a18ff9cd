"""`builder`: a function of the project that returns the user message."""

import inspect
import tokenize
from pathlib import Path
from typing import Any

from ..support.errors import UserError
from ..support.files import relative_path
from ..support.text import listed
from . import python_code
from .own_prompt import NAMES, OwnPrompt


def load_builder(reference: str, root: Path) -> OwnPrompt:
    """Load the function. It is called with only the values that it has parameters for."""
    found = python_code.load(reference, root)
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
            code = getattr(inspect.unwrap(function), "__code__", None)
            place = (
                f"{relative_path(Path(code.co_filename))}:{code.co_firstlineno}"
                if code
                else reference
            )
            raise UserError(f"{place}: unknown parameter `{name}`. There are: {listed(NAMES)}")

    def render(values: dict[str, Any]) -> object:
        with python_code.importing_from(found.import_path):
            return function(**{name: values[name] for name in wanted})

    with tokenize.open(found.file) as file:  # this honours the file's encoding declaration
        text = file.read()
    return OwnPrompt("builder", reference, found.file, text, "previous_labels" in wanted, render)
