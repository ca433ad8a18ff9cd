"""The `activity-labels` command."""

import argparse
import importlib
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from ..engine.plan import DEFAULT_CONCURRENCY
from ..runner.options import comma_separated, in_flight, one_name, positive, us_dollars
from ..suite.variants import BASELINE
from ..support.errors import UserError
from ..support.text import printable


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


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="activity-labels",
        description="Set up and look after a suite of activity-label evals. pytest runs it.",
        epilog="To a first report: activity-labels init; activity-labels import FILE; "
        "pytest evals/ --record-mode=once",
    )
    verbs = parser.add_subparsers(required=True, metavar="VERB")

    def verb(name: str, module: str, summary: str, more: str) -> argparse.ArgumentParser:
        description = f"{summary[0].upper()}{summary[1:]}. {more}"
        command = verbs.add_parser(name, help=summary, description=description)
        command.set_defaults(module=module)
        return command

    init = verb(
        "init",
        "init",
        "write a small working suite in the current folder",
        "It overwrites nothing. In a LibreChat checkout it finds the build, and the cases and "
        "variants in scripts/activity-labels/.",
    )
    init.add_argument(
        "--baseline",
        type=Path,
        metavar="FILE",
        help="your instruction: a text file, FILE.py:NAME, a LibreChat build (.cjs) or "
        "librechat.yaml",
    )
    init.add_argument("--endpoint", metavar="NAME", help="which endpoint of librechat.yaml")
    init.add_argument("--model", metavar="NAME", help="the model that writes the labels")

    show = verb(
        "show",
        "show",
        "print a variant's whole instruction, and its difference from the baseline",
        "It calls no model.",
    )
    show.add_argument("variant", metavar="VARIANT", help="a name in variants.yaml")

    improve = verb(
        "improve",
        "improve",
        "search for a better instruction, and test it on cases that the search never saw",
        "It tunes on half of the cases, and writes the best proposal to variants.yaml with its "
        "recordings. After an interruption, the same command goes on and buys nothing twice.",
    )
    improve.add_argument(
        "variant", nargs="?", default=BASELINE, metavar="VARIANT", help="default: baseline"
    )
    improve.add_argument(
        "--max-cost", type=us_dollars, metavar="USD", help="the most to spend on everything"
    )
    improve.add_argument(
        "--max-calls", type=positive, metavar="N", help="the most calls. One of the two is required"
    )
    improve.add_argument(
        "--proposer", type=one_name, metavar="MODEL", help="writes proposals. Default: the judge"
    )
    improve.add_argument(
        "--name", default="improved", metavar="NAME", help="the new variant. Default: improved"
    )
    improve.add_argument(
        "--model", type=one_name, metavar="NAME", help="tune for this model, such as a cheaper one"
    )
    improve.add_argument(
        "--keep",
        action="append",
        default=[],
        metavar="TEXT",
        help="a passage that every proposal must keep. Repeatable",
    )
    improve.add_argument(
        "--concurrency",
        type=in_flight,
        default=DEFAULT_CONCURRENCY,
        metavar="N",
        help="requests in flight. Default: %(default)s",
    )
    improve.add_argument(
        "--dry", action="store_true", help="print the split, the plan and the estimate, and stop"
    )

    promote = verb(
        "promote",
        "promote",
        "make a variant the baseline, with its instruction, settings, recordings and gates",
        "It calls no model, and every other variant stays current. Where the baseline is read "
        "from the product's code, it prints the text to paste there.",
    )
    promote.add_argument("variant", metavar="VARIANT", help="a name in variants.yaml")
    promote.add_argument(
        "--force",
        action="store_true",
        help="even if it is worse, or loosens a limit on untruth or the grade",
    )

    gates = verb(
        "gates",
        "write_gates",
        "propose limits from the recorded rates, with room for sampling noise",
        "It calls no model.",
    )
    gates.add_argument("--write", action="store_true", help="put them in suite.yaml")
    gates.add_argument(
        "--also", type=comma_separated, metavar="A,B", help="flags that get limits of their own"
    )
    gates.add_argument("--variants", type=comma_separated, metavar="A,B", help="default: all")
    gates.add_argument(
        "--model",
        type=comma_separated,
        metavar="A,B",
        help="the models to hold on. Default: the suite's",
    )

    importing = verb(
        "import",
        "import_cases",
        "turn real traffic into cases in the corpus",
        "It tells the format from the content: LibreChat's JSON export and captured.json, "
        "Langfuse, LangSmith, OpenTelemetry, ATIF, Claude Code transcripts, Codex rollouts, and "
        "the messages of Anthropic, OpenAI, the Vercel AI SDK and frameworks such as LangChain. "
        "A person's words are left out, and secrets and personal data are masked. Importing the "
        "same calls again adds nothing.",
    )
    importing.add_argument(
        "files",
        nargs="+",
        type=Path,
        metavar="FILE",
        help="JSON, JSONL or CSV, gzipped or not, or a folder of them",
    )
    importing.add_argument(
        "--sample",
        type=positive,
        metavar="N",
        help="add N windows of consecutive steps, drawn evenly over the traffic",
    )
    importing.add_argument("--limit", type=positive, metavar="N", help="take the first N new cases")
    importing.add_argument(
        "--steps",
        type=positive,
        metavar="N",
        help="the length of a window (default: 3). Without --sample, take each run's first N steps",
    )
    importing.add_argument(
        "--keep-personal-data", action="store_true", help="mask secrets, and nothing else"
    )
    importing.add_argument("--keep-secrets", action="store_true", help="mask nothing")

    review = verb(
        "review",
        "review",
        "vote, blind, on the labels of two variants",
        "It serves a page on loopback, saves each vote in votes.yaml, and calls no model. A "
        "significant preference decides the verdict.",
    )
    review.add_argument("a", metavar="A", help="a variant, or VARIANT@MODEL")
    review.add_argument("b", metavar="B", help="the one to compare it with")
    review.add_argument("--no-browser", action="store_true", help="only print the address")
    review.add_argument("--port", type=positive, default=0, metavar="N", help="default: a free one")

    rescore = verb(
        "rescore",
        "rescore",
        "grade stored results with today's checks and write the reports again",
        "It reads our results and those of LibreChat's harness, needs no cassette or key, and "
        "leaves the file as it is. Gates are left to pytest.",
    )
    rescore.add_argument(
        "file", nargs="?", type=Path, metavar="FILE", help="default: the newest in results/"
    )
    rescore.add_argument("--against", metavar="NAME", help="the variant to compare the others with")

    rescore.add_argument("-v", "--verbose", action="store_true", help="print every flag's column")

    prune = verb(
        "prune",
        "prune",
        "delete the cassettes of variants and cases that have left the suite",
        "It also removes their limits. It keeps the cassettes of other models.",
    )
    prune.add_argument("--model", metavar="NAME", help="default: the suite's")
    prune.add_argument("--dry", action="store_true", help="list them, and delete nothing")
    prune.add_argument("--samples", type=positive, metavar="N", help="also delete samples past N")
    prune.add_argument(
        "--variants", type=comma_separated, metavar="A,B", help="whose samples. Default: all"
    )

    verb(
        "mend",
        "mend",
        "mask private values that the judge found, and resolve merge conflicts in judgements",
        "It deletes the cassettes and results that hold such a value. It calls no model.",
    )

    verb(
        "schemas",
        "schemas",
        "write the JSON Schemas for editors again",
        "Run it after an upgrade. They go to schemas/ beside suite.yaml.",
    )
    return parser
