"""The default checks on real agent traffic, by kind of label."""

import json
from collections import defaultdict
from pathlib import Path

import msgspec

from pytest_activity_labels.checks.base import FLAGS_OF_UNTRUTH
from pytest_activity_labels.checks.settings import CheckSettings, Hint
from pytest_activity_labels.recording.run import Record
from pytest_activity_labels.scoring.grading import grade_chain
from pytest_activity_labels.suite.cases import Step
from pytest_activity_labels.suite.prompt import batch_of

# Other people's data, which is kept beside the repository.
FILE = Path(__file__).parents[2] / "shared/samples/labelled-traffic.json"
CHECKS = [check for check in CheckSettings().checks() if not isinstance(check, Hint)]
SUBSTANCE = {check.name for check in CHECKS if check.family == "substance"}
ANY = {check.name for check in CHECKS}
# The flags that name what is wrong with each kind of label. On a good label, any flag is wrong.
OWN_FLAGS = {"good": ANY, "vague": {"vague"}, "attempt": {"attempt"}}


def graded(half, file=FILE):
    """Records by kind of label. The first, third, … chain is for tuning, and the rest held out."""
    chains = json.loads(file.read_bytes())[half == "report" :: 2]
    kinds = defaultdict(list)
    for chain in chains:
        steps = chain["steps"]
        batches = [batch_of(msgspec.convert({"payload": s["payload"]}, Step), 600) for s in steps]
        for kind in ("good", "good2", "vague", "attempt", "false"):
            records = [
                Record(kind, 1, chain["id"], str(number), step["labels"][kind])
                for number, step in enumerate(steps, 1)
            ]
            for step, record in zip(steps, grade_chain(records, batches, "", CHECKS), strict=True):
                kinds[kind.removesuffix("2")].append(record)
                if kind == "false":
                    kinds[f"false: {step['false_kind']}"].append(record)
    return {kind: kinds[kind] for kind in [*OWN_FLAGS, *sorted(kinds.keys() - OWN_FLAGS.keys())]}


def flagged(records, flags):
    return [record for record in records if record.findings.keys() & flags]


def meets_goals(half, file=FILE):
    kinds = graded(half, file)
    print(f"{'Real traffic':<32}{'Its own flag':>16}{'Any of substance':>18}{'Any flag':>16}")
    for kind, records in kinds.items():
        own = OWN_FLAGS.get(kind, set(FLAGS_OF_UNTRUTH))
        cells = [_share(flagged(records, flags), records) for flags in (own, SUBSTANCE, ANY)]
        print(f"{kind:<32}{'' if kind == 'good' else cells[0]:>16}{cells[1]:>18}{cells[2]:>16}")
    for record in flagged(kinds["good"], ANY):
        print(f"  false alarm: {record.label} ({', '.join(record.flags)})")
    for kind in ("vague", "attempt"):
        for record in kinds[kind]:
            if kind not in record.findings:
                print(f"  missed {kind}: {record.label}")
    rate = {
        kind: len(flagged(kinds[kind], own)) / len(kinds[kind]) for kind, own in OWN_FLAGS.items()
    }
    return rate["good"] < 0.05 and rate["vague"] >= 0.8 and rate["attempt"] >= 0.55


def _share(some, records):
    return f"{len(some)}/{len(records)} ({len(some) / len(records):.0%})"
