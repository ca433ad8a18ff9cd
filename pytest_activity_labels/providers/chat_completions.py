"""OpenAI's chat completions, which Ollama, vLLM, OpenRouter and most gateways also speak."""

import re
from typing import Annotated, Any

import msgspec
from msgspec import Meta

from ..suite.models import Model
from .api import Request, Sdk, with_parameters
from .reply import Reply, Usage

NAME = "openai"
TITLE = "chat completions"
DEFAULT_URL = "https://api.openai.com/v1"
PATH = "/chat/completions"
URL_VARIABLE = "OPENAI_BASE_URL"
KEY_VARIABLES: tuple[str, ...] = ("OPENAI_API_KEY",)
HEADERS_VARIABLE = "OPENAI_CUSTOM_HEADERS"

# LibreChat sets no limit for the o-series. This one is high enough to make no difference, and it
# gives each call a highest cost.
O_SERIES_LIMIT = 16_384

_REASONING_MODEL = re.compile(r"(?:openai/)?(?:(?P<o_series>o\d)|gpt-(?:[5-9]|[1-9]\d))(?!\w)")
_BILLING_CODE = re.compile(
    r"insufficient_quota|credit_balance_exhausted|organization_usage_limit_exceeded"
    r"|\w+_spend_limit_exceeded"
)


class _Part(msgspec.Struct, frozen=True, omit_defaults=True, kw_only=True):
    pass


class Message(_Part, frozen=True):
    role: str | None = None
    content: str | None = None
    refusal: str | None = None
    reasoning: str | None = None
    reasoning_content: str | None = None


class Choice(_Part, frozen=True):
    message: Message
    finish_reason: str | None = None


class TokenDetails(_Part, frozen=True):
    cached_tokens: int | None = None
    cache_write_tokens: int | None = None
    reasoning_tokens: int | None = None


class Tokens(_Part, frozen=True):
    prompt_tokens: int | None = None
    completion_tokens: int | None = None
    prompt_tokens_details: TokenDetails | None = None
    completion_tokens_details: TokenDetails | None = None

    def usage(self) -> Usage:
        """`prompt_tokens` includes the cached ones, which have prices of their own."""
        details = self.prompt_tokens_details or TokenDetails()
        read, written = details.cached_tokens, details.cache_write_tokens
        uncached = self.prompt_tokens and max(0, self.prompt_tokens - (read or 0) - (written or 0))
        return Usage(uncached, self.completion_tokens, read, written)


class Completion(_Part, frozen=True, kw_only=True):
    id: str | int | None = None
    object: str | None = None
    model: str | None = None
    choices: Annotated[tuple[Choice, ...], Meta(min_length=1)]
    usage: Tokens | None = None

    def reply(self) -> Reply:
        message, finish = self.choices[0].message, self.choices[0].finish_reason
        tokens = self.usage or Tokens()
        hidden = (tokens.completion_tokens_details or TokenDetails()).reasoning_tokens
        return Reply(
            text=message.content or message.refusal or "",
            model=self.model,
            stop_reason=finish,
            usage=tokens.usage(),
            refused=bool(message.refusal) or finish == "content_filter",
            thought=bool(message.reasoning or message.reasoning_content or hidden),
        )


_DECODER = msgspec.json.Decoder(Completion, strict=False)


def build_request(model: Model, instruction: str, prompt: str, limit: int) -> Request:
    """OpenAI's reasoning models need other words than the rest. Ollama reads only `max_tokens`."""
    reasoning = _REASONING_MODEL.match(model.id)
    if reasoning and reasoning["o_series"]:
        limit = O_SERIES_LIMIT
    request = {
        "model": model.id,
        "max_completion_tokens" if reasoning else "max_tokens": limit,
        "messages": [
            {"role": "developer" if reasoning else "system", "content": instruction},
            {"role": "user", "content": prompt},
        ],
    }
    return with_parameters(request, model)


def texts(request: Request) -> tuple[str, str]:
    instruction, prompt = request["messages"]
    return str(instruction["content"]), str(prompt["content"])


def decode(text: str) -> Completion:
    completion = _DECODER.decode(text)
    if completion.choices[0].finish_reason == "error":
        raise ValueError("the server failed while it wrote the reply")
    return completion


def import_sdk() -> Sdk:
    import openai  # slow, and replay doesn't need it

    return Sdk(openai, openai.AsyncOpenAI)


def unwanted_headers(model: Model, base_url: str, custom: list[str]) -> list[str]:
    """OPENAI_BASE_URL often names another vendor, which has no business with OpenAI's headers."""
    is_openai = base_url.rstrip("/") == DEFAULT_URL and not model.has_own_server
    return custom if is_openai else [*custom, "openai-organization", "openai-project"]


def is_out_of_credit(error: dict[str, Any]) -> bool:
    return any(_BILLING_CODE.fullmatch(str(error.get(field))) for field in ("type", "code"))
