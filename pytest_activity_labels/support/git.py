"""Reads files of a git commit, without touching the working tree, the index or any hook."""

import io
import os
import subprocess
from pathlib import Path, PurePosixPath

import msgspec

from .errors import UserError
from .files import MAX_BYTES

_SYMLINK = "120000"
_MOST_NESTED_LINKS = 8


class Commit(msgspec.Struct, frozen=True):
    top: Path  # of the working tree
    id: str

    @classmethod
    def named(cls, revision: str, folder: Path) -> "Commit":
        top = _git(folder, "rev-parse", "--show-toplevel")
        if top is None:
            raise UserError(f"`{revision}` is no file, and the project isn't in a git repository")
        # In two steps, since a suffix would become part of a revision such as `:/message`.
        found = _git(folder, "rev-parse", "--verify", "--end-of-options", revision)
        found = found and _git(
            folder, "rev-parse", "--verify", f"{found.decode().strip()}^{{commit}}"
        )
        if not found:
            raise UserError(f"`{revision}` is no file, and {_why_missing(revision, folder)}")
        return cls(Path(os.fsdecode(top.rstrip(b"\r\n"))).resolve(), found.decode().strip())

    def place(self, path: Path, into: Path) -> Path:
        """Where `export` puts the commit's version of a path of the working tree."""
        return into / self._inside(path)

    def export(self, path: Path, into: Path) -> Path:
        """Copy the commit's version of a file or folder, if it has one, and return `place`."""
        self._copy(self._inside(path), self.place(path, into), _MOST_NESTED_LINKS)
        return self.place(path, into)

    def _inside(self, path: Path) -> PurePosixPath:
        plain = Path(os.path.normpath(path))
        if not plain.is_relative_to(self.top):
            raise UserError(f"{plain} is outside the git repository")
        return PurePosixPath(plain.relative_to(self.top).as_posix())

    def _copy(self, source: PurePosixPath, target: Path, links_left: int) -> None:
        listing = _git(self.top, "ls-tree", "-r", "-l", "-z", self.id, "--", str(source)) or b""
        files = []
        for entry in filter(None, listing.split(b"\0")):
            facts, _, name = os.fsdecode(entry).partition("\t")
            mode, kind, blob, length = facts.split()
            if kind == "blob" and ".." not in PurePosixPath(name).parts:
                if int(length) > MAX_BYTES:
                    raise UserError(f"{name}: larger than the limit of {MAX_BYTES // 10**6} MB")
                files.append((mode, blob, PurePosixPath(name), int(length)))
        blobs = "".join(f"{blob}\n" for _, blob, _, _ in files).encode()
        contents = io.BytesIO(_git(self.top, "cat-file", "--batch", stdin=blobs) or b"")
        for mode, _, file, size in files:
            contents.readline()
            content, copy = contents.read(size + 1)[:size], target / file.relative_to(source)
            copy.parent.mkdir(parents=True, exist_ok=True)
            if mode != _SYMLINK:
                copy.write_bytes(content)
            elif links_left:
                self._follow(file, os.fsdecode(content), copy, links_left - 1)

    def _follow(self, link: PurePosixPath, to: str, copy: Path, links_left: int) -> None:
        target = Path(os.path.normpath(self.top / link.parent / to))
        if not target.is_relative_to(self.top):
            # Git has no older version of it, so it counts only if the link is still there today.
            if (self.top / link).resolve() == target.resolve() and not copy.is_symlink():
                copy.symlink_to(target)
        elif not link.is_relative_to(self._inside(target)):  # a link to its own parent adds nothing
            self._copy(self._inside(target), copy, links_left)


def _why_missing(revision: str, folder: Path) -> str:
    if _git(folder, "rev-parse", "--verify", "--end-of-options", f"origin/{revision}"):
        return f"git has no such revision. Did you mean origin/{revision}?"
    if (_git(folder, "rev-parse", "--is-shallow-repository") or b"").strip() == b"true":
        return (
            "this shallow clone doesn't have that revision. Run `git fetch --unshallow`, and fetch "
            "the branch if it is another. On GitHub, give actions/checkout `fetch-depth: 0`."
        )
    return "git has no such revision. Check the name, or run `git fetch`."


def _git(folder: Path, *arguments: str, stdin: bytes = b"") -> bytes | None:
    """Its output, or None if it failed."""
    command = ["git", "--literal-pathspecs", *arguments]
    try:
        done = subprocess.run(command, cwd=folder, input=stdin, capture_output=True)
    except FileNotFoundError:
        raise UserError("comparing with a revision needs git, which isn't on PATH") from None
    if b"dubious ownership" in done.stderr:
        raise UserError(f"git refuses this repository: {done.stderr.decode(errors='replace')}")
    return None if done.returncode else done.stdout
