"""Anthropic's Messages API."""

from typing import Any

import msgspec

from ...suite import Model
from .interface import LABEL_TOKEN_LIMIT, Reply, Request, Sdk, Stored, Usage, with_parameters

NAME = "anthropic"
TITLE = "Messages API"
DEFAULT_URL = "https://api.anthropic.com"
PATH = "/v1/messages"
URL_VARIABLE = "ANTHROPIC_BASE_URL"
KEY_VARIABLES: tuple[str, ...] = ("ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN")
HEADERS_VARIABLE = "ANTHROPIC_CUSTOM_HEADERS"


class ContentBlock(Stored, frozen=True):
    type: str
    text: str | None = None
    thinking: str | None = None


class MessagesUsage(Stored, frozen=True, kw_only=True):
    input_tokens: int | None = None
    output_tokens: int | None = None
    cache_read_input_tokens: int | None = None
    cache_creation_input_tokens: int | None = None
    total_tokens: int | None = None  # only gateways send it

    def usage(self) -> Usage:
        cached = self.cache_read_input_tokens, self.cache_creation_input_tokens
        return Usage(self.input_tokens, self.output_tokens, *cached).adding_up_to(self.total_tokens)


class MessagesBody(Stored, frozen=True, kw_only=True):
    id: str | int | None = None
    type: str | None = None
    role: str | None = None
    model: str | None = None
    content: tuple[ContentBlock, ...] | None  # gateways send null with a refusal
    stop_reason: str | None = None
    usage: MessagesUsage | None = None

    def reply(self) -> Reply:
        blocks = self.content or ()
        return Reply(
            text="".join(block.text or "" for block in blocks if block.type == "text"),
            model=self.model,
            stop_reason=self.stop_reason,
            usage=self.usage.usage() if self.usage else Usage(),
            thought=any("thinking" in block.type for block in blocks),
        )


_DECODER = msgspec.json.Decoder(MessagesBody, strict=False)


def build_request(model: Model, instruction: str, prompt: str, limit: int) -> Request:
    request = {
        "model": model.id,
        "max_tokens": limit,
        "system": instruction,
        "messages": [{"role": "user", "content": prompt}],
    }
    return with_parameters(request, model)


def label_request(model: Model, instruction: str, prompt: str) -> Request:
    return build_request(model, instruction, prompt, LABEL_TOKEN_LIMIT)


def judge_extras(request: Request, schema: dict[str, Any]) -> Request:
    own = request.get("output_config")  # the suite may have set the effort there
    structured = {"format": {"type": "json_schema", "schema": schema}}
    cached = {"type": "text", "text": request["system"], "cache_control": {"type": "ephemeral"}}
    return {
        "output_config": structured | (own if isinstance(own, dict) else {}),
        "system": [cached],
    }


def refusal() -> MessagesBody:
    usage = MessagesUsage(input_tokens=0, output_tokens=0)
    return MessagesBody(content=(), stop_reason="refusal", usage=usage)


def texts(request: Request) -> tuple[str, str]:
    return str(request.get("system", "")), str(request["messages"][0]["content"])


def decode(text: str) -> MessagesBody:
    return _DECODER.decode(text)


def import_sdk() -> Sdk:
    import anthropic  # takes over a second, and replay doesn't need it

    return Sdk(anthropic, anthropic.AsyncAnthropic)


def unwanted_headers(model: Model, base_url: str, custom: list[str]) -> list[str]:
    """Custom headers belong to the server in ANTHROPIC_BASE_URL, which is often a gateway."""
    return [*custom, "x-api-key"] if model.has_own_server else []
