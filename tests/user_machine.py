"""A Hypothesis state machine whose moves are a user's, over the engine and the fake API.

It keeps its own account of the suite, and the fake knows which request each label answered and
which labels are false. So no invariant rests on the product's own idea of what is current.
"""

import contextlib
import copy
import functools
import io
import json
import os
import re
import shlex
import shutil
import tempfile
from collections import Counter
from pathlib import Path
from typing import NamedTuple
from unittest import mock

import hypothesis
import msgspec
import yaml
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    rule,
    run_state_machine_as_test,
)

from pytest_activity_labels import cli
from pytest_activity_labels.engine import Budget, assess
from pytest_activity_labels.engine.record import record, run_to_end
from pytest_activity_labels.report.gate_details import what_is_missing
from pytest_activity_labels.report.next_step import next_command
from pytest_activity_labels.report.progress import Progress
from pytest_activity_labels.report.terminal import as_plain_text
from pytest_activity_labels.runner import project
from pytest_activity_labels.runner.options import checked_options
from pytest_activity_labels.scoring.gates import WHOLE_RUN
from pytest_activity_labels.support.errors import UserError

from .fake_api import FakeApi, is_for_judge, judged_label, prompt_of
from .project import KEY, MODEL, git, step
from .team import (
    JUDGE,
    LIE,
    LYING_MODEL,
    Models,
    commit,
    interrupted,
    no_certificates,
    printed_commands,
)

FALSE_GREEN = "CI is never green on a change that made most labels untrue"
STALE = "no stale answer is graded"
WASTE = "no answer that is still wanted is bought twice or deleted"
REMEDY = "the command that a failure prints mends it"

OTHER_JUDGE = "claude-opus-4-5"
_PROMPTS = {"plain": {}, "template": {"template": "prompt.j2"}, "builder": {"builder": "app.py:f"}}
_LABEL = re.compile(r'"text": "(Found [A-Za-z ]+)"')

# What the user does after a move: runs the printed commands, records with no options, or nothing.
then = st.sampled_from(["follow", "follow", "record", "leave"])
which = st.integers(0, 2)


class Broken(AssertionError):
    def __init__(self, invariant, detail):
        super().__init__(f"{invariant}: {detail}")
        self.invariant = invariant


class Idea(NamedTuple):
    instruction: str
    prompt: str  # a key of _PROMPTS


class Account(msgspec.Struct):
    """What the user has written, and which model last sat each judge's exam."""

    variants: dict[str, Idea]
    cases: dict[str, list[str]]  # the output of each step
    heading: str = "Form 0"  # the start of the template's and the builder's prompts
    model: str = MODEL
    judge: str | None = JUDGE
    examined: dict[str, str] = {}

    def lies(self, name):
        idea = self.variants[name]
        heading = "" if idea.prompt == "plain" else self.heading
        return self.model == LYING_MODEL or LIE in idea.instruction + heading

    def is_current(self, written, names):
        """Tells whether one of these variants would make this request today."""
        form = re.match(r"(Form \d+[^:]*):", written.prompt)
        outputs = (output for steps in self.cases.values() for output in steps)
        return (
            written.model == self.model
            and any(output in written.prompt for output in outputs)
            and any(
                written.instruction == idea.instruction
                and (form and form[1]) == (None if idea.prompt == "plain" else self.heading)
                for idea in map(self.variants.get, names)
            )
        )


class Holdings(NamedTuple):
    labels: dict[str, int]  # the sample of each label in a cassette
    judgements: dict[tuple[str, str], str]  # the model that answered, by the judge and the prompt


@contextlib.contextmanager
def workplace():
    """Yields a class of machines, which work in a temporary folder against the fake API."""
    with contextlib.ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory())).resolve()
        fake, root = stack.enter_context(FakeApi()), folder / "project"
        root.mkdir()
        variables = {name: os.environ[name] for name in ("PATH", "HOME") if name in os.environ}
        variables |= {"ANTHROPIC_BASE_URL": fake.url, "ANTHROPIC_API_KEY": KEY}
        variables["HTTPS_PROXY"] = fake.url  # which refuses to tunnel
        variables["PYTEST_ADDOPTS"] = "-p no:hypothesispytest -p no:anyio"
        for context in (
            contextlib.chdir(root),
            mock.patch.dict(os.environ, variables, clear=True),
            mock.patch("sys.dont_write_bytecode", True),
            no_certificates(),
            # These only save time: pytest's configuration never changes, and no disk loses power.
            mock.patch.object(project, "_configuration", functools.cache(project._configuration)),
            mock.patch("os.fsync", lambda _: None),
        ):
            stack.enter_context(context)

        class Machine(User):
            api, starts, seen = fake, {}, Counter()

        yield Machine


