"""JSON Schemas of the suite's YAML files, for editors."""

import json
import os
from pathlib import Path
from typing import Any

import msgspec

from .cases import Case
from .suite import Settings
from .variants import Definition

_TYPES: dict[str, Any] = {
    "suite": Settings,
    "variants": dict[str, Definition],
    "corpus": Case | list[Case],
}


def schema_files(suite_folder: Path) -> dict[Path, str]:
    dialect = {"$schema": "https://json-schema.org/draft/2020-12/schema"}
    return {
        _path(name, suite_folder): json.dumps(dialect | msgspec.json.schema(kind), indent=2) + "\n"
        for name, kind in _TYPES.items()
    }


def modeline(name: str, folder: Path, suite_folder: Path) -> str:
    """The comment that points an editor to the schema, for a file in `folder`."""
    relative = Path(os.path.relpath(_path(name, suite_folder), folder)).as_posix()
    return f"# yaml-language-server: $schema={relative}\n"


def _path(name: str, suite_folder: Path) -> Path:
    return suite_folder / "schemas" / f"{name}.json"
