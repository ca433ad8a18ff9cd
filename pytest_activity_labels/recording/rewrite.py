"""The journal of an `all` or `rewrite` run. While it exists, old and new cassettes are mixed."""

from collections.abc import Callable, Collection
from pathlib import Path

from ..support.files import append_text, read_text, write_text
from . import checkpoints

# Git must not ignore it: if half-rewritten cassettes are committed, CI has to find it beside them.
FILE_NAME = "unfinished-rewrite.txt"

_HEADER = """\
# A run with --record-mode=rewrite or all stopped part-way. No gate passes while this file is here.
# Run the same command again to finish. To give up and keep the mix, delete this file.
"""


class Journal:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self.path = folder / FILE_NAME
        self._states: dict[str, str] = {}  # "pending" or "done", by cassette
        for line in read_text(self.path).splitlines() if self.path.exists() else ():
            state, _, cassette = line.partition(" ")
            if state in ("pending", "done"):
                self._states[cassette] = state

    def knows(self, cassette: str) -> bool:
        return cassette in self._states

    def is_done(self, cassette: str) -> bool:
        # A cassette is marked as done just before its checkpoint takes its place.
        checkpoint = checkpoints.path_of(self._folder / cassette)
        return self._states.get(cassette) == "done" and not checkpoint.exists()

    def add(self, cassettes: Collection[str]) -> None:
        new = [cassette for cassette in cassettes if cassette not in self._states]
        for cassette in new:  # a checkpoint that is older than the rewrite must not be resumed
            checkpoints.path_of(self._folder / cassette).unlink(missing_ok=True)
        self._states |= dict.fromkeys(new, "pending")
        lines = "".join(f"{state} {cassette}\n" for cassette, state in self._states.items())
        write_text(self.path, _HEADER + lines, durable=True)

    def mark_done(self, cassette: str) -> None:
        append_text(self.path, f"done {cassette}\n")
        self._states[cassette] = "done"

    def close(self, needed: Callable[[], Collection[str]]) -> None:
        """Deletes the journal, unless a cassette that is `needed` still holds its old answers."""
        pending = {c for c in self._states if not self.is_done(c) and (self._folder / c).exists()}
        if not pending or pending.isdisjoint(needed()):
            self.path.unlink(missing_ok=True)
