"""What a report says, and in which order."""

from collections.abc import Iterable, Iterator

from ..checks.base import ANY, ERRORS, UNTRUTH
from ..recording.budget import Spending
from ..recording.run import Record, by_arm
from ..scoring import Assessment, Preference
from ..scoring.measures import commonest_faults, cost_of, judging_cost_of
from ..scoring.preferences import Agreement
from ..scoring.regression import Regression
from ..suite import Arm
from ..suite.exam import MUST_CATCH, MUST_PASS, MUST_RANK
from ..support import counted, listed, unique
from . import answers, base_run, notes, reasons, tables
from .gate_details import detail, what_is_missing
from .next_step import next_command
from .outline import Block, Detail, Diff, Outline, Quote, Quotes, Section, Table, Text
from .phrases import bought, cost, grade_reason, link_to, rate

VERBOSE, FULL = Detail.VERBOSE, Detail.FULL
_GUIDE = (
    "Each rate is the share of steps with a flag or an error, among those where it applies. The "
    "totals have 95% intervals."
)
MOST_LOWEST = 10  # grades that are quoted


def outline_of(assessment: Assessment) -> Outline:
    earlier, lead = assessment.regression, reasons.most_promising_first(assessment)[:1]
    is_incomplete = any(gap.commands and gap.is_failure for gap in assessment.gaps)
    missing = list(what_is_missing(assessment)) if assessment.commands else []
    loosened = [
        Text(f"loosened: {base_run.weakening(found)}", "mixed")
        for found in (earlier.weakenings if earlier else ())
    ]
    summary = [tables.summary_table(assessment), *_shipped(assessment), *_judge(assessment)]
    return Outline(
        headline=notes.headline_of(assessment),
        missing=Section("The results are incomplete", missing, "missing"),
        is_incomplete=is_incomplete,
        loosened=Section("This change loosens the suite", loosened, "loosened"),
        answers=[
            *([answers.against_base(assessment, earlier)] if earlier else []),
            answers.within_run(assessment),
        ],
        sections=[
            *([_changes(assessment, earlier)] if earlier else []),
            Section("Blind votes", list(_votes(assessment)), "votes"),
            *_faults(assessment, [*(lead[0].arms if lead else ()), *assessment.every_arm]),
            Section("Summary", summary, "summary"),
            Section("Gates", list(_gates(assessment)), "gates"),
            Section("Notes", list(map(Text, notes.notes(assessment)))),
            Section("Rates", list(_rates(assessment)), "rates", detail=VERBOSE),
            Section("Labels", list(_cases(assessment)), "labels", detail=FULL),
            Section("Instructions", list(_instructions(assessment)), "instructions", detail=FULL),
        ],
        next_command=next_command(assessment, lead[0] if lead else None),
    )


def closing_line(assessment: Assessment, spending: Spending, seconds: float) -> str:
    labels = cost(cost_of(assessment.run.records))
    return f"done in {seconds:.1f} s · {bought(spending)} · its labels cost {labels}"


def vote_lines(rows: Iterable[tuple[str, str, Preference]]) -> Iterator[str]:
    """Each row comes with the names of its two sides."""
    for ours, theirs, row in rows:
        if row.waiting:
            yield (
                f"{counted(row.waiting, 'vote')} on {ours} against {theirs} will count once the "
                "pairs that come before them have votes too. Run `activity-labels review` to go on."
            )
        if row.blanks and row.wins != row.losses:
            yield (
                f"{ours if row.wins > row.losses else theirs} has no label on "
                f"{counted(row.blanks, 'step')} where the other side has one. p counts each as a "
                "loss."
            )


def agreement_lines(graders: Iterable[Agreement]) -> Iterator[str]:
    for grader in graders:
        who, s = ("The judge", "s") if grader.grader == "judge" else ("The flags", "")
        yield (
            f"{who} agree{s} with {grader.agreed} of {counted(grader.votes, 'vote')} "
            f"({grader.rate:.0%}), and favour{s} the label that lost in {grader.opposite}."
        )


