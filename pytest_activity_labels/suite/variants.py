"""Variants: an instruction each, with its prompt settings and the cases it was tuned on."""

import os
import re
from collections.abc import Mapping, Sequence
from pathlib import Path

import msgspec
from msgspec.structs import force_setattr, replace

from ..checks.base import Batch
from ..support import UserError, digest, javascript, listed
from ..support.documents import Document, Strict, check_name
from ..support.text import UNSPACED
from . import librechat_yaml, sources
from .cases import Case, Step
from .edits import Edit
from .own_prompt import OwnPrompt, load_builder
from .prompt import build_prompt, is_understood, label_in, label_in_json

_WRITTEN = re.compile(r"finalist (\d{1,6}); cases ([\da-f ]+); wording([\da-f ]*)")
_MOST_PHRASES = 24
PREVIOUS_LABELS = 3
BASELINE = "baseline"
PRODUCTION = "production"  # the reports' name for the labels that shipped


class Tuning(msgspec.Struct, frozen=True):
    cases: frozenset[str] = frozenset()  # a mark for each case's id, and one for its content
    wording: frozenset[str] = frozenset()  # marks for some of the phrases that the search added
    finalist: int = 1  # how many finalists have met the held-out cases, with this one

    @classmethod
    def read(cls, written: str | Mapping[str, str]) -> "Tuning":
        """A mapping has the content id of each case, by its id."""
        if not isinstance(written, str):
            return cls(marks_of(written))
        if not (found := _WRITTEN.fullmatch(" ".join(written.split()))):
            raise ValueError("`tuned_on` isn't as `improve` wrote it. Restore it")
        return cls(frozenset(found[2].split()), frozenset(found[3].split()), int(found[1]))

    def __str__(self) -> str:
        cases, wording = (" ".join(sorted(marks)) for marks in (self.cases, self.wording))
        return f"finalist {self.finalist}; cases {cases}; wording {wording}".strip()

    def as_setting(self) -> dict[str, str]:
        return {"tuned_on": str(self)} if self.cases else {}

    def __or__(self, later: "Tuning") -> "Tuning":
        finalist = max(self.finalist, later.finalist)
        return Tuning(self.cases | later.cases, later.wording or self.wording, finalist)

    def covers(self, case: Case) -> bool:
        """A case that was renamed, or else edited, is still known."""
        return bool(self.cases and self.cases & marks_of({case.id: case.content_id()}))

    def is_copied_by(self, instruction: str) -> bool:
        return 2 * len(self.wording & _phrases(instruction)) > len(self.wording)


def marks_of(content_ids: Mapping[str, str]) -> frozenset[str]:
    marks = (mark for name, own in content_ids.items() for mark in (digest(name)[:7], own[:7]))
    return frozenset(mark for mark in marks if re.fullmatch(r"[\da-f]+", mark))


def added_wording(start: str, result: str) -> frozenset[str]:
    return frozenset(sorted(_phrases(result) - _phrases(start))[:_MOST_PHRASES])


def _phrases(text: str) -> set[str]:
    """Returns a mark for each three words in a row, whatever their case and punctuation."""
    words = re.findall(rf"[{UNSPACED}]|[^\W{UNSPACED}]+", text.casefold())
    return {digest(words[start : start + 3])[:5] for start in range(len(words) - 2)}


