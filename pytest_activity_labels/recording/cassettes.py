"""The cassette format: VCR.py YAML with one interaction per call, and nothing about the caller."""

import importlib
import json
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
import yaml

from ..support import UserError, read_text, relative_path, write_text, yaml_text
from .apis import APIS
from .apis.interface import Body, Reply, Request

LATENCY_HEADER = "x-latency-ms"
COST_HEADER = "x-cost-usd"
STAMP_HEADER = "x-stamp"

# A cassette has the vendor's address, because the real one may hold a secret or a private host.
_ADDRESSES = {name: api.DEFAULT_URL + api.PATH for name, api in APIS.items()}
_APIS_BY_ADDRESS = {address: name for name, address in _ADDRESSES.items()}
_MERGE_MARKER = re.compile("^(<{7}|={7}|>{7})", re.MULTILINE)

_FIRST_LINE, _LAST_LINE = "interactions:\n", "version: 1\n"
# Both bodies are JSON, so their indentation needn't be taken off.
_SAVED_INTERACTION = re.compile(
    r"- request:\n    body: \|\n(?P<request>(?: {6}.*+\n)++)"
    r"    headers:\n      content-type:\n      - application/json\n"
    r"    method: POST\n    uri: (?P<uri>\S+)\n"
    r"  response:\n    body:\n      string: \|\n(?P<response>(?: {8}.*+\n)++)"
    r"    headers:\n      content-type:\n      - application/json\n"
    rf"(?:      {COST_HEADER}:\n      - '(?P<cost>[\d.e-]+)'\n)?"
    rf"(?:      {LATENCY_HEADER}:\n      - '(?P<latency>\d+)'\n)?"
    rf"(?:      {STAMP_HEADER}:\n      - (?P<stamp>batches=\w+ prompts=\w+)\n)?"
    r"    status:\n      code: 200\n      message: OK\n"
)

# One interaction: the request's body, the address, the reply's body, and our three headers.
Fields = tuple[Any, ...]


class Stamp(NamedTuple):
    """Digests of what a builder was given for a case, and of the prompts that it made of that.

    --compare doesn't run a commit's builder, so these tell it which cassettes were current there.
    """

    batches: str
    prompts: str


class Exchange(msgspec.Struct, frozen=True, gc=False):
    """One request and its reply."""

    api: str
    request: Request
    body: Body
    latency_ms: int | None = None
    cost: float | None = None  # US dollars when it was recorded
    stamp: Stamp | None = None  # if a builder made the prompt

    @property
    def reply(self) -> Reply:
        return self.body.reply()

    @property
    def instruction(self) -> str:
        return APIS[self.api].texts(self.request)[0]

    @property
    def prompt(self) -> str:
        return APIS[self.api].texts(self.request)[1]


class DamagedCassette(UserError):
    def __init__(self, path: Path, damage: str, *, is_conflict: bool = False) -> None:
        self.is_conflict = is_conflict
        super().__init__(
            f"the cassette {relative_path(path)} {damage}. Restore it from version control, "
            "or delete it and record it again."
        )


def load(path: Path) -> list[Exchange] | None:
    """Returns the exchanges of a cassette, or None if there is no such file."""
    try:
        text = read_text(path)
    except UserError as error:
        if not path.exists():
            return None
        raise DamagedCassette(path, f"can't be read ({error})") from None
    if (exchanges := parse(text)) is not None:
        return exchanges
    if _MERGE_MARKER.search(text):
        raise DamagedCassette(path, "holds merge conflict markers", is_conflict=True)
    raise DamagedCassette(path, "is cut short or damaged" if text.strip() else "is empty")


def parse(text: str) -> list[Exchange] | None:
    """Returns None if the text isn't a whole cassette."""
    try:
        return list(map(_exchange, fields_as_saved(text) or fields_of_any_yaml(text)))
    except (yaml.YAMLError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return None


def fields_as_saved(text: str) -> list[Fields] | None:
    """Reads only the exact layout that `save` writes. This saves a tenth of a large replay."""
    if not text.startswith(_FIRST_LINE):
        return None
    fields: list[Fields] = []
    position = len(_FIRST_LINE)
    while found := _SAVED_INTERACTION.match(text, position):
        fields.append(found.group("request", "uri", "response", "latency", "cost", "stamp"))
        position = found.end()
    return fields if text[position:] == _LAST_LINE else None


def fields_of_any_yaml(text: str) -> Iterator[Fields]:
    cassette = yaml_text.parse(text)
    # `version` is written last, so a file that was cut anywhere lacks it.
    if cassette["version"] != "1":
        raise ValueError
    for interaction in cassette["interactions"]:
        request, response = interaction["request"], interaction["response"]
        if response["status"]["code"] != "200":
            raise ValueError
        latency, cost, stamp = (
            response["headers"].get(name, [None])[0]
            for name in (LATENCY_HEADER, COST_HEADER, STAMP_HEADER)
        )
        bodies = request["body"], request["uri"], response["body"]["string"]
        yield *bodies, latency, cost, stamp


def prepare_to_save() -> None:
    """Call this before saving from several threads, whose first imports of vcr would race."""
    importlib.import_module("vcr.serialize")


def save(path: Path, exchanges: Iterable[Exchange]) -> None:
    write_text(path, serialize(exchanges), durable=True)


def serialize(exchanges: Iterable[Exchange]) -> str:
    import vcr.request  # slow to import, and replay doesn't need it
    import vcr.serialize

    cassette: dict[str, list[Any]] = {"requests": [], "responses": []}
    for exchange in exchanges:
        body, headers = _pretty(exchange.request), {"content-type": "application/json"}
        request = vcr.request.Request("POST", _ADDRESSES[exchange.api], body, headers)
        cassette["requests"].append(request)
        cassette["responses"].append(_response(exchange))
    return str(vcr.serialize.serialize(cassette, _ReadableYaml))


def _exchange(fields: Fields) -> Exchange:
    request_body, address, response_body, latency, cost, stamp = fields
    api, request = APIS[_APIS_BY_ADDRESS[address]], msgspec.json.decode(request_body)
    api.texts(request)  # raises unless it has the shape of our requests
    body, latency_ms = api.decode(response_body), int(latency) if latency else None
    digests = Stamp(*re.findall(r"=(\w+)", stamp)) if stamp else None
    return Exchange(api.NAME, request, body, latency_ms, float(cost) if cost else None, digests)


def _response(exchange: Exchange) -> dict[str, Any]:
    headers = {"content-type": ["application/json"]}
    if exchange.latency_ms is not None:
        headers[LATENCY_HEADER] = [str(exchange.latency_ms)]
    if exchange.cost is not None:
        headers[COST_HEADER] = [f"{exchange.cost:.12g}"]
    if stamp := exchange.stamp:
        headers[STAMP_HEADER] = [f"batches={stamp.batches} prompts={stamp.prompts}"]
    body = _pretty(msgspec.to_builtins(exchange.body))
    return {"body": {"string": body}, "headers": headers, "status": {"code": 200, "message": "OK"}}


def _pretty(body: Any) -> str:
    return json.dumps(body, indent=2, ensure_ascii=False) + "\n"


class _ReadableYaml:
    """The serializer that VCR.py is given, so that bodies are written as readable blocks."""

    @staticmethod
    def serialize(cassette: dict[str, Any]) -> str:
        return yaml_text.dump(cassette, sort_keys=True)
