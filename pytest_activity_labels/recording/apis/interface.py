"""The interface that each API's module implements."""

import re
from collections.abc import Callable
from types import ModuleType
from typing import Any, NamedTuple, Protocol

import msgspec

from ...suite.models import Model
from .reply import Reply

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
