"""A model's reply, in the same terms for every API."""

import re

import msgspec

# The APIs' words for a reply that ran out of tokens.
CUT_SHORT = ("max_tokens", "model_context_window_exceeded", "length")

# A server with no reasoning parser leaves the thinking in the text, at times with no opening tag.
_THINKING = re.compile(r"\A.*</think>|\A\s*<think>.*", re.DOTALL)


class Usage(msgspec.Struct, frozen=True, omit_defaults=True):
    """Token counts that don't overlap. Output includes reasoning. Servers leave out any of them."""

    input_tokens: int | None = None
    output_tokens: int | None = None
    cache_read_input_tokens: int | None = None
    cache_creation_input_tokens: int | None = None


class Reply(msgspec.Struct, frozen=True):
    text: str
    model: str | None = None  # the one that answered, which an alias may change
    stop_reason: str | None = None
    usage: Usage = Usage()
    refused: bool = False
    thought: bool = False  # there was thinking apart from the text

    @property
    def text_after_thinking(self) -> str:
        return _THINKING.sub("", self.text) if "think>" in self.text else self.text

    @property
    def is_cut_short(self) -> bool:
        return self.stop_reason in CUT_SHORT

    @property
    def is_answer(self) -> bool:
        return not self.refused and bool(self.text_after_thinking.strip())

    def why_no_answer(self, wanted: str, limit_name: str) -> str:
        """`wanted` is what was asked for, and `limit_name` names the request's token limit."""
        if self.refused:
            return "refusal: the model declined to answer"
        thought = self.thought or self.text != self.text_after_thinking
        if self.is_cut_short:
            return f"empty {wanted}{', all thinking' * thought}: {over_limit(limit_name)}"
        return f"empty {wanted}: the reply has only thinking" if thought else f"empty {wanted}"


def over_limit(limit_name: str) -> str:
    return (
        f"the reply reached its token limit. Raise `{limit_name}` in the model's `parameters`, "
        "under `models` in suite.yaml"
    )
