"""A Jinja sandbox that limits the work of one render, so that no template can hang or fill memory.

Jinja's own sandbox has no such limit. Two rules give one, and neither depends on the clock:

1. Every value that the template reads or computes is paid for by its size, out of a fixed budget.
   This ends loops, recursion and growth by many small steps.
2. One operation, such as `replace` or `center`, can multiply a value's size. So it runs only if the
   size of its subject times the size of its largest argument fits in the budget.
"""

import re
import string
from collections.abc import Callable, Iterator, Mapping, MappingView
from typing import Any

import jinja2
import msgspec
from jinja2 import nodes
from jinja2.runtime import Context, LoopContext
from jinja2.sandbox import SandboxedEnvironment
from jinja2.utils import Namespace
from jinja2.visitor import NodeTransformer

from .own_prompt import MAX_LENGTH

BUDGET = 50_000_000  # characters, for one message
VALUE_COST = 100  # what a value costs on top of its characters
MAX_POWER = 1000

# These names have a space, so that a template can't use them.
_BUDGET_VARIABLE = "the budget"
_PAY_FILTER = "pay for"

# Rule 2 would refuse ordinary uses of these, and they multiply nothing. `map` runs other filters.
_NEVER_MULTIPLY = ("truncate", "default", "d", "map")
# Jinja adds these to calls inside a loop or a block, and removes them before the function runs.
_JINJA_KEYWORDS = ("_loop_vars", "_block_vars")
_PERCENT_SPEC = re.compile(r"%%|%(?:\([^%]*\))?([-+# *.\d]*)")
_FILLED_IN = re.compile(r"\*|\{[^{}]*}")  # as in %*s and {:{width}}
_MAY_BE_A_WIDTH = re.compile(r"\W{0,3}[\d.]+\D?")


class LimitExceeded(Exception):
    pass


class LimitedEnvironment(SandboxedEnvironment):
    """Compile the tree that `parse_limited` gives, and render it with `with_budget(values)`."""

    intercepted_binops = frozenset(["*", "**", "%"])

    def __init__(self, filters: Mapping[str, Callable[..., Any]], **options: Any) -> None:
        super().__init__(optimized=False, **options)
        self.globals["namespace"] = _Namespace
        self.filters = {name: _limited(name, function) for name, function in filters.items()}
        self.filters[_PAY_FILTER] = _pay

    def parse_limited(self, text: str) -> nodes.Template:
        tree = _AddPayments().visit(self.parse(text))
        return tree.set_environment(self)  # type: ignore[no-any-return]

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        if operator == "**" and max(abs(left), abs(right)) > MAX_POWER:
            raise LimitExceeded(f"`**` takes numbers up to {MAX_POWER:,}")
        subject, argument = (right, left) if isinstance(left, int) else (left, right)
        if not isinstance(subject, int | float):
            _budget(context).check(operator, subject, [argument])
        return super().call_binop(context, operator, left, right)

    def call(self, context: Context, function: Any, /, *args: Any, **kwargs: Any) -> Any:
        subject = _subject_of(function)
        if subject is not None:
            args, kwargs = _with_lists(args, kwargs)
        if isinstance(subject, str | bytes | int):  # methods of lists and dicts multiply nothing
            named = [value for name, value in kwargs.items() if name not in _JINJA_KEYWORDS]
            _budget(context).check(function.__name__, subject, [*args, *named])
        return super().call(context, function, *args, **kwargs)


def with_budget(values: dict[str, Any]) -> dict[str, Any]:
    return values | {_BUDGET_VARIABLE: _Budget()}


class _Budget:
    def __init__(self) -> None:
        self.left = BUDGET

    def pay(self, value: Any) -> int:
        """Rule 1. Returns the value's size."""
        before = self.left
        # Paying part by part also ends the walk through a list that contains itself.
        for part, depth in _parts(value):
            self._spend(VALUE_COST + depth + _length(part))
        return before - self.left

    def check(self, operation: str, subject: Any, arguments: list[Any]) -> None:
        """Rule 2. A number among the arguments may be a width or a count, so its size is itself."""
        sizes = [self.pay(argument) - VALUE_COST for argument in arguments]
        if operation in ("%", "format", "format_map"):
            specs = _format_specs(operation, subject)
            size = len(specs)  # a format string repeats an argument at most once for each field
            sizes += _widths(specs, arguments)
        else:
            size = len(subject) if isinstance(subject, str) else self.pay(subject)
            sizes += [abs(argument) for argument in arguments if isinstance(argument, int)]
        largest = max(sizes, default=0)
        if size * largest > BUDGET:
            raise LimitExceeded(f"`{operation}` could exceed the limit of {BUDGET:,} characters")
        self._spend(largest)

    def _spend(self, cost: int) -> None:
        self.left -= cost
        if self.left < 0:
            raise LimitExceeded(
                f"the template handles more than the limit of {BUDGET:,} characters for one "
                "message. Look for a loop that runs too long, or a value that keeps growing"
            )


def _budget(context: Context) -> _Budget:
    budget: _Budget = context[_BUDGET_VARIABLE]
    return budget


