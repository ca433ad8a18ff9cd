"""What the xdist controller and its workers tell each other before any test runs."""

import pickle
from pathlib import Path

import msgspec

from ..engine import Plan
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
        """The selection is empty if the worker's collection broke off, which it reports."""
        path = self.folder / f"{worker}.json"
        return (
            msgspec.json.decode(path.read_bytes(), type=Selection)
            if path.exists()
            else Selection([], [])
        )

    def put_recording(self, plan: Plan) -> None:
        """Tells the workers where the new cassettes are, and which jobs failed."""
        recording = plan.store.folder, plan.unfinished
        (self.folder / "recording.pickle").write_bytes(pickle.dumps(recording))

    def with_recording(self, plan: Plan) -> Plan:
        path = self.folder / "recording.pickle"
        return plan.after_recording(*pickle.loads(path.read_bytes())) if path.exists() else plan
