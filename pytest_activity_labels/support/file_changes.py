"""Changes several files as one: all of them, or none."""

import codecs
import contextlib
from collections.abc import Iterator, Mapping
from pathlib import Path

from .errors import UserError
from .files import relative_path, write_text

Changes = dict[Path, bytes | None]  # each file's new content. None deletes it


def styled_like(path: Path, text: str) -> bytes:
    """Text for a file, with the byte order mark and the line ends that the file has now."""
    old = path.read_bytes() if path.is_file() else b""
    if 2 * old.count(b"\r\n") > old.count(b"\n"):
        text = text.replace("\n", "\r\n")
    return text.encode("utf-8-sig" if old.startswith(codecs.BOM_UTF8) else "utf-8")


@contextlib.contextmanager
def applied(changes: Mapping[Path, bytes | None]) -> Iterator[None]:
    """Make the changes, and undo them if one of them fails or the block raises."""
    undo: list[tuple[Path, bytes | None]] = []
    try:
        # Deletions come last, so that even a kill leaves every content in some file.
        for path, content in sorted(changes.items(), key=lambda change: change[1] is None):
            if (old := content_of(path)) != content:
                target = path if content is None else path.resolve()  # write through a symlink
                undo.append((target, old))
                _put(target, content)
        yield
    except BaseException:
        for path, old in reversed(undo):
            if content_of(path) != old:
                _put(path, old)
        raise


def content_of(path: Path) -> bytes | None:
    try:
        return path.read_bytes() if path.is_file() else None
    except OSError as error:
        raise UserError(f"{relative_path(path)}: {error.strerror}") from None


def _put(path: Path, content: bytes | None) -> None:
    if content is not None:
        try:
            write_text(path, content.decode())
        except UnicodeDecodeError:
            raise UserError(f"can't write {relative_path(path)}: it wouldn't be UTF-8") from None
        return
    try:
        path.unlink()
    except OSError as error:
        raise UserError(f"can't delete {relative_path(path)}: {error.strerror}") from None
    with contextlib.suppress(OSError):  # the folder goes only if it is now empty
        path.parent.rmdir()
