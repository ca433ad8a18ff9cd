"""What a command prints while it works, and what --dry prints in its place."""

import sys
import time
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from ..recording.budget import Estimate, Spending
from ..suite import Chain
from ..support import counted, dollars, listed, printable, relative_path, write_text
from .markdown import escape, fenced

SECONDS_BETWEEN_LINES = 15
SHOWN = 3


def say(text: str) -> None:
    print(printable(text), flush=True)


def estimate_text(needed: Estimate) -> str:
    text = f"{counted(needed.calls, 'call')} needed · {needed.reused} reused"
    if needed.calls:
        unpriced = f" (no price is known for {listed(needed.unpriced)})" if needed.unpriced else ""
        text += f" · estimated cost {dollars(needed.cost)}{unpriced}"
    if needed.calls > needed.label_calls:
        exam = f"{needed.exam_calls} for its exam and " if needed.exam_calls else ""
        most = "up to " if needed.label_calls else ""
        text += (
            f"\nof those, the judge {needed.judge} needs {exam}{most}{needed.judgement_calls} to "
            f"read the labels ({dollars(needed.judge_cost)})"
        )
    return text


class Progress:
    """Shows a recording's progress: in place on a terminal, and now and then elsewhere."""

    def __init__(self, say: Callable[[str], None] = say) -> None:
        self._say = say
        self._spending = Spending()
        self._total = self._dropped = 0
        self._started = self._last_line = time.monotonic()
        self._warnings: set[str] = set()
        self._shown = 0  # the length of the line that is in place

    def announce(self, needed: Estimate) -> None:
        self._say(estimate_text(needed))

    def connect(self, model: str, host: str, key_variable: str | None) -> None:
        self._say(f"calling {host} for {model}, with {key_variable or 'no key'}")

    def expect(self, calls: int, spending: Spending) -> None:
        self._spending, self._total = spending, spending.calls + self._dropped + calls

    def advance(self, dropped: int = 0) -> None:
        self._dropped += dropped
        now, done = time.monotonic(), self._spending.calls
        to_go = max(0, self._total - done - self._dropped)
        minutes, seconds = divmod(round((now - self._started) / max(1, done) * to_go), 60)
        line = (
            f"{done}/{self._total} calls · {counted(self._spending.errors, 'error')} · "
            f"spent {dollars(self._spending.amount)} · {minutes:02}:{seconds:02} left"
        )
        if sys.stdout.isatty():
            self._show(f"recording: {line}")
        elif now - self._last_line >= SECONDS_BETWEEN_LINES:
            self._last_line = now
            say(f"recording: {line}")

    def warn(self, message: str) -> None:
        """Prints a message once, however many calls meet the same fault."""
        if message not in self._warnings:
            self._warnings.add(message)
            self.close()
            say(message)

    def close(self) -> None:
        if self._shown:
            self._show("")

    def _show(self, line: str) -> None:
        print(f"\r{line:{self._shown}}", end="\r", flush=True)
        self._shown = len(line)


def write_prompts(chains: Sequence[Chain], folder: Path) -> str:
    """Write them all to dry-latest.md, and return what the terminal shows."""
    # Samples and models start out with the same prompts.
    distinct = {(c.variant.name, c.case.id): c for c in chains if not c.is_shipped}.values()
    prompts = [prompt for chain in distinct for prompt in _prompts(chain)]
    instructions = {chain.variant.name: chain.variant.instruction for chain in distinct}
    blocks = ["# Prompts", *(_block(title, prompt) for title, prompt in prompts), "# Instructions"]
    blocks += [_block(name, instruction) for name, instruction in instructions.items()]
    path = folder / "dry-latest.md"
    write_text(path, "\n\n".join(blocks) + "\n")
    first = [f"\n--- {title} ---\n{prompt}\n" for title, prompt in prompts[:SHOWN]]
    total = f"rendered {counted(len(prompts), 'prompt')} (showing {len(first)})"
    return f"{''.join(first)}\n{total}\nall of them: {relative_path(path)}"


def _prompts(chain: Chain) -> Iterator[tuple[str, str]]:
    earlier: list[str] = []
    for index, step in enumerate(chain.case.steps):
        title = f"{chain.variant.name} / {chain.case.id} / {step.id}"
        yield title, chain.prompt(index, earlier)
        earlier.append(step.production_label or f"[placeholder for the label of {step.id}]")


def _block(title: str, text: str) -> str:
    return f"## {escape(title)}\n\n{fenced(text, 'text')}"
