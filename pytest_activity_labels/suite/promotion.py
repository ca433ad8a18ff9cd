"""Rewrites variants.yaml for a promotion, so that every other variant keeps its very requests."""

import os
from pathlib import Path
from typing import Any

from ..support import numbered, relative_path, yaml_edit
from ..support.file_changes import Changes, content_of, styled_like
from . import librechat_yaml
from .sources import DIST_VARIABLE
from .suite import Suite
from .variants import BASELINE, PREVIOUS_LABELS, Definition, Variant

CODE_KEYS = ("python", "librechat", "endpoint")
SOURCE_KEYS = ("instruction", "file", "from", *CODE_KEYS)
SETTING_KEYS = ("previous_labels", "heading", "cue", "model", "template", "builder", "json_field")

Entry = dict[str, Any]  # a definition, as variants.yaml has it


class Promotion:
    """Plans the `changes` to files.

    Where the product's code holds the baseline's text, only the user can change it. The baseline
    then `is_waiting`: it and the variant both stay, and whatever was built on its text gets a copy.
    """

    def __init__(self, suite: Suite, name: str) -> None:
        self._suite = suite
        self._definitions = suite.variants_file.definitions
        self._entries: dict[str, Entry] = yaml_edit.editable(suite.variants_path)
        self.variant = suite.variants[name]
        self.old = suite.variants.get(BASELINE)
        self.changes: Changes = {}
        self.detached = ""  # how to make the baseline read the code again, if it no longer does

        root = suite.variants_file.origin(BASELINE)
        self._root = self._definitions.get(root)
        self._code_keys = _only(self._entries.get(root, {}), CODE_KEYS)
        self.code = self._code_of_baseline()
        self.needs_paste = bool(self.code) and not self._has_same_text
        self.has_other_settings = not self.old or settings_of(self.old) != settings_of(self.variant)
        own = self._definitions.get(BASELINE)
        # Pasting changes the text alone. With other settings or with edits on top, no recording
        # would answer the result, so such a baseline stops reading the code for now.
        follows_paste = own and not (own.parent or own.edits or self.has_other_settings)
        self.is_waiting = self.needs_paste and bool(follows_paste or os.environ.get(DIST_VARIABLE))

        for other in self._definitions:
            if other != BASELINE and (other != name or self.is_waiting):
                self._keep_current(other)
        if not self.is_waiting:
            self._replace_baseline()
        notes = {name: f"{name} was promoted to {BASELINE}."}
        path = suite.variants_path
        self.changes[path] = yaml_edit.edited(path, self._entries, notes)

    @property
    def _has_same_text(self) -> bool:
        return self.old is not None and self.old.instruction == self.variant.instruction

    def _code_of_baseline(self) -> str:
        """Where in the product's code the baseline's text is, if it is there."""
        if build := os.environ.get(DIST_VARIABLE):
            return f"ACTIVITY_INSTRUCTION, in the source of the build {build}"
        if (source := self._root) is None:
            return ""
        if librechat_yaml.is_config(Path(str(source.librechat))):
            path = os.path.normpath(self._suite.path.parent / str(source.librechat))
            return f"activityPrompt in {relative_path(Path(path))}"
        if source.librechat:
            return "ACTIVITY_INSTRUCTION, in the source of LibreChat's build"
        return source.python or ""

    def _keep_current(self, name: str) -> None:
        definition, entry = self._definitions[name], self._entries[name]
        if definition.parent == self.variant.name and not self.is_waiting:
            entry["from"] = BASELINE
        elif self.old and definition.parent == BASELINE:
            source = self._stored(self.old.instruction, "old-baseline")
            kept = {key: entry[key] for key in entry if key not in SOURCE_KEYS + SETTING_KEYS}
            self._entries[name] = source | kept | self._settings_for(self._suite.variants[name])
        elif text := self._text_shared_with_baseline(definition):
            source = self._stored(text, "old-baseline")
            self._entries[name] = source | {k: entry[k] for k in entry if k not in SOURCE_KEYS}

    def _text_shared_with_baseline(self, definition: Definition) -> str:
        """The text of a definition's source, if the promotion or the paste will change it."""
        if not self.old or self._has_same_text:
            return ""
        own = self._definitions.get(BASELINE)
        if definition.file:
            is_shared = own and own.file and self._path(own.file) == self._path(definition.file)
            return self._read(definition) if is_shared else ""
        if not (self.code and (definition.python or definition.librechat)):
            return ""
        # One constant can be named in several ways, so it is known by its text.
        is_built = os.environ.get(DIST_VARIABLE)
        old = self._read(self._root) if self._root and not is_built else self.old.instruction
        return old if self._read(definition) == old else ""

    def _read(self, definition: Definition) -> str:
        return self._suite.variants_file.read_source(definition)

    def _path(self, file: str) -> Path:
        return (self._suite.path.parent / file).resolve()

    def _replace_baseline(self) -> None:
        source, settings = self._source_of_baseline(), self._settings_for(self.variant)
        del self._entries[self.variant.name]
        self._entries[BASELINE] = source | settings

    def _source_of_baseline(self) -> Entry:
        text, old = self.variant.instruction, self._entries.get(BASELINE, {})
        source = _only(old, SOURCE_KEYS)
        own, promoted = self._definitions.get(BASELINE), self._definitions[self.variant.name]
        if own and (own.python or own.librechat) and self._has_same_text:
            return source | ({"edits": old["edits"]} if own.edits else {})
        if not self.needs_paste and (promoted.python or promoted.librechat) and not promoted.edits:
            return _only(self._entries[self.variant.name], CODE_KEYS)
        if own and own.instruction and text == text.strip():
            return source if own.instruction.strip() == text else {"instruction": text}
        if own and own.file and _fits_text_file(text):
            if self._read(own) != text:
                path = self._path(own.file)
                self.changes[path] = styled_like(path, text + "\n")
            return source
        new = self._stored(text, BASELINE)
        if self._code_keys:
            lines = " and ".join(f"`{key}: {value}`" for key, value in self._code_keys.items())
            self.detached = (
                f"{BASELINE} no longer reads the product's code. Once the code has the whole new "
                f"text, put {lines} back in the place of its `{next(iter(new))}`."
            )
        return new

    def _settings_for(self, variant: Variant) -> Entry:
        """Returns the variant's own settings as they were typed, and those that it inherited."""
        entry = self._entries[variant.name]
        return settings_of(variant) | _only(entry, SETTING_KEYS) | variant.tuning.as_setting()

    def _stored(self, text: str, stem: str) -> Entry:
        """Returns a source for the text, in a new file or in one that holds it already."""
        is_plain = _fits_text_file(text)
        content = (f"{text}\n" if is_plain else f"INSTRUCTION = {text!r}\n").encode()
        suffix = ".txt" if is_plain else ".py"
        paths = (self._suite.path.with_name(name + suffix) for name in numbered(stem))
        path = next(p for p in paths if self.changes.get(p, content_of(p)) in (None, content))
        self.changes[path] = content
        if is_plain:
            return {"file": path.name}
        return {"python": f"{Path(os.path.relpath(path, self._suite.root)).as_posix()}:INSTRUCTION"}


def settings_of(variant: Variant) -> dict[str, str]:
    """Returns the settings that differ from the defaults, as variants.yaml has them."""
    window, own_prompt = variant.previous_labels, variant.own_prompt
    settings = {
        "heading": variant.heading,
        "cue": variant.cue,
        "model": variant.model,
        "json_field": variant.json_field or None,
    }
    if window != PREVIOUS_LABELS and (not own_prompt or own_prompt.reads_previous_labels):
        settings["previous_labels"] = "all" if window is None else str(window)
    if own_prompt:
        settings[own_prompt.setting] = own_prompt.name
    return {key: value for key, value in settings.items() if value is not None}


def _only(entry: Entry, keys: tuple[str, ...]) -> Entry:
    return {key: value for key, value in entry.items() if key in keys}


def _fits_text_file(text: str) -> bool:
    """Reading a text file trims it and evens out its line ends. A Python constant is exact."""
    return text == text.strip() and "\r" not in text and not text.startswith("\ufeff")
