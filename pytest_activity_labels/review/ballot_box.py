"""Writes votes.yaml with one vote on each line, so that git can merge the file."""

import math
import re
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import filelock
import msgspec
import yaml

from ..scoring.votes import PairKey, Vote, load_votes, read_document, votes_in
from ..support import yaml_text
from ..support.files import append_text, read_text, reporting, write_text

HEADER = """\
# Blind votes from `activity-labels review`. Keep each on one line, so that git can merge them.
# `vote` is first, second, tie or both-bad. Delete a line to be asked about that pair again.
"""
# `union` is built into git. It keeps the lines of both branches where they would conflict.
MERGE_RULE = "merge=union"


class BallotBox(msgspec.Struct, frozen=True):
    """Reads the file before each change, since an editor or another review may have written it."""

    path: Path
    lock_path: Path

    def votes(self) -> list[Vote]:
        return load_votes(self.path)

    def replace(self, key: PairKey, old: Sequence[Vote], new: Sequence[Vote]) -> bool:
        """Replaces a pair's votes in one write. Returns False if they are no longer `old`."""
        with reporting("write", self.lock_path), filelock.FileLock(self.lock_path):
            lines, votes = self._read()
            if Counter(vote for vote in votes if vote.key == key) != Counter(old):
                return False
            gone = set(old) - set(new)
            gone_lines = set(map(_line, gone))
            lines = [line for line in lines if line not in gone_lines]
            kept = [vote for vote in votes if vote not in gone]
            if added := [vote for vote in new if vote not in old]:
                self._ask_git_to_keep_both_sides()
                place = _place_for(added[0], lines, kept)
                lines[place:place] = map(_line, added)
            self._write(lines, [*kept, *added])
            return True

    def _read(self) -> tuple[list[str], list[Vote]]:
        if not self.path.exists():
            return HEADER.splitlines(), []
        document = read_document(self.path)
        return (document.text.strip("\n") or HEADER.strip()).split("\n"), votes_in(document)

    def _write(self, lines: Sequence[str], votes: Sequence[Vote]) -> None:
        """Writes the lines if they parse to exactly these votes, or else lays the file out anew."""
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
    """Returns the line that keeps the file sorted, so that votes on different cases merge."""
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
