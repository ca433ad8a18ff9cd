"""What the xdist controller and its workers tell each other before any test runs."""

import pickle
from pathlib import Path

import msgspec

from ..recording.outcome import Outcome
from ..suite.chain import ChainKey

FOLDER_KEY = "activity_labels_handover"


class Selection(msgspec.Struct, frozen=True):
    selected: list[ChainKey]  # the chains of the items that pytest kept
    wanted: list[ChainKey]  # those of them that have an item which isn't marked to skip


class Handover(msgspec.Struct, frozen=True):
    """A private folder that lasts for one run. xdist itself passes only the items' ids."""

    folder: Path

    def put_selection(self, worker: str, selection: Selection) -> None:
        (self.folder / f"{worker}.json").write_bytes(msgspec.json.encode(selection))

    def selection(self, worker: str) -> Selection:
        """Empty if the worker's collection broke off, which that worker reports."""
        path = self.folder / f"{worker}.json"
        return (
            msgspec.json.decode(path.read_bytes(), type=Selection)
            if path.exists()
            else Selection([], [])
        )

    def put_outcome(self, outcome: Outcome | None) -> None:
        (self.folder / "outcome.pickle").write_bytes(pickle.dumps(outcome))

    def outcome(self) -> Outcome | None:
        """None in a run that recorded nothing."""
        path = self.folder / "outcome.pickle"
        return pickle.loads(path.read_bytes()) if path.exists() else None
