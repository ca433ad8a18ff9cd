"""Divides the cases into those to tune on and those held out, and remembers it between runs."""

from collections import Counter
from collections.abc import Collection, Mapping
from pathlib import Path
from typing import TypeVar

import msgspec

from ..report.next_step import ENOUGH_CASES
from ..report.reasons import import_command
from ..scoring.stats import FEWEST_CASES
from ..suite import Case, Suite
from ..support import UserError, counted, digest, read_text, relative_path, write_text

FEWEST_TO_TUNE_ON = 4  # with fewer, no gain is more than noise
MOST_SEARCHED = 50  # more cases would make each proposal dearer, and rank them little better
# A run with a larger share of the corpus would unbalance the halves, so its windows are divided.
LARGEST_RUN = 1 / 8
T = TypeVar("T", bound=msgspec.Struct)


class Split(msgspec.Struct, frozen=True):
    """Each side maps a case's id to its content id, in an order that renaming doesn't change."""

    tuning: dict[str, str]
    held_out: dict[str, str]

    @property
    def searched(self) -> list[str]:
        """The tuning cases on which proposals are ranked."""
        return list(self.tuning)[:MOST_SEARCHED]

    def require_enough(self) -> None:
        lacking = max(FEWEST_CASES - len(self.held_out), FEWEST_TO_TUNE_ON - len(self.tuning))
        if lacking <= 0:
            return
        fewest = 2 * lacking  # a new case is as likely to fall on the other side
        advised = max(2 * fewest, ENOUGH_CASES - len(self.tuning) - len(self.held_out))
        raise UserError(
            f"too few cases for a verdict: {len(self.held_out)} would be held out and "
            f"{len(self.tuning)} tuned on, and it takes {FEWEST_CASES} and {FEWEST_TO_TUNE_ON}. "
            f"Import at least {counted(fewest, 'more case')}, and better {advised}: "
            f"`{import_command(advised)}`. No call was made."
        )


def split_cases(
    cases: Mapping[str, Case], tuned_on: Collection[str], was_held_out: Mapping[str, bool]
) -> Split:
    """A digest of a case's run, or else of its content, gives its side.

    `tuned_on` names the cases that the starting variant has seen. `was_held_out` has the sides
    of earlier searches, by content id, so that a case stays put when its run's share changes.
    """
    content = {name: case.content_id() for name, case in cases.items()}
    windows = Counter(case.run for case in cases.values())
    most_windows = max(3, LARGEST_RUN * len(cases))

    def is_held_out(case: Case) -> bool:
        group = case.run if case.run and windows[case.run] <= most_windows else content[case.id]
        by_rule = int(digest(group), 16) % 2 == 1
        return case.id not in tuned_on and was_held_out.get(content[case.id], by_rule)

    # By content, so that a copy of a tuning case is never held out.
    seen = {content[name] for name, case in cases.items() if not is_held_out(case)}
    ordered = sorted(content.items(), key=lambda item: item[1])
    return Split(
        tuning={name: own for name, own in ordered if own in seen},
        held_out={name: own for name, own in ordered if own not in seen},
    )


class SearchHistory(msgspec.Struct):
    """What all earlier searches did with the cases, which are named by their content ids."""

    was_held_out: dict[str, bool] = {}
    finalists: dict[str, list[str]] = {}  # the cases that each was tuned on, by its digest


class Resumption(msgspec.Struct):
    """How far a command got before it was interrupted."""

    calls: int = 0
    cost: float = 0
    finalist: str | None = None  # once it is chosen, only the proof is left


def working_folder(suite: Suite) -> Path:
    return suite.results_folder / "improve"


def history_path(suite: Suite) -> Path:
    return working_folder(suite) / "history.json"


def prepare_folder(suite: Suite) -> None:
    """The project may not ignore results/, so this folder ignores itself."""
    write_text(working_folder(suite) / ".gitignore", "*\n")


def load_state(path: Path, kind: type[T]) -> T:
    try:
        return msgspec.json.decode(read_text(path), type=kind) if path.exists() else kind()
    except msgspec.DecodeError:
        raise UserError(f"{relative_path(path)} is damaged. Delete it") from None


def save_state(path: Path, state: msgspec.Struct, *, durable: bool = True) -> None:
    write_text(path, msgspec.json.encode(state).decode(), durable=durable)
