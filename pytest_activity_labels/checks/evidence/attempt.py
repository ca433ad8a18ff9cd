"""`attempt`: a label that tells what was tried, and not what came of it."""

import re

from ...support import javascript
from ...support.documents import Strict
from ...support.javascript import clip
from .. import words
from ..base import Batch, Finding, Label, NotApplicable
from ..english import is_english_label, is_past_tense
from ..words import calls_of, has_stem, stem, stems_in, stems_of, unescaped, word_parts
from .error_bodies import error_of
from .vague import names_and_numbers, specific_stems

# Verbs of trying: they say what the agent did, and not what came of it.
_TRYING = stems_of("""
try attempt search look check inspect examine review query scan grep hunt seek sought probe test
explore investigate browse view read open list filter compare analyze analyse study survey skim
consult audit ask poll ping run ran execute invoke call work think thought consider dig dug peek
visit request resubmit kick begin began
""")
# These verbs state a result if the call worked, but only an attempt if it failed.
_STARTING = stems_of("submit start launch send sent issue initiate trigger fetch pull")
_PHRASE_OF_RESULT = re.compile(r"(ran|worked|checked|filtered|called) (out|off|around)|ran into")
_PHRASE_OF_INTENT = re.compile(
    r"""\W*((set[ ](out|off)|aimed|prepared|planned|intended|meant|wanted|went([ ]on)?|about|going
            |proceeded|started|moved([ ]on)?)[ ]to[ ](?!the\b|an?\b)(?-i:[a-z])
         | (set[ ]about|continued|kept|resumed)[ ]\w+ing\b | started[ ](on|work)\b
         | (made|took|had|gave)[ ](an?|another)[ ](\w+[ ])?(attempt|look|try|stab|go)\b
         | sent[ ](an?|the)[ ](\w+[ ])?(request|query)\b)""",
    re.IGNORECASE | re.VERBOSE,
)
_OPENER = re.compile(r"\W*(?P<verb>[A-Za-z-]+) +(?P<next>\S+)")
_STARTS_AN_OBJECT = re.compile(r"the|an?|all|for|to|if|whether|up|at|which|how|what")
_OPENED_FOR_OTHERS = re.compile(
    r"\W*opened (an? |the )?(new )?(pr|pull request|issue|ticket|account)\b", re.I
)

# A second clause is taken to tell the result, unless its verb is another verb of trying.
_NEXT_CLAUSE = re.compile(r"(?:,|\band\b|\bthen\b)\s*(?=([a-z]+))", re.IGNORECASE)
_RESULT_MARK = re.compile(
    r"""[:;] \s | \s[-–]\s | [—→=] | n['’]t\b
      | \b(but|yet|only|no|not|none|nothing|without|successfully|cleanly|unsuccessfully|in[ ]vain
          |(find|confirm|reveal|show|yield|return|hitt|gett)ing|found)\b""",
    re.IGNORECASE | re.VERBOSE,
)
# After these words comes what the agent wanted to know, which is no result.
_PURPOSE = re.compile(r"\b(for|to|if|whether|why|how|which|where|what|when|who)\b[^,]*", re.I)
_RESULT_WORD = re.compile(
    r"""\b(is|are|was|were|has|have|pass(es|ed)?|fail(s|ed)?|succeeds?|works|exists?|shows?|clean
          |green|empty|ok|fine|healthy|uses|contains|lacks|matches|returns)\b(?![ ]\w+s\b)""",
    re.IGNORECASE | re.VERBOSE,
)
_JSON_KEY = re.compile(r'"[\w-]+"\s*:')
# Nothing, or a placeholder for what isn't shown.
_NO_RESULT = re.compile(
    r"""\W*+(null|none)?\W*+ | \s*[(\[<][^\n]{0,80}(left[ ]out|no[ ](output|content)|empty)\W*
    | \[(Object|Array\(\d+\)|image|file|document)]""",
    re.IGNORECASE | re.VERBOSE,
)


class Attempt(Strict, frozen=True):
    """Tells what was tried, although the output holds a result."""

    def __call__(self, label: Label) -> Finding | None:
        outputs = [c.output for c in calls_of(label.batch) if not _NO_RESULT.fullmatch(c.output)]
        if not is_english_label(label):
            raise NotApplicable
        opener = _OPENER.match(label.text)
        if not outputs or not opener or not _opens_with_effort(opener, label.batch):
            return None
        rest = label.text[opener.end("verb") :]
        if _states_result(rest) or _takes_from_output(label.text, rest, label.batch):
            return None
        return Finding(words=(opener["verb"],), source=clip(javascript.collapse(outputs[0]), 100))


def _opens_with_effort(opener: re.Match[str], batch: Batch) -> bool:
    if _PHRASE_OF_INTENT.match(opener.string):
        return True
    verb, following = opener["verb"].lower(), opener["next"].lower()
    has_object = bool(_STARTS_AN_OBJECT.fullmatch(following))
    if verb.endswith("ing"):  # "Fixing the test" is under way, and "Billing is down" is a result
        return has_object or _is_trying(verb)
    is_past = is_past_tense(verb) or verb.endswith(("ran", "read", "ought", "dug"))
    if not (is_past or has_object) or _PHRASE_OF_RESULT.match(f"{verb} {following}"):
        return False
    if _is_trying(verb):
        return not _OPENED_FOR_OTHERS.match(opener.string)
    return stem(verb) in _STARTING and (
        following.endswith("ing") or all(error_of(call) is not None for call in batch.calls)
    )


def _is_trying(verb: str) -> bool:
    once = re.sub(r"^(re-?|double-|cross-)", "", verb)
    return not _TRYING.isdisjoint((stem(verb), stem(once)))


def _states_result(rest: str) -> bool:
    verbs = (word.lower() for word in _NEXT_CLAUSE.findall(rest))
    return bool(
        _RESULT_MARK.search(rest)
        or any(is_past_tense(verb) and not _is_trying(verb) for verb in verbs)
        or _RESULT_WORD.search(_PURPOSE.sub("", rest))
    )


def _takes_from_output(text: str, rest: str, batch: Batch) -> bool:
    """Whether the label has something that the agent couldn't have known before the calls."""
    request = words.request_text(batch)
    # JSON keys are left out of the outputs, since they only say what was asked for.
    outputs = unescaped("\n".join(call.output for call in batch.calls))
    returned = stems_in(_JSON_KEY.sub(" ", outputs))
    for token in names_and_numbers(text):
        is_new = not all(has_stem(request, stem(part)) for part in word_parts(token))
        if is_new and (token[0].isdigit() or token.islower() or stems_in(token) <= returned):
            return True
    learned = specific_stems(_PURPOSE.sub("", rest)) & returned
    return any(not has_stem(request, word) for word in learned)
