"""Reading, writing and naming files safely."""

import contextlib
import hashlib
import os
import re
import shutil
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path

from .errors import UserError

MAX_BYTES = 50_000_000

_PORTABLE = re.compile(r"(?!(con|prn|aux|nul|com\d|lpt\d)(\.|$))[a-z0-9][a-z0-9._-]{0,79}(?<!\.)")


def relative_path(path: Path) -> str:
    """Returns the path as the user would type it from here."""
    here = Path.cwd()
    return str(path.relative_to(here) if path.is_relative_to(here) else path)


def read_text(path: Path, max_bytes: int = MAX_BYTES) -> str:
    try:
        if path.stat().st_size > max_bytes:
            problem = f"larger than the limit of {max_bytes // 10**6} MB"
            raise UserError(f"{relative_path(path)}: {problem}")
        return path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise UserError(f"{relative_path(path)}:{line}: not UTF-8 text. Save as UTF-8.") from None
    except OSError as error:
        raise UserError(f"{relative_path(path)}: {error.strerror}") from None


@contextlib.contextmanager
def reporting(action: str, path: Path) -> Iterator[None]:
    """Turns the system's error into a message that names the file."""
    try:
        yield
    except OSError as error:
        raise UserError(f"can't {action} {relative_path(path)}: {error.strerror}") from None


def write_bytes(path: Path, content: bytes, mode: str = "wb", *, durable: bool = True) -> None:
    """A `durable` write waits until the content is on the disk."""
    with path.open(mode) as file:
        file.write(content)
        if durable:
            file.flush()
            os.fsync(file.fileno())


def write_text(path: Path, text: str, *, durable: bool = False) -> None:
    """Replaces a file in one step, so that a kill or a full disk leaves the old one whole."""
    draft = path.with_name(f"{path.name}.{os.getpid()}.tmp")
    with reporting("write", path):
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            write_bytes(draft, text.encode(), durable=durable)
            if path.exists():
                shutil.copymode(path, draft)
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)


def append_text(path: Path, text: str) -> None:
    with reporting("write", path):
        write_bytes(path, text.encode(), "ab")


@lru_cache(maxsize=4096)
def file_name(name: str) -> str:
    """Returns a safe path segment. No two names get the same one, even if case is ignored."""
    if _PORTABLE.fullmatch(name):
        return name
    slug = re.sub(r"[^a-z0-9]+", "-", name.lower()).strip("-")[:60]
    return f"{slug or 'x'}~{hashlib.sha256(name.encode()).hexdigest()[:10]}"
