"""Resolves the merge conflicts that arise when two branches judge the same label."""

import contextlib
import re
from pathlib import Path

from ..suite.suite import Suite
from ..suite.sweep import Judge
from ..support.files import read_text
from . import cassettes
from .cassettes import Exchange
from .jobs import EXAM_FOLDER, JUDGE_FOLDER, JudgeJob, exam_jobs

# One of git's conflicts: our lines, perhaps those of the common ancestor, and their lines.
_CONFLICT = re.compile(
    r"^<{7}[^\n]*\n(?P<ours>.*?)(?:^\|{7}[^\n]*\n.*?)?^={7}\n(?P<theirs>.*?)^>{7}[^\n]*\n?",
    re.MULTILINE | re.DOTALL,
)


def resolved_judgements(suite: Suite) -> dict[Path, str | None]:
    """Returns the text to keep of each conflicted judgement, or None if neither side is whole."""
    judge, resolved = Judge.of(suite), {}
    for path in sorted((suite.cassette_folder / JUDGE_FOLDER).rglob("*.yaml")):
        if _CONFLICT.search(text := read_text(path)):
            sides = (_CONFLICT.sub(rf"\g<{side}>", text) for side in ("ours", "theirs"))
            whole = {side: found[0] for side in sides if (found := cassettes.parse(side))}
            ranks = {side: _rank(judge, path, answer) for side, answer in whole.items()}
            resolved[path] = max(ranks, key=ranks.__getitem__, default=None)
    return resolved


def conflicted_labels(suite: Suite) -> list[Path]:
    """Lists the chains' cassettes that hold a conflict. Which side to keep is the user's choice."""
    paths = sorted(suite.cassette_folder.glob("[!_]*/*/*.yaml"))
    return [path for path in paths if _CONFLICT.search(read_text(path))]


def _rank(judge: Judge | None, path: Path, answer: Exchange) -> int:
    """Prefers a readable answer to today's questions, then one with a grade, then the sterner."""
    if judge and path.parent.name == EXAM_FOLDER:
        judge = next(exam_jobs(judge))[1].judge
    job = JudgeJob(judge, answer.prompt, path.stem) if judge else None
    with contextlib.suppress(ValueError):
        if job and answer.request in (job.request(0, []), job.without_grade.request(0, [])):
            found = job.read(answer)
            return 1 + len(found.flags) + (100 - found.grade if found.grade else 0)
    return 0
