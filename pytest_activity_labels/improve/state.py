"""What `improve` keeps between commands, in a folder that git ignores."""

from pathlib import Path
from typing import TypeVar

import msgspec

from ..suite.suite import Suite
from ..support.errors import UserError
from ..support.files import read_text, relative_path, write_text

T = TypeVar("T", bound=msgspec.Struct)


class SearchHistory(msgspec.Struct):
    """What all earlier searches did with the cases, which are named by their content ids."""

    was_held_out: dict[str, bool] = {}
    finalists: dict[str, list[str]] = {}  # the cases that each was tuned on, by its digest


class Resumption(msgspec.Struct):
    """How far a command got before it was interrupted."""

    calls: int = 0
    cost: float = 0
    finalist: str | None = None  # once it is chosen, only the proof is left


def working_folder(suite: Suite) -> Path:
    return suite.results_folder / "improve"


def history_path(suite: Suite) -> Path:
    return working_folder(suite) / "history.json"


def prepare_folder(suite: Suite) -> None:
    """The project may not ignore results/, so this folder ignores itself."""
    write_text(working_folder(suite) / ".gitignore", "*\n")


def load_state(path: Path, kind: type[T]) -> T:
    try:
        return msgspec.json.decode(read_text(path), type=kind) if path.exists() else kind()
    except msgspec.DecodeError:
        raise UserError(f"{relative_path(path)} is damaged. Delete it") from None


def save_state(path: Path, state: msgspec.Struct, *, durable: bool = True) -> None:
    write_text(path, msgspec.json.encode(state).decode(), durable=durable)
