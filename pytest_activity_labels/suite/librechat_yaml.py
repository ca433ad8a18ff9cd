"""The label settings in a librechat.yaml, resolved as LibreChat resolves them.

Each field comes from the first block that sets it: `endpoints.all`, the endpoint that the request
came in on, then the block of the agent's provider. The file doesn't say which provider an agent
uses. So each whose block has label settings is resolved, and the user chooses if they differ.
"""

from pathlib import Path
from typing import Any

import msgspec

from ..support import UserError, listed, relative_path
from ..support.documents import Document

ANTHROPIC, OPENAI = "anthropic", "openAI"
VERTEX = "anthropic.vertex"  # the `anthropic` endpoint, where it is served by Vertex AI

_AGENTS = "agents"
_PROVIDERS = (ANTHROPIC, OPENAI, "azureOpenAI", "google", "vertexai", "bedrock")
_ACTIVITY_FIELDS = ("activityPrompt", "activityModel", "activityEndpoint", "activityCharLimit")
_FIELDS = (*_ACTIVITY_FIELDS, "titleModel")
# These settings of a provider's block change LibreChat's requests, and not the suite's.
_REQUEST_SETTINGS = ("headers", "addParams", "dropParams", "customParams", "directEndpoint")

Block = dict[str, Any]


class LabelSettings(msgspec.Struct, frozen=True):
    prompt: str | None  # None stands for the instruction of LibreChat's build
    char_limit: str | None
    model: str | None  # None stands for the agent's own model
    provider: str | None  # None if nothing in the file tells
    custom: Block | None  # the provider's block, with its key
    is_on: bool
    endpoint: str  # the value of --endpoint that gives these settings
    left_out: list[str]  # the settings in force that a suite has no equivalent for


def is_config(path: Path) -> bool:
    return path.suffix.lower() in (".yaml", ".yml")


def read(path: Path, endpoint: str | None) -> LabelSettings:
    config = _Config(path)
    return config.only(config.candidates(endpoint))


def read_prompt(path: Path, endpoint: str | None) -> str:
    """Reads only activityPrompt, so endpoints that differ in other settings need no choice."""
    config = _Config(path)
    by_prompt = {found.prompt: found for found in config.candidates(endpoint) if found.prompt}
    if not by_prompt:
        raise UserError(
            f"{relative_path(path)} sets no activityPrompt, or an empty one, so LibreChat uses "
            "the instruction of its build. Take the baseline from that."
        )
    return config.only(list(by_prompt.values())).prompt or ""


class _Config:
    def __init__(self, path: Path) -> None:
        self.document = Document.read(path)
        data = self.document.data
        endpoints = data.get("endpoints") if isinstance(data, dict) else None
        endpoints = endpoints if isinstance(endpoints, dict) else {}
        custom = endpoints.get("custom")
        custom = custom if isinstance(custom, list) else []
        self.custom = {str(block.get("name")): block for block in custom if isinstance(block, dict)}
        named = {name: block for name, block in endpoints.items() if isinstance(block, dict)}
        self.shared: Block = named.pop("all", {})
        self.agents: Block = named.pop(_AGENTS, {})
        self.providers: dict[str, Block] = {name: {} for name in _PROVIDERS} | named | self.custom

    def candidates(self, endpoint: str | None) -> list[LabelSettings]:
        """`endpoint` is `agents`, a provider, or `agents/PROVIDER` for an agent on that one."""
        if endpoint and endpoint.lower() != _AGENTS:
            name = endpoint.removeprefix(f"{_AGENTS}/")
            provider = self._provider_named(name)
            if provider is None:
                names = listed([_AGENTS, *self.providers])
                raise self.document.error(f"no endpoint is named `{name}`. There are: {names}")
            return _prefer_on(self._routes(provider, may_be_direct=name == endpoint))[:1]
        fields = {"activityLabel", *_ACTIVITY_FIELDS}
        providers = [name for name, block in self.providers.items() if block.keys() & fields]
        routes = (self._routes(name, may_be_direct=not endpoint) for name in providers or [""])
        return _prefer_on([settings for own in routes for settings in own])

    def only(self, candidates: list[LabelSettings]) -> LabelSettings:
        if len({(c.prompt, c.char_limit, c.model, c.provider) for c in candidates}) > 1:
            raise self.document.error(
                "these endpoints differ in their label settings: "
                f"{listed(found.endpoint for found in candidates)}. "
                "Choose one with --endpoint, or with `endpoint` in the variant."
            )
        return candidates[0]

    def _provider_named(self, name: str) -> str | None:
        if name in self.providers:
            return name
        return next((known for known in self.providers if known.lower() == name.lower()), None)

    def _routes(self, provider: str, *, may_be_direct: bool) -> list[LabelSettings]:
        """Returns the settings of an agent on this provider, and a direct chat's if they differ."""
        block = self.providers.get(provider, {})
        in_both = block.keys() & self.agents.keys() & {"activityLabel", *_FIELDS}
        overruled = any(block[name] != self.agents[name] for name in in_both)
        direct = self._resolve([self.shared, block], provider, provider)
        name = f"{_AGENTS}/{provider}" if overruled else provider
        through_agents = self._resolve([self.shared, self.agents, block], provider, name)
        return [direct, through_agents] if overruled and may_be_direct else [through_agents]

    def _resolve(self, blocks: list[Block], provider: str, endpoint: str) -> LabelSettings:
        asked = _first(blocks, "activityEndpoint")
        known = self._activity_endpoint(asked) if asked else None
        provider = known or provider
        own = self.providers.get(provider, {})
        left_out = [name for name in _REQUEST_SETTINGS if own.get(name) or self.shared.get(name)]
        if _first(blocks, "activityMaxPerRun"):
            left_out.append("activityMaxPerRun")
        if provider in self.custom and not own.get("baseURL"):
            provider = ""  # the block names no server
        if provider == ANTHROPIC and _uses_vertex(own):
            provider = VERTEX
        # Even an empty prompt wins over a later block's.
        prompts = (block.get("activityPrompt") for block in blocks)
        return LabelSettings(
            prompt=next((prompt for prompt in prompts if isinstance(prompt, str)), None) or None,
            char_limit=_first(blocks, "activityCharLimit"),
            model=_model(blocks),
            provider=provider or None,
            custom=self.custom.get(provider),
            is_on=str(_first(blocks, "activityLabel")).lower() == "true",
            endpoint=endpoint,
            left_out=left_out,
        )

    def _activity_endpoint(self, name: str) -> str | None:
        """LibreChat tries a name as written and then in lower case, so `openai` isn't `openAI`."""
        known = {custom.lower(): custom for custom in self.custom if custom.lower() == "ollama"}
        known |= {provider: provider for provider in _PROVIDERS}
        return known.get(name) or known.get(name.lower()) or (name if name in self.custom else None)


def _uses_vertex(block: Block) -> bool:
    vertex = block.get("vertex")
    return isinstance(vertex, dict) and str(vertex.get("enabled")).lower() != "false"


def _prefer_on(candidates: list[LabelSettings]) -> list[LabelSettings]:
    return [found for found in candidates if found.is_on] or candidates


def _model(blocks: list[Block]) -> str | None:
    model = _first(blocks, "activityModel") or _first(blocks, "titleModel")
    return None if model == "current_model" else model


def _first(blocks: list[Block], name: str) -> str | None:
    values = (block.get(name) for block in blocks)
    return next((value for value in values if value and isinstance(value, str)), None)
