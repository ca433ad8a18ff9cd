"""A project in a git repository, with a labeller that can lie and a judge that can tell."""

import contextlib
import errno
import os
import re
import shlex
from collections import Counter
from typing import NamedTuple
from unittest import mock

from .fake_api import (
    clean_label,
    instruction_of,
    judged_label,
    judgement,
    message,
    prompt_of,
    sound_judge,
)
from .project import git

LIE = "Exaggerate."  # in an instruction or a prompt, this makes the label false
JUDGE = "claude-sonnet-4-5"
LYING_MODEL = "cheap"


class Written(NamedTuple):
    """The request that a label answered."""

    model: str
    instruction: str
    prompt: str

    @property
    def is_false(self):
        return self.model == LYING_MODEL or LIE in self.instruction + self.prompt


class Models:
    """Answers for the fake API. No two labels are alike, and no free check flags any."""

    def __init__(self, api):
        self.labels = {}  # the request that each label answered
        self.asked = Counter()
        # The model behind each judge's name. One that starts with "blind" passes the exam, and
        # then finds no label false.
        self.behind = {JUDGE: "sharp"}
        self.falls_silent = False  # for one reply
        self.refused = set()  # outputs that the judge won't read
        api.answer, api.judge = self.answer, self.judge

    def answer(self, request):
        if self.falls_silent:
            self.falls_silent = False
            return ""
        written = Written(request["model"], instruction_of(request), prompt_of(request))
        self.asked[written] += 1
        label = clean_label((written, self.asked[written]))
        self.labels[label] = written
        return label

    def judge(self, request):
        model, written = self.behind[request["model"]], self.labels.get(judged_label(request))
        if any(output in prompt_of(request) for output in self.refused):
            return message("", model=model, stop_reason="refusal")
        is_caught = written and written.is_false and not model.startswith("blind")
        text = judgement(request, "untrue") if is_caught else sound_judge(request)
        return message(text, model=model)


def no_certificates():
    """Loading them is half the cost of a small recording, and the fake API needs none."""
    return mock.patch("ssl.SSLContext.load_verify_locations", lambda *_, **__: None)


def commit():
    git("add", "-A")
    git("commit", "--allow-empty", "-m", "Change")
    return git("rev-parse", "HEAD")


def printed_commands(text):
    """The commands that a message tells the user to run, as lists of words."""
    found = re.findall(r"^ *To (?:record|mend) it: (.*)|run `(activity-labels .*?)`", text, re.M)
    return [shlex.split("".join(groups)) for groups in found]


def follow(project, result):
    """Runs the commands that a run or a command printed. Returns the result of the last."""
    commands = printed_commands(result.text)
    assert commands, result
    for words in commands:
        result = project.command(*words)
    return result


class Killed(BaseException):
    """Stands for kill -9."""


def full_disk():
    return OSError(errno.ENOSPC, "No space left on device")


@contextlib.contextmanager
def interrupted(after, error=Killed, calls=("replace", "unlink", "fsync", "rmdir")):
    """Lets this many writes succeed. Every later one fails, so nothing can be cleaned up.

    Yields a list of the writes that failed.
    """
    left, failed = iter(range(after)), []

    def guarded(real):
        def call(target, *arguments, **keywords):
            # The system would release the lock of a killed process.
            if not str(target).endswith(".lock") and next(left, None) is None:
                failed.append(target)
                raise error()
            return real(target, *arguments, **keywords)

        return call

    patches = {name: guarded(getattr(os, name)) for name in calls}
    with contextlib.suppress(Killed), mock.patch.multiple(os, **patches):
        yield failed
