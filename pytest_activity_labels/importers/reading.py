"""Reads files and folders into a spool on disk, so that a large file takes little memory."""

import pickle
import sqlite3
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any

from ..support import UserError, listed, relative_path
from . import formats
from .events import UNKNOWN, AgentRun, InputFile, LoggedBatch, Skipped, ToolCall
from .formats.spans import Span
from .rows import UnknownFormat, read_rows

_EVENTS_PER_ROW = 50
_SCHEMA = """
PRAGMA page_size = 32768;
PRAGMA cache_size = 64;
PRAGMA journal_mode = OFF;
CREATE TABLE events (run INTEGER, events BLOB);
CREATE INDEX by_run ON events (run);
CREATE TABLE items (item BLOB);
"""
_MOST_LINES_NAMED = 10
_MOST_FILES_NAMED = 4
_CALLS = ToolCall, LoggedBatch


class Spool:
    def __init__(self) -> None:
        # With no name, SQLite makes a private temporary file, which even a kill doesn't leave.
        self._db = sqlite3.connect("")
        self._db.executescript(_SCHEMA)
        self._runs: dict[AgentRun, int] = {}
        self._run, self._pending = 0, list[Any]()  # events that are written together

    def add_events(self, run: AgentRun, events: list[Any]) -> None:
        number = self._runs.setdefault(run, len(self._runs))
        if number != self._run or len(self._pending) >= _EVENTS_PER_ROW:
            self._write_pending()
        self._run = number
        self._pending += events

    def _write_pending(self) -> None:
        row = self._run, pickle.dumps(self._pending)
        self._db.execute("INSERT INTO events VALUES (?, ?)", row)
        self._pending = []

    def runs(self) -> Iterator[tuple[AgentRun, Iterator[Any]]]:
        """Each run with its events, in the order in which they were read."""
        self._write_pending()
        query = "SELECT events FROM events WHERE run = ? ORDER BY rowid"
        for run, number in self._runs.items():
            rows = self._db.execute(query, [number])
            yield run, (event for (events,) in rows for event in pickle.loads(events))

    def add(self, item: object) -> int:
        """Stores an item, and returns the number that `get` takes."""
        return self._db.execute("INSERT INTO items VALUES (?)", [pickle.dumps(item)]).lastrowid or 0

    def get(self, number: int) -> Any:
        row = self._db.execute("SELECT item FROM items WHERE rowid = ?", [number]).fetchone()
        return pickle.loads(row[0])

    def close(self) -> None:
        self._db.close()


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
