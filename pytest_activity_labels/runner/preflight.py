"""Faults of the suite that must be found before any call is made or any file is written."""

from collections.abc import Iterable, Mapping

from ..providers.credentials import Environment
from ..recording.plan import UNKNOWN_LABEL
from ..suite.chain import Chain
from ..suite.sweep import Sweep
from ..support.errors import UserError


def refuse_keys_in(sweep: Sweep) -> None:
    """Cassettes, results and failure messages all quote the suite, so it must hold no key."""
    suite = sweep.suite
    models = map(suite.model, suite.settings.models or ())
    for variable, key in Environment(suite.root).keys(models):
        parts: dict[str, Mapping[str, object]] = {"case": suite.cases, "variant": suite.variants}
        for kind, named in parts.items():
            for name, part in named.items():
                if key in repr(part):
                    raise UserError(
                        f"the {kind} `{name}` holds the value of {variable}. Take it out."
                    )
        if key in repr(suite.settings):
            raise UserError(f"{suite.path.name} holds the value of {variable}. Take it out.")


def try_own_prompts(chains: Iterable[Chain]) -> None:
    """Raises UserError if a template or a builder fails on any step."""
    distinct = {(c.variant.name, c.case.id): c for c in chains if c.variant.has_own_prompt}
    for chain in distinct.values():
        for index in range(len(chain.batches)):
            chain.prompt(index, [UNKNOWN_LABEL] * index)