def _changes(assessment: Assessment, earlier: Regression) -> Section:
    names, blocks = assessment.names, list[Block]()
    flagged = sum(bool(change.new_flags) for change in earlier.changes)
    if earlier.changes:
        counts = (
            f"labels that changed: {len(earlier.changes)} · with a new flag: {flagged} · "
            f"steps that newly fail: {len(earlier.newly_failing)} · "
            f"steps that newly pass: {len(earlier.newly_passing)}"
        )
        blocks.append(Text(counts))
    elif earlier.matchups:
        blocks.append(Text(f"No label {'of a known case ' if earlier.new_cases else ''}changed."))
    blocks += (
        Diff(f"The {own.part} of {own.variant}", own.before, own.after, detail=VERBOSE)
        for own in earlier.wordings
    )
    changes = [Quote([c.before, c.after], names[c.after.arm]) for c in earlier.changes]
    blocks.append(Quotes("Labels that changed", [earlier.file, "now"], changes, 2, True))
    for new in earlier.new_cases:
        name, quotes = names[new.arm], [Quote([record]) for record in new.flagged]
        blocks += [
            Text(f"{name}: {base_run.new_case_rates(new, is_judged=bool(assessment.run.judge))}"),
            Quotes("Flagged on new cases", [name], quotes),
            Text("Its labels on new cases", link=link_to(cases="new", show=name, at="labels")),
        ]
    blocks += map(Text, base_run.notes(earlier))
    return Section(f"Changes since {earlier.file}", blocks, "changes")


def _votes(assessment: Assessment) -> Iterator[Block]:
    yield tables.preference_table(assessment)
    yield from map(Text, vote_lines(tables.named_preferences(assessment)))
    yield from map(Text, agreement_lines(assessment.agreement))
    votes = {"win": "the second won", "loss": "the first won"}
    for row in assessment.agreement:
        quotes = [
            Quote([found.theirs, found.ours], votes.get(found.vote, found.vote))
            for found in row.mismatches
        ]
        title = f"Where the votes differ from the {row.grader}"
        yield Quotes(title, ["first", "second"], quotes, 3, detail=VERBOSE)


def _faults(assessment: Assessment, arms: list[Arm]) -> Iterator[Section]:
    """Shows the commonest faults of the first of these arms that has any."""
    checks = {check.name: check for check in assessment.checks}

    def why(measure: str, record: Record) -> str:
        if measure == ERRORS:
            return ""
        return reasons.why_flagged(checks[measure], record.findings[measure])

    for arm in arms:
        records = [r for r in assessment.every_arm[arm] if not (r.unanswered or r.judge_error)]
        faults = commonest_faults(records, assessment.measures)
        # An untrue label is among the faults already.
        poor = sorted(filter(grade_reason, records), key=lambda record: record.grade or 0)
        if faults or poor:
            count, name = assessment.measures.count(records)[ANY], assessment.names[arm]
            quotes = [
                Quote([f.example], f"{f.measure} {rate(f.count)}", why(f.measure, f.example))
                for f in faults
            ]
            title = f"What is wrong with {name}, in {count.total} of {counted(count.steps, 'step')}"
            lowest = [Quote([r], f"grade {r.grade}", grade_reason(r)) for r in poor[:MOST_LOWEST]]
            blocks = [Quotes("", [name], quotes, 3), Quotes("Lowest grades", [name], lowest)]
            yield Section(title if faults else f"What is wrong with {name}", blocks, "faults")
            return


def _shipped(assessment: Assessment) -> Iterator[Block]:
    """Says how often the labels that shipped misled people."""
    for arm in by_arm(assessment.production):
        records, false = assessment.counted[arm], assessment.aggregates[arm].counts[UNTRUTH]
        least = "" if all(record.is_judged for record in records) else "at least "
        rare = len(assessment.production) - len(records)
        yield Text(
            f"Of the labels that shipped, {least}{false.flagged} of {false.steps} are false: "
            f"{rate(false)}, with a 95% interval of {tables.interval(assessment, arm, UNTRUTH)}."
            + (f" That leaves out {rare} in cases tagged `rare`." if rare else "")
        )


