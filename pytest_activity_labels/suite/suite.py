"""A project's suite: suite.yaml, with variants.yaml, corpus/ and their schemas beside it."""

import json
import os
import re
from collections.abc import Collection, Iterable
from fractions import Fraction
from functools import cached_property
from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec import Meta
from msgspec.structs import force_setattr, replace

from ..checks.base import FORM, GRADE, UNTRUTH, Batch
from ..checks.settings import CheckSettings
from ..support import listed, unique
from ..support.documents import Document, Strict
from .cases import Case, load_corpus, unread_files
from .judge_prompt import JudgeSettings
from .models import Model, ModelSettings, Price, without_default_api
from .prompt import batch_of
from .variants import BASELINE, Definition, Variant, VariantsFile

DEFAULT_MODEL = "claude-haiku-4-5"

Rate = Annotated[Any, Meta(extra_json_schema={"type": ["number", "string"]}, examples=["25%"])]
Limits = dict[str, Rate]
Seconds = Annotated[float, Meta(gt=0, le=86400)]


def _about(text: str) -> Meta:
    return Meta(description=text)


class Margins(Strict, frozen=True):
    """The largest losses that still count as no worse."""

    untruth: Rate = "5%"
    grade: Annotated[float, Meta(gt=0, le=4)] = 0.15
    form: Rate = "10%"

    def __post_init__(self) -> None:
        for name in (UNTRUTH, FORM):
            if not _rate(str(getattr(self, name))):
                raise ValueError(f"`{name}` is a rate over 0 and up to 1, such as 0.05 or 5%")

    def by_measure(self) -> dict[str, float]:
        untruth, form = (float(_rate(str(own)) or 0) for own in (self.untruth, self.form))
        return {UNTRUTH: untruth, GRADE: self.grade, FORM: form}


class Settings(Strict, frozen=True):
    """suite.yaml."""

    model: Annotated[str, Meta(min_length=1), _about("Writes the labels.")] = DEFAULT_MODEL
    models: Annotated[dict[str, ModelSettings] | None, _about("Servers and parameters.")] = None
    judge: JudgeSettings | None = None
    samples: Annotated[int, Meta(ge=1), _about("Repeats of each chain that a variant needs.")] = 1
    char_limit: Annotated[int, Meta(ge=1), _about("Where inputs and outputs are clipped.")] = 600
    timeout: Annotated[Seconds, _about("Seconds for one attempt.")] = 60
    deadline: Annotated[Seconds, _about("Seconds. A slower label is an error.")] | None = None
    prices: Annotated[dict[str, Price] | None, _about("By model name.")] = None
    checks: CheckSettings | None = None
    always: Annotated[tuple[str, ...] | None, _about("Checks whose flag fails the chain.")] = None
    gates: Annotated[Limits | None, _about("The lowest mean `grade`, or the highest rate.")] = None
    variant_gates: Annotated[dict[str, Limits] | None, _about("They win over `gates`.")] = None
    margins: Margins | None = None

    def __post_init__(self) -> None:
        force_setattr(self, "model", self.model_name(self.model))

    def model_name(self, written: str) -> str:
        """`anthropic:NAME` is the same model as `NAME`, unless it has an entry under `models`."""
        return written if written in (self.models or {}) else without_default_api(written)


