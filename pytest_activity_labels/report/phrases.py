"""How the reports write a figure, a step's name and a label."""

from collections.abc import Mapping
from functools import lru_cache
from urllib.parse import quote_plus

from ..checks.base import GRADE, HIGHEST_GRADE, UNTRUE, UNTRUTH
from ..recording.budget import Spending
from ..recording.run import Record
from ..scoring import Count
from ..scoring.measures import Cost
from ..support import counted, dollars, listed

_quoted = lru_cache(maxsize=1024)(quote_plus)  # the same few names are in hundreds of links


def percent(share: float) -> str:
    """Rounds a share, but never to 0% or 100% unless it is exactly that."""
    rounded = f"{share:.0%}"
    return {"0%": "<1%", "100%": ">99%"}.get(rounded, rounded) if 0 < share < 1 else rounded


def rate(count: Count, measure: str = "") -> str:
    """For the grade, this is its mean."""
    if count.rate is None:
        return "n/a"
    return f"{count.rate:.2f}" if measure == GRADE else percent(count.rate)


def largest_losses(losses: Mapping[str, float]) -> str:
    def one(measure: str, loss: float) -> str:
        if measure == GRADE:
            return f"{min(4, loss):.2f} in the grade"
        name = "false labels" if measure == UNTRUTH else measure
        return f"{100 * min(1, loss):.1f} points in {name}"

    return listed(one(measure, max(0, loss)) for measure, loss in losses.items())


def p_value(p: float) -> str:
    return "<0.001" if p < 0.001 else f"{p:.3f}"


def cost(amount: Cost) -> str:
    return ("≥" if amount.partial and amount.known is not None else "") + dollars(amount.known)


def duration(milliseconds: float | None) -> str:
    if milliseconds is None:
        return "-"
    return f"{milliseconds:.0f} ms" if milliseconds < 1000 else f"{milliseconds / 1000:.1f} s"


def bought(spending: Spending) -> str:
    calls = counted(spending.calls, "call")
    if not spending.calls:
        return "this run bought nothing"
    if spending.amount is None:
        return f"this run bought {calls} at an unknown price"
    about = "about " if spending.estimated else ""
    return f"this run spent {about}{dollars(spending.amount)} on {calls}"


def step_name(record: Record) -> str:
    case, step = record.case_id, record.step_id
    return case if step == case else f"{case}/{step}"


def labelled(record: Record) -> str:
    """A label with its flags. One that has no detail, such as `untrue`, gives its evidence."""
    if record.error is not None:
        return f"error: {record.error}"
    parts = [record.label or ""]
    for flag in record.flags:
        source = record.findings[flag].source if flag in record.findings else ""
        parts.append(f"⚠{flag} (“{source}”)" if source else f"⚠{flag}")
    if record.grade:
        parts.append(f"({grade_of(record)})")
    if record.is_cut_short:
        parts.append("(cut off at the token limit)")
    if record.judge_error:
        parts.append(f"(no judgement: {record.judge_error})")
    return " ".join(parts)


def grade_of(record: Record) -> str:
    reason = grade_reason(record)
    return f"grade {record.grade}: {reason}" if reason else f"grade {record.grade}"


def grade_reason(record: Record) -> str:
    """What a better label would tell. An untrue label has that flag's reason in its place."""
    judgement = record.judgement
    if not judgement or record.grade == HIGHEST_GRADE or UNTRUE in judgement.flags:
        return ""
    return judgement.grade_reason


def link_to(**view: str | list[str]) -> str:
    """Returns a link to a view of the page, in the form that page.js reads."""
    return "#" + "&".join(
        f"{key}={_quoted(value)}"
        for key, values in view.items()
        for value in ([values] if isinstance(values, str) else values)
    )