class Variant(msgspec.Struct, frozen=True):
    name: str
    instruction: str
    previous_labels: int | None = PREVIOUS_LABELS  # None shows them all
    heading: str | None = None  # None is LibreChat's, or the one that a captured prompt has
    cue: str | None = None
    model: str | None = None  # if set, the variant runs on this model alone
    own_prompt: OwnPrompt | None = None
    json_field: str = ""  # if set, the reply is JSON and this field holds the label
    tuning: Tuning = Tuning()

    def __str__(self) -> str:
        return self.name

    def prompt(self, step: Step, batch: Batch, earlier: Sequence[str]) -> str:
        """The user message for a step, given all the chain's labels so far."""
        if self.previous_labels is not None:
            earlier = earlier[max(0, len(earlier) - self.previous_labels) :]
        if self.own_prompt and is_understood(step, batch):
            return self.own_prompt.message(step, batch, earlier)
        return build_prompt(step, batch, earlier, self.heading, self.cue)

    def label(self, reply: str) -> str:
        """The label in a reply's text. Raises ValueError, with the cause, if it can't be read."""
        return label_in_json(reply, self.json_field) if self.json_field else label_in(reply)

    @property
    def prompt_source(self) -> str:
        """The path of the template or the builder, and below it that file's text."""
        return f"{self.own_prompt.name}\n\n{self.own_prompt.text}" if self.own_prompt else ""

    @property
    def shareable_prompt_source(self) -> str:
        """Leaves out a builder's text, which is the product's code and may hold secrets."""
        if self.own_prompt and self.own_prompt.setting == "builder":
            return self.own_prompt.name
        return self.prompt_source

    @property
    def prompt_settings(self) -> str:
        window = "all" if self.previous_labels is None else self.previous_labels or "none"
        if self.own_prompt and not self.own_prompt.reads_previous_labels:
            window = "none"
        parts = [f"earlier labels: {window}"]
        if self.heading is not None:
            parts.append(f'heading: "{self.heading}"')
        if self.cue is not None:
            parts.append(f'cue: "{self.cue}"')
        if self.own_prompt:
            parts.append(f"{self.own_prompt.setting}: {self.own_prompt.name}")
        if self.json_field:
            parts.append(f'reply: JSON, with the label in "{self.json_field}"')
        return " · ".join(parts)


class Definition(Strict, frozen=True):
    """One of `instruction`, `file`, `python`, `librechat` and `from`, then edits and settings."""

    instruction: str | None = None
    file: str | None = None
    python: str | None = None
    librechat: bool | str = False  # true, or the path of a build or of librechat.yaml
    endpoint: str | None = None  # in librechat.yaml
    parent: str | None = msgspec.field(default=None, name="from")
    edits: tuple[Edit, ...] = ()
    previous_labels: int | str | None = None
    heading: str | None = None
    cue: str | None = None
    model: str | None = None
    template: str | None = None
    builder: str | None = None
    json_field: str | None = None
    tuned_on: str | dict[str, str] | None = None  # `improve` writes it

    def __post_init__(self) -> None:
        if str(self.librechat).lower() in ("true", "false"):
            force_setattr(self, "librechat", str(self.librechat).lower() == "true")
        given = (self.instruction, self.file, self.python, self.librechat, self.parent)
        if sum(map(bool, given)) != 1:
            raise ValueError("give one of `instruction`, `file`, `python`, `librechat` and `from`")
        if self.template and self.builder:
            raise ValueError("a variant has `template` or `builder`, not both")
        if self.endpoint and not librechat_yaml.is_config(Path(str(self.librechat))):
            raise ValueError("`endpoint` has no effect without `librechat: PATH/librechat.yaml`")
        self.window(None)
        Tuning.read(self.tuned_on or {})

    def with_plain_settings(self, variant: Variant) -> Variant:
        """Apply the settings that need no other file and no code."""
        return replace(
            variant,
            previous_labels=self.window(variant.previous_labels),
            heading=variant.heading if self.heading is None else self.heading,
            cue=variant.cue if self.cue is None else self.cue,
            model=self.model or variant.model,
            json_field=variant.json_field if self.json_field is None else self.json_field,
            tuning=variant.tuning | Tuning.read(self.tuned_on or {}),
        )

    def window(self, inherited: int | None) -> int | None:
        """How many earlier labels the prompt shows. None is all of them."""
        if self.previous_labels is None:
            return inherited
        wanted = str(self.previous_labels).lower()
        if wanted in ("all", "none"):
            return None if wanted == "all" else 0
        if not wanted.isdecimal():
            raise ValueError(f"`previous_labels` is a number, `all` or `none`, not `{wanted}`")
        return int(wanted)


