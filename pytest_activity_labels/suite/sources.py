"""Instructions and builders that live in the product's own code, read afresh on every run."""

import contextlib
import importlib.util
import json
import os
import re
import runpy
import subprocess
import sys
import tempfile
import threading
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import msgspec

from ..support import UserError, read_text, relative_path

_IMPORT_PATH_LOCK = threading.RLock()
_LIBRARIES = str(Path(os.__file__).parent), str(Path(__file__).parent.parent)
DIST_VARIABLE = "LABEL_EVAL_DIST"
LOCAL_BUILD = "packages/api/dist/index.cjs"
_SOURCE = "src/agents/activityLabels/runtime.ts"  # of the instruction, in the build's package
NODE_SECONDS = 60
BUILD_COMMAND = "npm run build:data-provider && npm run build:data-schemas && npm run build:api"

NO_BUILD = (
    f"found no LibreChat build: neither the package @librechat/api nor {LOCAL_BUILD}. In the "
    f"LibreChat checkout run `{BUILD_COMMAND}`, or set {DIST_VARIABLE} to a built index.cjs."
)

_SOURCE_CODE = re.compile(
    r"\.(py|ipynb|[mc]?[jt]sx?|c|cc|cpp|cs|dart|exs?|go|h|java|kt|lua|php|rb|rs|scala|sh|swift|vue)"
)

# The module may print and leave timers running, so the script answers in a file and then exits.
_READ_EXPORT = """
const [answerFile, name, ...candidates] = process.argv.slice(1);
const answer = (value) => {
  const text = JSON.stringify(value, (_, item) => (item === Infinity ? 'all' : item));
  require('fs').writeFileSync(answerFile, text);
  process.exit(0);
};
const locate = (name) => { try { return require.resolve(name); } catch { return null; } };
const file = candidates.map(locate).find(Boolean);
if (!file) answer({});
import(require('url').pathToFileURL(file)).then(
  (module) => answer({ file, value: module[name] ?? module.default?.[name] }),
  (error) => answer({ file, error: String(error).split('\\n')[0] }),
);
"""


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


def text_file(path: Path) -> str:
    """Reads a file that is wholly an instruction. A file of source code is refused."""
    if _SOURCE_CODE.fullmatch(path.suffix.lower()):
        raise UserError(
            f"{relative_path(path)} is source code, not an instruction. Put the text in a file of "
            f"its own, or name a Python constant as FILE.py:NAME, or LibreChat's {LOCAL_BUILD}."
        )
    return read_text(path).strip()


def python_text(reference: str, root: Path) -> str:
    value = load(reference, root).value
    if not isinstance(value, str):
        raise UserError(f"{reference} is a {type(value).__name__}, not text")
    return value


def librechat_build(root: Path, file: Path | None = None) -> str:
    """ACTIVITY_INSTRUCTION from the first build found. A build that fails to load is an error."""
    named = file or os.environ.get(DIST_VARIABLE)
    usual = ["@librechat/api", str(root / LOCAL_BUILD)]
    candidates = [str(Path(named).resolve())] if named else usual
    if "file" not in (answer := node_export("ACTIVITY_INSTRUCTION", candidates, root)):
        asker = "the variant" if file else DIST_VARIABLE
        raise UserError(f"{asker} names {named}, which isn't there" if named else NO_BUILD)
    build = relative_path(Path(answer["file"]))
    if "error" in answer:
        raise UserError(f"the LibreChat build {build} failed to load: {answer['error']}")
    if not isinstance(answer.get("value"), str):
        raise UserError(f"the LibreChat build {build} exports no text as ACTIVITY_INSTRUCTION")
    built, source = Path(answer["file"]), Path(answer["file"]).parent.parent / _SOURCE
    if source.is_file() and source.stat().st_mtime > built.stat().st_mtime:
        raise UserError(
            f"the LibreChat build {build} is older than {relative_path(source)}, so it may hold an "
            f"old instruction. Build it again: {BUILD_COMMAND}"
        )
    return str(answer["value"])


def node_export(name: str, candidates: list[str], root: Path) -> dict[str, Any]:
    """Loads the first module that exists. Returns its `file`, and the `value` or the `error`."""
    with tempfile.TemporaryDirectory() as folder:
        answer_file = Path(folder, "answer.json")
        try:
            with contextlib.suppress(subprocess.TimeoutExpired):
                command = ["node", "-e", _READ_EXPORT, str(answer_file), name, *candidates]
                quiet: Any = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
                subprocess.run(command, cwd=root, timeout=NODE_SECONDS, **quiet)
        except FileNotFoundError:
            raise UserError("a LibreChat build needs Node.js: `node` isn't on PATH") from None
        if not answer_file.exists():
            raise UserError(f"the LibreChat build exited, or took over {NODE_SECONDS} s to load")
        answer: dict[str, Any] = json.loads(answer_file.read_bytes())
        return answer
