"""Lists the corpus's files, and finds files that look like cases but aren't read."""

import os
import re
from collections.abc import Collection
from pathlib import Path

from ..support.documents import Document
from ..support.errors import UserError
from ..support.files import relative_path
from ..support.text import listed

SUFFIXES = (".yaml", ".yml", ".json")

_INNER_SUFFIX = re.compile(r"\.(ya?ml|json)", re.IGNORECASE)
_CASE_KEYS = re.compile(rb"""\bsteps["']?\s*:.*\b(payload|verbatim)["']?\s*:""", re.DOTALL)
_SNIFFED_BYTES = 20_000


def corpus_files(folder: Path) -> list[Path]:
    return [path for path in _all_files(folder) if _is_read(path, folder)]


def unread_files(folder: Path, known_ids: Collection[str]) -> list[Path]:
    """Broken links, and files such as `deploy.yaml.txt` that hold cases with unknown ids."""
    return [
        path
        for path in _all_files(folder)
        if not _is_read(path, folder) and _holds_other_cases(path, folder, known_ids)
    ]


def unread_message(files: Collection[str]) -> str:
    return (
        f"these look like cases and aren't read: {listed(files)}. End each "
        "name in .yaml or .json, with no dot at its start, or move it out of the corpus"
    )


def _all_files(folder: Path) -> list[Path]:
    """Links to folders are followed, and a folder that is reached twice is listed once."""
    files, seen = [], set()
    for parent, folders, names in os.walk(folder, onerror=_raise_unless_missing, followlinks=True):
        if (real := Path(parent).resolve()) in seen:
            folders.clear()
            continue
        if not _is_hidden(Path(parent), folder):
            seen.add(real)
        elif Path(parent).is_symlink():
            folders.clear()
        folders[:] = sorted(name for name in folders if name != ".git")
        files += [Path(parent, name) for name in names]
    return sorted(files)


def _raise_unless_missing(error: OSError) -> None:
    if not isinstance(error, FileNotFoundError):
        raise UserError(f"{relative_path(Path(error.filename))}: {error.strerror}")


def _is_hidden(path: Path, folder: Path) -> bool:
    return any(part.startswith(".") for part in path.relative_to(folder).parts)


def _is_read(path: Path, folder: Path) -> bool:
    return path.suffix.lower() in SUFFIXES and not _is_hidden(path, folder)


def _holds_other_cases(path: Path, folder: Path, known_ids: Collection[str]) -> bool:
    is_hidden = _is_hidden(path, folder)  # editors' swap and lock files are hidden
    if not path.is_file():
        return not is_hidden and not path.exists()
    try:
        with path.open("rb") as file:
            has_case_keys = _CASE_KEYS.search(file.read(_SNIFFED_BYTES))
        if not (has_case_keys or _INNER_SUFFIX.search(path.name)):
            return False
        data = Document.read(path).data
    except (UserError, OSError):
        return not is_hidden and path.suffix.lower() != ".md"
    cases = data if isinstance(data, list) else [data]
    return any(
        isinstance(case, dict) and "steps" in case and str(case.get("id")) not in known_ids
        for case in cases
    )
