"""`template`: a sandboxed Jinja template for the user message."""

import io
import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import jinja2
import msgspec
from jinja2 import nodes
from jinja2.sandbox import SandboxedEnvironment

from ..checks.base import Call
from ..support import UserError, read_text, relative_path
from .own_prompt import MAX_LENGTH, OwnPrompt

MAX_BYTES = 1_000_000


def load_template(name: str, folder: Path) -> OwnPrompt:
    path = folder / name
    text = read_text(path, MAX_BYTES)
    environment = _environment()
    try:
        tree = environment.parse(text)
        code = environment.compile(tree, filename=str(path))
    except jinja2.TemplateSyntaxError as error:
        raise UserError(f"{relative_path(path)}:{error.lineno}: {error.message}") from None
    except (RecursionError, SyntaxError):  # Python compiles at most 20 nested loops
        raise UserError(f"{relative_path(path)}: nested too deeply") from None
    template = jinja2.Template.from_code(environment, code, environment.globals)

    def render(values: dict[str, Any]) -> str:
        message = io.StringIO()
        for piece in template.generate(values):
            message.write(piece)
            if message.tell() > MAX_LENGTH:  # the caller refuses it, so a runaway loop ends here
                break
        return message.getvalue()

    reads_previous = any(node.name == "previous_labels" for node in tree.find_all(nodes.Name))
    return OwnPrompt("template", name, path, text, reads_previous, render)


def _environment() -> SandboxedEnvironment:
    environment = SandboxedEnvironment(undefined=jinja2.StrictUndefined, finalize=_printable_value)
    environment.filters["tojson"] = _to_json  # Jinja's own escapes <, >, & and ' for HTML
    # A message that changes at random could never be replayed.
    del environment.filters["random"], environment.globals["lipsum"]
    return environment


def _printable_value(value: Any) -> Any:
    """A method or an iterator would print its address, which differs from run to run."""
    if isinstance(value, jinja2.Undefined):
        return value  # printing it raises the error that names it
    if callable(value) or isinstance(value, Iterator):
        raise TypeError("this isn't text yet. Call it with (), or end it with `| join`")
    return value


def _to_json(value: Any, indent: int | None = None) -> str:
    return json.dumps(value, ensure_ascii=False, indent=indent, default=_json_value)


def _json_value(value: Any) -> dict[str, Any]:
    if isinstance(value, Call):
        return msgspec.structs.asdict(value)
    raise TypeError(f"{value} can't be written as JSON")  # an undefined value raises its own error