def _parts(value: Any) -> Iterator[tuple[Any, int]]:
    """The value and everything inside it, each with its depth."""
    waiting = [(value, 0)]
    while waiting:
        part, depth = waiting.pop()
        yield part, depth
        if isinstance(part, str | int):
            continue
        if isinstance(part, msgspec.Struct):
            part = msgspec.structs.astuple(part)
        elif isinstance(part, Mapping):
            part = [*part, *part.values()]
        elif (subject := _subject_of(part)) is not None:
            part = [subject]
        if isinstance(part, list | tuple | set | range | MappingView):
            waiting += [(item, depth + 1) for item in part]  # type: ignore[union-attr]


def _length(value: Any) -> int:
    if isinstance(value, int):
        return (value.bit_length() // 8) ** 2  # dividing or printing it takes quadratic time
    if not isinstance(value, str | bytes):
        return 0
    if len(value) > MAX_LENGTH:
        raise LimitExceeded(f"a text is longer than the limit of {MAX_LENGTH:,} characters")
    return len(value)


def _subject_of(method: Any) -> Any:
    """The value that a method belongs to, or None. The sandbox wraps `str.format`."""
    if not callable(method):
        return None
    return getattr(getattr(method, "__wrapped__", method), "__self__", None)


def _format_specs(operation: str, text: Any) -> list[str]:
    """For each field of a format string, the part that may hold a width and a precision."""
    if operation == "%":
        return _PERCENT_SPEC.findall(str(text))
    return [spec for _, _, spec, _ in string.Formatter().parse(text) if spec is not None]


def _widths(specs: list[str], arguments: list[Any]) -> list[int]:
    """The numbers in the specs. Where an argument supplies one, assume the longest number given."""
    if any(map(_FILLED_IN.search, specs)):
        given = (str(part) for part, _ in _parts(arguments) if isinstance(part, str | int))
        widest = "9" * max(map(len, filter(_MAY_BE_A_WIDTH.fullmatch, given)), default=0)
        specs = [_FILLED_IN.sub(widest[:10], spec) for spec in specs]
    return [int(digits) for spec in specs for digits in re.findall(r"[1-9]\d{0,9}", spec)]


def _with_lists(args: tuple[Any, ...], kwargs: dict[str, Any]) -> tuple[Any, dict[str, Any]]:
    """Turn the iterators among a call's arguments into lists, whose size can be known."""

    def sized(value: Any) -> Any:
        is_lazy = isinstance(value, Iterator) and not isinstance(value, LoopContext)
        return list(value) if is_lazy else value

    return tuple(map(sized, args)), {name: sized(value) for name, value in kwargs.items()}


def _limited(name: str, function: Callable[..., Any]) -> Callable[..., Any]:
    """The filter under both rules. `map` calls filters where no payment in the tree sees it."""
    operation = "%" if name == "format" else name

    @jinja2.pass_context
    def limited(context: Context, /, *args: Any, **kwargs: Any) -> Any:
        if len(args) + len(kwargs) > 1:
            args, kwargs = _with_lists(args, kwargs)
            if name not in _NEVER_MULTIPLY:
                _budget(context).check(operation, args[0], [*args[1:], *kwargs.values()])
        return _pay(context, context.call(function, *args, **kwargs))

    return limited


@jinja2.pass_context
def _pay(context: Context, value: Any) -> Any:
    _budget(context).pay(value)
    return value


class _Namespace(Namespace):
    def __repr__(self) -> str:
        """Jinja's would print the contents, which `_parts` can't reach to pay for."""
        return "<Namespace>"


class _AddPayments(NodeTransformer):
    """Passes every expression through `_pay`, and pays for literal text and each pass of a loop."""

    def generic_visit(self, node: nodes.Node, *args: Any, **kwargs: Any) -> nodes.Node:
        node = super().generic_visit(node)
        is_target = getattr(node, "ctx", "load") != "load"
        pays_elsewhere = isinstance(node, nodes.Filter | nodes.TemplateData)
        is_syntax = isinstance(node, nodes.Slice | nodes.NSRef)
        if isinstance(node, nodes.Expr) and not (is_target or pays_elsewhere or is_syntax):
            return _paid(node, node.lineno)
        return node

    def visit_Output(self, node: nodes.Output) -> list[nodes.Node]:
        text = "".join(part.data for part in node.nodes if isinstance(part, nodes.TemplateData))
        return [_payment(text, node.lineno), self.generic_visit(node)]

    def visit_For(self, node: nodes.For) -> nodes.For:
        self.generic_visit(node)
        node.body.insert(0, _payment("", node.lineno))
        return node

    def visit_CallBlock(self, node: nodes.CallBlock) -> nodes.CallBlock:
        call = node.call
        self.generic_visit(node)
        node.call = call  # Jinja needs the bare call here. Its arguments are still paid for.
        return node


def _paid(expression: nodes.Expr, line: int) -> nodes.Filter:
    return nodes.Filter(expression, _PAY_FILTER, [], [], None, None, lineno=line)


def _payment(text: str, line: int) -> nodes.ExprStmt:
    return nodes.ExprStmt(_paid(nodes.Const(text, lineno=line), line), lineno=line)
