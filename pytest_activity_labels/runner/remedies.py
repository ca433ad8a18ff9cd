"""Tells the user what to record: one diff and one command for a variant, not one for each chain."""

import os
import re
from collections.abc import Iterator

import msgspec
import pytest

from ..recording.plan import NEW_EPISODES, REWRITING
from ..report.layout import Line
from ..suite.sources import shell_command
from ..support.text import counted, printable
from .options import DEFAULT_CONCURRENCY, Options

MOST_CHANGES = 3  # shown for one variant

_CHANGED_WORDS = re.compile(r"\[-.*?-]|\{\+.*?\+}")


class Remedy(msgspec.Struct, frozen=True):
    """For one chain that recording would put right."""

    variant: str
    change: str  # what made it stale, if it is
    command: str


def record_command(variant: str, options: Options, item: pytest.Item) -> str:
    """The command that records what this variant lacks, within this run's selection and limits."""
    config = item.config
    given = {
        "variants": variant,
        "cases": ",".join(options.cases or ()),
        "model": ",".join(options.model or ()),
        "samples": options.samples,
        "concurrency": options.concurrency != DEFAULT_CONCURRENCY and options.concurrency,
        "max-cost": options.max_cost is not None and str(options.max_cost),
    }
    flags = [f"{options.spellings[name]}={value}" for name, value in given.items() if value]
    flags += ["-k", config.option.keyword] if config.option.keyword else []
    # An unfinished rewrite goes on only in the same mode.
    mode = options.record_mode if options.record_mode in REWRITING else NEW_EPISODES
    target = f"{os.path.relpath(item.path.parent, config.invocation_params.dir)}/"
    if any("::" in argument for argument in config.args):
        target += f"{item.path.name}::{item.nodeid.partition('::')[2]}"
    return shell_command(["pytest", target, *flags, f"--record-mode={mode}"])


def describe(remedies: list[Remedy]) -> Iterator[Line]:
    variants: dict[str, list[Remedy]] = {}
    for remedy in remedies:
        variants.setdefault(remedy.variant, []).append(remedy)
    for variant, own in variants.items():
        # A new heading is one change, although the text around it differs from case to case.
        changes: dict[object, str] = {}
        for change in filter(None, (remedy.change for remedy in own)):
            changes.setdefault(tuple(_CHANGED_WORDS.findall(change)) or change, change)
        lines = "\n".join(list(changes.values())[:MOST_CHANGES]).splitlines()
        if len(changes) > MOST_CHANGES:
            lines.append(f"and {counted(len(changes) - MOST_CHANGES, 'other change')}")
        lines += [f"To record it: {command}" for command in dict.fromkeys(r.command for r in own)]
        yield Line()
        yield Line(
            printable(f"{variant} lacks answers in {counted(len(own), 'chain')}"), {"bold": True}
        )
        yield from (Line(printable(f"  {line}")) for line in lines)
