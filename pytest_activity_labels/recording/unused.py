"""Cassettes whose variant or case has left the suite."""

import re
from pathlib import Path

from ..suite.suite import Suite
from ..support.files import file_name

_CASSETTE = re.compile(r"(?P<case>.+)\.[0-9]+\.yaml(\.partial)?")


def unused_cassettes(suite: Suite, model: str) -> list[Path]:
    """Of this model alone. Every sample of a case that is still there counts as used."""
    variants = set(map(file_name, suite.variant_names))
    cases = set(map(file_name, suite.cases))
    home = suite.cassette_folder / file_name(model)
    return sorted(
        path
        for folder in home.glob("*")
        if folder.is_dir() and not folder.is_symlink()
        for path in folder.iterdir()
        if (name := _CASSETTE.fullmatch(path.name))
        and (folder.name not in variants or name["case"] not in cases)
        and path.is_file()
    )
