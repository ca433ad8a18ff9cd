"""The checks of meaning on their labelled sets: python -m benchmarks.accuracy [tune] [CHECK...]"""

import sys
from pathlib import Path

import msgspec

from pytest_activity_labels.checks import Label
from pytest_activity_labels.checks.settings import CheckSettings
from pytest_activity_labels.corpus.batch import batch_of
from pytest_activity_labels.corpus.cases import DATA_KEYS, Step
from pytest_activity_labels.support import yaml_text

# The least share caught, and the share of false alarms to stay under.
GOALS = {
    "ungrounded": (0.8, 0.05),
    "example-leak": (0.8, 0.05),
    "masked-failure": (0.8, 0.05),
    "redundant": (0.75, 0.1),
}


def _rows(name):
    text = (Path(__file__).parent / "labelled" / name).read_text(encoding="utf-8")
    return yaml_text.parse(text, DATA_KEYS)


def examples(check, half):
    """Where each label comes from, the label, and whether the check should flag it."""
    if check == "redundant":
        for row in _rows(f"meaning.{half}.yaml"):
            origin = f"{row['kind']}, after “{row['earlier']}”"
            yield origin, Label(row["label"], [row["earlier"]]), row["redundant"] == "true"
        return
    for row in _rows(f"evidence.{half}.yaml"):
        batch = batch_of(msgspec.convert({"payload": row["payload"]}, Step), 600)
        for text, flags in row["labels"].items():
            yield row["id"], Label(text, (), row.get("instruction", ""), batch), check in flags


def meets_goal(name, half="report"):
    checks = CheckSettings(redundant=name == "redundant").checks()
    [find] = (check.find for check in checks if check.name == name)
    flagged, mistakes = {True: [], False: []}, []
    for origin, label, is_bad in examples(name, half):
        flagged[is_bad].append(found := bool(find(label)))
        if found != is_bad:
            mistakes.append(f"  {'missed' if is_bad else 'false alarm'}: {label.text} ({origin})")
    caught, alarms = (f"{sum(f)}/{len(f)} ({sum(f) / len(f):.1%})" for f in flagged.values())
    print(f"{name}: caught {caught}, false alarms {alarms}", *sorted(mistakes), sep="\n")
    least, most = GOALS[name]
    bad, good = flagged.values()
    return sum(bad) >= least * len(bad) and sum(good) < most * len(good)


if __name__ == "__main__":
    half = "tune" if "tune" in sys.argv else "report"
    met = [
        meets_goal(name, half) for name in GOALS if name in sys.argv or not GOALS.keys() & sys.argv
    ]
    sys.exit(not all(met))
