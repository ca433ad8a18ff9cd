"""OpenAI's chat completions, which Ollama, vLLM, OpenRouter and most gateways also speak."""

import re
from typing import Annotated, Any

import msgspec
from msgspec import Meta

from ...suite import Model
from .interface import LABEL_TOKEN_LIMIT, Reply, Request, Sdk, Stored, Usage, with_parameters

NAME = "openai"
TITLE = "chat completions"
DEFAULT_URL = "https://api.openai.com/v1"
PATH = "/chat/completions"
URL_VARIABLE = "OPENAI_BASE_URL"
KEY_VARIABLES: tuple[str, ...] = ("OPENAI_API_KEY",)
HEADERS_VARIABLE = "OPENAI_CUSTOM_HEADERS"

O_SERIES_LIMIT = 16_384  # these models think at length

# Don't edit this pattern: it shapes the judge's recorded requests, so they would become stale.
_REASONING_MODEL = re.compile(r"(?:openai/)?(?:(?P<o_series>o\d)|gpt-(?:[5-9]|[1-9]\d))(?!\w)")

# What LibreChat sends, by the model's name: the instruction's role, and the name of the token limit
# if it sends one. The first match counts.
_LIBRECHAT_SENDS = (
    (re.compile(r"^(o\d|gpt-5(?!-chat))"), "developer", None),
    (re.compile(r"\bgpt-[5-9]\b", re.IGNORECASE), "system", "max_completion_tokens"),
    (re.compile(r"\bo[1-9]\b", re.IGNORECASE), "system", None),
    (re.compile(""), "system", "max_tokens"),
)


class ContentPart(Stored, frozen=True):
    type: str | None = None
    text: str | None = None
    refusal: str | None = None
    thought: bool | None = None  # Gemini marks thinking like this

    @property
    def is_text(self) -> bool:
        return self.type in (None, "text", "output_text") and not self.thought


class AssistantMessage(Stored, frozen=True):
    role: str | None = None
    content: str | tuple[ContentPart | str, ...] | None = None
    refusal: str | None = None
    reasoning: str | None = None
    reasoning_content: str | None = None

    def parts(self) -> list[ContentPart]:
        parts = self.content if isinstance(self.content, tuple) else [self.content or ""]
        return [ContentPart(text=part) if isinstance(part, str) else part for part in parts]


class CompletionChoice(Stored, frozen=True):
    message: AssistantMessage
    finish_reason: str | None = None
    native_finish_reason: str | None = None  # OpenRouter may report an error here alone

    @property
    def stop_reason(self) -> str | None:
        native = self.native_finish_reason
        return native if native and "error" in native.lower() else self.finish_reason


class TokenDetails(Stored, frozen=True):
    """Servers have several names for each count, and give it at the top or among the details."""

    cached_tokens: int | None = None
    cache_read_input_tokens: int | None = None
    prompt_cache_hit_tokens: int | None = None
    cache_write_tokens: int | None = None
    cache_creation_tokens: int | None = None
    cache_creation_input_tokens: int | None = None
    reasoning_tokens: int | None = None

    @property
    def cache_reads(self) -> tuple[int | None, ...]:
        return self.cached_tokens, self.cache_read_input_tokens, self.prompt_cache_hit_tokens

    @property
    def cache_writes(self) -> tuple[int | None, ...]:
        return self.cache_write_tokens, self.cache_creation_tokens, self.cache_creation_input_tokens


