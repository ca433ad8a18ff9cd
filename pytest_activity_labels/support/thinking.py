"""The tags around a model's thinking, which a server with no reasoning parser leaves in."""

import re

_NAME = r"(?:\w{1,12}:)?(?:think|thinking|thought|reasoning)"

OPENING = re.compile(
    rf"\s*(?:(?i:<{_NAME}>)|\[THINK]|◁think▷|<\|(?:begin_of_thought|START_THINKING)\|>"
    r"|<\|channel>thought|<\|channel\|>analysis)"
)
CLOSING = re.compile(
    rf"(?i:</{_NAME}>)|\[/THINK]|◁/think▷|<\|(?:end_of_thought|END_THINKING)\|>"
    r"|<channel\|>|<\|channel\|>final<\|message\|>"
)


def without_thinking(text: str) -> str:
    """Some models write only the closing tag, and a reply that was cut off has only the opening."""
    rest = CLOSING.split(text)[-1]
    return "" if OPENING.match(rest) else rest
