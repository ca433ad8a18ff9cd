"""--dry: the prompts, without a call."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from ..suite.chain import Chain
from ..support.files import relative_path, write_text
from ..support.text import counted
from .markdown import escape, fenced

SHOWN = 3


def write_prompts(chains: Sequence[Chain], folder: Path) -> str:
    """Write them all to dry-latest.md, and return what the terminal shows."""
    # Samples and models start out with the same prompts.
    distinct = {
        (chain.variant.name, chain.case.id): chain for chain in chains if not chain.is_shipped
    }.values()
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
