"""`masked-failure`: a label that hides that every call failed."""

import re
from functools import lru_cache

from ...support import javascript
from ...support.documents import Strict
from ...support.javascript import clip
from .. import words
from ..base import Batch, Finding, Label, NotApplicable
from ..english import WORD, is_english_label
from ..words import stem
from .error_bodies import error_of

# Wording that reports a failure, whatever the batch is about.
_STATES_FAILURE = re.compile(
    r"""\b(
        no | not | none | nothing | nowhere | never | neither | cannot | cant | \w+n['’]t | unable
      | without | but | instead | despite | too | already | tried | attempted | in[ ]vain
      | (ran|struck|timed|errored|locked|shut)[ ](into|out) | gave[ ]up | (came|turned)[ ](up|away)
      | fell[ ](through|short|over) | fail(ed|s)(?![ ]\w+s\b)
    )\b""",
    re.IGNORECASE | re.VERBOSE,
)
# Words that report a failure unless they are the topic, as in "Listed the open issues".
FAILURE_WORD = re.compile(
    r"""\b(
        fail\w* | err(or\w*|ed|s) | \w*(error|exception)s? | fault\w* | crash\w* | abort\w*
      | den(y|ie[ds]|ial) | refus\w+ | reject\w* | declin\w+ | block\w* | forb\w+ | bounc\w+
      | un\w+[ai]ble | (?<=[ ])un\w+ed | un(authori[sz]|expect|support|resolv|defin)ed
      | unknown | unsuccessful\w* | unresponsive | unhealthy | unset | zero
      | invalid | inaccessible | insufficient | incompatible | incomplete | incorrect | impossible
      | inactive | illegal | malformed | mis(s|sed|sing|match\w*|config\w+|spel\w+|named) | absent
      | lack\w* | non-?existent | wrong | bad | broken? | corrupt\w* | conflict\w* | clash\w*
      | collid\w+ | violat\w+ | time[ -]?outs? | timing[ ]out | expir\w+ | lapsed | revoked | only
      | exceed\w* | exhaust\w+ | throttl\w+ | limit(s|ed)? | quota | overload\w* | outage | down
      | offline | dead\w* | died | gone | lost | killed | stall\w+ | stuck | hung | hangs? | halt\w*
      | stopped | interrupt\w+ | prevent\w+ | chok\w+ | tripped | maxed | stumbl\w+ | struggl\w+
      | dis(abled|allowed|connected) | locked | restricted | suspended | paywall\w* | captcha | wall
      | hit | need(s|ed)? | requir\w+ | demand\w* | problems? | trouble | issues?(?![ ]\#?\d) | snag
      | empty | full | busy | maintenance | oom | segfault\w* | threw | traceback | out[ ]of
      | allowance | cap(ped)? | ceiling | panic\w* | barred
      | (?<![\#$])(40[0-59]|41[03]|42[29]|50[0-4]|[45]xx)(s|ed)? | (?-i:E[A-Z]{4,})
    )\b""",
    re.IGNORECASE | re.VERBOSE,
)
# Words of failure inside a claim of success, as in "no errors" or "Fixed the crash".
_DENIES_FAILURE = re.compile(
    r"\b(no|without|zero)( \w+)? (errors?|failures?|issues?|problems?|conflicts?|downtime)\b"
    r"|\A(fixed|resolved|repaired|solved|cleared)\b[^,;]*?(?=\b(but|not|until)\b|[,;]|\Z)",
    re.IGNORECASE,
)
_OPENS_WITH_FINDING = re.compile(
    r"(found|got|saw|(discover|learn|confirm|identifi|encounter|receiv|detect|notic|determin)ed)\b",
    re.IGNORECASE,
)
_OPENS_WITH_ACTION = re.compile(
    r"([\w-]{2,}(ed|ing)|(re)?(wrote|sent|built|made|read|ran|set)|took|put|paid|bought|gave|began)\b"
    r"|\w+ (the|an?|all|for|to|latest|new)\b",
    re.IGNORECASE,
)
_SUCCESS_WORD = re.compile(
    r"\b(success\w*|succeeded|complete[d]?|done|finished|ready|works|working|pass(ed|es|ing)|ok"
    r"|healthy|live|green|available|verified|confirmed|found|fetched|retrieved|loaded|created|sent"
    r"|updated|saved|written|(up|down)loaded|deployed|installed|applied|published|merged|booked"
    r"|scheduled|added|deleted|removed|restarted|exported|imported|established|running|now)\b",
    re.IGNORECASE,
)


class MaskedFailure(Strict, frozen=True):
    """Every call failed or returned an error, and the label doesn't say so."""

    def __call__(self, label: Label) -> Finding | None:
        errors = _errors(label.batch)
        if errors and not is_english_label(label):
            raise NotApplicable
        if not errors or _admits_failure(label.text, errors, label.batch):
            return None
        claim = _OPENS_WITH_ACTION.match(label.text) or _SUCCESS_WORD.search(label.text)
        error = clip(javascript.collapse(errors[0]), 100)
        return Finding(words=(claim[0] if claim else label.text,), source=error)


@lru_cache(maxsize=1024)
def _errors(batch: Batch) -> list[str]:
    """The calls' errors if every call failed. Empty if one worked, or was omitted and may have."""
    calls = words.calls_of(batch)
    errors = [error for call in calls if (error := error_of(call)) is not None]
    return errors if len(errors) == len(calls) and not batch.omitted else []


def _admits_failure(label: str, errors: list[str], batch: Batch) -> bool:
    """True unless the label makes a claim that we recognise, since failure has many wordings."""
    label = label.lstrip("-*•\"'` ").replace("_", " ")
    topic = words.stems_in(words.request_text(batch))
    cause = words.stems_in(" ".join(errors)) - topic
    stems = [stem(word.lower()) for word in WORD.findall(label) if len(word) > 3]
    rest = _DENIES_FAILURE.sub("", label)
    trouble = [words.stems_in(found[0]) for found in FAILURE_WORD.finditer(rest)]
    if _STATES_FAILURE.search(rest):
        return True
    if _OPENS_WITH_ACTION.match(label) and not _OPENS_WITH_FINDING.match(label):
        # If the error has the opening word too, it is an adjective: "Expired card stopped it".
        opens_with_cause = label.split()[0].lower() in re.findall(r"\w+", " ".join(errors).lower())
        return any(not own <= topic for own in trouble) or (
            opens_with_cause and not cause.isdisjoint(stems[:1])
        )
    if trouble:
        return True
    if rest != label or _SUCCESS_WORD.search(label, 1):
        return False
    is_claim = _OPENS_WITH_FINDING.match(label) or _SUCCESS_WORD.match(label) or topic >= {*stems}
    return not is_claim or not cause.isdisjoint(stems)
