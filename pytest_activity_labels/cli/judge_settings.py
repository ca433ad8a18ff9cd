"""The judge that init chooses for a new suite."""

import re
from typing import Any

from ..recording.estimate import judge_costs
from ..suite.models import Model, ModelSettings
from .model_settings import Labeller

# Maps a labeller's name to a model of the same vendor's next tier. The first match counts.
STRONGER = {
    r"claude-.*haiku": "claude-sonnet-5-5",
    r"claude-.*sonnet": "claude-opus-5-5",
    r"claude-.*opus": "claude-fable-5-2",
    r"openai:(gpt-[34]|(gpt-[56]|o\d)\b.*-(mini|nano|luna|terra)\b)": "openai:gpt-6.2-sol",
    r"openai:(gpt-5|o\d|gpt-6.*-sol)\b(?!.*-pro)": "openai:gpt-6.3-astra",
}

_WITHOUT = "a variant can be `unconfirmed`, but not `better`"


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
        price = (
            f"It costs about ${exam:.2f} once, for its exam, then ${per_thousand:.2f} per 1,000 "
            "new labels."
        )
    return (
        f"The judge is on: {judge} reads each label, at low effort, to tell whether it is true. "
        f"{price} Replay is free. To turn it off, delete `judge` in evals/suite.yaml."
    )