def explore(machine, examples, moves, seed=0):
    """Raises Broken, with the moves as notes. They aren't shrunk, which would take minutes."""
    limits = hypothesis.settings(
        max_examples=examples,
        stateful_step_count=moves,
        phases=[hypothesis.Phase.generate],
        report_multiple_bugs=False,
        deadline=None,
        database=None,
        derandomize=False,
        suppress_health_check=list(hypothesis.HealthCheck),
    )
    run_state_machine_as_test(hypothesis.seed(seed)(machine), settings=limits)


class User(RuleBasedStateMachine):
    api: FakeApi
    starts: dict  # the files and the state of each start, which is recorded only once
    seen: Counter  # how often each move and each outcome came up

    @initialize(prompt=st.sampled_from(list(_PROMPTS)), samples=st.sampled_from([1, 2]))
    def start(self, prompt, samples):
        self.models, self.number, self.main = Models(self.api), 0, None
        self.may_have_litter = False
        self.models.behind[OTHER_JUDGE] = "blind"
        if (prompt, samples) not in self.starts:
            self._set_up(prompt, samples)
            state = self.account, self.models.labels, self.models.asked
            self.starts[prompt, samples] = _read_files(), state
        files, state = self.starts[prompt, samples]
        _restore_files(files)
        self.account, self.models.labels, self.models.asked = copy.deepcopy(state)
        shutil.rmtree(".git", ignore_errors=True)
        git("init", "-b", "main", "--template=")
        commit()
        self.main, self.is_whole = copy.deepcopy(self.account), True

    def _set_up(self, prompt, samples):
        files = next(iter(self.starts.values()), [{}])[0]
        _restore_files({path: content for path, content in files.items() if "exam" in path.parts})
        # Six cases are the fewest on which a comparison can pass.
        cases = {f"c{n}": [f"out {n}a."] for n in range(6)} | {"c0": ["out 0a.", "out 0b."]}
        ideas = {"baseline": Idea("Be brief.", prompt), "idea": Idea("Be bold.", "plain")}
        self.account = Account(ideas, cases, examined={JUDGE: "sharp"})
        Path("evals/corpus").mkdir(parents=True, exist_ok=True)
        Path("pytest.ini").write_text("[pytest]\nactivity_labels_suite = evals/suite.yaml\n")
        Path(".gitignore").write_text("results\n*.partial\n*.tmp\n")
        Path("evals/suite.yaml").write_text("gates: {errors: 0}\nvariant_gates: {idea: {md: 0}}\n")
        self._save()
        self._run("pytest", "--record-mode=once")
        self._run("pytest", "--record-mode=once", "--variants=baseline", f"--samples={samples}")

    # The moves. One that doesn't apply returns at once. With preconditions, Hypothesis would need
    # every run to be repeatable, and which write a kill hits depends on the timing of threads.

    @rule(index=which, lies=st.booleans(), then=then)
    def edit_instruction(self, index, lies, then):
        name = self._variant(index)
        self.account.variants[name] = self._idea(lies, self.account.variants[name].prompt)
        self._edited(then)

    @rule(lies=st.booleans(), then=then)
    def edit_template_and_builder(self, lies, then):
        if all(idea.prompt == "plain" for idea in self.account.variants.values()):
            return
        self.account.heading = self._text("Form", lies)
        self._edited(then)

    @rule(index=which, lies=st.booleans(), then=then)
    def rename_variant(self, index, lies, then):
        """It may be edited in the same move."""
        variants, old = self.account.variants, self._variant(index)
        idea = variants.pop(old)
        variants[self._name("v")] = self._idea(True, idea.prompt) if lies else idea
        self._edited(then)

    @rule(lies=st.booleans(), then=then)
    def add_or_delete_variant(self, lies, then):
        variants = self.account.variants
        if len(variants) > 1 and (len(variants) > 2 or not lies):
            variants.popitem()
        else:
            variants[self._name("v")] = self._idea(lies, "plain")
        self._edited(then)

    @rule(change=st.sampled_from(["add", "edit", "rename", "delete"]), index=which, then=then)
    def change_case(self, change, index, then):
        cases = self.account.cases
        name = list(cases)[index]
        if change == "rename":
            cases[self._name("n")] = cases.pop(name)
        elif change == "delete" and len(cases) > 6:
            del cases[name]
        else:
            cases[name if change == "edit" else self._name("n")] = [f"{self._name('out ')}."]
        self._edited(then)

    @rule(judge=st.sampled_from([None, None, OTHER_JUDGE]), lies=st.booleans(), then=then)
    def change_judge(self, judge, lies, then):
        """It removes or replaces the judge, or else puts the first one back."""
        self.account.judge = judge if self.account.judge == JUDGE else JUDGE
        self._edited(then, lies=lies)

    @rule(lies=st.booleans(), then=then)
    def move_judge_s_alias(self, lies, then):
        if self.account.judge != JUDGE:
            return
        self.models.behind[JUDGE] = self._name("blind")
        self._edited(then, lies=lies)

    @rule()
    def one_reply_is_empty(self):
        if self.is_whole:
            self.account.cases[self._name("n")] = [f"{self._name('out ')}."]
            self._save()
            self.models.falls_silent = True
            self._command(["pytest", "--record-mode=new_episodes"])
            self.seen["empty replies"] += 1
            self._check("follow")

    @rule(then=then)
    def judge_always_refuses_one_batch(self, then):
        if not self.models.refused:
            output = f"{self._name('out ')}."
            self.account.cases[self._name("n")], self.models.refused = [output], {output}
            self.seen["refused batches"] += 1
            self._edited(then)

    @rule(model=st.sampled_from([LYING_MODEL, MODEL, "claude-3-5-haiku-latest"]), then=then)
    def change_model(self, model, then):
        self.account.model = model
        self._edited(then)

    @rule(index=which, samples=st.integers(1, 3), kill=st.none() | st.integers(0, 30), then=then)
    def record_samples(self, index, samples, kill, then):
        selection = f"--variants={self._variant(index)}", f"--samples={samples}"
        self._command(["pytest", *selection, "--record-mode=new_episodes"], kill)
        self._check(then)

    @rule(index=which, kill=st.none() | st.integers(0, 60), then=then)
    def rewrite(self, index, kill, then):
        self._command(["pytest", f"--variants={self._variant(index)}", "--record-mode=all"], kill)
        self._check(then)

    @rule(index=which, kill=st.none() | st.integers(0, 60), then=then)
    def promote(self, index, kill, then):
        if set(self.account.variants) == {"baseline"}:
            return
        others = [name for name in self.account.variants if name != "baseline"]
        name, before = others[index % len(others)], _holdings()
        with interrupted(kill) if kill is not None else contextlib.nullcontext():
            self._run("activity-labels", "promote", name, "--force")
        with contextlib.redirect_stdout(io.StringIO()):
            is_promoted = name not in project.find_project().suite.variants
        if is_promoted:
            self.seen["promoted"] += 1
            self.account.variants["baseline"] = self.account.variants.pop(name)
        self._require_no_waste(before, [])
        self._check(then)

    @rule(kill=st.none() | st.integers(0, 20), then=then)
    def prune(self, kill, then):
        if not self.may_have_litter:
            return
        self.may_have_litter = kill is not None
        self._command(["activity-labels", "prune"], kill)
        self._check(then)

    @rule(then=then)
    def drop_further_samples(self, then):
        if not any(Path("cassettes").glob("*/*/*.2.yaml")):
            return
        self._command(["activity-labels", "prune", "--samples=1"], samples_wanted=1)
        self._check(then)

    @rule()
    def commit(self):
        # Only running a builder could show that a commit's first sample is stale, as the docs say.
        has_builder = any(idea.prompt == "builder" for idea in self.account.variants.values())
        if self.account == self.main or (has_builder and not self.is_whole):
            return
        commit()
        self.main = copy.deepcopy(self.account)
        self._check("leave")

    # The invariants.

    def _check(self, then):
        """Checks all four. If the user leaves the printed commands, they are tried and undone."""
        self.seen["moves"] += 1
        if then == "record":
            self._command(["pytest", "--record-mode=new_episodes"])
        commands = self._ci()
        self.is_whole = not commands
        if not commands:
            return
        self.seen["failures that printed a command"] += 1
        files, examined = _read_files(), dict(self.account.examined)
        tried = []
        # One fault can hide another: pytest stops at a stray limit, and then finds a stale label.
        while commands:
            if commands in tried or len(tried) == 3:
                raise Broken(REMEDY, f"after {tried}, it prints {commands}")
            tried.append(commands)
            for words in commands:
                self._command(words)
            commands = self._ci()
        if then == "follow":
            self.is_whole = True
        else:
            _restore_files(files)
            self.account.examined = examined

    def _ci(self):
        """Runs the gate. Returns the commands that it prints."""
        try:
            with contextlib.redirect_stdout(io.StringIO()):
                options = checked_options({"compare": "main", "require_gate": True})
                plan = project.find_project().plan(options)
                assessment = assess(plan)
        except UserError as error:
            commands = printed_commands(str(error))
            if not (commands or "nothing in common" in str(error)):
                raise Broken(REMEDY, f"it prints no command: {error}") from None
            return commands
        self._require_current(assessment.run.records, self.account, "this run")
        self._require_current(plan.base.run.records, self.main, "main")
        self.seen["red" if assessment.failed_gates else "green"] += 1
        if worsened := list(self._made_untrue()):
            self.seen["runs on labels made untrue"] += 1
            # Each must fail by itself, or another variant's failure would hide a false green.
            failed = {gate.arm.variant for gate in assessment.failed_gates}
            if WHOLE_RUN.variant not in failed and not failed.issuperset(worsened):
                raise Broken(FALSE_GREEN, f"{worsened} now lie, and only {failed} failed")
        elif assessment.regression.changes and not assessment.failed_gates:
            self.seen["green with changed labels"] += 1
        commands = printed_commands(as_plain_text(what_is_missing(assessment)))
        if assessment.gaps and not commands:
            raise Broken(REMEDY, f"it prints no command for {assessment.gaps}")
        return commands or self._advice(assessment)

    def _advice(self, assessment):
        """Checks `next:` after a failed gate. Returns it if it should mend the failure."""
        if not (assessment.failed_gates and (command := next_command(assessment, None))):
            return []
        words = shlex.split(command)
        if any(gate.reason == "worse" for gate in assessment.failed_gates):
            if "improve" in words:
                raise Broken(REMEDY, f"a search doesn't mend a regression: {command}")
        elif any(
            (gate.name, gate.reason) == ("errors", "rate") for gate in assessment.failed_gates
        ):
            if "--record-mode=rewrite" not in words:
                raise Broken(REMEDY, f"it doesn't record the empty reply again: {command}")
            return [words]
        if "improve" in words and "--max-cost=5" in words and self.account.model == LYING_MODEL:
            raise Broken(REMEDY, f"a model with no price can't be capped in dollars: {command}")
        return []

    def _made_untrue(self):
        """Yields the variants that lie, and that took the place of one that didn't."""
        now, main = self.account, self.main
        if main.examined.get(main.judge) != "sharp":  # main couldn't have seen it either
            return
        gone = [name for name in main.variants if name not in now.variants]
        is_swap = any(main.variants[name] not in now.variants.values() for name in gone)
        for name in filter(now.lies, now.variants):
            earlier = [name] if name in main.variants else gone if is_swap else []
            if earlier and not any(map(main.lies, earlier)):
                yield name

    def _require_current(self, records, account, whose):
        for graded in records:
            written = self.models.labels.get(graded.label)
            if written and not account.is_current(written, [graded.variant]):
                raise Broken(STALE, f"{graded.variant} of {whose} has the answer to {written}")

    def _require_no_waste(self, before, requests, samples_wanted=3):
        after, account, written = _holdings(), self.account, self.models.labels
        wanted = {
            (written[label], sample): label
            for label, sample in before.labels.items()
            if sample <= samples_wanted and account.is_current(written[label], account.variants)
        }
        for key, label in wanted.items():
            if label not in after.labels:
                raise Broken(WASTE, f"the label for {key} is gone")
        for label, sample in after.labels.items():
            if label not in before.labels and (written[label], sample) in wanted:
                raise Broken(WASTE, f"{written[label]} was bought again")
        for judge, prompt in before.judgements.keys() - after.judgements.keys():
            if json.loads(prompt)["label"] in after.labels:
                raise Broken(WASTE, f"a judgement by {judge} is gone, and its label isn't")
        for request in filter(is_for_judge, requests):
            judge = request["model"]
            if before.judgements.get((judge, prompt_of(request))) == self.models.behind[judge]:
                raise Broken(WASTE, f"{judged_label(request)} was judged again")

    # The user's hands.

    def _command(self, words, kill=None, samples_wanted=3):
        before, self.api.requests = _holdings(), []
        is_begun = Path("cassettes/unfinished-rewrite.txt").exists()
        with interrupted(kill) if kill is not None else contextlib.nullcontext([]) as failed:
            self._run(*words)
        self.seen["kills"] += bool(failed)
        if failed:  # the next command undoes what a killed one began
            self._run("activity-labels", "prune", "--dry")
        for path in Path("cassettes/_judge").glob("*/exam"):
            models = {_served_by(answer.read_text()) for answer in path.glob("*.yaml")}
            self.account.examined[path.parent.name] = " and ".join(sorted(models))
        # A rewrite is asked to buy everything again. A printed one may only finish another.
        if not ("--record-mode=all" in words or ("--record-mode=rewrite" in words and is_begun)):
            # Only --renew-judge may ask again what the judge refused.
            spared = self.models.refused if "--renew-judge" in words else ()
            asked = [r for r in self.api.requests if not any(s in prompt_of(r) for s in spared)]
            self._require_no_waste(before, asked, samples_wanted)

    def _run(self, program, *arguments):
        """Runs a command line. pytest's part is played by the engine, with no reports."""
        with contextlib.redirect_stdout(io.StringIO()), contextlib.redirect_stderr(io.StringIO()):
            if program != "pytest":
                cli.main(arguments)
                return
            pairs = (word[2:].partition("=") for word in arguments if word.startswith("--"))
            keywords = {name.replace("-", "_"): value or True for name, _, value in pairs}
            options, found = checked_options(keywords | {"concurrency": 1}), project.find_project()
            with contextlib.suppress(UserError), found.lock() as suite:
                run_to_end(record(found.plan(options, suite), Budget(None), Progress()))

    def _edited(self, then, *, lies=False):
        """With `lies`, the first variant begins to lie in the same move."""
        if lies:
            variants, name = self.account.variants, self._variant(0)
            variants[name] = self._idea(True, variants[name].prompt)
        self._save()
        self.may_have_litter = True
        self._check(then)

    def _save(self):
        account, variants = self.account, {}
        for name, idea in account.variants.items():
            variants[name] = {"instruction": idea.instruction} | _PROMPTS[idea.prompt]
        if "baseline" in variants:
            Path("evals/baseline.txt").write_text(variants["baseline"].pop("instruction"))
            variants["baseline"]["file"] = "baseline.txt"
        settings = yaml.safe_load(Path("evals/suite.yaml").read_text())
        settings |= {"model": account.model, "judge": {"model": account.judge}}
        if not account.judge:
            del settings["judge"]
        cases = [
            {"id": name, "steps": [step(f"s{n}", output) for n, output in enumerate(outputs)]}
            for name, outputs in account.cases.items()
        ]
        heading = account.heading
        for name, text in {
            "evals/variants.yaml": yaml.safe_dump(variants, sort_keys=False),
            "evals/suite.yaml": yaml.safe_dump(settings),
            "evals/corpus/cases.json": json.dumps(cases),
            "evals/prompt.j2": heading + ": {{ calls[0].output }}",
            "app.py": f"def f(calls): return '{heading}: ' + calls[0].output",
        }.items():
            Path(name).write_text(text)

    def _variant(self, index):
        return list(self.account.variants)[index % len(self.account.variants)]

    def _name(self, start):
        self.number += 1
        return f"{start}{self.number}"

    def _text(self, start, lies):
        return self._name(f"{start} ") + (f" {LIE}" if lies else "")

    def _idea(self, lies, prompt):
        return Idea(self._text("Idea", lies), prompt)


def _holdings():
    """Reads the cassettes as plain text, so that a fault in the product's reader can't hide one."""
    labels, judgements = {}, {}
    for path in Path("cassettes").glob("*/*/*.yaml"):
        text = path.read_text()
        if path.parts[1] == "_judge":
            prompt = json.loads(re.search(r'"content": (".*")', text)[1])
            judgements[path.parent.name, prompt] = _served_by(text)
        else:
            labels |= dict.fromkeys(_LABEL.findall(text), int(path.suffixes[-2][1:]))
    return Holdings(labels, judgements)


def _served_by(cassette):
    return re.findall(r'"model": "(.*)"', cassette)[-1]


def _read_files():
    folders = (Path(name).rglob("*") for name in ("evals", "cassettes", "results"))
    paths = [*Path().iterdir(), *(path for folder in folders for path in folder)]
    return {path: path.read_bytes() for path in paths if path.is_file()}


def _restore_files(files):
    now = _read_files()
    for path in now.keys() - files.keys():
        path.unlink()
    for path, content in files.items():
        if now.get(path) != content:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
