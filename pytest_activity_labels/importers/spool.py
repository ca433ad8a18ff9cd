"""Parts on disk, grouped by run, so that a file of any size and order takes little memory."""

import pickle
import sqlite3
from collections import Counter
from collections.abc import Iterator
from typing import Any

from .parts import Captured, Part, Source, ToolCall

_SCHEMA = """
CREATE TABLE runs (id INTEGER PRIMARY KEY, key TEXT UNIQUE, source BLOB, file BLOB);
CREATE TABLE parts (run INTEGER, position REAL, once TEXT, part BLOB, UNIQUE (run, once));
CREATE INDEX in_order ON parts (run, position);
CREATE TABLE facts (key TEXT PRIMARY KEY, value BLOB);
"""


class Spool:
    def __init__(self) -> None:
        # With no name, SQLite makes a private temporary file that goes when it is closed.
        self._db = sqlite3.connect("")
        self._db.executescript(_SCHEMA)
        self.file = ""  # being read
        self.added = 0  # calls and captured prompts offered, repeats included
        self.skipped: Counter[str] = Counter()  # by reason

    def add(
        self,
        source: Source,
        part: Part,
        *,
        position: float = 0,
        once: str | None = None,
        wins: bool = False,
    ) -> None:
        """Parts at one position keep their order. Of those with one `once`, the first is kept,
        unless a later one `wins`."""
        key = ascii((source.kind, source.key))
        found = self._db.execute("SELECT id FROM runs WHERE key = ?", [key]).fetchone()
        if found:
            run = found[0]
        else:
            row = key, pickle.dumps(source), pickle.dumps(self.file)
            run = self._db.execute("INSERT INTO runs VALUES (NULL, ?, ?, ?)", row).lastrowid
        values = run, position, once and ascii(once), pickle.dumps(part)
        clash = "REPLACE" if wins else "IGNORE"
        self._db.execute(f"INSERT OR {clash} INTO parts VALUES (?, ?, ?, ?)", values)
        self.added += isinstance(part, ToolCall | Captured)

    def remember(self, key: tuple[str, ...], value: Any) -> None:
        self._db.execute(
            "INSERT OR REPLACE INTO facts VALUES (?, ?)", (ascii(key), pickle.dumps(value))
        )

    def recall(self, key: tuple[str, ...]) -> Any:
        found = self._db.execute("SELECT value FROM facts WHERE key = ?", [ascii(key)]).fetchone()
        return pickle.loads(found[0]) if found else None

    def runs(self) -> Iterator[tuple[Source, str, Iterator[Part]]]:
        """Each run as first seen, with the file that it was first seen in."""
        for run, source, file in self._db.execute("SELECT id, source, file FROM runs ORDER BY id"):
            rows = self._db.execute(
                "SELECT part FROM parts WHERE run = ? ORDER BY position, rowid", [run]
            )
            yield pickle.loads(source), pickle.loads(file), (pickle.loads(part) for (part,) in rows)

    def close(self) -> None:
        self._db.close()
