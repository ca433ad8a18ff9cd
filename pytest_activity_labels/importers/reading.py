"""Reads files and folders into the spool, and notes what it had to skip."""

from collections import Counter
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

from ..support.errors import UserError
from ..support.files import relative_path
from ..support.text import listed
from . import formats
from .events import UNKNOWN, AgentRun, InputFile, LoggedBatch, Skipped, ToolCall
from .formats.spans import Span
from .rows import UnknownFormat, read_rows
from .spool import Spool

_MOST_LINES_NAMED = 10
_MOST_FILES_NAMED = 4
_CALLS = ToolCall, LoggedBatch


def files_in(paths: Iterable[Path]) -> dict[Path, bool]:
    """Each file, with whether the user named it. A folder means the files in it, at any depth."""
    files: dict[Path, bool] = {}
    for path in paths:
        if not path.is_dir():
            files[path] = True
            continue
        inside = [
            file
            for file in sorted(path.rglob("*"))
            if file.is_file() and not any(p.startswith(".") for p in file.relative_to(path).parts)
        ]
        if not inside:
            raise UserError(f"{relative_path(path)}: the folder has no files")
        for file in inside:
            files.setdefault(file, False)
    return files


class Reader:
    def __init__(self, spool: Spool, advance: Callable[[int], object]) -> None:
        self.spool = spool
        self.advance = advance  # is told how many bytes were read
        self.skipped: Counter[str] = Counter()  # by reason
        self._skipped_files: dict[str, str] = {}  # the message, by name
        self._skipped_lines: list[str] = []  # one message for each file
        self._found = 0  # the number of calls and batches so far

    def problems(self) -> list[str]:
        """Says which lines and files were skipped."""
        files = list(self._skipped_files.values())
        if len(files) > _MOST_FILES_NAMED:
            names = listed(list(self._skipped_files)[:3])
            files = [f"{len(files)} files with nothing to import: {names}, … Try one to see why."]
        return [*self._skipped_lines, *files]

    def read(self, path: Path, is_named: bool) -> None:
        """An unreadable file stops the import if the user named it, or if part was read."""
        before = self._found
        try:
            self._read(path)
        except UserError as error:
            if is_named or self._found > before:
                known = f" {formats.KNOWN}" if isinstance(error, UnknownFormat) else ""
                raise UserError(f"{error}{known}") from None
            self._skipped_files[relative_path(path)] = str(error)

    def _read(self, path: Path) -> None:
        name, file = relative_path(path), InputFile(path.name, str(path))
        before, rows, has_runs = self._found, 0, False
        broken: list[int] = []
        skipped: Counter[str] = Counter()
        for place, row in read_rows(path, self.advance, broken):
            rows += 1
            try:
                has_runs |= self._store(formats.read(row, file), skipped)
            except UserError as error:
                raise UserError(f"{place}: {error}") from None
            except RecursionError:
                raise UserError(f"{place}: a value is nested too deeply") from None
        if broken:
            lines = listed(map(str, broken[:_MOST_LINES_NAMED]))
            more = ", …" if len(broken) > _MOST_LINES_NAMED else ""
            noun = "line" if len(broken) == 1 else "lines"
            self._skipped_lines.append(f"{noun} {lines}{more} of {name}: not valid JSON")
        if self._found > before:
            self.skipped += skipped
        elif not rows:
            reason = "no line is valid" if broken else "the file is empty"
            self._skipped_files[name] = f"{name}: {reason}"
        elif set(skipped) == {UNKNOWN} and not has_runs:
            raise UnknownFormat(f"{name}: nothing to import. It is in no known format.")
        else:
            reasons = listed(f"{reason}: {count}" for reason, count in skipped.items())
            problem = f"{name}: nothing to import. No tool call or label request was recognised"
            self._skipped_files[name] = f"{problem} ({reasons})" if reasons else problem

    def _store(self, items: Iterable[Any], skipped: Counter[str]) -> bool:
        """Returns whether the items belong to any run."""
        runs: list[tuple[AgentRun, list[Any]]] = []
        for item in items:
            if isinstance(item, Skipped):
                skipped[item.reason] += 1
            elif isinstance(item, AgentRun):
                runs.append((item, []))
            else:
                runs[-1][1].append(item)
                self._found += item.has_calls() if type(item) is Span else isinstance(item, _CALLS)
        for run, events in runs:
            if events:
                self.spool.add_events(run, events)
        return bool(runs)
