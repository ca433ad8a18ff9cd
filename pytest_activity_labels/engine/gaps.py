"""Decides whether results are whole, and spells the command that mends them if they aren't."""

import os
import shlex
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from ..recording.checkpoints import Journal
from ..recording.inventory import every_chain
from ..recording.jobs import EXAM_FOLDER, ChainJob, judge_folder
from ..recording.planner import NEW_EPISODES, REWRITING
from ..recording.replay import Replay
from ..scoring import Gap
from ..suite import Arm, ChainKey
from ..suite.sources import DIST_VARIABLE
from ..support import relative_path, unique
from .plan import DEFAULT_CONCURRENCY, Plan

MEND_COMMAND = "activity-labels mend"


def find_gaps(
    plan: Plan,
    graded: Mapping[ChainKey, Replay],
    selected: Collection[ChainKey],
    base_samples: Mapping[str, int],
) -> list[Gap]:
    """`base_samples` is how many samples each variant has in the run that --compare names."""
    replays: dict[Arm, list[Replay]] = {arm: [] for arm in plan.sweep.arms}
    for key, replay in graded.items():
        replays.get(key.arm, []).append(replay)  # the labels that shipped have no arm to gate
    chosen, commands = Counter(key.arm for key in selected), _commands(plan, replays, base_samples)
    gaps = list(_of_run(plan))
    for arm, own in replays.items():
        gaps += _of_arm(plan, arm, own, chosen[arm], commands[arm])
    return gaps


def _of_run(plan: Plan) -> Iterator[Gap]:
    suite, judge, examined = plan.suite, plan.sweep.judge, plan.replayer.exam
    if judge and examined and not (examined.exam.passed or examined.exam.missing):
        answers = suite.cassette_folder / judge_folder(judge) / EXAM_FOLDER
        files = relative_path(suite.path), relative_path(answers)
        # Only what it refused is asked again.
        refused = examined.exam.refused
        commands = (record_command(plan, plan.sweep.variants),) if refused else ()
        yield Gap("exam", count=refused, cause=judge.model.name, names=files, commands=commands)
    journal = Journal(plan.store.folder)
    if journal.path.exists() and not plan.options.disable_recording:
        command = _rewrite_command(plan, journal)
        yield Gap("rewrite", names=(relative_path(journal.path),), commands=(command,))
    if suite.unread_files:
        yield Gap("corpus", names=tuple(map(relative_path, suite.unread_files)))


def _of_arm(
    plan: Plan, arm: Arm, replays: Sequence[Replay], selected: int, commands: tuple[str, ...]
) -> Iterator[Gap]:
    sweep = plan.sweep
    records = [record for replay in replays for record in replay.records]
    problems = [replay.problem for replay in replays if replay.problem]
    changes = tuple(dict.fromkeys(problem.change for problem in problems if problem.change))
    labelled = [record for record in records if record.label]
    if len(replays) < selected:
        yield Gap("unreported", arm, selected - len(replays), selected)
    if unanswered := [record for record in records if record.unanswered]:
        cause = unanswered[0].error or ""
        yield Gap("answers", arm, len(unanswered), len(records), cause, (), changes, commands)
    elif sweep.judge and (unjudged := [record for record in labelled if not record.is_judged]):
        of_exam = f"in the judge's exam: {problems[0].error}" if problems else ""
        cause = unjudged[0].judge_error or of_exam
        yield Gap("judgements", arm, len(unjudged), len(labelled), cause, (), changes, commands)

    planned = len(sweep.suite.cases) * len(sweep.samples_of(arm))
    if selected < planned:
        yield Gap("narrowed", arm, planned - selected, planned)
    elif (further := plan.further_samples.get(arm)) and further.partial:
        kept = f"--samples={min(further.partial) - 1}"
        names = tuple(map(str, further.partial))
        way_out = prune_command(plan, arm.model, f"--variants={arm.variant}", kept)
        yield Gap("samples", arm, names=names, commands=commands, way_out=way_out)


def _commands(
    plan: Plan, replays: Mapping[Arm, Sequence[Replay]], base_samples: Mapping[str, int]
) -> dict[Arm, tuple[str, ...]]:
    """Variants that need the same number of samples share a command."""
    remedies = {arm: {r.problem.remedy for r in own if r.problem} for arm, own in replays.items()}
    samples: dict[str, int] = {}
    for arm, own in remedies.items():
        judgements = (record.judgement for replay in replays[arm] for record in replay.records)
        if any(found and found.is_refused and found.error for found in judgements):
            own.add("renew-judge")
        further = plan.further_samples.get(arm)
        if "record" in own or (further and further.partial):
            own.add("record")
            known = samples.get(arm.variant, 0), base_samples.get(arm.variant, 0)
            samples[arm.variant] = max(*known, further.highest if further else 0)

    def commands_for(arm: Arm) -> Iterator[str]:
        if "merge" in remedies[arm]:
            yield MEND_COMMAND
        if "renew-judge" in remedies[arm]:
            yield pytest_command(plan, renew_judge=True, record_mode="none")
        if "record" in remedies[arm]:
            count = samples[arm.variant]
            yield record_command(plan, (name for name in samples if samples[name] == count), count)

    return {arm: () if plan.options.disable_recording else (*commands_for(arm),) for arm in replays}


def _rewrite_command(plan: Plan, journal: Journal) -> str:
    """Selects the chains that the rewrite began with, so that it buys no others."""
    suite = plan.suite
    chains = [c for c in every_chain(suite, plan.store) if journal.knows(ChainJob(c).cassette)]
    variants = unique(chain.variant.name for chain in chains)
    cases = unique(chain.case.id for chain in chains)
    models = unique(chain.model.name for chain in chains if not chain.variant.model)
    samples = max((chain.sample for chain in chains), default=suite.settings.samples)
    return pytest_command(
        plan,
        variants=variants,
        cases=None if len(cases) == len(suite.cases) else cases,
        model=None if models == [suite.settings.model] else models,
        samples=None if samples == suite.settings.samples else samples,
        record_mode="rewrite",
        renew_judge=False,
        shell=replace(plan.options.shell, keyword=""),
    )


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


def prune_command(plan: Plan, model: str, *options: str) -> str:
    named = [] if model == plan.suite.settings.model else [f"--model={model}"]
    return shlex.join(["activity-labels", "prune", *named, *options])
