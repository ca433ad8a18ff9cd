"""The checks that a suite runs: those that suite.yaml turns on, and the project's own."""

import re
from collections.abc import Iterable
from functools import partial
from operator import index
from typing import Any, get_args

import msgspec
from msgspec.structs import replace

from ..support import UserError
from ..support.documents import Strict
from ..support.javascript import well_formed
from . import form
from .base import RESERVED, Check, Family, Finding, Label, NotApplicable
from .evidence import Attempt, ExampleLeak, MaskedFailure, Ungrounded, Vague
from .expect import Expect
from .language import Language
from .overlap import Overlap
from .redundant import Redundant, require_extra

_TEMPLATE = "Has an earlier label's words around a new number, path or file name. Often fine."
_FORM_CHECKS = ("len", "punct", "quote", "md", "opener", "tool-echo", "count-echo", "wrapper")


class Hint(Check, frozen=True):
    """A check whose flag is often fine, so that `any` and the families leave it out."""


class CheckSettings(Strict, frozen=True, rename="kebab"):
    """Each check is `true`, `false` or a mapping of its settings."""

    len: form.Length | bool = True
    punct: form.Punctuation | bool = True
    quote: form.Quote | bool = True
    md: form.Markdown | bool = True
    opener: form.Opener | bool = True
    tool_echo: form.ToolEcho | bool = True
    count_echo: form.CountEcho | bool = True
    wrapper: form.Wrapper | bool = True
    restate: Overlap | bool = True
    template: bool = True
    ungrounded: Ungrounded | bool = True
    example_leak: ExampleLeak | bool = True
    masked_failure: MaskedFailure | bool = True
    vague: Vague | bool = True
    attempt: Attempt | bool = True
    refusal: form.Refusal | bool = True
    language: Language | bool = True
    expect: Expect | bool = True
    redundant: Redundant | bool = False

    def as_data(self) -> dict[str, dict[str, Any]]:
        """Returns the settings of each check that is on, with their defaults, as JSON has them."""
        data = {}
        for field in msgspec.structs.fields(self):
            if setting := getattr(self, field.name):
                data[field.encode_name] = {} if field.type is bool else _settings(field, setting)
        return msgspec.json.decode(msgspec.json.encode(data), type=dict[str, dict[str, Any]])

    def checks(self) -> list[Check]:
        if self.redundant:
            require_extra()
        checks: list[Check] = []
        for field in msgspec.structs.fields(self):
            setting = getattr(self, field.name)
            if setting is False:
                continue
            if field.name == "template":  # the other half of `restate`, with the same settings
                overlap = self.restate if isinstance(self.restate, Overlap) else Overlap()
                checks.append(Hint("template", overlap.template, _TEMPLATE, "substance"))
                continue
            find = _settings(field, setting)
            family: Family = "form" if field.encode_name in _FORM_CHECKS else "substance"
            checks.append(Check(field.encode_name, find, find.__doc__, family))
        return checks


def _settings(field: msgspec.structs.FieldInfo, setting: Any) -> Any:
    """`true` stands for a check's default settings."""
    return get_args(field.type)[0]() if setting is True else setting


def all_checks(settings: CheckSettings | None, own: Iterable[object]) -> list[Check]:
    """The built-in checks that are on, then the project's own."""
    checks = (settings or CheckSettings()).checks()
    built_in = {check.name for check in checks}
    for check in own:
        if not isinstance(check, Check):
            raise UserError(f"pytest_activity_labels_checks must return Checks, not {check!r}")
        if not re.fullmatch(r"\w[\w-]*", check.name):
            raise UserError(f"a check's name has letters, digits, _ and -, unlike {check.name!r}")
        if check.family not in get_args(Family):
            raise UserError(f"the family of the check `{check.name}` is `form` or `substance`")
        if check.name in built_in:
            raise UserError(
                f"the name `{check.name}` is taken by a built-in check. Give yours another, or "
                f"free the name with `checks: {{{check.name}: false}}` in the suite's settings."
            )
        if check.name in (*RESERVED, *(other.name for other in checks)):
            raise UserError(f"the name `{check.name}` is taken. Give the check another.")
        checks.append(guarded(check))
    return checks


def guarded(check: Check) -> Check:
    return replace(check, find=partial(_run, check))


def _run(check: Check, label: Label) -> Finding | None:
    try:
        found = check.find(label)
    except (UserError, NotApplicable):
        raise
    except Exception as error:
        problem = f"the check `{check.name}` raised {error!r} on the label {label.text!r}"
        raise UserError(problem) from error
    if found is None or found is False or (isinstance(found, str) and not found):
        return None
    if found is True:
        return Finding()
    return _with_plain_strings(Finding(found) if isinstance(found, str) else found, check)


def _with_plain_strings(found: object, check: Check) -> Finding:
    """Validates the finding, and converts subclasses of str, which msgspec can't encode."""
    try:
        if not isinstance(found, Finding) or isinstance(found.words, str):
            raise TypeError
        texts = (well_formed(str.__str__(t)) for t in (found.detail, found.source, *found.words))
        detail, source, *words = texts
        spans = tuple((index(start), index(end)) for start, end in found.spans)
        return Finding(detail, tuple(words), source, spans)
    except (TypeError, ValueError):
        raise UserError(
            f"the check `{check.name}` returned {found!r}. It must return None, True, False, a "
            "string or a Finding, whose `words` are strings and whose `spans` are pairs of numbers."
        ) from None
