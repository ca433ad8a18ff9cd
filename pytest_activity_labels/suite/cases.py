"""Cases, under LibreChat's field names, and the corpus of files that holds them."""

import hashlib
import os
import re
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec import Meta
from msgspec.structs import force_setattr

from ..checks.base import Expectation
from ..support import UserError, javascript, listed, relative_path
from ..support.documents import Document, Place, Strict, check_name

DATA_KEYS = ("toolInput", "toolOutput")
SUFFIXES = (".yaml", ".yml", ".json")

_INNER_SUFFIX = re.compile(r"\.(ya?ml|json)", re.IGNORECASE)
_CASE_KEYS = re.compile(rb"""\bsteps["']?\s*:.*\b(payload|verbatim)["']?\s*:""", re.DOTALL)
_SNIFFED_BYTES = 20_000


class Entry(Strict, frozen=True, rename="camel", omit_defaults=True):
    """One tool call, and what came back."""

    tool_name: Annotated[str, Meta(min_length=1)]
    tool_input: Any = None
    tool_output: Any = None
    error: str | None = None
    status: Annotated[str, Meta(examples=["success", "error"])] | None = None

    def __post_init__(self) -> None:
        status = (self.status or ("success" if self.error is None else "error")).lower()
        if status not in ("success", "error"):
            raise ValueError(f"`status` is `success` or `error`, not `{self.status}`")
        force_setattr(self, "status", status)


class Payload(Strict, frozen=True, rename="camel", omit_defaults=True, kw_only=True):
    """A batch of calls, and what the agent said and thought before it."""

    last_assistant_text: str | None = None
    thinking_excerpts: tuple[str, ...] | None = None
    entries: tuple[Entry, ...]


class Step(Strict, frozen=True, rename="camel", omit_defaults=True):
    """One label request: a `payload`, or a captured prompt as `verbatim`."""

    id: str = ""
    production_label: str | None = None
    payload: Payload | None = None
    verbatim: str | None = None
    expect: Expectation | None = None

    def __post_init__(self) -> None:
        if (self.payload is None) == (self.verbatim is None):
            raise ValueError("a step has either `payload` or `verbatim`")
        if self.verbatim is not None and not self.verbatim.strip():
            raise ValueError("`verbatim` is empty")
        if self.id:
            check_name(self.id)
        label = javascript.well_formed(javascript.collapse(self.production_label or ""))
        force_setattr(self, "production_label", label or None)


class Case(Strict, frozen=True, omit_defaults=True, kw_only=True):
    """A sequence of steps. Each label feeds the next step's context."""

    id: str
    notes: str | None = None
    run: str = ""  # an opaque digest, which the windows of one run share
    tags: tuple[str, ...] = ()
    steps: Annotated[tuple[Step, ...], Meta(min_length=1)]

    def __post_init__(self) -> None:
        check_name(self.id)
        force_setattr(self, "notes", self.notes and javascript.well_formed(self.notes))
        if len(self.steps) == 1 and not self.steps[0].id:
            force_setattr(self, "steps", (msgspec.structs.replace(self.steps[0], id=self.id),))

    @property
    def is_imported(self) -> bool:
        """An imported case's notes say so, and its id ends in the digest of its run."""
        is_named_so = re.search(r"-[\da-f]{8,10}(-\d+)?\Z", self.id)
        return bool(self.run or is_named_so or (self.notes or "").startswith("Imported from"))

    @property
    def expectations(self) -> dict[str, Expectation]:
        """By step id."""
        return {step.id: step.expect for step in self.steps if step.expect}

    def content_id(self) -> str:
        """Identifies the case by its steps' content, so a new name for it or a step keeps this."""
        content = [[step.verbatim, msgspec.to_builtins(step.payload)] for step in self.steps]
        return hashlib.sha256(javascript.stringify(content).encode()).hexdigest()[:12]

    def fingerprint(self) -> str:
        """Changes with what a model could be shown, and not with notes or production labels."""
        content = [[s.id, s.verbatim, msgspec.to_builtins(s.payload)] for s in self.steps]
        as_printed = javascript.stringify(content)  # so 1.0 in JSON equals 1 in YAML
        return hashlib.sha256(as_printed.encode()).hexdigest()[:16]


def load_corpus(folder: Path) -> dict[str, Case]:
    cases = {case.id: case for case in read_cases(folder)}
    if not cases:
        raise UserError(f"{relative_path(folder)}: no cases. Add a .yaml, .yml or .json file.")
    return cases


def read_cases(folder: Path) -> Iterator[Case]:
    origins: dict[str, tuple[Path, Place]] = {}
    for path in corpus_files(folder):
        document = Document.read(path, data_keys=DATA_KEYS)
        for place in _case_places(document):
            case = document.convert(Case, *place)
            if case.id in origins:
                first = Document.read(origins[case.id][0]).where(*origins[case.id][1])
                problem = f"the case id `{case.id}` is repeated, after {first}"
                raise document.error(problem, *place, "id")
            _check_step_ids(case, document, place)
            origins[case.id] = path, place
            yield case


def cases_by_file(folder: Path) -> Iterator[tuple[Document, list[Case]]]:
    for path in corpus_files(folder):
        document = Document.read(path, data_keys=DATA_KEYS)
        yield document, [document.convert(Case, *place) for place in _case_places(document)]


def _case_places(document: Document) -> list[Place]:
    if not document.data:
        raise document.error("holds no case")
    if isinstance(document.data, list):
        return [(index,) for index in range(len(document.data))]
    return [()]


def _check_step_ids(case: Case, document: Document, place: Place) -> None:
    seen = set()
    for index, step in enumerate(case.steps):
        here = *place, "steps", index
        if not step.id:
            raise document.error("in a case of several steps, each needs an `id`", *here)
        if step.id in seen:
            raise document.error(f"the step id `{step.id}` is repeated", *here, "id")
        seen.add(step.id)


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
