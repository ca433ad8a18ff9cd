"""Whether a label is in English, the one language whose wording the checks know.

A label is too short for a statistical detector, so words that only one side has are counted.
"""

import re
from functools import lru_cache

WORD = re.compile(r"(?<![\w/.@-])[^\W\d_]+(?![\w/@]|\.\w)")  # not part of a name

_VERBS = """
add apply archive ask assign attach begin book bring build buy calculate call cancel catch change
check choose clean clear clone close collect compare compile compute confirm connect convert copy
count create delete deploy do draft drop edit enable execute extract fail fetch fill find finish
fix gather generate get give grab grant grow hold insert inspect invite keep know launch leave load
locate look lose make measure move need open pass pay publish pull push put query raise reach read
receive remove rename replace request resolve restart retrieve return review rotate run save
schedule search see sell send share show submit summarize sync take tell trace try update upload
use verify wait work write
"""
_ENGLISH = """
the and with from this that these those its it is are were be been has have not but now only all
both each of to for at on by into after before about over under up out per than still new old
latest last next first found got ran wrote read sent built made took saw set kept left lost held
hit bought sold paid grew fell rose cut split began brought caught chose gave shown written done
ready full free empty available successful successfully success complete healthy passing rows
files lines users items results days hours weeks months years seconds
"""
_FOREIGN = """
der das den dem ein eine einen und nicht kein keine mit von für auf aus bei nach wurde wurden ist
sind zu zur zum im konnte wegen fehler el la los las una del por para con que se en sin fue le les
des du une et pas sur dans avec pour au aux est de di della il non che alla da dos na ao em com um
uma foi sem het een van niet geen voor naar och att inte av ikke og til ved med kunne kunde nie
jest się na ve bir ile yang tidak dan ke dari gagal
"""


def _forms(verb: str) -> list[str]:
    stem = verb.removesuffix("e")
    return [verb, f"{verb}s", f"{stem}ing", f"{verb}{verb[-1]}ing"]


_OURS = frozenset([*_ENGLISH.split(), *(form for verb in _VERBS.split() for form in _forms(verb))])
_THEIRS = frozenset(_FOREIGN.split())


def is_english(label: str) -> bool:
    return _balance(label) > 0


def is_foreign(label: str) -> bool:
    """A label may be neither."""
    return _balance(label) < 0


@lru_cache(maxsize=4096)
def _balance(label: str) -> int:
    balance = int(bool(re.match(r"\w+ing an? ", label)))
    for index, word in enumerate(WORD.findall(label)):
        lowered = word.lower()
        if lowered in _THEIRS or not word.isascii():
            is_name = index > 0 and word[0].isupper() and not label.istitle()
            balance -= not is_name
        else:
            balance += lowered in _OURS or (len(word) > 4 and lowered.endswith("ed"))
    return balance
