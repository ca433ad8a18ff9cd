"""From the records that the items sent to the run's assessment."""

import shlex
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

import msgspec

from ..corpus.folder import unread_message
from ..recording import rewrite
from ..recording.borrowing import borrowed
from ..recording.jobs import EXAM_FOLDER, judge_folder
from ..recording.unused import orphans
from ..results.records import Record, by_arm
from ..results.run import Run, StoredJudge
from ..results.votes import Vote
from ..scoring.assessment import Assessment
from ..scoring.gates import (
    INCOMPLETE,
    WHOLE_RUN,
    Coverage,
    Gate,
    Rules,
    evaluate,
    not_evaluated,
    without_passes,
)
from ..scoring.grading import grade_production
from ..scoring.measures import Measures
from ..scoring.regression import Earlier, Regression
from ..scoring.regression_gates import regression_gates
from ..suite.chain import Arm, ChainKey
from ..suite.setting_effects import check_settings
from ..suite.variants import BASELINE
from ..support.files import relative_path
from ..support.text import counted, listed
from .context import Context

SHIPPING = "shipping"
MOST_PATHS = 20


class Conclusion(msgspec.Struct, frozen=True):
    context: Context
    selected: Sequence[ChainKey]
    received: Mapping[ChainKey, list[Record]]
    faults: Sequence[Gate]  # such as a crashed worker, or a test file that couldn't be collected
    judge: StoredJudge | None
    earlier: Earlier | None
    votes: Sequence[Vote]

    def assessment(self) -> Assessment:
        sweep, run = self.context.sweep, self._run()
        regression = self.earlier.against(run, sweep.checks, self.votes) if self.earlier else None
        return Assessment(
            run=run,
            production=grade_production(run, sweep.checks),
            checks=sweep.checks,
            against=run.args["against"],
            gates=self._gates(run, regression),
            regression=regression,
            remarks=list(self._remarks()),
            votes=self.votes,
            suite_model=sweep.suite.settings.model,
        )

    def _run(self) -> Run:
        sweep, options = self.context.sweep, self.context.options
        records = [record for key in sweep.chains for record in self.received.get(key, ())]
        args = {"concurrency": options.concurrency, "against": options.against or BASELINE}
        return Run.of(sweep, records, self.judge, args)

    def _gates(self, run: Run, regression: Regression | None) -> list[Gate]:
        sweep, options = self.context.sweep, self.context.options
        records, measures = by_arm(run.records), Measures(sweep.checks)
        selected, received = (
            Counter(k.arm for k in keys) for keys in (self.selected, self.received)
        )
        judge_flags = [question.flag for question in sweep.judge.questions] if sweep.judge else []
        gates, whole = [], []
        for arm in sweep.arms:
            own = records.get(arm, [])
            coverage = Coverage(self._planned(arm), selected[arm], received[arm])
            rules = Rules(
                sweep.limits[arm.variant], sweep.always, judge_flags, options.require_gate
            )
            found = evaluate(arm, own, measures.count(own), coverage, rules)
            gates += found
            if coverage.received == coverage.planned and not any(
                gate.name in INCOMPLETE for gate in found
            ):
                whole.append(arm)
        if regression:
            gates[:0] = regression_gates(
                regression, whole, required=options.require_gate, is_model_trial=bool(options.model)
            )
        if faults := [*self.faults, *self._run_faults()]:
            gates = faults + without_passes(gates, "the run wasn't whole")
        return [*self._exam_gate(), *gates]

    def _planned(self, arm: Arm) -> int:
        sweep = self.context.sweep
        return len(sweep.suite.cases) * len(sweep.samples_of(arm))

    def _run_faults(self) -> Iterator[Gate]:
        suite, options = self.context.suite, self.context.options
        journal = suite.cassette_folder / rewrite.FILE_NAME
        if journal.exists() and not options.disable_recording:
            detail = (
                "a rewrite stopped part-way, so old and new cassettes are mixed. Run the same "
                f"command again to finish it, or delete {relative_path(journal)} to give it up"
            )
            yield Gate.of(WHOLE_RUN, "rewrite", "failed", detail)
        if suite.unread_files:
            why = unread_message(suite.unread_files)
            yield not_evaluated(WHOLE_RUN, why, required=options.require_gate, name="corpus")

    def _exam_gate(self) -> Iterator[Gate]:
        judge, suite = self.context.sweep.judge, self.context.suite
        if judge and self.judge and not (self.judge.exam.passed or self.judge.exam.missing):
            folder = suite.cassette_folder / judge_folder(judge) / EXAM_FOLDER
            detail = (
                f"the judge {judge.model.name} failed its exam. Name a stronger model under "
                f"`judge` in {relative_path(suite.path)}, or take `judge` out. Its answers are in "
                f"{relative_path(folder)}"
            )
            yield Gate.of(WHOLE_RUN, "exam", "failed", detail)

    def _remarks(self) -> Iterator[str]:
        sweep, suite = self.context.sweep, self.context.suite
        baseline, shipping = map(suite.variants.get, (BASELINE, SHIPPING))
        if baseline and shipping and baseline.instruction != shipping.instruction:
            yield f"The instruction of {BASELINE} differs from that of {SHIPPING}."
        yield from check_settings(sweep.variants, suite.cases, suite.settings.char_limit)
        for arm, samples in self.context.ungraded_samples.items():
            yield (
                f"Not graded, being stale or incomplete: sample {listed(map(str, samples))} of "
                f"{sweep.arms[arm]}. To record and grade it, use --samples={max(samples)}."
            )
        is_full = len(self.selected) == sum(map(self._planned, sweep.arms))
        if is_full and len(sweep.variants) == len(suite.variants):
            for model in sweep.models:
                yield from self._unused(model)

    def _unused(self, model: str) -> Iterator[str]:
        suite = self.context.suite
        paths = [] if suite.unread_files else orphans(suite, model)
        samples = self.context.sweep.samples
        needed = (
            {c.source for c in borrowed(suite, model, samples)}.intersection(paths) if paths else ()
        )
        option = [f"--model={model}"] * (model != suite.settings.model)
        command = shlex.join(["activity-labels", "prune", *option])
        if needed:
            count = counted(len(needed), "cassette")
            yield f"Replayed under an old name: {count} (`{command}` renames)."
        if unused := [path for path in paths if path not in needed]:
            names = [*map(relative_path, unused[:MOST_PATHS]), *["…"] * (len(unused) > MOST_PATHS)]
            yield (
                f"No variant or case uses {counted(len(unused), 'cassette')} "
                f"(`{command}` deletes): {listed(names)}"
            )
