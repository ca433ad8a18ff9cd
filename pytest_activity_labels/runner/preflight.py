"""Faults of the suite that must be found before any call is made or any file is written."""

from collections.abc import Iterable, Mapping

from ..providers.credentials import Environment
from ..recording.plan import UNKNOWN_LABEL
from ..suite.chain import Chain
from ..suite.sweep import Sweep
from ..support.errors import UserError


def refuse_keys_in(sweep: Sweep, prompts: Mapping[str, list[str]]) -> None:
    """Cassettes, results and failure messages all quote the suite, so it must hold no key."""
    suite = sweep.suite
    models = map(suite.model, suite.settings.models or ())
    for variable, key in Environment(suite.root).keys(models):
        parts: dict[str, Mapping[str, object]] = {
            "case": suite.cases,
            "variant": suite.variants,
            "prompt of the variant": prompts,
        }
        for kind, named in parts.items():
            for name, part in named.items():
                if key in repr(part):
                    raise UserError(
                        f"the {kind} `{name}` holds the value of {variable}. Take it out."
                    )
        if key in repr(suite.settings):
            raise UserError(f"{suite.path.name} holds the value of {variable}. Take it out.")


def own_prompts(chains: Iterable[Chain]) -> dict[str, list[str]]:
    """What each template or builder makes of every step. Raises UserError if one fails."""
    distinct = {(c.variant.name, c.case.id): c for c in chains if c.variant.has_own_prompt}
    prompts: dict[str, list[str]] = {}
    for (variant, _), chain in distinct.items():
        for index in range(len(chain.batches)):
            prompts.setdefault(variant, []).append(chain.prompt(index, [UNKNOWN_LABEL] * index))
    return prompts
