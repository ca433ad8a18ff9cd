"""The `checks` section of suite.yaml, and the built-in checks that it yields."""

import re
from collections.abc import Iterable

import msgspec

from ..support.documents import Strict
from ..support.errors import UserError
from .base import Check
from .entailment import require_extra
from .evidence import ExampleLeak, MaskedFailure, Ungrounded
from .form import CountEcho, Length, Markdown, Opener, Punctuation, Quote, ToolEcho
from .names import RESERVED
from .overlap import Overlap
from .redundant import Redundant

_TEMPLATE = "Has an earlier label's words around a new number, path or file name. Often fine."


class CheckSettings(Strict, frozen=True, rename="kebab"):
    """Each check is `true`, `false` or a mapping of its settings."""

    len: Length | bool = True
    punct: Punctuation | bool = True
    quote: Quote | bool = True
    md: Markdown | bool = True
    opener: Opener | bool = True
    tool_echo: ToolEcho | bool = True
    count_echo: CountEcho | bool = True
    restate: Overlap | bool = True
    template: bool = True
    ungrounded: Ungrounded | bool = True
    example_leak: ExampleLeak | bool = True
    masked_failure: MaskedFailure | bool = True
    redundant: Redundant | bool = False

    def checks(self) -> list[Check]:
        if self.redundant:
            require_extra()
        checks = []
        for field in msgspec.structs.fields(self):
            setting = getattr(self, field.name)
            if setting is False:
                continue
            if field.name == "template":  # the other half of `restate`, with the same settings
                overlap = self.restate if isinstance(self.restate, Overlap) else Overlap()
                checks.append(Check("template", overlap.template, _TEMPLATE))
                continue
            find = field.type.__args__[0]() if setting is True else setting
            checks.append(Check(field.encode_name, find, find.__doc__))
        return checks


def all_checks(settings: CheckSettings | None, own: Iterable[object]) -> list[Check]:
    """The built-in checks that are on, then the project's own."""
    checks = (settings or CheckSettings()).checks()
    for check in own:
        if not isinstance(check, Check):
            raise UserError(f"pytest_activity_labels_checks must return Checks, not {check!r}")
        if not re.fullmatch(r"\w[\w-]*", check.name):
            raise UserError(f"a check's name has letters, digits, _ and -, unlike {check.name!r}")
        if check.name in (*RESERVED, *(other.name for other in checks)):
            raise UserError(f"the name `{check.name}` is taken. Give the check another.")
        checks.append(check)
    return checks
