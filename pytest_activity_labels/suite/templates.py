"""`template`: a sandboxed Jinja template for the user message."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import jinja2
import msgspec
from jinja2 import meta, nodes
from jinja2.runtime import Context, LoopContext
from jinja2.sandbox import SandboxedEnvironment
from jinja2.utils import Cycler

from ..corpus.batch import Call
from ..support.errors import UserError
from ..support.files import read_text, relative_path
from ..support.text import listed
from .own_prompt import MAX_LENGTH, NAMES, TOO_LONG, OwnPrompt

MAX_BYTES = 1_000_000

_CALL_FIELDS = Call.__struct_fields__
# Every attribute that some value in a template has. `groupby` gives `grouper` and `list`.
_ATTRIBUTES = {*_CALL_FIELDS, "grouper", "list", "depth0", "index0"} | {
    name for kind in (str, list, dict, LoopContext, Cycler) for name in dir(kind) if name[0] != "_"
}


def load_template(name: str, folder: Path) -> OwnPrompt:
    path = folder / name
    text = read_text(path, MAX_BYTES)
    environment = _Environment()
    try:
        tree = environment.parse(text)
        for line, problem in sorted(_mistakes(tree, environment)):
            raise jinja2.TemplateSyntaxError(problem, line)
        code = environment.compile(text, filename=str(path))
    except jinja2.TemplateSyntaxError as error:
        raise UserError(f"{relative_path(path)}:{error.lineno}: {error.message}") from None
    except (RecursionError, SyntaxError):  # Python compiles at most 20 nested loops
        raise UserError(f"{relative_path(path)}: nested too deeply") from None
    template = jinja2.Template.from_code(environment, code, environment.globals)

    def render(values: dict[str, Any]) -> str:
        pieces, length = [], 0
        for piece in template.generate(values):
            pieces.append(piece)
            if (length := length + len(piece)) > MAX_LENGTH:
                break  # the caller refuses it
        return "".join(pieces)

    reads_previous = any(node.name == "previous_labels" for node in tree.find_all(nodes.Name))
    return OwnPrompt("template", name, path, text, reads_previous, render)


class _Environment(SandboxedEnvironment):
    intercepted_binops = frozenset(["*", "**"])

    def __init__(self) -> None:
        super().__init__(undefined=jinja2.StrictUndefined, finalize=_printable_value)
        self.filters["tojson"] = _to_json  # Jinja's own escapes <, >, & and ' for HTML
        # A message that changes at random could never be replayed.
        del self.filters["random"], self.globals["lipsum"]

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        """Refuse a huge result before it takes the memory."""
        if operator == "**" and max(abs(left), abs(right)) > 1000:
            raise OverflowError("`**` takes numbers up to 1,000")
        for items, times in ((left, right), (right, left)):
            is_repeated = isinstance(items, str | list | tuple) and isinstance(times, int)
            if is_repeated and len(items) * times > MAX_LENGTH:
                raise OverflowError(TOO_LONG)
        return super().call_binop(context, operator, left, right)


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


def _mistakes(tree: nodes.Template, environment: _Environment) -> Iterator[tuple[int, str]]:
    """Unknown names with their lines. Jinja reports most only if their branch is taken."""
    for node in tree.find_all((nodes.Include, nodes.Extends, nodes.Import, nodes.FromImport)):
        yield node.lineno, "a template can't load another file"
    for use in tree.find_all((nodes.Filter, nodes.Test)):
        is_filter = isinstance(use, nodes.Filter)
        if use.name not in (environment.filters if is_filter else environment.tests):
            yield use.lineno, f"unknown {'filter' if is_filter else 'test'} `{use.name}`"
    for line, name in _unknown_variables(tree):
        yield line, f"unknown name `{name}`. There are: {listed(NAMES)}"
    for line, name in _unknown_attributes(tree):
        yield line, f"unknown name `{name}`. A call has: {listed(_CALL_FIELDS)}"


def _unknown_variables(tree: nodes.Template) -> Iterator[tuple[int, str]]:
    # Jinja takes a variable that is set inside an `if` for one that the caller must give.
    assigned = {
        name.name
        for assignment in tree.find_all((nodes.Assign, nodes.AssignBlock))
        for name in assignment.find_all(nodes.Name)
        if name.ctx == "store"
    }
    unknown = meta.find_undeclared_variables(tree) - assigned - set(NAMES)
    # A loop's variable is unknown only outside that loop.
    bound = {
        id(use)
        for loop in tree.find_all(nodes.For)
        for use in loop.find_all(nodes.Name)
        if isinstance(loop.target, nodes.Name) and use.name in (loop.target.name, "loop")
    }
    for use in tree.find_all(nodes.Name):
        if use.name in unknown and id(use) not in bound:
            yield use.lineno, use.name


def _unknown_attributes(tree: nodes.Template) -> Iterator[tuple[int, str]]:
    """Names after a dot, in brackets or in a filter such as `map`, which no value has."""
    known = _ATTRIBUTES | {keyword.key for keyword in tree.find_all(nodes.Keyword)}
    known |= {reference.attr for reference in tree.find_all(nodes.NSRef)}
    known |= {p.key.value for p in tree.find_all(nodes.Pair) if isinstance(p.key, nodes.Const)}
    uses = [(node.lineno, node.attr) for node in tree.find_all(nodes.Getattr)]
    quoted = [node.arg for node in tree.find_all(nodes.Getitem)]
    for use in tree.find_all(nodes.Filter):
        quoted += [keyword.value for keyword in use.kwargs if keyword.key == "attribute"]
        if use.name in ("selectattr", "rejectattr", "groupby", "attr"):
            quoted += use.args[:1]
    uses += [(node.lineno, node.value) for node in quoted if isinstance(node, nodes.Const)]
    for line, name in uses:
        if isinstance(name, str) and name.isidentifier() and name not in known:
            yield line, name
