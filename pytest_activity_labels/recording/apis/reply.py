"""A model's reply, in the same terms for every API."""

import re
from functools import lru_cache
from typing import Literal

import msgspec
from msgspec.structs import astuple, replace

from ...support.thinking import without_thinking

Ending = Literal["normal", "cut short", "refused", "broke off"]

# Servers make up their own stop reasons, so these are read word by word. The first match counts.
_ENDINGS: dict[Ending, str] = {
    "broke off": "error|fail.*|malformed|unexpected|abort.*|cancel.*|interrupt.*|time.*|not",
    "refused": "refus.*|filter.*|safety|sensitive|moderat.*|recitation|prohibited|block.*|spii"
    "|guardrails?",
    "cut short": "length|max|limit|window|truncated",
    "normal": "stop(ped)?|eos|eot|eog|end(ed|oftext)?|complete.?|finish(ed)?|done|normal"
    "|success|ok|tool|function|none|null|unknown",
}


@lru_cache
def ending_of(stop_reason: str | None) -> Ending:
    """A missing reason is a normal end. A reason that isn't understood is never taken for one."""
    words = re.findall("[A-Z]?[a-z]+|[A-Z]+", stop_reason or "") or ["none"]
    for ending, pattern in _ENDINGS.items():
        if any(re.fullmatch(pattern, word.lower()) for word in words):
            return ending
    return "broke off"


class Usage(msgspec.Struct, frozen=True, omit_defaults=True):
    """Token counts that don't overlap. Output includes reasoning. Servers leave out any of them."""

    input_tokens: int | None = None
    output_tokens: int | None = None
    cache_read_input_tokens: int | None = None
    cache_creation_input_tokens: int | None = None

    def adding_up_to(self, total: int | None) -> "Usage":
        """Tokens that only the total shows are output: some servers count reasoning only there."""
        missing = total - sum(filter(None, astuple(self))) if total else 0
        if missing <= 0:
            return self
        if self.input_tokens is None and self.output_tokens is not None:
            return replace(self, input_tokens=missing)
        output = (self.output_tokens or 0) + missing
        return replace(self, input_tokens=self.input_tokens or 0, output_tokens=output)


class Reply(msgspec.Struct, frozen=True):
    text: str
    model: str | None = None  # the model that answered, which an alias may change
    stop_reason: str | None = None
    usage: Usage = Usage()
    has_refusal: bool = False  # in a field of its own, whatever the stop reason is
    thought: bool = False  # there was thinking apart from the text
    service_tier: str | None = None

    @property
    def ending(self) -> Ending:
        return "refused" if self.has_refusal else ending_of(self.stop_reason)

    @property
    def is_cut_short(self) -> bool:
        return self.ending == "cut short"

    @property
    def text_after_thinking(self) -> str:
        return without_thinking(self.text)

    @property
    def is_answer(self) -> bool:
        return self.ending in ("normal", "cut short") and bool(self.text_after_thinking.strip())

    def why_no_answer(self, wanted: str, limit_name: str) -> str:
        """`wanted` is what was asked for, and `limit_name` names the request's token limit."""
        if self.ending == "refused":
            return "refusal: the model declined to answer"
        if self.ending == "broke off":
            reason = re.sub(r"\W+", "_", self.stop_reason or "")[:40]
            return f"the server broke off the reply ({reason})"
        thought = self.thought or self.text != self.text_after_thinking
        if self.is_cut_short:
            return f"empty {wanted}{', all thinking' if thought else ''}: {over_limit(limit_name)}"
        return f"empty {wanted}: the reply has only thinking" if thought else f"empty {wanted}"


def over_limit(limit_name: str) -> str:
    return (
        f"the reply reached its token limit. Raise `{limit_name}` in the model's `parameters`, "
        "under `models` in suite.yaml"
    )
