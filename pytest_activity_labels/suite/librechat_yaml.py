"""The label settings in a librechat.yaml."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ..support.documents import Document
from ..support.errors import UserError
from ..support.files import relative_path
from ..support.text import listed

_FIELDS = ("activityPrompt", "activityModel", "activityCharLimit")


@dataclass(frozen=True)
class LabelSettings:
    path: Path
    prompt: str | None
    model: str | None
    char_limit: str | None

    def required_prompt(self) -> str:
        if not self.prompt:
            raise UserError(
                f"{relative_path(self.path)} sets no activityPrompt, so LibreChat uses the "
                "instruction of its build. Take the baseline from that."
            )
        return self.prompt


def is_config(path: Path) -> bool:
    return path.suffix.lower() in (".yaml", ".yml")


def read(path: Path, endpoint: str | None) -> LabelSettings:
    """`endpoints.all` wins, field by field. Endpoints that disagree need to be told apart."""
    document = Document.read(path)
    blocks = _endpoints(document.data)
    shared = blocks.pop("all", {})
    if endpoint and endpoint not in blocks:
        raise document.error(f"no endpoint is named `{endpoint}`. There are: {listed(blocks)}")
    settings = {
        name: tuple(_text(shared, field) or _text(block, field) for field in _FIELDS)
        for name, block in blocks.items()
        if name == endpoint or (not endpoint and block.keys() & _FIELDS)
    }
    distinct = set(settings.values()) or {tuple(_text(shared, field) for field in _FIELDS)}
    if len(distinct) > 1:
        raise document.error(
            f"these endpoints differ in their label settings: {listed(settings)}. "
            "Choose one with --endpoint, or with `endpoint` in the variant."
        )
    return LabelSettings(path, *distinct.pop())


def _endpoints(config: Any) -> dict[str, dict[str, Any]]:
    endpoints = config.get("endpoints") if isinstance(config, dict) else None
    if not isinstance(endpoints, dict):
        return {}
    custom = endpoints.get("custom")
    named = (
        [(str(b.get("name")), b) for b in custom if isinstance(b, dict)]
        if isinstance(custom, list)
        else []
    )
    return {name: block for name, block in [*endpoints.items(), *named] if isinstance(block, dict)}


def _text(block: dict[str, Any], field: str) -> str | None:
    value = block.get(field)
    return value if isinstance(value, str) else None
