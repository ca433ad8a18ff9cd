"""Loads an instruction or a builder from the project's own Python code."""

import contextlib
import importlib.util
import os
import re
import runpy
import sys
import threading
from collections.abc import Iterator
from pathlib import Path

import msgspec

from ..support.errors import UserError

_IMPORT_PATH_LOCK = threading.RLock()
_LIBRARIES = str(Path(os.__file__).parent), str(Path(__file__).parent.parent)


class Attribute(msgspec.Struct, frozen=True):
    value: object
    file: Path
    import_path: list[str]  # what sys.path must be for imports inside the file's functions


def load(reference: str, root: Path) -> Attribute:
    """Read `package.module:NAME` or `path/to/file.py:NAME`, from the project's root."""
    module, _, name = reference.rpartition(":")
    if not module or not name:
        raise UserError(f"write `package.module:NAME` or `path/to/file.py:NAME`, not `{reference}`")
    if module.endswith(".py") and not (root / module).is_file():
        raise UserError(f"can't read {reference}: there is no {module} in the project's root")
    first, *rest = name.split(".")
    try:
        with importing_from([str(root), *sys.path]):
            file, run_name = _locate(module, root)
            # An import could use cached bytecode, which hides an edit made in the same second.
            names = runpy.run_path(str(file), run_name=run_name)
            if first not in names:
                raise NameError(f"{module} defines no {first}")
            value = names[first]
            for attribute in rest:
                value = getattr(value, attribute)
            return Attribute(value, file, sys.path)
    except (Exception, SystemExit) as error:
        raise UserError(f"can't read {reference}: {type(error).__name__}: {error}") from None


@contextlib.contextmanager
def importing_from(import_path: list[str]) -> Iterator[None]:
    """Swap sys.path for a moment. Changing it in place could upset another thread's import."""
    with _IMPORT_PATH_LOCK:
        original, sys.path = sys.path, import_path
        try:
            yield
        finally:
            sys.path = original


@contextlib.contextmanager
def fresh_imports() -> Iterator[None]:
    """Meanwhile the project's modules are imported anew, as they are by each run of pytest.

    Afterwards the caller has its own again, and none of those.
    """
    hidden = {name: sys.modules.pop(name) for name in _own_modules()}
    import_path, writes_none = list(sys.path), sys.dont_write_bytecode
    sys.dont_write_bytecode = True  # it would hide an edit that is made in the same second
    importlib.invalidate_caches()
    try:
        yield
    finally:
        for name in _own_modules():
            del sys.modules[name]
        sys.modules.update(hidden)
        sys.path[:], sys.dont_write_bytecode = import_path, writes_none


def _own_modules() -> list[str]:
    """Lists the Python modules that aren't part of Python, of an installed package or of ours."""

    def is_own(module: object) -> bool:
        known = getattr(module, "__dict__", {})
        place = str(known.get("__file__") or next(iter(known.get("__path__") or ()), ""))
        is_installed = re.search(r"(site|dist)-packages|\.(so|pyd)$", place)
        return bool(place) and not (is_installed or place.startswith(_LIBRARIES))

    return [name for name, own in list(sys.modules.items()) if name != "__main__" and is_own(own)]


def _locate(module: str, root: Path) -> tuple[Path, str]:
    """The module's file, and a name to run it under that makes its relative imports work."""
    if module.endswith(".py"):
        file = root / module
        top = next(folder for folder in file.parents if not (folder / "__init__.py").is_file())
        sys.path.insert(1, str(top))
        return file, ".".join([*file.parent.relative_to(top).parts, "<run_path>"])
    spec = importlib.util.find_spec(module)
    if spec is None or spec.origin is None:
        raise ModuleNotFoundError(f"No module named {module!r}")
    return Path(spec.origin), f"{module}.__init__" if spec.submodule_search_locations else module
