"""Reading, writing and naming files safely."""

import hashlib
import os
import re
import shutil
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
            raise UserError(
                f"{relative_path(path)}: larger than the limit of {max_bytes // 10**6} MB"
            )
        return path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise UserError(
            f"{relative_path(path)}:{line}: not UTF-8 text. Save it as UTF-8."
        ) from None
    except OSError as error:
        raise UserError(f"{relative_path(path)}: {error.strerror}") from None


def write_text(path: Path, text: str, *, durable: bool = False) -> None:
    """Replaces a file in one step, so that a kill or a full disk leaves the old one whole."""
    draft = path.with_name(f"{path.name}.{os.getpid()}.tmp")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with draft.open("wb") as file:
                file.write(text.encode())
                if durable:
                    file.flush()
                    os.fsync(file.fileno())
            if path.exists():
                shutil.copymode(path, draft)
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise UserError(f"can't write {relative_path(path)}: {error.strerror}") from None


def append_text(path: Path, text: str) -> None:
    """Adds to a file, and waits until the text is on the disk."""
    try:
        with path.open("ab") as file:
            file.write(text.encode())
            file.flush()
            os.fsync(file.fileno())
    except OSError as error:
        raise UserError(f"can't write {relative_path(path)}: {error.strerror}") from None


@lru_cache(maxsize=4096)
def file_name(name: str) -> str:
    """Returns a safe path segment. No two names get the same one, even if case is ignored."""
    if _PORTABLE.fullmatch(name):
        return name
    slug = re.sub(r"[^a-z0-9]+", "-", name.lower()).strip("-")[:60]
    return f"{slug or 'x'}~{hashlib.sha256(name.encode()).hexdigest()[:10]}"