class CompletionUsage(TokenDetails, frozen=True):
    prompt_tokens: int | None = None
    completion_tokens: int | None = None
    total_tokens: int | None = None
    prompt_tokens_details: TokenDetails | None = None
    completion_tokens_details: TokenDetails | None = None

    @property
    def reasoning(self) -> int:
        details = self.completion_tokens_details or self
        return details.reasoning_tokens or self.reasoning_tokens or 0

    def usage(self) -> Usage:
        """A count that is larger than the one that should include it was counted apart."""
        details = self.prompt_tokens_details or self
        read = _highest(*self.cache_reads, *details.cache_reads)
        written = _highest(*self.cache_writes, *details.cache_writes)
        uncached, output = self.prompt_tokens, self.completion_tokens
        for cached in (read, written):
            if uncached and cached and cached <= uncached:
                uncached -= cached
        if output is not None and self.reasoning > output:
            output += self.reasoning
        return Usage(uncached, output, read, written).adding_up_to(self.total_tokens)


class Completion(Stored, frozen=True, kw_only=True):
    id: str | int | None = None
    object: str | None = None
    model: str | None = None
    service_tier: str | None = None
    choices: Annotated[tuple[CompletionChoice, ...], Meta(min_length=1)]
    usage: CompletionUsage | None = None

    def reply(self) -> Reply:
        message, tokens = self.choices[0].message, self.usage or CompletionUsage()
        parts = message.parts()
        refusal = message.refusal or "".join(part.refusal or "" for part in parts)
        thinking = message.reasoning or message.reasoning_content or tokens.reasoning
        return Reply(
            text="".join(part.text or "" for part in parts if part.is_text) or refusal,
            model=self.model,
            stop_reason=self.choices[0].stop_reason,
            usage=tokens.usage(),
            has_refusal=bool(refusal),
            thought=bool(thinking) or not all(part.is_text for part in parts),
            service_tier=self.service_tier,
        )


_DECODER = msgspec.json.Decoder(Completion, strict=False)


def build_request(model: Model, instruction: str, prompt: str, limit: int) -> Request:
    """OpenAI's reasoning models reject `max_tokens`, and Ollama reads no other limit."""
    if reasoning := _REASONING_MODEL.match(model.id):
        limits = {"max_completion_tokens": O_SERIES_LIMIT if reasoning["o_series"] else limit}
        return _request(model, "developer", instruction, prompt, limits)
    return _request(model, "system", instruction, prompt, {"max_tokens": limit})


def label_request(model: Model, instruction: str, prompt: str) -> Request:
    _, role, limit = next(row for row in _LIBRECHAT_SENDS if row[0].search(model.id))
    return _request(model, role, instruction, prompt, {limit: LABEL_TOKEN_LIMIT} if limit else {})


def judge_extras(request: Request, schema: dict[str, Any]) -> Request:
    """Nothing asks for caching, since servers of this API cache unasked."""
    if "response_format" in request:
        return {}
    named = {"name": "judgement", "strict": True, "schema": schema}
    return {"response_format": {"type": "json_schema", "json_schema": named}}


def refusal() -> Completion:
    choice = CompletionChoice(message=AssistantMessage(), finish_reason="content_filter")
    usage = CompletionUsage(prompt_tokens=0, completion_tokens=0)
    return Completion(choices=(choice,), usage=usage)


def texts(request: Request) -> tuple[str, str]:
    instruction, prompt = request["messages"]
    return str(instruction["content"]), str(prompt["content"])


def decode(text: str) -> Completion:
    return _DECODER.decode(text)


def import_sdk() -> Sdk:
    import openai  # slow, and replay doesn't need it

    return Sdk(openai, openai.AsyncOpenAI)


def unwanted_headers(model: Model, base_url: str, custom: list[str]) -> list[str]:
    """OPENAI_BASE_URL often names another vendor, which must not get OpenAI's headers."""
    is_openai = base_url.rstrip("/") == DEFAULT_URL and not model.has_own_server
    return custom if is_openai else [*custom, "openai-organization", "openai-project"]


def _request(model: Model, role: str, instruction: str, prompt: str, limits: Request) -> Request:
    messages = [{"role": role, "content": instruction}, {"role": "user", "content": prompt}]
    return with_parameters({"model": model.id, **limits, "messages": messages}, model)


def _highest(*counts: int | None) -> int | None:
    return max((count for count in counts if count is not None), default=None)
