"""What the suite says about models: which API and server each is on, and what it costs."""

import re
from typing import Annotated, Any
from urllib.parse import urlsplit

import msgspec
from msgspec import Meta
from msgspec.structs import force_setattr

from ..support.documents import Strict

PerMillion = Annotated[float, Meta(ge=0, le=1e6)]

DEFAULT_API = "anthropic"
API_NAMES = (DEFAULT_API, "openai")

# The plugin fills these in, or can't read the reply that they would ask for.
_RESERVED_PARAMETERS = ("model", "messages", "system", "stream", "n")
_NUMERIC_PARAMETERS = ("temperature", "top_p", "top_k", "max_tokens", "max_completion_tokens")


class Price(Strict, frozen=True):
    """US dollars per million tokens. Cache tokens cost as input unless set."""

    input: PerMillion
    output: PerMillion
    cache_read: PerMillion | None = None
    cache_write: PerMillion | None = None


class ModelSettings(Strict, frozen=True):
    """An entry of `models` in suite.yaml."""

    api: Annotated[str, Meta(examples=list(API_NAMES))] | None = None
    name: Annotated[str, Meta(description="The server's name for it. Default: the entry's.")] = ""
    base_url: str | None = None
    base_url_variable: Annotated[str, Meta(description="In place of `base_url`.")] | None = None
    key_variable: Annotated[str, Meta(description="The variable that holds its key.")] | None = None
    parameters: Annotated[dict[str, Any], Meta(description="Added to each request.")] | None = None

    def __post_init__(self) -> None:
        force_setattr(self, "api", self.api and self.api.lower())
        if self.api and self.api not in API_NAMES:
            raise ValueError(f"`api` is {' or '.join(API_NAMES)}, not `{self.api}`")
        if self.base_url is not None and self.base_url_variable is not None:
            raise ValueError("give `base_url` or `base_url_variable`, not both")
        if self.base_url is not None and not is_url(self.base_url):
            raise ValueError("`base_url` isn't an address that starts with http:// or https://")
        for field in ("base_url_variable", "key_variable"):
            variable = getattr(self, field)
            # The value isn't quoted, since it may be a key that was pasted here by mistake.
            if variable is not None and not re.fullmatch(r"[A-Z_][A-Z\d_]*|[a-z_]+", variable):
                raise ValueError(f"`{field}` is the name of a variable, such as MY_API_KEY")
        for name in _RESERVED_PARAMETERS:
            if name in (self.parameters or {}):
                raise ValueError(f"`{name}` can't be set under `parameters`")
        for name in _NUMERIC_PARAMETERS:
            if isinstance((self.parameters or {}).get(name), str):
                raise ValueError(f"the parameter `{name}` is a number, written without quotes")


class Model(msgspec.Struct, frozen=True, eq=False):
    name: str  # the name in the suite, in reports and in the folder of cassettes
    api: str
    id: str  # the name in requests
    settings: ModelSettings
    price: Price | None  # from the suite's `prices`
    deadline: float | None = None  # seconds that it has for a label

    @classmethod
    def named(cls, name: str, settings: ModelSettings, prices: dict[str, Price]) -> "Model":
        """An API's name and a colon pick that API. Any other colon is part of the model's name."""
        prefix, _, rest = name.partition(":")
        has_prefix = prefix.lower() in API_NAMES and bool(rest)
        api = settings.api or (prefix.lower() if has_prefix else DEFAULT_API)
        model_id = settings.name or (rest if has_prefix else name)
        names = name, f"{api}:{model_id}", model_id
        return cls(name, api, model_id, settings, next(filter(None, map(prices.get, names)), None))

    @property
    def has_own_server(self) -> bool:
        return bool(self.settings.base_url or self.settings.base_url_variable)


def without_default_api(name: str) -> str:
    """Turns `anthropic:NAME` into `NAME`."""
    prefix, _, rest = name.partition(":")
    return rest if prefix.lower() == DEFAULT_API and rest else name


def is_url(text: str) -> bool:
    try:
        url = urlsplit(text)
        return url.scheme in ("http", "https") and bool(url.hostname) and url.port != 0
    except ValueError:
        return False
