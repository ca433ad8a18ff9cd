"""The `checks` section of suite.yaml, and the built-in checks that it turns on."""

import re
from collections.abc import Iterable
from typing import Any, get_args

import msgspec

from ..support.documents import Strict
from ..support.errors import UserError
from .base import Check, Family
from .entailment import require_extra
from .evidence import Attempt, ExampleLeak, MaskedFailure, Ungrounded, Vague
from .expect import Expect
from .form import CountEcho, Length, Markdown, Opener, Punctuation, Quote, ToolEcho
from .language import Language
from .names import RESERVED
from .overlap import Overlap
from .own import guarded
from .redundant import Redundant
from .replies import Refusal, Wrapper

_TEMPLATE = "Has an earlier label's words around a new number, path or file name. Often fine."
_FORM_CHECKS = ("len", "punct", "quote", "md", "opener", "tool-echo", "count-echo", "wrapper")


class Hint(Check, frozen=True):
    """A check whose flag is often fine, so that `any` and the families leave it out."""


class CheckSettings(Strict, frozen=True, rename="kebab"):
    """Each check is `true`, `false` or a mapping of its settings."""

    len: Length | bool = True
    punct: Punctuation | bool = True
    quote: Quote | bool = True
    md: Markdown | bool = True
    opener: Opener | bool = True
    tool_echo: ToolEcho | bool = True
    count_echo: CountEcho | bool = True
    wrapper: Wrapper | bool = True
    restate: Overlap | bool = True
    template: bool = True
    ungrounded: Ungrounded | bool = True
    example_leak: ExampleLeak | bool = True
    masked_failure: MaskedFailure | bool = True
    vague: Vague | bool = True
    attempt: Attempt | bool = True
    refusal: Refusal | bool = True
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