def _judge(assessment: Assessment) -> Iterator[Block]:
    if not any(map(tables.is_judged, assessment.every_arm.values())):
        yield Text(f"At least this many labels are false: {reasons.NO_JUDGE}.")
    if not (judge := assessment.run.judge):
        return
    exam, subject = judge.exam, f"The judge {judge.model}"
    score = (
        f"it caught {exam.caught} of {exam.untrue} untrue labels ({float(MUST_CATCH):.0%} needed), "
        f"passed {exam.cleared} of {exam.good} good ones ({float(MUST_PASS):.0%} needed)"
    )
    if exam.weak:
        score += f", graded {exam.ranked} of them above a weak one ({float(MUST_RANK):.0%} needed)"
    if exam.unreadable:
        score += f", and {exam.unreadable} of its answers couldn't be read"
    if exam.missing:
        yield Text(f"{subject} hasn't sat its exam: {exam.missing} of its answers aren't recorded.")
    elif exam.passed:
        paid = judging_cost_of(assessment.run.records)
        price = "have no known price" if paid.known is None else f"cost {cost(paid)}"
        yield Text(f"{subject} passed its exam. These judgements {price}.")
        yield Text(f"In the exam, {score}.", detail=VERBOSE)
    else:
        yield Text(f"{subject} failed its exam, and decides nothing: {score}.", "failed")


def _gates(assessment: Assessment) -> Iterator[Block]:
    """Each failure has a line of its own. Arms with any other result in common share one."""
    names, shared = assessment.names, dict[tuple[str, str], list[str]]()
    unsettled = {gate.arm for gate in assessment.gates if gate.status != "passed"}
    for gate in assessment.gates:
        if gate.status == "failed":
            yield Text(f"{names[gate.arm]}  FAILED  {detail(gate)}", gate.status)
        elif gate.status != "passed" or gate.matchup:
            shared.setdefault((gate.status, detail(gate)), []).append(names[gate.arm])
        elif gate.arm not in unsettled:
            shared.setdefault((gate.status, "every limit"), []).append(names[gate.arm])
    for (status, words), arms in shared.items():
        yield Text(f"{listed(unique(arms))}  {status}  {words}", status)
    met = (gate for gate in assessment.gates if gate.status == "passed" and not gate.matchup)
    rows = [[names[gate.arm], detail(gate)] for gate in met]
    yield Table(["variant", "limit"], rows, 2, "Limits that were met", detail=FULL)


def _rates(assessment: Assessment) -> Iterator[Block]:
    yield from (Text(_GUIDE), tables.rate_table(assessment))
    every = [own.counts for own in assessment.aggregates.values()]
    ran = (flag for flag in assessment.measures.flags if any(own[flag].steps for own in every))
    if clear := [flag for flag in ran if not any(own[flag].flagged for own in every)]:
        yield Text(f"No label has these flags: {listed(clear)}")
    yield tables.tag_table(assessment)
    rows = [
        [assessment.names[Arm(d.variant, d.model)], f"{d.case_id}/{d.step_id}", str(d.flagged)]
        for d in assessment.disagreements
    ]
    header = ["variant", "step", "samples flagged"]
    yield Table(header, rows, 2, "Steps whose samples disagree", detail=FULL)


def _cases(assessment: Assessment) -> Iterator[Section]:
    """The page draws its grid in place of these."""
    is_numbered = max(assessment.samples, default=1) > 1
    for case, steps in assessment.steps.items():
        rows: dict[tuple[str, int], dict[Arm, Record]] = {}
        for step, records in steps.items():
            for record in sorted(records, key=lambda record: record.sample):
                rows.setdefault((step, record.sample), {})[record.arm] = record
        arms = unique(arm for row in rows.values() for arm in row)
        quotes = [
            Quote(list(map(row.get, arms)), f"sample {sample}" if is_numbered else "")
            for (_, sample), row in rows.items()
        ]
        stored = assessment.run.cases.get(case)
        about = [Text(stored.notes)] if stored and stored.notes else []
        yield Section(case, [*about, Quotes("", [assessment.names[arm] for arm in arms], quotes)])


def _instructions(assessment: Assessment) -> Iterator[Block]:
    run = assessment.run
    for name, text in run.instructions.items():
        title = " · ".join(filter(None, [name, run.prompt_settings.get(name)]))
        yield Diff(title, run.instructions.get(assessment.against, text), text, is_whole=True)
        if source := run.prompt_sources.get(name):
            yield Diff(f"The prompt of {name}", source, source, is_whole=True)
