"""activity-labels show."""

import argparse

from ..suite.variants import BASELINE, Variant
from ..support.errors import UserError
from ..support.text import listed, word_diff
from .project import find_project, say

_MARKS = {"removed": "[-{}-]", "added": "{{+{}+}}"}


def run(options: argparse.Namespace) -> None:
    variants = find_project().required_suite().variants
    if options.variant not in variants:
        raise UserError(
            f"unknown variant `{options.variant}`. The variants are: {listed(variants)}"
        )
    variant = variants[options.variant]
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
        say(
            "\n\n".join(
                [f"\nDifference from {baseline.name}, as [-removed-] and {{+added+}}", *changes]
            )
        )
    else:
        say(f"\nIt is the same as {baseline.name}.")


def _settings(variant: Variant) -> str:
    return variant.prompt_settings + (f" · model: {variant.model}" if variant.model else "")


def _difference(old: str, new: str) -> str:
    runs = list(word_diff(old, new))
    if all(kind == "same" for kind, _ in runs):
        return "only spaces or line breaks differ"
    pieces = []
    for kind, text in runs:
        words = text.strip()
        pieces.append(text if kind == "same" else text.replace(words, _MARKS[kind].format(words)))
    return "".join(pieces).rstrip()
