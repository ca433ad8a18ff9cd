"""Keeps events, batches and cases on disk, so that a large file takes little memory."""

import pickle
import sqlite3
from collections.abc import Iterator
from typing import Any

from .events import AgentRun

_EVENTS_PER_ROW = 50
_SCHEMA = """
PRAGMA page_size = 32768;
PRAGMA cache_size = 64;
PRAGMA journal_mode = OFF;
CREATE TABLE events (run INTEGER, events BLOB);
CREATE INDEX by_run ON events (run);
CREATE TABLE items (item BLOB);
"""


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
