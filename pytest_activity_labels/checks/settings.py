"""The `checks` section of suite.yaml, and the built-in checks that it yields."""

import msgspec

from ..support.documents import Strict
from .base import Check
from .entailment import require_extra
from .evidence import ExampleLeak, MaskedFailure, Ungrounded
from .form import CountEcho, Length, Markdown, Opener, Punctuation, Quote, ToolEcho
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
