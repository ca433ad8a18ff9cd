"""The checks on real traffic, then on their synthetic sets.

python -m benchmarks.accuracy [tune] [traffic] [CHECK...]
"""

import sys
from pathlib import Path

import msgspec

from pytest_activity_labels.checks import Label, NotApplicable
from pytest_activity_labels.checks.settings import CheckSettings
from pytest_activity_labels.suite.cases import DATA_KEYS, Step
from pytest_activity_labels.suite.prompt import batch_of
from pytest_activity_labels.support import yaml_text

from . import traffic

# The least share caught, and the share of false alarms to stay under.
GOALS = {
    "ungrounded": (0.8, 0.05),
    "example-leak": (0.8, 0.05),
    "masked-failure": (0.8, 0.05),
    "language": (0.8, 0.05),
    "redundant": (0.75, 0.1),
}


def _rows(name):
    text = (Path(__file__).parent / "labelled" / name).read_text(encoding="utf-8")
    return yaml_text.parse(text, DATA_KEYS)


def _language_examples(half):
    """Each label under agents of its own language, of English and of the next language."""
    texts = _rows(f"language.{half}.yaml")
    codes = list(texts)
    for code, following in zip(codes, codes[1:] + codes[:1], strict=True):
        for spoken in codes if code == "en" else dict.fromkeys([code, "en", following]):
            for said in texts[spoken]["agent"]:
                payload = {"lastAssistantText": said, "entries": [{"toolName": "sh"}]}
                batch = batch_of(msgspec.convert({"payload": payload}, Step), 600)
                for text in texts[code]["labels"]:
                    yield f"after “{said}”", Label(text, known_batch=batch), spoken != code


def _flags(find, label):
    try:
        return bool(find(label))
    except NotApplicable:
        return False


def examples(check, half):
    """Where each label comes from, the label, and whether the check should flag it."""
    if check == "language":
        yield from _language_examples(half)
        return
    if check == "redundant":
        for row in _rows(f"meaning.{half}.yaml"):
            origin = f"{row['kind']}, after “{row['earlier']}”"
            yield origin, Label(row["label"], [row["earlier"]]), row["redundant"] == "true"
        return
    for row in _rows(f"evidence.{half}.yaml"):
        batch = batch_of(msgspec.convert({"payload": row["payload"]}, Step), 600)
        for text, flags in row["labels"].items():
            yield row["id"], Label(text, (), row.get("instruction", ""), batch), check in flags


def meets_goal(name, half):
    checks = CheckSettings(redundant=name == "redundant").checks()
    [find] = (check.find for check in checks if check.name == name)
    flagged, mistakes = {True: [], False: []}, []
    for origin, label, is_bad in examples(name, half):
        flagged[is_bad].append(found := _flags(find, label))
        if found != is_bad:
            mistakes.append(f"  {'missed' if is_bad else 'false alarm'}: {label.text} ({origin})")
    caught, alarms = (f"{sum(f)}/{len(f)} ({sum(f) / len(f):.1%})" for f in flagged.values())
    print(f"{name}: caught {caught}, false alarms {alarms}", *sorted(mistakes), sep="\n")
    least, most = GOALS[name]
    bad, good = flagged.values()
    return sum(bad) >= least * len(bad) and sum(good) < most * len(good)


if __name__ == "__main__":
    half = "tune" if "tune" in sys.argv else "report"
    chosen = [name for name in ("traffic", *GOALS) if name in sys.argv] or ["traffic", *GOALS]
    met = []
    if "traffic" in chosen and traffic.FILE.exists():
        met.append(traffic.meets_goals(half))
    elif "traffic" in chosen:
        print(f"Real traffic: left out, because there is no {traffic.FILE}")
    met += [meets_goal(name, half) for name in chosen if name in GOALS]
    sys.exit(not all(met))
