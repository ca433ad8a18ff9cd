"""Anthropic's Messages API."""

from typing import Any

import msgspec

from ..suite.models import Model
from .api import Request, Sdk, with_parameters
from .reply import Reply, Usage

NAME = "anthropic"
TITLE = "Messages API"
DEFAULT_URL = "https://api.anthropic.com"
PATH = "/v1/messages"
URL_VARIABLE = "ANTHROPIC_BASE_URL"
KEY_VARIABLES: tuple[str, ...] = ("ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN")
HEADERS_VARIABLE = "ANTHROPIC_CUSTOM_HEADERS"

_BILLING_ERRORS = (
    "credit balance is too low",
    "You have reached your specified",
    "_spend_limit_reached",
    "billing_error",
)


class Block(msgspec.Struct, frozen=True, omit_defaults=True):
    type: str
    text: str | None = None
    thinking: str | None = None


class Message(msgspec.Struct, frozen=True, omit_defaults=True, kw_only=True):
    id: str | int | None = None
    type: str | None = None
    role: str | None = None
    model: str | None = None
    content: tuple[Block, ...] | None  # gateways send null with a refusal
    stop_reason: str | None = None
    usage: Usage | None = None

    def reply(self) -> Reply:
        blocks = self.content or ()
        return Reply(
            text="".join(block.text or "" for block in blocks if block.type == "text"),
            model=self.model,
            stop_reason=self.stop_reason,
            usage=self.usage or Usage(),
            refused=self.stop_reason == "refusal",
            thought=any("thinking" in block.type for block in blocks),
        )


_DECODER = msgspec.json.Decoder(Message, strict=False)


def build_request(model: Model, instruction: str, prompt: str, limit: int) -> Request:
    request = {
        "model": model.id,
        "max_tokens": limit,
        "system": instruction,
        "messages": [{"role": "user", "content": prompt}],
    }
    return with_parameters(request, model)


def texts(request: Request) -> tuple[str, str]:
    return str(request.get("system", "")), str(request["messages"][0]["content"])


def decode(text: str) -> Message:
    return _DECODER.decode(text)


def import_sdk() -> Sdk:
    import anthropic  # takes over a second, and replay doesn't need it

    return Sdk(anthropic, anthropic.AsyncAnthropic)


def unwanted_headers(model: Model, base_url: str, custom: list[str]) -> list[str]:
    """Custom headers belong to the server in ANTHROPIC_BASE_URL, which is often a gateway."""
    return [*custom, "x-api-key"] if model.has_own_server else []


def is_out_of_credit(error: dict[str, Any]) -> bool:
    return any(sign in str(error) for sign in _BILLING_ERRORS)
