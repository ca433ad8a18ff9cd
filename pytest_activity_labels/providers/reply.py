"""A reply of the Messages API, and the label in it."""

import msgspec

from ..corpus.label import label_in
from .prices import Usage


class Block(msgspec.Struct, frozen=True, omit_defaults=True):
    type: str
    text: str | None = None
    thinking: str | None = None


class Reply(msgspec.Struct, frozen=True, omit_defaults=True, kw_only=True):
    """Only these fields are kept, so nothing that a gateway adds reaches a cassette."""

    id: str | int | None = None
    type: str | None = None
    role: str | None = None
    model: str | None = None
    content: tuple[Block, ...]
    stop_reason: str | None = None
    usage: Usage | None = None

    @property
    def text(self) -> str:
        return "".join(block.text or "" for block in self.content if block.type == "text")

    @property
    def label(self) -> str:
        """Empty where the reply gives none."""
        return "" if self.stop_reason == "refusal" else label_in(self.text)

    @property
    def why_no_label(self) -> str:
        if self.stop_reason == "refusal":
            return "refusal: the model declined to answer"
        thought = any("thinking" in block.type for block in self.content)
        if self.stop_reason == "max_tokens":
            return (
                f"empty label: the reply reached max_tokens{' while thinking' if thought else ''}"
            )
        return "empty label: the reply has only thinking" if thought else "empty label"
