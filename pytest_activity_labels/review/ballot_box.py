"""Adds votes to votes.yaml and takes them out, so that git can merge the file."""

import contextlib
import math
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

import filelock
import msgspec
import yaml

from ..results.votes import PairKey, Vote, load_votes, read_document, votes_in
from ..support import yaml_text
from ..support.errors import UserError
from ..support.files import append_text, read_text, relative_path, write_text

HEADER = """\
# Blind votes from `activity-labels review`. Keep each on one line, so that git can merge them.
# `vote` is first, second, tie or both-bad. Delete a line to be asked about that pair again.
"""
# `union` is built into git. It keeps the lines of both branches where they would conflict.
MERGE_RULE = "merge=union"


class BallotBox(msgspec.Struct, frozen=True):
    """Every change reads the file afresh, since an editor or another review may have changed it."""

    path: Path
    lock_path: Path

    def votes(self) -> list[Vote]:
        return load_votes(self.path)

    def add(self, vote: Vote) -> bool:
        """Returns False if its pair has a vote already, which then stands."""
        with self._locked():
            lines, votes = self._read()
            if any(other.key == vote.key for other in votes):
                return False
            self._ask_git_to_keep_both_sides()
            lines.insert(_place_for(vote, lines, votes), _line(vote))
            self._write(lines, [*votes, vote])
            return True

    def repeat(self, vote: Vote) -> None:
        """Adds a copy of a vote. Equal votes on a pair count once."""
        with self._locked():
            lines, votes = self._read()
            lines.insert(_place_for(vote, lines, votes), _line(vote))
            self._write(lines, [*votes, vote])

    def remove(self, key: PairKey) -> None:
        with self._locked():
            lines, votes = self._read()
            gone = {_line(vote) for vote in votes if vote.key == key}
            if gone:
                kept = [vote for vote in votes if vote.key != key]
                self._write([line for line in lines if line not in gone], kept)

    @contextlib.contextmanager
    def _locked(self) -> Iterator[None]:
        try:
            with filelock.FileLock(self.lock_path):
                yield
        except OSError as error:
            raise UserError(f"can't write {relative_path(self.lock_path)}: {error}") from None

    def _read(self) -> tuple[list[str], list[Vote]]:
        if not self.path.exists():
            return HEADER.splitlines(), []
        document = read_document(self.path)
        return (document.text.strip("\n") or HEADER.strip()).split("\n"), votes_in(document)

    def _write(self, lines: Sequence[str], votes: Sequence[Vote]) -> None:
        """Keeps the file's layout, unless the edited lines fail to hold just these votes."""
        if not _holds("\n".join(lines), votes):
            comments = [line.strip() for line in lines if line.lstrip().startswith("#")]
            lines = [*comments, *map(_line, sorted(votes, key=_order))]
        write_text(self.path.resolve(), "\n".join(lines) + "\n", durable=True)

    def _ask_git_to_keep_both_sides(self) -> None:
        path = self.path.with_name(".gitattributes")
        text = read_text(path) if path.exists() else ""
        if not re.search(rf"^/?{re.escape(self.path.name)}\s.*merge", text, re.MULTILINE):
            gap = "\n" if text and not text.endswith("\n") else ""
            append_text(path, f"{gap}/{self.path.name} {MERGE_RULE}\n")


def _line(vote: Vote) -> str:
    def written(key: str, value: str | int) -> str:
        if key == "vote" or isinstance(value, int):
            return str(value)
        return yaml.safe_dump(value, default_style='"', allow_unicode=True, width=math.inf).strip()

    fields = msgspec.to_builtins(vote).items()
    return "- {" + ", ".join(f"{key}: {written(key, value)}" for key, value in fields) + "}"


def _order(vote: Vote) -> tuple[str, ...]:
    return vote.case, vote.step, *sorted((vote.first, vote.second))


def _place_for(vote: Vote, lines: Sequence[str], votes: Sequence[Vote]) -> int:
    """Keeps the lines in order, so that votes on different cases merge even without git's rule."""
    starts = [number for number, line in enumerate(lines) if line.startswith("- ")]
    for start, other in zip(starts, votes, strict=False):
        if _order(other) > _order(vote):
            while start > starts[0] and lines[start - 1].startswith("#"):
                start -= 1  # a comment stays with the vote below it
            return start
    return len(lines)


def _holds(text: str, votes: Sequence[Vote]) -> bool:
    try:
        items = [item for item in yaml_text.parse(text) or () if item]
        return Counter(msgspec.convert(items, list[Vote], strict=False)) == Counter(votes)
    except (yaml.YAMLError, msgspec.ValidationError):
        return False
