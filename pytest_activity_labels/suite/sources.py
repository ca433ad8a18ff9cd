"""Instructions that live in the product's own code, read afresh on every run."""

import contextlib
import importlib.util
import json
import os
import runpy
import subprocess
import sys
import tempfile
from pathlib import Path

from ..support.errors import UserError
from ..support.files import relative_path

DIST_VARIABLE = "LABEL_EVAL_DIST"
LOCAL_BUILD = "packages/api/dist/index.cjs"
NODE_SECONDS = 60

NO_BUILD = (
    f"found no LibreChat build: neither the package @librechat/api nor {LOCAL_BUILD}. In the "
    "LibreChat checkout run `npm run build:data-provider && npm run build:data-schemas && "
    f"npm run build:api`, or set {DIST_VARIABLE} to a built index.cjs."
)

# The answer goes to a file and the process exits itself: the module may log and leave timers.
_READ_BUILD = """
const [answerFile, ...candidates] = process.argv.slice(1);
const answer = (value) => {
  require('fs').writeFileSync(answerFile, JSON.stringify(value));
  process.exit(0);
};
const locate = (name) => { try { return require.resolve(name); } catch { return null; } };
const file = candidates.map(locate).find(Boolean);
if (!file) answer({});
import(require('url').pathToFileURL(file)).then(
  (api) => answer({ file, text: api.ACTIVITY_INSTRUCTION ?? api.default?.ACTIVITY_INSTRUCTION }),
  (error) => answer({ file, error: String(error).split('\\n')[0] }),
);
"""


def python_attribute(reference: str, root: Path) -> str:
    """The text of `package.module:NAME` or `path/to/file.py:NAME`, from the project's root."""
    module, _, name = reference.rpartition(":")
    if not module or not name:
        raise UserError(f"write `package.module:NAME` or `path/to/file.py:NAME`, not `{reference}`")
    first, *rest = name.split(".")
    sys.path.insert(0, str(root))
    try:
        value = _run_source(module, root)[first]
        for attribute in rest:
            value = getattr(value, attribute)
    except (Exception, SystemExit) as error:
        raise UserError(f"can't read {reference}: {type(error).__name__}: {error}") from None
    finally:
        sys.path.remove(str(root))
    if not isinstance(value, str):
        raise UserError(f"{reference} is a {type(value).__name__}, not text")
    return value


def _run_source(module: str, root: Path) -> dict[str, object]:
    # Not imported: cached bytecode hides an edit made in the same second that keeps the size.
    if module.endswith(".py"):
        return runpy.run_path(str(root / module))
    spec = importlib.util.find_spec(module)
    if spec is None or spec.origin is None:
        raise ModuleNotFoundError(f"No module named {module!r}")
    name = f"{module}.__init__" if spec.submodule_search_locations else module
    return runpy.run_path(spec.origin, run_name=name)


def librechat_build(root: Path, file: Path | None = None) -> str:
    """ACTIVITY_INSTRUCTION from the first build found. A build that fails to load is an error."""
    named = file or os.environ.get(DIST_VARIABLE)
    usual = ["@librechat/api", str(root / LOCAL_BUILD)]
    answer = _ask_node([str(Path(named).resolve())] if named else usual, root)
    if "file" not in answer:
        asker = "the variant" if file else DIST_VARIABLE
        raise UserError(
            f"{asker} names the build {named}, which isn't there" if named else NO_BUILD
        )
    build = relative_path(Path(answer["file"]))
    if "error" in answer:
        raise UserError(f"the LibreChat build {build} failed to load: {answer['error']}")
    if not isinstance(answer.get("text"), str):
        raise UserError(f"the LibreChat build {build} exports no text as ACTIVITY_INSTRUCTION")
    return answer["text"]


def _ask_node(candidates: list[str], root: Path) -> dict[str, str]:
    with tempfile.TemporaryDirectory() as folder:
        answer_file = Path(folder, "answer.json")
        try:
            with contextlib.suppress(subprocess.TimeoutExpired):
                subprocess.run(
                    ["node", "-e", _READ_BUILD, answer_file, *candidates],
                    cwd=root,
                    stdin=subprocess.DEVNULL,
                    stdout=subprocess.DEVNULL,
                    stderr=subprocess.DEVNULL,
                    timeout=NODE_SECONDS,
                )
        except FileNotFoundError:
            raise UserError(
                "reading a LibreChat build needs Node.js: `node` isn't on PATH"
            ) from None
        if not answer_file.exists():
            raise UserError(
                f"the LibreChat build exited, or took over {NODE_SECONDS} s, while loading"
            )
        answer: dict[str, str] = json.loads(answer_file.read_bytes())
        return answer
