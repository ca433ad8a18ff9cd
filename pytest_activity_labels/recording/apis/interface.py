"""What each API's module implements, and a model's reply in the same terms for every API."""

import re
from collections.abc import Callable
from functools import lru_cache
from types import ModuleType
from typing import Any, Literal, NamedTuple, Protocol

import msgspec
from msgspec.structs import astuple, replace

from ...suite import Model
from ...support.text import without_thinking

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
Request = dict[str, Any]

# The APIs' names for the most tokens that a reply may have.
LIMIT_NAMES = ("max_completion_tokens", "max_tokens")
LABEL_TOKEN_LIMIT = 256  # LibreChat's

# Don't edit this list: it shapes the judge's recorded requests, so an edit would make them stale.
# It doesn't decide the token limit that a judge is sent.
_THINKS_UNASKED = re.compile(
    r"claude-(?:(?:sonnet|opus|haiku)-[5-9]|fable|mythos)|(?:^|/)(?:o\d|gpt-[5-9])(?!.*chat)"
    r"|gpt-oss|deepseek-r|qwq|qwen3(?!.*(?:instruct|coder))|gemini-(?:2\.5|[3-9])|think|reason",
    re.IGNORECASE,
)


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


class Body(Protocol):
    """A reply's known fields. Only these are stored, so whatever a gateway adds is not."""

    def reply(self) -> Reply: ...


class Stored(msgspec.Struct, frozen=True, omit_defaults=True, kw_only=True):
    """A part of a reply, as a cassette keeps it."""


class Sdk(NamedTuple):
    module: ModuleType
    client: Callable[..., Any]  # the class of its asynchronous client


class Api(Protocol):
    NAME: str  # as in suite.yaml, and as genai-prices names the vendor
    TITLE: str
    DEFAULT_URL: str
    PATH: str
    URL_VARIABLE: str
    KEY_VARIABLES: tuple[str, ...]  # the first that is set is used
    HEADERS_VARIABLE: str  # holds headers that the SDK adds to every request

    def build_request(self, model: Model, instruction: str, prompt: str, limit: int) -> Request:
        """`limit` is the most tokens for the reply, unless the model's parameters set another."""

    def label_request(self, model: Model, instruction: str, prompt: str) -> Request:
        """Builds the request for a label as LibreChat does."""

    def judge_extras(self, request: Request, schema: dict[str, Any]) -> Request:
        """Returns the fields that ask for a reply of this schema, and for a cached instruction."""

    def texts(self, request: Request) -> tuple[str, str]:
        """Returns the instruction and the prompt."""

    def refusal(self) -> Body:
        """Returns the reply that is recorded for an input that moderation refused."""

    def decode(self, text: str) -> Body:
        """Raises ValueError if the text isn't a reply of this API."""

    def import_sdk(self) -> Sdk: ...

    def unwanted_headers(self, model: Model, base_url: str, custom: list[str]) -> list[str]:
        """Lists the headers that the SDK takes from the environment and this server mustn't get."""


def with_parameters(request: Request, model: Model) -> Request:
    """Adds the model's parameters. Their token limit replaces ours, and a null removes a key."""
    parameters = model.settings.parameters
    if not parameters:
        return request
    replaced = dict.fromkeys(LIMIT_NAMES) if parameters.keys() & LIMIT_NAMES else {}
    merged = request | replaced | parameters
    return {key: value for key, value in merged.items() if value is not None}


def limit_name(request: Request) -> str:
    return next((name for name in LIMIT_NAMES if name in request), "max_tokens")


def may_think(model: Model) -> bool:
    parameters = model.settings.parameters or {}
    match parameters:
        case {"thinking": {"type": "disabled"}} | {"reasoning_effort": "none"}:
            return False
    asked = parameters.keys() & {"thinking", "reasoning", "reasoning_effort"}
    return bool(asked or _THINKS_UNASKED.search(model.id))