class Suite:
    """Each file is read when it is first needed."""

    def __init__(self, root: Path, path: Path) -> None:
        self.root = root
        self.path = path
        self._batches: dict[str, list[Batch]] = {}

    @property
    def corpus_folder(self) -> Path:
        return self.path.parent / "corpus"

    @property
    def variants_path(self) -> Path:
        return self.path.with_name("variants.yaml")

    @property
    def votes_path(self) -> Path:
        return self.path.with_name("votes.yaml")

    @property
    def cassette_folder(self) -> Path:
        return self.root / "cassettes"

    @property
    def results_folder(self) -> Path:
        return self.root / "results"

    @property
    def intent_path(self) -> Path:
        """This file exists while a command is part-way through changing several files."""
        return self.results_folder / ".unfinished-changes.json"

    @cached_property
    def document(self) -> Document:
        return Document.read(self.path, ["parameters"], any_number=True)

    @cached_property
    def settings(self) -> Settings:
        data = self.document.data
        for key, kind in (("prices", Price), ("models", ModelSettings)):
            if isinstance(data, dict) and isinstance(data.get(key), dict):
                for model in data[key]:  # one by one, so that an error can name the model
                    self.document.convert(kind, key, model)
        return self.document.convert(Settings)

    @cached_property
    def cases(self) -> dict[str, Case]:
        return load_corpus(self.corpus_folder)

    @cached_property
    def variants(self) -> dict[str, Variant]:
        return {
            name: replace(v, model=self.settings.model_name(v.model)) if v.model else v
            for name, v in self.variants_file.resolve().items()
        }

    @property
    def variant_names(self) -> list[str]:
        """Every name that a variant can have here. LABEL_EVAL_DIST gives any suite a baseline."""
        return unique([*self.variants_file.definitions, BASELINE])

    @cached_property
    def variants_file(self) -> VariantsFile:
        return VariantsFile(self.variants_path, self.root)

    def batches(self, case: str) -> list[Batch]:
        """Returns the batch of each of the case's steps."""
        if case not in self._batches:
            limit = self.settings.char_limit
            self._batches[case] = [batch_of(step, limit) for step in self.cases[case].steps]
        return self._batches[case]

    @cached_property
    def unread_files(self) -> list[Path]:
        """Files in the corpus that look as if they hold cases, and that aren't read."""
        return unread_files(self.corpus_folder, self.cases)

    def model(self, name: str) -> Model:
        name = self.settings.model_name(name)
        settings = (self.settings.models or {}).get(name, ModelSettings())
        model = Model.named(name, settings, self.settings.prices or {})
        return replace(model, deadline=self.settings.deadline)

    def always(self, checks: Collection[str]) -> frozenset[str]:
        names = self.settings.always or ()
        for index, name in enumerate(names):
            self._require(name, checks, "check that is on", "always", index)
        return frozenset(names)

    def limits(
        self, measures: Collection[str] | None, variants: Iterable[str]
    ) -> dict[str, dict[str, Fraction]]:
        """Returns the gates of each variant. With no `measures` given, names aren't checked."""
        shared = self._rates(self.settings.gates or {}, measures, "gates")
        limits = dict.fromkeys(variants, shared)
        for name, rates in (self.settings.variant_gates or {}).items():
            if measures and name not in limits:
                problem = (
                    f"`{name}` isn't a variant. There are: {listed(limits)}. If it has left the "
                    "suite or has a new name, run `activity-labels prune`"
                )
                raise self.document.error(problem, "variant_gates", name)
            own = self._rates(rates, measures, "variant_gates", name)
            limits[name] = own | shared | own  # the variant's own come first, and win
        return limits

    def _rates(
        self, rates: dict[str, Any], measures: Collection[str] | None, *place: str
    ) -> dict[str, Fraction]:
        exact = {}
        for measure, written in rates.items():
            self._require(measure, measures or [measure], "measure", *place, measure)
            rate, wanted = _rate(str(written)), "a rate from 0 to 1. Write 0.25, 25% or 7/28"
            if measure == GRADE:
                is_grade = re.fullmatch(r"[1-4](\.\d{1,9})?|5(\.0{1,9})?", str(written))
                rate, wanted = Fraction(str(written)) if is_grade else None, "a grade from 1 to 5"
            if rate is None:
                problem = f"`{written or ''}` isn't {wanted}"
                raise self.document.error(problem, *place, measure)
            exact[measure] = rate
        return exact

    def _require(self, name: str, valid: Collection[str], kind: str, *place: str | int) -> None:
        if name not in valid:
            problem = f"`{name}` isn't a {kind}. There are: {listed(valid)}"
            raise self.document.error(problem, *place)


def _rate(written: str) -> Fraction | None:
    if len(written) > 40 or "e" in written.lower():  # an exponent can ask for a huge number
        return None
    try:
        rate = Fraction(written.removesuffix("%")) / (100 if written.endswith("%") else 1)
    except (ValueError, ZeroDivisionError):
        return None
    return rate if 0 <= rate <= 1 else None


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
