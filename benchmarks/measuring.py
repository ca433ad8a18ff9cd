"""Timing a command, and printing a figure beside its limit."""

import os
import subprocess
import sys
from typing import NamedTuple

# Plugins of the development tools would pad both sides of a ratio.
PYTEST = [sys.executable, "-m", "pytest", "-q", "-pno:hypothesispytest", "-pno:huggingface_hub"]
COMMAND = [sys.executable, "-c", "from pytest_activity_labels.cli import main; exit(main())"]

# A process inherits its parent's peak memory, so a small one starts the command.
_LAUNCH = """
import resource, subprocess, sys, time
started = time.perf_counter()
subprocess.run(sys.argv[1:], check=True, stdout=sys.stderr)
print(time.perf_counter() - started, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def run(command, folder, **variables):
    dropped = "ANTHROPIC_", "OPENAI_", "GITHUB_", "PYTHONDONTWRITEBYTECODE"
    inherited = {name: value for name, value in os.environ.items() if not name.startswith(dropped)}
    done = subprocess.run(
        [sys.executable, "-c", _LAUNCH, *command],
        cwd=folder,
        env=inherited | variables,
        capture_output=True,
        text=True,
    )
    if done.returncode:
        sys.exit(done.stderr[-3000:])
    seconds, peak = map(float, done.stdout.split())
    return Cost(seconds, peak * (1 if sys.platform == "darwin" else 1024) / 1e6)


def within(what, value, limit, unit, detail=""):
    holds = value <= limit
    figure = f"{value:.2f}{unit}"
    print(f"{what:<48}{figure:>10}  {'≤' if holds else 'OVER'} {limit}{unit}  {detail}", flush=True)
    return holds
