"""The commands that mend a run. Every message takes them from here."""

import os
import shlex
from collections.abc import Iterable
from typing import Any

from msgspec.structs import replace

from ..recording.tasks import NEW_EPISODES, REWRITING
from ..suite.sources import DIST_VARIABLE
from ..support.text import unique
from .plan import DEFAULT_CONCURRENCY, Plan


def pytest_command(plan: Plan, *, in_full: bool = False, **changes: Any) -> str:
    """Spells this run as a command, with its selection and limits, and with these changes."""
    options = replace(plan.options, **changes)
    shell, suite = options.shell, plan.suite
    values = {
        "variants": ",".join(map(str, options.variants or ())),
        "cases": ",".join(options.cases or ()),
        "model": ",".join(options.model or ()),
        "samples": options.samples,
        "concurrency": options.concurrency != DEFAULT_CONCURRENCY and options.concurrency,
        "max-cost": options.max_cost is not None and str(options.max_cost),
    }
    words = ["pytest", *(shell.targets or [f"{os.path.relpath(suite.path.parent)}/"])]
    words += [f"{shell.spellings.get(n, f'--{n}')}={value}" for n, value in values.items() if value]
    if in_full:  # it lists every label that changed
        words += [f"{shell.spellings.get('compare', '--compare')}={options.compare}", "-v"]
    if shell.keyword:
        words += ["-k", shell.keyword]
    if options.renew_judge:
        words.append(shell.spellings.get("renew-judge", "--renew-judge"))
    if options.record_mode != "none":
        words.append(f"--record-mode={options.record_mode}")
    # The variable chooses the baseline's text, so the command needs the same value.
    build, command = os.environ.get(DIST_VARIABLE), shlex.join(words)
    return f"{DIST_VARIABLE}={shlex.quote(build)} {command}" if build else command


def record_command(plan: Plan, variants: Iterable[str], samples: int | None = None) -> str:
    """Records what these variants lack, in this many samples."""
    chosen = unique(variants)
    if plan.options.record_mode in REWRITING:  # only the same command goes on with a rewrite
        return pytest_command(plan, variants=chosen)
    if not samples or samples <= plan.sweep.samples:
        samples = plan.options.samples
    return pytest_command(plan, variants=chosen, samples=samples, record_mode=NEW_EPISODES)


def renew_judge_command(plan: Plan) -> str:
    return pytest_command(plan, renew_judge=True, record_mode="none")


def prune_command(plan: Plan, model: str, *options: str) -> str:
    named = [] if model == plan.suite.settings.model else [f"--model={model}"]
    return shlex.join(["activity-labels", "prune", *named, *options])
