"""Cassettes: VCR.py YAML with one interaction per step, and nothing about the caller."""

import importlib
import json
import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import msgspec
import yaml

from ..corpus.prompt import Request, prompt_of
from ..providers.reply import Reply
from ..suite.chain import Chain
from ..support import yaml_text
from ..support.errors import UserError
from ..support.files import file_name, read_text, relative_path, write_text

# Fixed, because the real address may hold a secret or name a private host.
URI = "https://api.anthropic.com/v1/messages"
LATENCY_HEADER = "x-latency-ms"
COST_HEADER = "x-cost-usd"

_MERGE_MARKER = re.compile("^(<{7}|={7}|>{7})", re.MULTILINE)
_REPLY = msgspec.json.Decoder(Reply)


@dataclass(frozen=True)
class Exchange:
    request: Request
    reply: Reply
    latency_ms: int | None
    cost: float | None  # US dollars when it was bought


class DamagedCassette(UserError):
    def __init__(self, path: Path, damage: str) -> None:
        super().__init__(
            f"the cassette {relative_path(path)} {damage}. Restore it from version control, "
            "or delete it and record it again."
        )


def path_of(chain: Chain, folder: Path) -> Path:
    name = f"{file_name(chain.case.id)}.{chain.sample}.yaml"
    return folder.joinpath(file_name(chain.model), file_name(chain.variant.name), name)


def load(path: Path) -> list[Exchange] | None:
    """The exchanges of a cassette, or None if there is no such file."""
    if not path.exists():
        return None
    try:
        text = read_text(path)
    except UserError as error:
        raise DamagedCassette(path, f"can't be read ({error})") from None
    try:
        cassette = yaml_text.parse(text)
        # `version` is written last, so a file that was cut anywhere lacks it.
        if cassette["version"] != "1":
            raise ValueError
        return [_exchange(interaction) for interaction in cassette["interactions"]]
    except (yaml.YAMLError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
        if _MERGE_MARKER.search(text):
            raise DamagedCassette(path, "holds merge conflict markers") from None
        damage = "is cut short or damaged" if text.strip() else "is empty"
        raise DamagedCassette(path, damage) from None


def prepare_to_save() -> None:
    """Call this before saving from several threads, whose first imports of vcr would race."""
    importlib.import_module("vcr.serialize")


def save(path: Path, exchanges: Iterable[Exchange]) -> None:
    from vcr.request import Request as VcrRequest  # slow to import, and replay has no use for it
    from vcr.serialize import serialize

    cassette: dict[str, list[Any]] = {"requests": [], "responses": []}
    for exchange in exchanges:
        body = _pretty(exchange.request)
        cassette["requests"].append(
            VcrRequest("POST", URI, body, {"content-type": "application/json"})
        )
        cassette["responses"].append(_response(exchange))
    write_text(path, serialize(cassette, _ReadableYaml), durable=True)


def _exchange(interaction: Any) -> Exchange:
    request = msgspec.json.decode(interaction["request"]["body"])
    prompt_of(request)  # raises unless it has the shape of our requests
    response = interaction["response"]
    if response["status"]["code"] != "200":
        raise ValueError
    latency, cost = (response["headers"].get(name) for name in (LATENCY_HEADER, COST_HEADER))
    reply = _REPLY.decode(response["body"]["string"])
    return Exchange(request, reply, latency and int(latency[0]), cost and float(cost[0]))


def _response(exchange: Exchange) -> dict[str, Any]:
    headers = {"content-type": ["application/json"]}
    if exchange.latency_ms is not None:
        headers[LATENCY_HEADER] = [str(exchange.latency_ms)]
    if exchange.cost is not None:
        headers[COST_HEADER] = [f"{exchange.cost:.12g}"]
    body = _pretty(msgspec.to_builtins(exchange.reply))
    return {"body": {"string": body}, "headers": headers, "status": {"code": 200, "message": "OK"}}


def _pretty(body: Any) -> str:
    return json.dumps(body, indent=2, ensure_ascii=False) + "\n"


class _ReadableYaml:
    """A serializer, in VCR.py's sense."""

    @staticmethod
    def serialize(cassette: dict[str, Any]) -> str:
        return yaml_text.dump(cassette, sort_keys=True)
