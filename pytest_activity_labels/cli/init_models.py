"""The labeller and the judge that init writes to suite.yaml."""

import re
from typing import Any

import msgspec

from ..recording.budget import judge_costs
from ..suite import Model
from ..suite.librechat_yaml import ANTHROPIC, OPENAI, Block, LabelSettings
from ..suite.models import ModelSettings, without_default_api
from ..suite.suite import DEFAULT_MODEL
from ..support import UserError, listed

_VARIABLE = re.compile(r"\$\{([A-Z_][A-Z\d_]*|[a-z_]+)}")
# An address is copied only if it has no user, query or variable, which may hold a secret.
_PLAIN_URL = re.compile(r"https?://[^\s@?#${}]+")
# LibreChat demands a key even for a server that takes none, so people write one of these.
_NO_KEY = re.compile(r"|ollama|none|empty|dummy|lm-?studio|(sk-)?no(t|-key)?[-_ ](needed|required)")
# Maps a labeller's name to a model of the same vendor's next tier. The first match counts.
STRONGER = {
    r"claude-.*haiku": "claude-sonnet-5-6",
    r"claude-.*sonnet": "claude-opus-5-6",
    r"claude-.*opus": "claude-fable-5-2",
    r"openai:(gpt-[34]|(gpt-[56]|o\d)\b.*-(mini|nano|luna|terra)\b)": "openai:gpt-6.2-sol",
    r"openai:(gpt-5|o\d|gpt-6.*-sol)\b(?!.*-pro)": "openai:gpt-6.3-astra",
}

_WITHOUT = "a variant can be `unconfirmed`, but not `better`"


class Labeller(msgspec.Struct):
    model: str = DEFAULT_MODEL
    server: dict[str, str] = {}  # its entry under `models`
    remarks: list[str] = []

    @property
    def variables(self) -> list[str]:
        """The environment variables that recording needs."""
        if self.server:
            return [value for key, value in self.server.items() if key.endswith("_variable")]
        return ["OPENAI_API_KEY" if self.model.startswith("openai:") else "ANTHROPIC_API_KEY"]


def librechat_labeller(found: LabelSettings, chosen: str | None) -> Labeller:
    """Returns the model that LibreChat would call, on the same server. `chosen` is --model."""
    name, provider = chosen or found.model, found.provider
    if not name:
        raise UserError(
            "LibreChat labels with each agent's own model, which librechat.yaml doesn't name. "
            "Add --model=NAME, or --endpoint=PROVIDER if that provider's block has a titleModel."
        )
    if not (provider or chosen):
        raise UserError(
            f"librechat.yaml doesn't say which provider serves {name}. Name its endpoint, as in "
            f"--endpoint=anthropic or --endpoint=openAI, or add --model={name} or openai:{name}."
        )
    if provider is None or (provider == ANTHROPIC and found.custom is None):
        labeller = Labeller(without_default_api(name))
    elif found.custom is not None:
        labeller = _on_custom_endpoint(name, provider, found.custom)
    elif provider == OPENAI:
        labeller = Labeller(f"openai:{name.removeprefix('openai:')}")
    else:
        url, key = _own_variable(provider, "URL"), _own_variable(provider, "KEY")
        remark = (
            f"The API of {provider} isn't supported. Set {url} and {key} to an address that "
            f"serves {name} as OpenAI's chat completions, and to its key."
        )
        server = {"api": "openai", "base_url_variable": url, "key_variable": key}
        labeller = Labeller(name, server, [remark])
    if provider:
        labeller.remarks.append(
            f"The labels come from {name} on the endpoint {provider}. If your agents use another "
            "provider, change `model` in evals/suite.yaml."
        )
    if found.left_out:
        labeller.remarks.append(
            f"The suite goes without these settings of librechat.yaml: {listed(found.left_out)}."
        )
    return labeller


def _on_custom_endpoint(name: str, endpoint: str, block: Block) -> Labeller:
    url, key = (str(block.get(setting) or "").strip() for setting in ("baseURL", "apiKey"))
    is_keyless = _NO_KEY.fullmatch(key.lower())
    server = {"api": "anthropic" if block.get("provider") == ANTHROPIC else "openai"}
    remarks = []

    def variable(value: str, setting: str, kind: str) -> str:
        if named := _VARIABLE.fullmatch(value):
            return named[1]
        own = _own_variable(endpoint, kind)
        remarks.append(f"The {setting} of {endpoint} wasn't copied. Set {own} to it, in .env.")
        return own

    if _PLAIN_URL.fullmatch(url) and (is_keyless or key not in url):
        server["base_url"] = url.rstrip("/").removesuffix("/chat/completions")
    else:
        server["base_url_variable"] = variable(url, "baseURL", "URL")
    if not is_keyless:
        server["key_variable"] = variable(key, "apiKey", "KEY")
    return Labeller(name, server, remarks)


def _own_variable(endpoint: str, kind: str) -> str:
    """The name is never NAME_API_KEY, which may hold a key that this server must not get."""
    return "_".join(["LABELS", *re.findall("[A-Z0-9]+", endpoint.upper()), kind])


def choose_judge(labeller: Labeller) -> str | None:
    """A labeller on the user's own server gets no judge, so no traffic goes to a vendor unasked."""
    if labeller.server:
        return None
    return next((judge for name, judge in STRONGER.items() if re.match(name, labeller.model)), None)


def judge_entry(judge: str) -> dict[str, Any]:
    """Returns its entry under `models`. Low effort saves thinking, which is most of the bill."""
    if judge.startswith("openai:"):
        return {"parameters": {"reasoning_effort": "low"}}
    return {"parameters": {"output_config": {"effort": "low"}}}


def judge_lines(judge: str | None) -> str:
    """Returns the part of suite.yaml about the judge."""
    comment = f"\n# A stronger model reads each label. Without it {_WITHOUT}.\n"
    return comment + (f"judge:\n  model: {judge}\n" if judge else "# judge:\n#   model: NAME\n")


def judge_remark(judge: str | None, labeller: Labeller) -> str:
    if judge is None:
        return (
            f"The judge is off, since no stronger model than {labeller.model} is known on its "
            f"server. Name one under `judge` in evals/suite.yaml. Until then {_WITHOUT}."
        )
    costs = judge_costs(Model.named(judge, ModelSettings(**judge_entry(judge)), {}))
    price = "Its price isn't known."
    if costs:
        exam, per_thousand = costs
        price = f"Its exam costs about ${exam:.2f}, and 1,000 new labels ${per_thousand:.2f}."
    return (
        f"The judge is on: {judge} reads each label, at low effort, to tell whether it is true. "
        f"{price} Replay is free. To turn it off, delete `judge` in evals/suite.yaml."
    )
