"""A checkpoint holds the answers of an unfinished chain, in a `.partial` file by its cassette."""

import re
from collections.abc import Iterable
from pathlib import Path

from ..support.errors import UserError
from ..support.files import append_text, relative_path
from . import cassettes
from .cassettes import Exchange

# Each answer is appended as a YAML document of its own, so saving one costs the same however long
# the chain is, and a crash can damage only that one.
_SEPARATOR = "\n---\n"


def path_of(cassette: Path) -> Path:
    return cassette.with_name(f"{cassette.name}.partial")


def load(cassette: Path) -> list[Exchange]:
    try:
        text = path_of(cassette).read_text(encoding="utf-8", errors="replace")
    except OSError:
        return []
    documents = re.split("^---$", text, flags=re.MULTILINE)
    return [exchange for document in documents for exchange in cassettes.parse(document) or ()]


def append(cassette: Path, exchange: Exchange) -> None:
    append_text(path_of(cassette), _SEPARATOR + cassettes.serialize([exchange]))


def complete(cassette: Path, exchanges: Iterable[Exchange]) -> None:
    """Rewrites the checkpoint as a whole cassette, which `promote` then renames into place."""
    cassettes.save(path_of(cassette), exchanges)


def promote(cassette: Path) -> None:
    try:
        path_of(cassette).replace(cassette)
    except OSError as error:
        raise UserError(f"can't write {relative_path(cassette)}: {error.strerror}") from None
