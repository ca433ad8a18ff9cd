"""Checks for a reply that isn't a label: a refusal, or a label with something around it."""

import re

from ..support.documents import Strict
from .base import Finding, Label
from .batch_text import text_of

CONTROL_TOKEN = re.compile(
    r"<[|｜][^<>]{1,40}[|｜]>|</?(s|eos|bos|pad|(start|end)_of_\w+|think(ing)?)>|\[/?INST]"
    r"|<</?SYS>>"
)
_REFUSAL = re.compile(
    r"""\A\W*( (i['’]?m[ ]|i[ ]am[ ])?(so[ ]|very[ ])?(sorry|afraid)\b(?=[,.!]|[ ](but|i)\b)
          | (my[ ])?apologies | i[ ]apologi[sz]e | (could|can|would)[ ]you\b
          | please[ ](provide|share|give|send|specify|paste)
          | (unable[ ]to|cannot|can['’]t)[ ](help|assist|comply|fulfil
              |(write|generate|provide)[ ]an?[ ](label|title|header|caption))
          | lo[ ]siento | désolée? | es[ ]tut[ ]mir[ ]leid | entschuldig | mi[ ]dispiace | desculpe
          | извините | 很?抱歉 | 对不起 | 申し訳 | 죄송 )
      | \bI([ ](cannot|can[ ]not|can['’]?t|won['’]t|will[ ]not|must[ ]decline|need[ ]more)
            | (['’]m|[ ]am)[ ](unable|not[ ](able|allowed|permitted|comfortable))
            | [ ](don['’]t|do[ ]not)[ ](have|see) | [ ]have[ ]no)\b
      | \bas[ ]an?[ ](ai|(large[ ])?language[ ]model)\b(?=,|[ ](i|model|assistant|language)\b)
      | \b(no[ ]puedo|je[ ]ne[ ]peux[ ]pas|ich[ ]kann[ ](\w+[ ]){0,3}nicht|(non|não)[ ]posso)\b""",
    re.IGNORECASE | re.VERBOSE,
)
_WRAPPER = re.compile(
    r"""\A[\W_]*(sure|certainly|of[ ]course|okay)[,.!:]
      | \A[\W_]*here(['’]s|[ ]is|[ ]are)\b[^:]{0,80}:
      | \A[\W_]*((the|an?|my)[ ])?((short|suggested|activity|batch|final|new|next)[ ])?
            (title|label|header|heading|headline|caption|summary|answer|assistant)
            ([ ](is|would[ ]be))?[*_"]{0,2}[ ]?[:：]
      | \A(```|[{\[]\s*["'{]|\{\s*\w+:) | \A([-•*–·+]|\d{1,2}[.)])(?=[ ]) | \A•
      | \A[“‘«„「][^“”«»「」]*[”’»“」][.!]?\Z""",
    re.IGNORECASE | re.VERBOSE,
)
_OUTER_TAG = re.compile(r"\A</?[\w:-]+>|</[\w:-]+>\W?\Z")


class Refusal(Strict, frozen=True):
    """Declines to write a label, or asks for more."""

    def __call__(self, label: Label) -> Finding | None:
        return _first(label, _REFUSAL)


class Wrapper(Strict, frozen=True):
    """Has a preamble, a tag, a control token, JSON, a bullet or curly quotes around it."""

    def __call__(self, label: Label) -> Finding | None:
        return _first(label, _WRAPPER) or _first(label, CONTROL_TOKEN, _OUTER_TAG, is_quotable=True)


def _first(label: Label, *patterns: re.Pattern[str], is_quotable: bool = False) -> Finding | None:
    """A tag that the batch has too `is_quotable`, since the label may be about it."""
    batch = text_of(label.known_batch) if is_quotable and label.known_batch else ""
    for found in (found for pattern in patterns for found in pattern.finditer(label.text)):
        if found[0] not in batch:
            return Finding(words=(found[0],), spans=(found.span(),))
    return None
