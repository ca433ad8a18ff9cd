"""Changes several files as one: all of them, or none, even after a kill or on a full disk.

First an intent file lists the changes. Then each new content, and a copy of each old one, is put
beside its file. Only then are the files replaced, by renaming. Undoing is renaming too, so it
needs no free space. While the intent file exists, `recover` undoes the changes.
"""

import codecs
import contextlib
import hashlib
import os
import shutil
from collections.abc import Iterator, Mapping
from pathlib import Path

import msgspec

from .errors import UserError
from .files import read_text, relative_path, reporting, write_bytes, write_text

Changes = dict[Path, bytes | None]  # each file's new content. None deletes it


class _Intent(msgspec.Struct):
    command: str  # empty once the changes stand
    # The digests of each file's old and new content. Paths are relative, as a project can move.
    files: dict[str, tuple[str | None, str | None]]


def styled_like(path: Path, text: str) -> bytes:
    """Encodes text with the byte order mark and the line ends that the file has now."""
    old = path.read_bytes() if path.is_file() else b""
    if 2 * old.count(b"\r\n") > old.count(b"\n"):
        text = text.replace("\n", "\r\n")
    return text.encode("utf-8-sig" if old.startswith(codecs.BOM_UTF8) else "utf-8")


def content_of(path: Path) -> bytes | None:
    with reporting("read", path):
        return path.read_bytes() if path.is_file() else None


@contextlib.contextmanager
def applied(changes: Mapping[Path, bytes | None], intent: Path, command: str) -> Iterator[None]:
    """Makes the changes, and undoes them if one of them fails or the block raises."""
    contents = {
        path if content is None else path.resolve(): content  # write through a symlink
        for path, content in changes.items()
        if content != content_of(path)
    }
    files = {
        os.path.relpath(path, intent.parent.resolve()): (_digest(content_of(path)), _digest(new))
        for path, new in contents.items()
    }
    write_text(intent, msgspec.json.encode(_Intent(command, files)).decode(), durable=True)
    try:
        for path, content in contents.items():
            _stage(path, content)
        for path, content in contents.items():
            with reporting("write", path):
                path.unlink() if content is None else _beside(path, "new").replace(path)
        yield
        # From here on the changes stand, and only the copies are left to clear away.
        write_text(intent, msgspec.json.encode(_Intent("", files)).decode(), durable=True)
    finally:
        recover(intent)


def apply(changes: Mapping[Path, bytes | None], intent: Path, command: str) -> None:
    with applied(changes, intent, command):
        pass


def recover(intent: Path) -> str:
    """Undoes the changes of a command that didn't finish. Returns what to tell the user."""
    if not intent.exists():
        return ""
    try:
        found = msgspec.json.decode(read_text(intent), type=_Intent)
    except msgspec.DecodeError:
        raise UserError(f"{relative_path(intent)} is damaged. Delete it") from None
    left = []
    for name, (old, new) in found.files.items():
        path = Path(os.path.normpath(intent.parent.resolve() / name))
        now, copy = _digest(content_of(path)), _beside(path, "old")
        with reporting("restore", path):
            if not found.command or now == old:
                copy.unlink(missing_ok=True)
            elif now == new and old is None:
                path.unlink()
            elif now == new and copy.exists():
                copy.replace(path)
            else:  # someone has edited the file or deleted its copy, so both are left alone
                before = f" Its old content is in {relative_path(copy)}." if copy.exists() else ""
                left.append(f"{relative_path(path)} wasn't restored, so check it.{before}")
            _beside(path, "new").unlink(missing_ok=True)
        with contextlib.suppress(OSError):  # only folders that are now empty are removed
            os.removedirs(path.parent)
    intent.unlink()
    if not found.command:
        return ""
    undone = f"`{found.command}` didn't finish, so its changes were undone. Run it again."
    return "\n".join([undone, *left])


def _stage(path: Path, content: bytes | None) -> None:
    with reporting("write", path):
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.is_file():
            shutil.copy2(path, _beside(path, "old"), follow_symlinks=False)
        if content is not None:
            write_bytes(_beside(path, "new"), content)
            if path.is_file():
                shutil.copymode(path, _beside(path, "new"))


def _beside(path: Path, age: str) -> Path:
    """The name starts with a dot, so that nothing takes it for a case or a cassette."""
    return path.with_name(f".{path.name}.{age}.tmp")


def _digest(content: bytes | None) -> str | None:
    return None if content is None else hashlib.sha256(content).hexdigest()
