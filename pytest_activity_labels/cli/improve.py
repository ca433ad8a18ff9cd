"""activity-labels improve: the plan, the search, and then the proof."""

import argparse
import math
from collections.abc import Callable

from ..engine import Budget
from ..improve import wording
from ..improve.forecast import Forecast, Share
from ..improve.goal import Goal
from ..improve.purchases import Purchases, keep_start, prove
from ..improve.search import Search
from ..improve.split import Resumption, history_path, load_state, prepare_folder, save_state
from ..recording.budget import Estimate, OverBudget
from ..report.phrases import bought
from ..report.progress import Progress, say
from ..runner.project import find_project
from ..scoring import Assessment, Verdict
from ..support import UserError, relative_path


class _Meter(Progress):
    """Shows the progress of calls, but not the estimate of each small recording."""

    def __init__(self, after_call: Callable[[], None]) -> None:
        super().__init__()
        self._after_call = after_call

    def announce(self, needed: Estimate) -> None:
        pass

    def advance(self, dropped: int = 0) -> None:
        super().advance(dropped)
        self._after_call()


def announce(goal: Goal, budget: Budget) -> Forecast:
    """Prints the plan, and refuses a cap that no proposal could get through."""
    forecast = Forecast(goal)
    say("\n".join(wording.plan_lines(goal, forecast)))
    budget.require_prices(forecast.unpriced, relative_path(goal.suite.path))
    is_resumed = (goal.search_folder / Improvement.RESUMPTION).exists()
    if not (is_resumed or budget.has_room(*forecast.least)):
        cost, calls = forecast.least
        enough = Budget(
            None if budget.limit is None else math.ceil(100 * cost) / 100,
            None if budget.most_calls is None else calls,
        )
        raise UserError(
            f"{budget.cap} leaves no room for one proposal and its proof. That takes {enough.cap}, "
            "and a search needs more. No call was made."
        )
    return forecast


class Improvement:
    RESUMPTION = "unfinished.json"

    def __init__(self, goal: Goal, budget: Budget) -> None:
        self._goal, self._budget = goal, budget
        self._forecast = announce(goal, budget)
        self._path = goal.search_folder / self.RESUMPTION
        self._state = load_state(self._path, Resumption)
        self._earlier = Share(self._state.cost, self._state.calls)

    def run(self) -> None:
        goal, spending = self._goal, self._budget.spending
        with Purchases(goal, self._budget, _Meter(self._save)) as purchases:
            purchases.recording.connect(self._forecast.models)
            self._begin()
            try:
                proof = self._search_and_prove(purchases)
            except (UserError, KeyboardInterrupt) as error:
                say(f"\n{bought(spending)}. The same command goes on from its answers.")
                if isinstance(error, OverBudget):
                    raise UserError(
                        f"{self._budget.cap} has no room for the rest, so there is no verdict. "
                        "Run it again with a higher cap."
                    ) from None
                raise
            finally:
                keep_start(goal)
        self._path.unlink(missing_ok=True)
        say("\n".join(wording.result_lines(goal, *proof, spending)) if proof else bought(spending))

    def _begin(self) -> None:
        goal, split = self._goal, self._goal.split
        prepare_folder(goal.suite)
        goal.history.was_held_out |= dict.fromkeys(split.held_out.values(), True)
        goal.history.was_held_out |= dict.fromkeys(split.tuning.values(), False)
        save_state(history_path(goal.suite), goal.history)
        if self._state.finalist is not None:
            say("resuming: the finalist is already chosen")
        elif self._earlier.calls:
            earlier = wording.share_text(self._earlier, self._forecast)
            say(f"resuming: what was bought before ({earlier}) counts against the cap")

    def _search_and_prove(self, purchases: Purchases) -> tuple[Assessment, Verdict] | None:
        goal = self._goal
        if self._state.finalist is None:
            self._protect_proof()
        purchases.exam()
        if self._state.finalist is None:
            search = Search(goal, purchases, say)
            self._forecast.learn_from_start(search.start)
            self._protect_proof()
            search.run(self._budget, self._forecast)
            # On another model, the instruction may be good enough as it is.
            if search.best == goal.start.instruction and goal.seed is goal.start:
                say(f"No proposal beat {goal.start} while tuning, so no variant was written.")
                return None
            # From here on, a resumed command can't choose another finalist.
            self._state.finalist = search.best
            self._save(durable=True)
        say("testing the finalist on the cases that it wasn't tuned on")
        self._budget.withhold(0, 0)
        return prove(goal, purchases, self._state.finalist)

    def _protect_proof(self) -> None:
        self._budget.withhold(*self._forecast.proof.plus(self._earlier))

    def _save(self, *, durable: bool = False) -> None:
        self._state.cost = self._earlier.cost + self._budget.spent
        self._state.calls = self._earlier.calls + self._budget.spending.calls
        save_state(self._path, self._state, durable=durable)


def run(options: argparse.Namespace) -> None:
    budget = Budget(options.max_cost, options.max_calls)
    if not (budget.cap or options.dry):
        raise UserError("improve needs --max-cost=USD or --max-calls=N. --dry shows what it takes.")
    project = find_project()
    if options.dry:
        announce(Goal(project.suite, options, project.plan), budget)
        return
    with project.lock() as suite:
        Improvement(Goal(suite, options, project.plan), budget).run()
