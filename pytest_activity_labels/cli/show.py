"""activity-labels show."""

import argparse

from ..report.progress import say
from ..runner.project import find_project
from ..suite import BASELINE, Variant
from ..suite.sweep import choose
from ..support.diff import as_text, word_diff


def run(options: argparse.Namespace) -> None:
    variants = find_project().suite.variants
    [variant] = choose(variants, [options.variant], "variant").values()
    baseline = variants.get(BASELINE) or next(iter(variants.values()))
    say(f"{variant.name} ({_settings(variant)})\n\n{variant.instruction}")
    if variant.prompt_source:
        say(f"\nThe user message comes from {variant.prompt_source.rstrip()}")
    if variant is baseline:
        return
    changes = [
        f"{title}: {_difference(old, new)}"
        for title, old, new in (
            ("Instruction", baseline.instruction, variant.instruction),
            ("User message", baseline.prompt_source, variant.prompt_source),
        )
        if old != new
    ]
    if _settings(variant) != _settings(baseline):
        changes.append(f"Settings: [-{_settings(baseline)}-] {{+{_settings(variant)}+}}")
    if changes:
        say(f"\nDifference from {baseline.name}, as [-removed-] and {{+added+}}\n")
        say("\n\n".join(changes))
    else:
        say(f"\nIt is the same as {baseline.name}.")


def _settings(variant: Variant) -> str:
    return variant.prompt_settings + (f" · model: {variant.model}" if variant.model else "")


def _difference(old: str, new: str) -> str:
    if old.split() == new.split():
        return "only spaces or line breaks differ"
    return as_text(word_diff(old, new))
