"""What an interrupted recording leaves behind, so that the next run can go on from there.

A checkpoint holds the answers of an unfinished chain, in a `.partial` file beside its cassette.
The journal of an `all` or `rewrite` run exists while old and new cassettes are mixed.
"""

import re
from collections.abc import Callable, Collection, Iterable
from pathlib import Path

from ..support import append_text, read_text, reporting, write_text
from . import cassettes
from .cassettes import Exchange

# Each answer is appended as a YAML document of its own, so saving one costs the same however long
# the chain is, and a crash can damage only that one.
_SEPARATOR = "\n---\n"
# Git must not ignore it: if half-rewritten cassettes are committed, CI has to find it beside them.
FILE_NAME = "unfinished-rewrite.txt"

_HEADER = """\
# A run with --record-mode=rewrite or all stopped part-way. No gate passes while this file is here.
# Run the same command again to finish. To give up and keep the mix, delete this file.
"""


def path_of(cassette: Path) -> Path:
    return cassette.with_name(f"{cassette.name}.partial")


def load(cassette: Path) -> list[Exchange]:
    try:
        text = path_of(cassette).read_text(encoding="utf-8", errors="replace")
    except OSError:
        return []
    documents = re.split("^---$", text, flags=re.MULTILINE)
    return [exchange for document in documents for exchange in cassettes.parse(document) or ()]


def append(cassette: Path, exchange: Exchange) -> None:
    append_text(path_of(cassette), _SEPARATOR + cassettes.serialize([exchange]))


def complete(cassette: Path, exchanges: Iterable[Exchange]) -> None:
    """Rewrites the checkpoint as a whole cassette, which `promote` then renames into place."""
    cassettes.save(path_of(cassette), exchanges)


def promote(cassette: Path) -> None:
    with reporting("write", cassette):
        path_of(cassette).replace(cassette)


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
        checkpoint = path_of(self._folder / cassette)
        return self._states.get(cassette) == "done" and not checkpoint.exists()

    def add(self, cassettes: Collection[str]) -> None:
        new = [cassette for cassette in cassettes if cassette not in self._states]
        for cassette in new:  # a checkpoint that is older than the rewrite must not be resumed
            path_of(self._folder / cassette).unlink(missing_ok=True)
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
