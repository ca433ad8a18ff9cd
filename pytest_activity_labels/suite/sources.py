"""Instructions that live in the product's own code, read afresh on every run."""

import contextlib
import json
import os
import re
import subprocess
import tempfile
from pathlib import Path
from typing import Any

from ..support.errors import UserError
from ..support.files import read_text, relative_path
from . import python_code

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


def text_file(path: Path) -> str:
    """Reads a file that is wholly an instruction. A file of source code is refused."""
    if _SOURCE_CODE.fullmatch(path.suffix.lower()):
        raise UserError(
            f"{relative_path(path)} is source code, not an instruction. Put the text in a file of "
            f"its own, or name a Python constant as FILE.py:NAME, or LibreChat's {LOCAL_BUILD}."
        )
    return read_text(path).strip()


def python_text(reference: str, root: Path) -> str:
    value = python_code.load(reference, root).value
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
