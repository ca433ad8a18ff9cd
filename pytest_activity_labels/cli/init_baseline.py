"""Where init takes the baseline from."""

import os
from pathlib import Path

import msgspec

from ..suite import librechat_yaml, sources
from ..support.errors import UserError
from ..support.files import read_text, relative_path
from .init_project import SUITE

STARTER = Path(__file__).with_name("starter")

_BUILD_SUFFIXES = (".cjs", ".js", ".mjs")


class Baseline(msgspec.Struct):
    definition: dict[str, object]
    text: str | None = None  # for evals/baseline.txt
    remarks: list[str] = []

    @property
    def is_built(self) -> bool:
        """Whether it is read from the build of this checkout, which CI has to make."""
        source = self.definition.get("librechat")
        return source is True or str(source).endswith(sources.LOCAL_BUILD)


def find_baseline(file: Path | None, endpoint: str | None, root: Path) -> Baseline:
    if file is None:
        remark = "Put the instruction that you ship in evals/baseline.txt."
        starter = read_text(STARTER / "baseline.txt")
        return _from_checkout(root) or Baseline({"file": "baseline.txt"}, starter, [remark])
    if librechat_yaml.is_config(file):
        return _from_config(file, endpoint, root)
    if ".py:" in file.name:
        reference = Path(os.path.relpath(file, root)).as_posix()
        sources.python_text(reference, root)  # so that a mistake is reported now
        return Baseline({"python": reference})
    if file.suffix.lower() in _BUILD_SUFFIXES:
        sources.librechat_build(root, file)  # so that a mistake is reported now
        return Baseline({"librechat": _reference(file, root)})
    text = sources.text_file(file)
    if not text:
        raise UserError(f"{relative_path(file)}: the instruction is empty")
    if _is_inside(file, root):
        return Baseline({"file": _reference(file, root)})
    return Baseline({"file": "baseline.txt"}, text + "\n")


def is_for_librechat(file: Path | None, root: Path) -> bool:
    """Tells whether this is a LibreChat checkout, or --baseline names a file of LibreChat's."""
    is_theirs = file and (librechat_yaml.is_config(file) or file.suffix.lower() in _BUILD_SUFFIXES)
    return bool(is_theirs or _from_checkout(root))


def _from_checkout(root: Path) -> Baseline | None:
    manifest = root / "packages/api/package.json"
    builds = sources.LOCAL_BUILD, "node_modules/@librechat/api/dist"
    if any((root / build).exists() for build in builds):
        remark = "The baseline is read from LibreChat's build."
    elif manifest.is_file() and '"@librechat/api"' in read_text(manifest):
        remark = f"Before the first run: {sources.NO_BUILD}"
    else:
        return None
    return Baseline({"librechat": True}, remarks=[remark])


def _from_config(file: Path, endpoint: str | None, root: Path) -> Baseline:
    if not librechat_yaml.read(file, endpoint).prompt and (built := _from_checkout(root)):
        return built
    prompt = librechat_yaml.read_prompt(file, endpoint)
    if not _is_inside(file, root):
        return Baseline({"file": "baseline.txt"}, prompt)
    chosen = {"endpoint": endpoint} if endpoint else {}
    return Baseline({"librechat": _reference(file, root), **chosen})


def _is_inside(file: Path, root: Path) -> bool:
    """A file in the project is read on every run. One outside it is copied, since CI lacks it."""
    return file.resolve().is_relative_to(root.resolve())


def _reference(file: Path, root: Path) -> str:
    return Path(os.path.relpath(file.resolve(), (root / SUITE).parent.resolve())).as_posix()
