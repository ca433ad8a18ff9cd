"""Whether a text is in English, the only language that the checks of wording know.

A statistical detector is slow to load and unsure of short texts. So this weighs signs of English
against signs of other languages, and assumes English where it finds neither.
"""

import re
import unicodedata
from functools import lru_cache

import regex

from .base import Label
from .words import UNSPACED, agent_texts

WORD = re.compile(r"(?<![\w/.@-])[^\W\d_]+(?![\w/@]|\.\w)")  # not part of a path or identifier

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
VERBS = frozenset(_VERBS.split())

_PAST_TENSES = """
found got ran wrote read sent built made took saw set kept left lost held hit bought sold paid grew
fell rose cut split began brought caught chose gave
"""
_ENGLISH_WORDS = """
the and with from this that these those its it are were be been has have not but now only both each
of at by into after before about up out than still new old latest last next first shown written done
ready empty available successful successfully success complete healthy passing missing rows files
lines users items results days hours weeks months years seconds let ll you your what why which how
there should can
"""
_ALSO_IN_OTHER_LANGUAGES = "is to for on all over under full free in was we my"

_FOREIGN_WORDS = """
der das dem ein eine einen und nicht kein keine mit von auf aus bei beim nach wurde wurden ist sind
zu zur zum konnte wegen fehler ich alle zwei drei neu neue jetzt
una por que fue sobre tres archivo archivos errores hay
le les des une pas sur dans avec deux trois aucun aucune je sont fichier fichiers erreur erreurs
di della dei delle nel nella sul dalla il che alla tutti tre errore errori nessun
ao uma foi pelo pela nenhum dois erro erros arquivo arquivos vou
het een niet geen voor naar ik zijn twee drie bij uit
och att inte av ikke og ved kunne kunde jag jeg ett nie dla brak bir ile iki
yang tidak ke dari gagal untuk dengan pada oleh sudah semua berhasil saya
"""
_ALSO_IN_ENGLISH = """
de la el en un al del con sin se para du et au aux est pour non da dos na em com um sem su van op
met den die im til med ve dan los las todos jest
"""
# Endings and spellings of German, then Spanish and Portuguese, Italian and Dutch, and others.
_FOREIGN_FORM = re.compile(
    r"""\w{3,}(
        ung(en)? | iert(e|en)? | lich(e[nrs]?)? | keit | reich | schlagen
      | [ai]d[oa]s? | [ai]ndo | aron | ieron | ciones | mientos? | mentos? | ou
      | [aiu]t[oi] | [zs]ion[ei] | eerd | lijke? | heid | ingen
      | ades | [kr]ade | owan[oaey] | [iz]ono | kan | nya | ildi | undu
    ) | ge(?!ne|o|t|st[au]|ar)\w{3,}(t|d|en) | \w*(cz|rz|szy|ijk)\w+""",
    re.VERBOSE,
)
_ONLY_LOOK_FOREIGN = """
café cafés résumé résumés naïve façade cliché fiancé fiancée entrée décor avocado tornado florida
colorado armada tomato potato graffiti spaghetti memento nintendo orlando commando caribou samsung
unsung upgrades downgrades cascades decades facades grenades upgrade downgrade czech canada
gevent vulkan
"""
_ENGLISH_FORM = re.compile(r"\w{3,}(ed|ly|ness)|\w*(tch|ough|ght)\w*")
_QUOTATION = re.compile(r"""(?<!\w)(["“„«「`][^"“”«»「」`]*["”“»」`]|['‘][^'‘’]*['’](?!\w))""")
_OTHER_SCRIPT = regex.compile(rf"(?V1){UNSPACED}{{1,2}}|[[\p{{L}}\p{{M}}]--\p{{Latin}}]{{2,}}")


def _inflected(verb: str) -> list[str]:
    return [f"{verb}s", f"{verb.removesuffix('e')}ing", f"{verb}{verb[-1]}ing"]


PAST_TENSES = frozenset(_PAST_TENSES.split())
# A positive weight is a sign of English, and a negative one of another language.
# Other languages borrow the bare verbs ("update", "build"), so those weigh half.
_WEIGHTS = {
    **dict.fromkeys([*VERBS, *_ALSO_IN_OTHER_LANGUAGES.split()], 0.5),
    **dict.fromkeys([form for verb in VERBS for form in _inflected(verb)], 1),
    **dict.fromkeys([*PAST_TENSES, *_ENGLISH_WORDS.split()], 1),
    **dict.fromkeys(_FOREIGN_WORDS.split(), -1.25),
    **dict.fromkeys(_ALSO_IN_ENGLISH.split(), -0.5),
    **dict.fromkeys(_ONLY_LOOK_FOREIGN.split(), 0),
}


def is_english(text: str) -> bool:
    """True unless there is evidence against it."""
    return _evidence_of_english(text) > -0.75  # one ambiguous word, such as "de", isn't enough


def is_surely_english(text: str) -> bool:
    return _evidence_of_english(text) >= 1


def is_english_label(label: Label) -> bool:
    """If the label is too short to tell, the agent's text decides, or else the previous label."""
    if is_surely_english(label.text):
        return True
    said = agent_texts(label.known_batch) if label.known_batch else ()
    return all(map(is_english, (label.text, *(said or label.earlier[-1:]))))


def is_past_tense(word: str) -> bool:
    """Whether a lower-case word looks like an English verb in the past tense."""
    return word in PAST_TENSES or (len(word) > 3 and word.endswith("ed") and word[-3] != "e")


def without_quotations(text: str) -> str:
    """The text without its quoted parts, or the whole text if no word would be left."""
    rest = _QUOTATION.sub(" ", text)
    return rest if WORD.search(rest) else text


@lru_cache(maxsize=4096)  # several checks ask about the same label and agent text
def _evidence_of_english(text: str) -> float:
    """Positive for English, and negative for another language. One clear word counts about 1."""
    text, evidence = without_quotations(text), 0.0
    if not text.isascii():
        text, count = _OTHER_SCRIPT.subn(" ", unicodedata.normalize("NFC", text))
        evidence -= 1.25 * count
    capitals_mark_names = not text.istitle() and not text.isupper()
    for index, word in enumerate(WORD.findall(text)):
        lowered = word.lower()
        weight = _WEIGHTS[lowered] if lowered in _WEIGHTS else _weight_of_form(lowered)
        if index == 0 and weight > 0 and is_past_tense(lowered):
            weight = 3  # whatever follows "Found" is the object of an English sentence
        elif weight < 0 and capitals_mark_names and word[0].isupper():
            # A capital may mark a name, such as Zürich or MIT, or a German noun.
            if word.isupper():
                weight = 0
            elif index > 0:
                weight = max(weight, -0.25)
        evidence += weight
    return evidence


def _weight_of_form(word: str) -> float:
    if word.isascii():
        if _ENGLISH_FORM.fullmatch(word):
            return 1
        return -1 if _FOREIGN_FORM.fullmatch(word) else 0
    return 0 if word.startswith(("µ", "μ")) else -1.25  # µs is a unit
