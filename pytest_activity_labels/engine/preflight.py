"""Faults of the suite that must be found before any call is made or any file is written."""

from collections.abc import Mapping

from ..providers.credentials import Environment
from ..suite.setting_effects import check_settings
from ..suite.sweep import Sweep
from ..support.errors import UserError


def preflight(sweep: Sweep) -> list[str]:
    """Raises UserError for a fault. Returns notes on the settings that miss some steps."""
    suite = sweep.suite
    notes = check_settings(sweep.variants, suite.cases, suite.settings.char_limit)
    _refuse_keys(sweep, _own_prompts(sweep))
    return notes


def _own_prompts(sweep: Sweep) -> dict[str, list[str]]:
    """Runs each template and builder on every step, so that one that fails does so now."""
    chains = {(c.variant.name, c.case.id): c for c in sweep.chains.values() if c.variant.own_prompt}
    prompts: dict[str, list[str]] = {}
    for (variant, _), chain in chains.items():
        prompts.setdefault(variant, []).extend(chain.trial_prompts())
    return prompts


def _refuse_keys(sweep: Sweep, prompts: Mapping[str, list[str]]) -> None:
    """Cassettes, results and failure messages all quote the suite, so it must hold no key."""
    suite = sweep.suite
    parts: dict[str, object] = {
        **{f"the case `{name}`": case for name, case in suite.cases.items()},
        **{f"the variant `{name}`": v for name, v in (suite.variants | sweep.variants).items()},
        **{f"the prompt of the variant `{name}`": own for name, own in prompts.items()},
        suite.path.name: suite.settings,
    }
    models = map(suite.model, suite.settings.models or ())
    for variable, key in Environment(suite.root).keys(models):
        for place, part in parts.items():
            if key in repr(part):
                raise UserError(f"{place} holds the value of {variable}. Take it out.")
