"""The command-line options."""

import argparse
import math
import os
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any

import pytest
from msgspec.structs import replace

from ..engine.plan import DEFAULT_CONCURRENCY, Options, Shell
from ..recording.planner import RECORD_MODES
from ..support import UserError, listed

MAX_CONCURRENCY = 100

_SPELLINGS = pytest.StashKey[dict[str, str]]()


def comma_separated(text: str) -> list[str]:
    return [name.strip() for name in text.split(",")]


def one_name(text: str) -> str:
    if not text.strip() or not text.isprintable():
        raise argparse.ArgumentTypeError("expected a name")
    return text.strip()


def _models(text: str) -> list[str]:
    names = list(map(one_name, text.split(",")))
    if len(set(names)) < len(names):
        raise argparse.ArgumentTypeError("a model is named twice")
    return names


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"expected a whole number from 1, not {text!r}")
    return int(text)


def in_flight(text: str) -> int:
    if positive(text) > MAX_CONCURRENCY:
        raise argparse.ArgumentTypeError(f"the limit is {MAX_CONCURRENCY}")
    return int(text)


def us_dollars(text: str) -> float:
    try:
        if 0 <= (amount := float(text.removeprefix("$"))) < math.inf:
            return amount
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(f"expected US dollars, such as 0.50, not {text!r}")


def _record_mode(text: str) -> str:
    if text not in RECORD_MODES:
        raise argparse.ArgumentTypeError(f"expected one of {listed(RECORD_MODES)}, not {text!r}")
    return text


def _value(metavar: str, kind: Callable[[str], object], about: str, **more: Any) -> dict[str, Any]:
    return {"metavar": metavar, "type": kind, "help": about, **more}


def _switch(about: str) -> dict[str, Any]:
    return {"action": "store_true", "help": about}


_OPTIONS = {
    "variants": _value("A,B", comma_separated, "Default: all.", action="extend"),
    "cases": _value("A,B", comma_separated, "Ids, globs or tags. Default: all.", action="extend"),
    "samples": _value("N", positive, "Repeats of a chain. Default: the suite's, or all recorded."),
    "model": _value("A,B", _models, "The models that write the labels. Default: the suite's."),
    "concurrency": _value("N", in_flight, "Requests in flight.", default=DEFAULT_CONCURRENCY),
    "dry": _switch("Show the prompts and the cost. No key, no call."),
    "max-cost": _value("USD", us_dollars, "Refuse a dearer run, and never spend more."),
    "renew-judge": _switch("Buy again the judge's answers that are damaged, outdated or ungraded."),
    "require-gate": _switch("Fail if a variant's gates aren't evaluated."),
    "against": _value("NAME", one_name, "The variant to compare with. Default: baseline."),
    "compare": _value("REF", one_name, "A git revision or a results file. Fail on a regression."),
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


def options_of(config: pytest.Config) -> Options:
    return Options(
        **{name.replace("-", "_"): config.getoption(_dest(name)) for name in _OPTIONS},
        # These two are options of pytest-recording.
        record_mode=config.getoption("record_mode", None) or "none",
        disable_recording=config.getoption("disable_recording", False),
        shell=replace(shell_of(config), keyword=config.option.keyword),
    )


def shell_of(config: pytest.Config) -> Shell:
    return Shell(config.stash[_SPELLINGS])


def checked_options(keywords: Mapping[str, Any]) -> Options:
    """Checks the keywords of `evaluate` by the rules of the command line."""
    known: dict[str, dict[str, Any]] = _OPTIONS | {
        "record-mode": {"type": _record_mode},
        "disable-recording": {},
    }
    values: dict[str, Any] = {}
    for keyword, value in keywords.items():
        if (settings := known.get(keyword.replace("_", "-"))) is None:
            names = listed(name.replace("-", "_") for name in known)
            raise TypeError(f"unknown option `{keyword}`. The options are: {names}")
        if value is None:
            continue
        is_list = isinstance(value, Iterable) and not isinstance(value, str)
        text = ",".join(map(str, value)) if is_list else str(value)
        try:
            values[keyword] = settings["type"](text) if "type" in settings else bool(value)
        except argparse.ArgumentTypeError as error:
            raise UserError(f"{keyword}: {error}") from None
    options = Options(**values)
    if options.require_gate and options.dry:
        raise UserError("a dry run grades nothing, so it can't meet require_gate")
    return options


def require_compare_with_equals(config: pytest.Config, options: Options, root: Path) -> None:
    """Given `--compare FILE`, pytest takes FILE for a test path, and may pick its project."""
    given, invocation = options.compare or "", config.invocation_params
    is_inside = root in Path(os.path.normpath(invocation.dir / given)).parents
    if given in invocation.args and is_inside and not invocation.dir.is_relative_to(root):
        raise UserError(f"pytest took {root} for the project. Write --compare={given}, with =")


def _dest(name: str) -> str:
    return f"activity_labels_{name.replace('-', '_')}"
