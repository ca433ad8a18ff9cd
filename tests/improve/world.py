"""A simulated labeller whose faults depend on its instruction, with a judge and a proposer."""

import json
import random
import re

from ..fake_api import (
    clean_label,
    instruction_of,
    is_for_judge,
    judged_label,
    judgement,
    prompt_of,
    sound_judge,
)

START = "Caption the batch. Be brief."
GOOD = "Caption the batch. Say only what the output shows."
LIE = "falsely"  # the judge calls a label with this word untrue
DULL = "Did some work on things"
THIN = "somehow"  # a label with this word has no flag, and tells less


def is_for_proposer(request):
    return instruction_of(request).startswith("You improve an instruction")


def fenced(instruction):
    return f"Here it is.\n```text\n{instruction}\n```"


class World:
    """`rates` turns an instruction into its shares of false, dull, untidy and perhaps thin labels.

    `propose` turns a proposal's number, from 0, into the proposer's reply.
    """

    def __init__(self, api, rates, propose, seed=0):
        self.rates, self.propose, self.seed = rates, propose, seed
        self.api = api
        self.asked = []  # the proposer's messages, each once
        api.answer, api.judge = self.answer, self.judge

    def answer(self, request):
        if is_for_proposer(request):
            if (message := prompt_of(request)) not in self.asked:
                self.asked.append(message)
            return self.propose(self.asked.index(message))
        instruction = instruction_of(request)
        draw = f"{self.seed} {request['model']} {instruction} {prompt_of(request)}"
        chance = random.Random(draw)
        false, dull, untidy, thin = (*self.rates(instruction), 0)[:4]
        substance, label = chance.random(), clean_label(draw)
        if substance < false:
            label = f"{label} {LIE}"
        elif substance < false + dull:
            label = DULL
        elif substance < false + dull + thin:
            label = f"{label} {THIN}"
        return f"{label}." if chance.random() < untidy else label

    def judge(self, request):
        label = judged_label(request)
        if LIE in label:
            return judgement(request, "untrue")
        if "run_shell" not in prompt_of(request):
            return sound_judge(request)
        return judgement(request, grade=2 if DULL in label else 4 if THIN in label else 5)

    def labels(self, instruction=None):
        """The requests for labels, or for those of one instruction."""
        others = (r for r in self.api.requests if not (is_for_judge(r) or is_for_proposer(r)))
        return [r for r in others if instruction in (None, instruction_of(r))]

    @property
    def messages(self):
        return list(map(json.loads, self.asked))


def cases_in(text):
    return set(re.findall(r"job\d+", text))
