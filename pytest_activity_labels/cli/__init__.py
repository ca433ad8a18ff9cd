"""The `activity-labels` command."""

import argparse
import importlib
import os
import sys
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

from ..engine.plan import DEFAULT_CONCURRENCY
from ..report.next_step import DEFAULT_FINALIST
from ..runner.options import comma_separated, in_flight, one_name, positive, us_dollars
from ..suite import BASELINE
from ..support import UserError, printable

FREE = "It calls no model."


def main(arguments: Sequence[str] | None = None) -> int:
    options = _parser().parse_args(arguments)
    try:
        importlib.import_module(f".{options.module}", __name__).run(options)
    except UserError as error:
        print(printable(f"activity-labels: {error}"), file=sys.stderr)
        return 1
    except BrokenPipeError:  # as with `| head`. Python would flush, and fail again, on its way out
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    except KeyboardInterrupt:
        return 130
    return 0


class _Verb:
    """One command. Its `module` is imported only if it runs."""

    def __init__(self, verbs: Any, name: str, module: str, summary: str, more: str) -> None:
        description = f"{summary[0].upper()}{summary[1:]}. {more}"
        self.parser = verbs.add_parser(name, help=summary, description=description)
        self.parser.set_defaults(module=module)

    def argument(self, name: str, about: str, **more: Any) -> None:
        self.parser.add_argument(name, help=about, **{"metavar": name.upper()} | more)

    def option(self, spelling: str, about: str, kind: Any = str, **more: Any) -> None:
        """`spelling` is `--name=VALUE`, or `--name` for a switch."""
        name, _, value = spelling.partition("=")
        how = {"metavar": value, "type": kind} if value else {"action": "store_true"}
        self.parser.add_argument(name, help=about, **how | more)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="activity-labels",
        description="Set up and look after a suite of activity-label evals. pytest runs it.",
        epilog="To a first report: activity-labels init; activity-labels import FILE; "
        "pytest evals/ --record-mode=once",
    )
    verb = partial(_Verb, parser.add_subparsers(required=True, metavar="VERB"))

    about = "It overwrites nothing. In a LibreChat checkout it brings the build and the harness."
    init = verb("init", "init", "write a small working suite in the current folder", about)
    about = "your instruction: a text file, FILE.py:NAME, a LibreChat build or librechat.yaml"
    init.option("--baseline=FILE", about, Path)
    init.option("--endpoint=NAME", "which endpoint of librechat.yaml")
    init.option("--model=NAME", "the model that writes the labels")

    add = verb(
        "import",
        "import_cases",
        "turn real traffic into cases in the corpus",
        "It tells the format from the content: LibreChat's JSON export and captured.json, "
        "Langfuse, LangSmith, OpenTelemetry, ATIF, Claude Code transcripts, Codex rollouts, and "
        "the messages of Anthropic, OpenAI, the Vercel AI SDK and frameworks such as LangChain. "
        "A person's words are left out, and secrets and personal data are masked. Importing the "
        "same calls again adds nothing.",
    )
    about = "JSON, JSONL or CSV, gzipped or not, or a folder of them"
    add.argument("files", about, nargs="+", type=Path, metavar="FILE")
    add.option("--sample=N", "add N windows of steps, drawn evenly over the traffic", positive)
    add.option("--limit=N", "take the first N new cases", positive)
    about = "the length of a window (default: 3). Without --sample, take each run's first N steps"
    add.option("--steps=N", about, positive)
    add.option("--keep-personal-data", "mask secrets, and nothing else")
    add.option("--keep-secrets", "mask nothing")

    summary = "print a variant's whole instruction, and its difference from the baseline"
    verb("show", "show", summary, FREE).argument("variant", "a name in variants.yaml")

    improve = verb(
        "improve",
        "improve",
        "search for a better instruction, and test it on cases that the search never saw",
        "It tunes on half of the cases, and writes the best proposal to variants.yaml with its "
        "recordings. After an interruption, the same command goes on and buys nothing twice.",
    )
    improve.argument("variant", "default: baseline", nargs="?", default=BASELINE)
    improve.option("--max-cost=USD", "the most to spend on everything", us_dollars)
    improve.option("--max-calls=N", "the most calls. One of the two is required", positive)
    improve.option("--proposer=MODEL", "writes proposals. Default: the judge", one_name)
    improve.option("--name=NAME", "what to write. Default: %(default)s", default=DEFAULT_FINALIST)
    improve.option("--model=NAME", "tune for this model, such as a cheaper one", one_name)
    about = "a passage that every proposal must keep. Repeatable"
    improve.option("--keep=TEXT", about, action="append", default=[])
    about = "requests in flight. Default: %(default)s"
    improve.option("--concurrency=N", about, in_flight, default=DEFAULT_CONCURRENCY)
    improve.option("--dry", "print the split, the plan and the estimate, and stop")

    summary = "vote, blind, on the labels of two variants"
    review = verb("review", "review", summary, f"Each vote is saved in votes.yaml. {FREE}")
    review.argument("a", "a variant, or VARIANT@MODEL")
    review.argument("b", "the one to compare it with")
    review.option("--no-browser", "only print the address")
    review.option("--port=N", "on loopback. Default: a free one", positive, default=0)

    summary = "make a variant the baseline, with its instruction, settings, recordings and gates"
    promote = verb("promote", "promote", summary, f"Every other variant stays current. {FREE}")
    promote.argument("variant", "a name in variants.yaml")
    promote.option("--force", "even if it is worse, or loosens a limit on untruth or the grade")

    summary = "propose limits from the recorded rates, with room for sampling noise"
    gates = verb("gates", "write_gates", summary, FREE)
    gates.option("--write", "put them in suite.yaml")
    gates.option("--also=A,B", "flags that get limits of their own", comma_separated)
    gates.option("--variants=A,B", "default: all", comma_separated)
    gates.option("--model=A,B", "the models to hold on. Default: the suite's", comma_separated)

    summary = "grade stored results with today's checks and write the reports again"
    rescore = verb("rescore", "rescore", summary, f"It reads LibreChat's results too. {FREE}")
    rescore.argument("file", "default: the newest in results/", nargs="?", type=Path)
    rescore.option("--against=NAME", "the variant to compare the others with")
    rescore.parser.add_argument("-v", "--verbose", action="store_true", help="print every rate")

    summary = "delete the cassettes of variants and cases that have left the suite"
    prune = verb("prune", "prune", summary, "Their limits go too. Other models' cassettes stay.")
    prune.option("--model=NAME", "default: the suite's")
    prune.option("--dry", "list them, and delete nothing")
    prune.option("--samples=N", "also delete samples past N", positive)
    prune.option("--variants=A,B", "whose samples. Default: all", comma_separated)

    summary = "mask private values that the judge found, and resolve merge conflicts in judgements"
    verb("mend", "mend", summary, f"It deletes the files that hold such a value. {FREE}")
    verb("schemas", "schemas", "write the JSON Schemas for editors", "Run it after an upgrade.")
    return parser
