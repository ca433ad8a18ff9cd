"""Reads files of a git commit, without touching the working tree, the index or any hook."""

import contextlib
import io
import os
import re
import subprocess
from collections.abc import Mapping, Sequence
from pathlib import Path, PurePosixPath

import msgspec

from .errors import UserError
from .files import MAX_BYTES

_SYMLINK = "120000"
_MOST_NESTED_LINKS = 8
_LOCATING = ("GIT_DIR", "GIT_WORK_TREE")
_FETCH = "A partial clone has to reach its remote, or else be made without a filter."
_Done = subprocess.CompletedProcess[bytes]


class Commit(msgspec.Struct, frozen=True):
    top: Path  # of the working tree
    git_dir: str
    id: str

    @classmethod
    def named(cls, revision: str, folder: Path) -> "Commit":
        top, git_dir = _repository(revision, folder)

        def find(name: str) -> str | None:
            found = _git(top, git_dir, "rev-parse", "--verify", "--quiet", "--end-of-options", name)
            return found.stdout.decode().strip() if _output(found, missing=1) else None

        # In two steps, since a suffix would become part of a revision such as `:/message`.
        if commit := (named := find(revision)) and find(f"{named}^{{commit}}"):
            return cls(top, git_dir, commit)
        why = "git has no such revision. Check the name, or run `git fetch`."
        if find(f"origin/{revision}"):
            why = f"git has no such revision. Did you mean origin/{revision}?"
        elif _output(_git(top, git_dir, "rev-parse", "--is-shallow-repository")).strip() == b"true":
            why = (
                "this shallow clone doesn't have that revision. Run `git fetch --unshallow`, and "
                "fetch the branch if it is another. On GitHub, give actions/checkout "
                "`fetch-depth: 0`."
            )
        raise UserError(f"`{revision}` is no file, and {why}")

    def place(self, path: Path, into: Path) -> Path:
        """Returns where `export` puts the commit's version of a path of the working tree."""
        return into / self._inside(path)

    def export(self, path: Path, into: Path) -> Path:
        """Copies the commit's version of a file or folder, if it has one. Returns `place`."""
        self._copy(self._inside(path), self.place(path, into), _MOST_NESTED_LINKS)
        return self.place(path, into)

    def _inside(self, path: Path) -> PurePosixPath:
        plain = Path(os.path.normpath(path))
        if not plain.is_relative_to(self.top):
            raise UserError(f"{plain} is outside the git repository")
        return PurePosixPath(plain.relative_to(self.top).as_posix())

    def _copy(self, source: PurePosixPath, target: Path, links_left: int) -> None:
        listing = self._read("ls-tree", "-r", "-l", "-z", "--full-tree", self.id, "--", str(source))
        files = []
        for entry in filter(None, listing.split(b"\0")):
            facts, _, name = os.fsdecode(entry).partition("\t")
            mode, kind, blob, length = facts.split()
            if kind == "blob" and ".." not in PurePosixPath(name).parts:
                if not length.isdecimal():
                    raise UserError(f"git failed: it can't read {name} in {self.id[:10]}. {_FETCH}")
                if int(length) > MAX_BYTES:
                    raise UserError(f"{name}: larger than the limit of {MAX_BYTES // 10**6} MB")
                files.append((mode, blob, PurePosixPath(name), int(length)))
        if not files:
            return

        blobs = "".join(f"{blob}\n" for _, blob, _, _ in files).encode()
        contents = io.BytesIO(self._read("cat-file", "--batch", stdin=blobs))
        for mode, _, file, size in files:
            contents.readline()
            content, copy = contents.read(size + 1)[:size], target / file.relative_to(source)
            copy.parent.mkdir(parents=True, exist_ok=True)
            if mode != _SYMLINK:
                copy.write_bytes(content)
            elif links_left:
                self._follow(file, os.fsdecode(content), copy, links_left - 1)

    def _read(self, *arguments: str, stdin: bytes = b"") -> bytes:
        return _output(_git(self.top, self.git_dir, *arguments, stdin=stdin))

    def _follow(self, link: PurePosixPath, to: str, copy: Path, links_left: int) -> None:
        target = Path(os.path.normpath(self.top / link.parent / to))
        if not target.is_relative_to(self.top):
            # Git has no older version of it, so it counts only if the link is still there today.
            if (self.top / link).resolve() == target.resolve() and not copy.is_symlink():
                copy.symlink_to(target)
        elif not link.is_relative_to(self._inside(target)):  # a link to its own parent adds nothing
            self._copy(self._inside(target), copy, links_left)


def top_of(folder: Path) -> Path | None:
    """Returns the top of the working tree that holds the folder, if git finds one."""
    with contextlib.suppress(UserError):
        top, _ = _repository("HEAD", folder)
        return top if folder.resolve().is_relative_to(top) else None
    return None


def _repository(revision: str, folder: Path) -> tuple[Path, str]:
    """Returns the top of the working tree, and the git folder."""
    where = ("rev-parse", "--show-toplevel", "--absolute-git-dir")
    # A hook has GIT_DIR set, and git then takes the current folder for the top. So the variable
    # counts only where the project's folder doesn't lead to a repository.
    found = _run(folder, where, {k: v for k, v in os.environ.items() if k not in _LOCATING})
    if found.returncode and "GIT_DIR" in os.environ:
        found = _run(Path.cwd(), where, os.environ)
    if b"not a git repository" in found.stderr:
        raise UserError(f"`{revision}` is no file, and the project isn't in a git repository")
    top, git_dir = os.fsdecode(_output(found)).splitlines()
    return Path(top).resolve(), git_dir


def _git(top: Path, git_dir: str, *arguments: str, stdin: bytes = b"") -> _Done:
    located = {"GIT_DIR": git_dir, "GIT_WORK_TREE": str(top)}
    return _run(top, arguments, os.environ | located, stdin)


def _run(
    folder: Path, arguments: Sequence[str], environment: Mapping[str, str], stdin: bytes = b""
) -> _Done:
    command, english = ["git", "--literal-pathspecs", *arguments], {**environment, "LC_ALL": "C"}
    try:
        return subprocess.run(command, cwd=folder, env=english, input=stdin, capture_output=True)
    except FileNotFoundError:
        raise UserError("comparing with a revision needs git, which isn't on PATH") from None


def _output(done: _Done, missing: int = 0) -> bytes:
    """Raises UserError if git failed. The status `missing` only means that it found nothing."""
    if done.returncode not in (0, missing):
        # A remote's address may hold a password.
        said = re.sub(r"://[^/@\s]+@", "://", done.stderr.decode(errors="replace").strip())
        advice = f" {_FETCH}" if "promisor" in said else ""
        raise UserError(f"git failed: {' '.join(said.splitlines()[-3:])}{advice}")
    return done.stdout