class VariantsFile:
    """The definitions in variants.yaml. Loading them reads no other file and runs no code."""

    def __init__(self, path: Path, root: Path) -> None:
        self.root = root
        self.document = document = Document.read(path)
        if not document.data or not isinstance(document.data, dict):
            raise document.error("expected a mapping from each variant's name to its definition")
        self.definitions: dict[str, Definition] = {}
        for name in document.data:
            try:
                check_name(name)
            except ValueError as error:
                raise document.error(str(error), name) from None
            if name == PRODUCTION:
                raise document.error("this name is kept for the labels that shipped", name)
            self.definitions[name] = document.convert(Definition, name)

    def resolve(self) -> dict[str, Variant]:
        variants: dict[str, Variant] = {}
        names = list(self.definitions)
        if os.environ.get(sources.DIST_VARIABLE):
            built = Variant(BASELINE, self._usable(sources.librechat_build(self.root)))
            own = self.definitions.get(BASELINE)
            variants[BASELINE] = self._with_settings(built, own) if own else built
            names = names if own else [BASELINE, *names]
        for name in names:
            for link in reversed(self._lineage(name, variants)):
                variants[link] = self._build(link, variants)
        return {name: variants[name] for name in names}

    def origin(self, name: str) -> str:
        """The variant where this one's text starts, through every `from`."""
        return self._lineage(name, {})[-1] if name in self.definitions else name

    def _lineage(self, name: str | None, resolved: dict[str, Variant]) -> list[str]:
        """A variant and its ancestors, up to the first that is resolved."""
        lineage: list[str] = []
        while name and name not in resolved:
            if name not in self.definitions:
                problem = f"no variant is named `{name}`. There are: {listed(self.definitions)}"
                raise self.document.error(problem, lineage[-1], "from")
            if name in lineage:
                circle = " → ".join([*lineage, name])
                raise self.document.error(f"goes in a circle: {circle}", lineage[-1], "from")
            lineage.append(name)
            name = self.definitions[name].parent
        return lineage

    def _build(self, name: str, resolved: dict[str, Variant]) -> Variant:
        definition = self.definitions[name]
        try:
            parent = resolved.get(definition.parent or "")
            start = parent or Variant(name, self._usable(self.read_source(definition)))
        except UserError as error:
            raise self.document.error(str(error), name) from None
        text = start.instruction
        for index, edit in enumerate(definition.edits):
            try:
                text = edit.apply(text)
            except ValueError as error:
                problem = f"this edit of the variant `{name}` doesn't apply: {error}"
                raise self.document.error(problem, name, "edits", index) from None
        return self._with_settings(replace(start, name=name, instruction=text), definition)

    def read_source(self, definition: Definition) -> str:
        """The text that a definition names, before its edits."""
        if isinstance(definition.librechat, str) and definition.librechat:
            path = self.document.path.parent / definition.librechat
            if librechat_yaml.is_config(path):
                return librechat_yaml.read_prompt(path, definition.endpoint)
            return sources.librechat_build(self.root, path)
        if definition.librechat:
            return sources.librechat_build(self.root)
        if definition.python:
            return sources.python_text(definition.python, self.root)
        if definition.file:
            return sources.text_file(self.document.path.parent / definition.file)
        return (definition.instruction or "").strip()

    @staticmethod
    def _usable(instruction: str) -> str:
        if not instruction.strip():
            raise UserError("the instruction is empty")
        return javascript.well_formed(instruction)

    def _with_settings(self, variant: Variant, definition: Definition) -> Variant:
        own_prompt = self._own_prompt(variant, definition)
        if own_prompt:
            unread = ["heading", "cue"]
            if not own_prompt.reads_previous_labels and definition.window(0) != 0:
                unread.append("previous_labels")
            for setting in unread:
                if getattr(definition, setting) is not None:
                    problem = f"has no effect, since {own_prompt.name} doesn't use it"
                    raise self.document.error(problem, variant.name, setting)
            variant = replace(variant, heading=None, cue=None)
        return replace(definition.with_plain_settings(variant), own_prompt=own_prompt)

    def _own_prompt(self, variant: Variant, definition: Definition) -> OwnPrompt | None:
        try:
            if definition.template:
                from .templates import load_template  # Jinja is slow to import

                return load_template(definition.template, self.document.path.parent)
            if definition.builder:
                return load_builder(definition.builder, self.root)
        except UserError as error:
            setting = "template" if definition.template else "builder"
            raise self.document.error(str(error), variant.name, setting) from None
        is_inherited = definition.template is None and definition.builder is None
        return variant.own_prompt if is_inherited else None
