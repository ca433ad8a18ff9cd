"""The command-line options."""

import argparse
import math
from typing import Any

import msgspec
import pytest

DEFAULT_CONCURRENCY = 6
MAX_CONCURRENCY = 100

_SPELLINGS = pytest.StashKey[dict[str, str]]()


def comma_separated(text: str) -> list[str]:
    return [name.strip() for name in text.split(",")]


def _name(text: str) -> str:
    if not text.strip() or not text.isprintable():
        raise argparse.ArgumentTypeError("expected a name")
    return text.strip()


def _models(text: str) -> list[str]:
    names = list(map(_name, text.split(",")))
    if len(set(names)) < len(names):
        raise argparse.ArgumentTypeError("a model is named twice")
    return names


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"expected a whole number from 1, not {text!r}")
    return int(text)


def _concurrency(text: str) -> int:
    if positive(text) > MAX_CONCURRENCY:
        raise argparse.ArgumentTypeError(f"the limit is {MAX_CONCURRENCY}")
    return int(text)


def _dollars(text: str) -> float:
    try:
        if 0 <= (amount := float(text.removeprefix("$"))) < math.inf:
            return amount
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(f"expected US dollars, such as 0.50, not {text!r}")


_OPTIONS: dict[str, dict[str, Any]] = {
    "variants": {
        "type": comma_separated,
        "action": "extend",
        "metavar": "A,B",
        "help": "Default: all.",
    },
    "cases": {
        "type": comma_separated,
        "action": "extend",
        "metavar": "A,B",
        "help": "Ids, globs or tags. Default: all.",
    },
    "samples": {
        "type": positive,
        "metavar": "N",
        "help": "Independent repeats of each chain. Default: the suite's, and those recorded.",
    },
    "model": {
        "type": _models,
        "metavar": "A,B",
        "help": "The models that write the labels. Default: the suite's.",
    },
    "concurrency": {
        "type": _concurrency,
        "default": DEFAULT_CONCURRENCY,
        "metavar": "N",
        "help": "Requests in flight, in total. Default: 6.",
    },
    "dry": {"action": "store_true", "help": "Show the prompts and the cost. No key, no call."},
    "max-cost": {
        "type": _dollars,
        "metavar": "USD",
        "help": "Refuse a run estimated above this, and never spend more.",
    },
    "require-gate": {"action": "store_true", "help": "Fail if a variant's gates aren't evaluated."},
    "against": {
        "type": _name,
        "metavar": "NAME",
        "help": "The variant to compare the others with. Default: baseline.",
    },
    "compare": {
        "type": _name,
        "metavar": "REF",
        "help": "A git revision or a results file. Fail where a variant is now worse.",
    },
}


def add_options(parser: pytest.Parser, config: pytest.Config) -> None:
    group = parser.getgroup("activity-labels", "activity labels")
    spellings = config.stash[_SPELLINGS] = {}
    for name, settings in _OPTIONS.items():
        short, long = f"--{name}", f"--labels-{name}"
        try:
            group.addoption(short, long, dest=_dest(name), **settings)
            spellings[name] = short
        except (ValueError, argparse.ArgumentError):  # the project has an option of that name
            group.addoption(long, dest=_dest(name), **settings)
            spellings[name] = long


class Options(msgspec.Struct, frozen=True):
    variants: list[str] | None
    cases: list[str] | None
    samples: int | None
    model: list[str] | None
    concurrency: int
    dry: bool
    max_cost: float | None
    require_gate: bool
    against: str | None
    compare: str | None

    spellings: dict[str, str]
    # These three are options of pytest-recording.
    record_mode: str
    disable_recording: bool
    block_network: bool

    @classmethod
    def of(cls, config: pytest.Config) -> "Options":
        return cls(
            **{name.replace("-", "_"): config.getoption(_dest(name)) for name in _OPTIONS},
            spellings=config.stash[_SPELLINGS],
            record_mode=config.getoption("record_mode", None) or "none",
            disable_recording=config.getoption("disable_recording", False),
            block_network=config.getoption("block_network", False),
        )

    @property
    def may_call(self) -> bool:
        return self.disable_recording or self.record_mode != "none"


def _dest(name: str) -> str:
    return f"activity_labels_{name.replace('-', '_')}"
