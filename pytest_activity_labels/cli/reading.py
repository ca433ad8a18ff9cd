"""Shows how much of the files is read: as a bar on a terminal, and as a few lines in a log."""

import sys
from typing import Self

from tqdm import tqdm

BYTES_BETWEEN_LINES = 50_000_000


class ReadingProgress:
    def __init__(self, total: int) -> None:
        self._total = total
        self._read = 0
        self._bar = tqdm(
            total=total,
            desc="reading",
            unit="B",
            unit_scale=True,
            delay=0.5,
            leave=False,
            disable=None,
        )

    def advance(self, size: int) -> None:
        before, self._read = self._read, self._read + size
        self._bar.update(size)
        if self._bar.disable and before // BYTES_BETWEEN_LINES != self._read // BYTES_BETWEEN_LINES:
            print(f"read {self._read // 10**6} of {self._total // 10**6} MB", file=sys.stderr)
        if before < self._read == self._total >= BYTES_BETWEEN_LINES:
            self._bar.close()
            print("choosing, masking and writing the cases", file=sys.stderr)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._bar.close()
