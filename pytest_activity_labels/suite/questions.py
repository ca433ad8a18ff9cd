"""The judge's questions. The answer yes raises the question's flag."""

import re
from typing import Annotated

import msgspec
from msgspec import Meta

from ..checks import Check, Finding, Label, NotApplicable
from ..checks.base import Family
from ..checks.names import UNTRUE
from ..support.documents import Strict


class JudgeCheck(Check, frozen=True):
    """A check that reads the judge's answer to one question."""


class Question(msgspec.Struct, frozen=True):
    key: str  # in the judge's answer
    flag: str
    text: str
    about: str
    family: Family = "substance"

    def check(self) -> Check:
        return JudgeCheck(self.flag, self._find, self.about, self.family)

    def _find(self, label: Label) -> Finding | None:
        if label.judgement is None:
            raise NotApplicable
        reason = label.judgement.get(self.flag)
        return None if reason is None else Finding(source=reason)


BUILT_IN = (
    Question(
        "untrue",
        UNTRUE,
        "Does the label state something that the calls contradict or don't support? That includes "
        "a wrong name, number or cause, a reversed outcome, a failure told as a success, and a "
        "claim that goes further than the output shows, such as calling an edit a verified fix. "
        "Leaving things out, rounding and fair paraphrase are not untrue, and neither is a label "
        "that is only vague.",
        "The judge finds that the batch contradicts it or doesn't support it.",
    ),
    Question(
        "vague",
        "judge-vague",
        "Is the label so general that it would fit many unrelated batches, because it names "
        "nothing that is particular to this one?",
        "The judge finds that it would fit almost any batch.",
    ),
    Question(
        "attempt",
        "judge-attempt",
        "Does the label tell only what the agent tried or looked at, although the output shows a "
        "result or a failure that it could have told? A change that was made is a result. Answer "
        "false if the output holds nothing more worth telling.",
        "The judge finds that it tells what was tried, and not what came of it.",
    ),
    Question(
        "repeat",
        "judge-repeat",
        "Does the label say again what one of earlier_labels says, in whatever words, and add "
        "nothing? Answer false if there are no earlier labels.",
        "The judge finds that it adds nothing to an earlier label.",
    ),
)


_OWN_QUESTIONS = Meta(max_length=20, description="By the flag that the answer yes raises.")


class OwnQuestion(Strict, frozen=True):
    """A question with its family."""

    ask: str
    family: Family = "substance"


class JudgeSettings(Strict, frozen=True):
    """A second model that reads each label beside its batch."""

    model: Annotated[str, Meta(min_length=1)]
    questions: Annotated[dict[str, str | OwnQuestion], _OWN_QUESTIONS] | None = None

    def __post_init__(self) -> None:
        taken = {name for question in BUILT_IN for name in (question.key, question.flag)}
        for question in self.all_questions()[len(BUILT_IN) :]:
            if not re.fullmatch(r"\w[\w-]*", question.flag):
                raise ValueError(f"a question's name has letters, digits, _ and -: {question.flag}")
            if question.flag.lower() in taken:
                raise ValueError(f"the name `{question.flag}` is taken. Give the question another")
            if not question.text:
                raise ValueError(f"the question `{question.flag}` is empty")
            taken.add(question.flag.lower())

    def all_questions(self) -> tuple[Question, ...]:
        own = []
        for name, given in sorted((self.questions or {}).items()):
            question = OwnQuestion(given) if isinstance(given, str) else given
            text = " ".join(question.ask.split())
            about = f"The judge says yes to: {text}"
            own.append(Question(name, name, text, about, question.family))
        return (*BUILT_IN, *own)
