"""From the records that the items sent to the run's assessment."""

import shlex
from collections import Counter
from collections.abc import Mapping, Sequence

from ..recording.unused import unused_cassettes
from ..results.records import Record, by_variant
from ..results.run import Run, StoredCase, now
from ..scoring.assessment import Assessment
from ..scoring.gates import Coverage, Gate, evaluate, not_evaluated
from ..scoring.grading import grade_production
from ..scoring.regression import Earlier, regression_gates
from ..suite.chain import ChainKey
from ..suite.sweep import Sweep
from ..suite.variants import BASELINE
from ..support.files import relative_path
from ..support.text import counted, listed
from .options import Options

SHIPPING = "shipping"


def conclude(
    sweep: Sweep,
    options: Options,
    selected: Sequence[ChainKey],
    received: Mapping[ChainKey, list[Record]],
    faults: Sequence[Gate],
    earlier: Earlier | None,
) -> Assessment:
    run = _run(sweep, options, received)
    records = by_variant(run.records)
    planned = len(sweep.suite.cases) * sweep.samples
    chosen, reported = (Counter(key[0] for key in keys) for keys in (selected, received))
    gates = list(faults)
    for name in sweep.variants:
        coverage = Coverage(planned, chosen[name], reported[name])
        own = records.get(name, [])
        gates += evaluate(
            name, own, coverage, sweep.limits[name], sweep.always, required=options.require_gate
        )
    regression = earlier.against(run, sweep.checks) if earlier else None
    if regression:
        whole = [
            name
            for name, own in records.items()
            if reported[name] == planned and not any(record.unanswered for record in own)
        ]
        gates = regression_gates(regression, whole, required=options.require_gate) + gates
    if faults:  # nothing is green in a run that lost a worker or a test file
        unproven = dict.fromkeys(gate.variant for gate in gates if gate.status == "passed")
        gates = [gate for gate in gates if gate.status != "passed"]
        gates += [not_evaluated(name, "the run wasn't whole", required=False) for name in unproven]
    is_full = len(selected) == planned * len(sweep.suite.variants)
    return Assessment(
        run=run,
        production=grade_production(run, sweep.checks),
        checks=sweep.checks,
        against=options.against or BASELINE,
        gates=gates,
        regression=regression,
        remarks=_drift(sweep) + (_unused(sweep, options) if is_full else []),
    )


def _run(sweep: Sweep, options: Options, received: Mapping[ChainKey, list[Record]]) -> Run:
    ran = {case for _, case, _ in received}
    return Run(
        created_at=now(),
        args={
            "samples": sweep.samples,
            "concurrency": options.concurrency,
            "model": sweep.model,
            "dry": False,
            "variants": list(sweep.variants),
            "cases": list(sweep.cases),
            "against": options.against or BASELINE,
        },
        records=[record for key in sweep.chains for record in received.get(key, ())],
        instructions={name: variant.instruction for name, variant in sweep.variants.items()},
        prompt_settings={name: v.prompt_settings for name, v in sweep.variants.items()},
        cases={
            name: StoredCase.of(case, sweep.batches[name])
            for name, case in sweep.cases.items()
            if name in ran
        },
    )


def _drift(sweep: Sweep) -> list[str]:
    baseline, shipping = map(sweep.suite.variants.get, (BASELINE, SHIPPING))
    if baseline and shipping and baseline.instruction != shipping.instruction:
        return [f"The instruction of {BASELINE} differs from that of {SHIPPING}."]
    return []


def _unused(sweep: Sweep, options: Options) -> list[str]:
    paths = unused_cassettes(sweep.suite, sweep.model)
    if not paths:
        return []
    command = shlex.join(
        ["activity-labels", "prune", *([f"--model={options.model}"] if options.model else [])]
    )
    unused = counted(len(paths), "cassette")
    names = listed(map(relative_path, paths))
    return [f"No variant or case uses {unused} (`{command}` deletes): {names}"]
