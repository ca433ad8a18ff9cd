"""The interface that each API's module implements."""

import re
from collections.abc import Callable
from types import ModuleType
from typing import Any, NamedTuple, Protocol

from ..suite.models import Model
from .reply import Reply

Request = dict[str, Any]

# The APIs' names for the most tokens that a reply may have.
LIMIT_NAMES = ("max_completion_tokens", "max_tokens")

_THINKS_UNASKED = re.compile(
    r"claude-(?:(?:sonnet|opus|haiku)-[5-9]|fable|mythos)|(?:^|/)(?:o\d|gpt-[5-9])(?!.*chat)"
    r"|gpt-oss|deepseek-r|qwq|qwen3(?!.*(?:instruct|coder))|gemini-(?:2\.5|[3-9])|think|reason",
    re.IGNORECASE,
)


class Body(Protocol):
    """The fields of a reply that we know. Only these are stored, so a gateway's extras are not."""

    def reply(self) -> Reply: ...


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

    def texts(self, request: Request) -> tuple[str, str]:
        """The instruction and the prompt."""

    def decode(self, text: str) -> Body:
        """Raises ValueError if the text isn't a reply of this API."""

    def import_sdk(self) -> Sdk: ...

    def unwanted_headers(self, model: Model, base_url: str, custom: list[str]) -> list[str]:
        """Headers that the SDK takes from the environment, and that this server mustn't get."""

    def is_out_of_credit(self, error: dict[str, Any]) -> bool:
        """Whether an error object is about billing, so that no retry can help."""


def with_parameters(request: Request, model: Model) -> Request:
    """A token limit among the parameters replaces ours, and a null leaves its key out."""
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
