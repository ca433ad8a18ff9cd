"""Does the state machine find a fault whose fix is taken out? python -m benchmarks.missing_fixes

Each function here returns a patch that brings one fault back. Name some to run only those.
"""

import itertools
import sys
from unittest import mock

from msgspec.structs import replace

from pytest_activity_labels.cli import prune
from pytest_activity_labels.engine import gaps
from pytest_activity_labels.recording import history, inventory, jobs
from pytest_activity_labels.recording.replay import Replayer
from pytest_activity_labels.recording.store import Store
from pytest_activity_labels.scoring import earlier, regression
from pytest_activity_labels.support import file_changes
from tests.user_machine import Broken, explore, workplace

EXAMPLES = 100
MOVES = 8  # a short branch, so that one fault seldom hides the next
WANTED = 5


def a_removed_judge_goes_unnoticed():
    real = regression.weakenings

    def weakenings(then, now, counterparts):
        return real(then if now.judge else then.without_judge(), now, counterparts)

    return mock.patch.object(regression, "weakenings", weakenings)


def a_renamed_variant_counts_as_new():
    def match(run, today):
        return {name: name for name in today if name in run.instructions}, []

    return mock.patch.object(earlier, "_match", match)


def a_judge_that_sat_no_exam_counts():
    return mock.patch.object(Replayer, "_examined_judgement", Replayer._judgement)


def the_printed_command_lacks_samples():
    real = gaps.record_command
    return mock.patch.object(gaps, "record_command", lambda plan, names, _=None: real(plan, names))


def a_base_s_own_prompts_are_taken_on_trust():
    real = history._Snapshot._chains

    def chains(self, variant, model):
        firsts = [chain for chain in real(self, variant, model) if chain.sample == 1]
        if not variant.own_prompt:
            yield from real(self, variant, model)
            return
        for sample, chain in itertools.product(self._store.chain_cassettes(model), firsts):
            chain = replace(chain, sample=sample)
            if recorded := self._store.load_if_whole(jobs.ChainJob(chain).cassette):
                prompts = {b: {e: p} for b, e, p in history._prompts_in(chain, recorded)}
                trusted = history._BuiltVariant(
                    variant.name, variant.instruction, builder="", prompts=prompts
                )
                yield replace(chain, variant=trusted)

    return mock.patch.object(history._Snapshot, "_chains", chains)


def prune_deletes_the_judgements_of_stale_labels():
    def current_labels(suite, leaving):
        for chain, found in inventory._current(suite, Store(suite.cassette_folder)):
            yield from jobs.labels_in(chain, found.exchanges)

    return mock.patch.object(inventory, "_recorded_labels", current_labels)


def a_killed_promote_is_not_undone():
    real, live = file_changes.recover, file_changes.applied.__wrapped__.__code__

    def recover(intent):
        """Only the command that made the changes cleans up, which a killed one can't."""
        if sys._getframe(1).f_code is live:
            return real(intent)
        intent.unlink(missing_ok=True)
        return ""

    return mock.patch.object(file_changes, "recover", recover)


def a_moved_alias_is_mended_by_a_rewrite():
    real = gaps.pytest_command

    def command(plan, **changes):
        return real(plan, **{"record_mode": "rewrite"} if changes.get("renew_judge") else changes)

    return mock.patch.object(gaps, "pytest_command", command)


def prune_leaves_the_limits_of_a_deleted_variant():
    return mock.patch.object(prune, "_without_limits", lambda suite, _: suite.path.read_bytes())


FAULTS = [
    a_removed_judge_goes_unnoticed,
    a_renamed_variant_counts_as_new,
    a_judge_that_sat_no_exam_counts,
    the_printed_command_lacks_samples,
    a_base_s_own_prompts_are_taken_on_trust,
    prune_deletes_the_judgements_of_stale_labels,
    a_killed_promote_is_not_undone,
    a_moved_alias_is_mended_by_a_rewrite,
    prune_leaves_the_limits_of_a_deleted_variant,
]


def main(*names):
    """Fails if it finds fewer than `WANTED`, or misses one that was named."""
    found = 0
    with workplace() as machine:
        for fault in (fault for fault in FAULTS if not names or fault.__name__ in names):
            machine.seen.clear()
            try:
                with fault():
                    explore(machine, EXAMPLES, MOVES)
                outcome = "NOT FOUND"
            except* Broken as broken:
                found, outcome = found + 1, f"broke “{broken.exceptions[0].invariant}”"
            print(f"{fault.__name__}: {outcome}, in {machine.seen['moves']} moves", flush=True)
    return found < (len(names) or WANTED)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
