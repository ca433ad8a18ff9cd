"""Finds known secrets: those in a provider's format, and those whose name or place says so."""

import re
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from .fields import NamedValue, snake_case
from .places import CODE_KINDS, secret_places
from .tokens import NEVER_SECRET, OPEN_KEY, PASSWORD, is_location, looks_random, noise

if TYPE_CHECKING:
    from kingfisher_sdk import Scanner

# A value under one of these names is a secret, even if it is an ordinary word.
_SURE_NAME = re.compile(
    rf"({PASSWORD}|(?<=[a-z]_)(pwd?|pass)|secret(_string|_key_base)?|mnemonic|(seed|recovery)_phrase"
    r"|(require|store|key)pass|masterauth|key_content|schlüsselinhalt"
    r"|(root|bind)pw|(?<![a-z])(psk|pin|otp|cv[vc])"
    r"|(api|access|private|secret|signing|encryption|master)_?keys?"
    rf"|(?<![a-z])({CODE_KINDS})_codes?|(security|secret)_answer"
    r"|(access|auth|api|refresh|bearer|session)_?token)"
    r"(_(\d+|prod\w*|dev|test|staging|old|new|confirm\w*|textbox|field|input))?\Z"
)
# Under one of these, it is a secret if it looks random.
_LIKELY_NAME = re.compile(
    r"(?<![a-z])(secrets|token|credentials?|auth(orization)?|cookie|session|iv|salt|(?<=_)(pat|key)|pass|pwd?)\Z"
)
_HARMLESS_NAME = re.compile(
    r"(first|second|last|next|single|multi|forward|backward|render|gpio|led)_(pass|pin)\Z|(\A|py_)test_\w+_"
    rf"|{OPEN_KEY}\Z|(existing|pull|tls|external|from)_?secrets?\Z"
    r"|(\A|_)(etc|errors?|has|is|use|show|forgot|invalid|missing)_[a-z]+\Z"
)
_NOT_A_SECRET = re.compile(
    r"""# A placeholder, a constant's name, a path, a place in a secret store, a version or a date
      \$[{(].* | \$[A-Z_\d]+ | \$[A-Za-z_]+ | \{\{.* | \{\w*} | <.*> | \[[\w ]*] | %[\w(].{0,30}[%s]
    | [\Wx]* | [\w-]{1,12}(\.\.\.|…) | .*[-_]x{4,} | (?i:your[_ -].*) | Password
    | [A-Z]{2,12}(_[A-Z\d]+)* | [~.]{0,2}(/[a-z._][\w.-]*)+
    | (vault:|op://|ref\+|(secrets?|kv|projects)/)\S+ | [~^<>=v]*\d+(\.\d+){2}([-+][a-z\d.]+)?
    | [~^<>=v]*\d\d?\.\d\d?([,.][\d<>=.*]+)? | \d{4}-\d\d-\d\d([T ].*)?
    # A status or a type
    | (?i:true|false|null|none|nil|yes|no|ok|(un)?set|(in)?valid|(in)?correct[aoe]?|optional|missing
        |empty|present|weak|strong|error|success|done|pending|wrong|active|reset|mismatch|hidden|any
        |timeout|fail(ure)?|[a-z]{3,}ed|(un|in)\w+(able|ig|lid[aoe]|own)
        |[1-5]\d\d[ ]\D.*|\w+(error|exception)
        |(str(ing)?|text|number|int|bool(ean)?|bytes)([ ]\|.*)?)\W*""",
    re.VERBOSE,
)
# A message has a sentence's small words, starts like one, or is in another script.
_MESSAGE = re.compile(
    r"""(?=.*[ ]).*\b(?i:must|should|is|are|was|has|not?|cannot|too?|in|for|by|of|be|please|invalid
        |error|\w{3,}ed|missing|unbound|found|needs|contains
        |muss|ist|nicht|doit|est|debe|deve)\b.*
    | [A-Z][a-z]+([ ][^\W\d]+)*[ ][a-zà-ÿ]+\W? | [^\x00-ɏ]+([ ,.\d]+[^\x00-ɏ]+)*\.?""",
    re.VERBOSE,
)
# A passphrase may read like a sentence too. A message about a field differs in that it leaves out
# its subject, ends with a full stop, or has the words of a form.
_ABOUT_A_FIELD = re.compile(
    rf"(?i)\A(is|are|was|has|does|will|needs|contains|not?|never|too|\w{{3,}}ed)\b"
    rf"|[.:]\Z|[^\x00-ɏ]|{PASSWORD}"
    r"|\b(must|should|can(not|'t)|please|enter|invalid|error|required|failed|expired|missing|found"
    r"|set|match|characters?|field|value|key|token|secret|user|muss|nicht|doit|debe|deve)\b"
)
_PLAIN_WORDS = re.compile(r"[^\W\d_][^\W\d_A-Z]*(,?[ '’]([^\W\d_]+|\(?\d{1,3}\)?))*[.!]?")
# Passwords are typed in ASCII, and a status is mostly a participle, such as "gesperrt".
_STATUS_WORD = re.compile(
    r".*[^\0-~].*|(?i:((ab|an|ein)?ge|ver)\w{3,}(t|en)|\w{4,}([ai]d[ao]|[au]t[ao])|falsch|requis)"
)
# The start of an error message, or of a record of errors.
_COMPLAINT = re.compile(
    r"""(?i)(err(ors?|eur|o)|fehler|failed|warning|valid)"? ?:(?! ?(null|true))[^=\n]{0,50}\Z"""
)
# Commands refer to a stored secret by its name, as in `secret "db-login" created`.
_REFERS_TO_SECRET = re.compile(r"""((?<![\w-])[Ss]ecret ["']|--secret[ =]|(?<!\w )\bSecret: +)\Z""")
_CODE = re.compile(
    r"[A-Za-z_][\w.]*[(\[<].*[)\]>(,;].*|[A-Za-z_]+(\??\.[A-Za-z_]+)+(\W.*)?|[A-Za-z_]+[,;)]+( .*)?"
    r"|[a-z]+(\.[a-z]\w*)*\.[a-z]+([A-Z][a-z]+)+[A-Z]?\d[,;)]*"
    r"|[({\[=&!].*[ ({\[)}\]].*|(await|async|new|function|lambda|\w*(Str|String|Type|Array))\b.*"
)
# Private keys, even with their end clipped, providers' keys and password hashes.
_FORMATS = [
    re.compile(pattern)
    for pattern in (
        r"-----BEGIN [A-Z ]{0,30}PRIVATE KEY[A-Z ]{0,10}-----\s*((?:[\w+/=:,-]{16,}\s*)+[\w+/=]*)",
        r"\b((?:sk-|[sr]k_(?:live|test)_|gh[pousr]_|github_pat_|glpat-|xox[a-z]-|hf_|npm_|AIza)"
        r"(?=[\w-]{0,40}?(?:[A-Z]|\d\w{5}))[\w-]{16,}"
        r"|A[KS]IA[A-Z\d]{16}|eyJ[\w-]{10,}\.[\w.-]{10,})",
        r"(?<!\d)(\d{8,10}:AA[\w-]{30,40})",  # a Telegram bot's, which stands in a URL's path
        r"(\$(?:[156y]|2[abxy]|apr1|argon2(?:id|i|d))\$[\w./+=,$]{16,}|\{S?SHA}[\w+/=]{20,})",
    )
]


@lru_cache(maxsize=10_000)
def is_secret_name(name: str) -> bool:
    """Whether a variable, field or file of this name may hold a secret."""
    name = snake_case(name)
    is_like = _SURE_NAME.search(name) or _LIKELY_NAME.search(name)
    return bool(is_like) and not _HARMLESS_NAME.search(name)


def could_be_secret(value: str, may_be_phrase: bool = False) -> bool:
    """False for a placeholder, a path, a constant's name, a status or a message."""
    if re.fullmatch("[A-Z]{8,}", value) and noise(value) >= 0.6:  # no constant is spelt like this
        return True
    is_phrase = may_be_phrase and not _ABOUT_A_FIELD.search(value)
    return not _NOT_A_SECRET.fullmatch(value) and (is_phrase or not _MESSAGE.fullmatch(value))


def secrets_in(text: str, named: Iterable[NamedValue]) -> Iterator[tuple[int, int]]:
    for field in named:
        if is_secret_name(field.name):
            value = field.value if field.is_delimited else _unquoted_literal(field, text)
            if len(value) >= 3 and _is_secret(value, field, text):
                yield field.start, field.start + len(value)
    if len(text) < 8:
        return
    for finding in _scanner().scan(text):
        # Hidden findings are parts of a credential: its secret half, but also its host or user.
        is_word = re.fullmatch(r"[A-Za-z_.]+", finding.secret) and not looks_random(finding.secret)
        if (finding.visible or "secret" in finding.rule_id) and not is_word:
            yield from (found.span() for found in re.finditer(re.escape(finding.secret), text))
    formats = (found.span(1) for pattern in _FORMATS for found in pattern.finditer(text))
    for start, end in (*formats, *secret_places(text)):
        if could_be_secret(secret := text[start:end].rstrip(), may_be_phrase=True):
            yield start, start + len(secret)


def _is_secret(value: str, field: NamedValue, text: str) -> bool:
    """Whether the value under a secret's name is the secret itself."""
    before = text[max(0, field.start - 100) : field.start]
    if re.search(r"\barn:aws[\w:-]+\Z", before):  # an Amazon resource name has "secret:NAME"
        return False
    if _REFERS_TO_SECRET.search(before) and re.fullmatch(r"[a-z]+\d?([-/][a-z]*\d{0,4})+", value):
        return False
    is_set = "phrase" in field.name or "=" in before[-3:]
    if not is_set and _is_status(value, field, before):
        return False
    if re.search(r"(?i)[a-z] pass: \Z", before) and not re.search("(?i)user|login|wi-?fi", before):
        return False  # a ticket, such as a boarding pass
    is_quoted = field.is_delimited and not field.heading
    is_long = value.islower() and value.count(" ") >= 3
    if not could_be_secret(value, may_be_phrase=is_quoted and (is_set or is_long)):
        return False
    if _SURE_NAME.search(field.name):
        return True
    if field.name.endswith("cookie") and re.match(r"[\w.-]+=\S", value):
        return True
    if field.name in ("pass", "pw", "pwd") and field.is_delimited and not value.isdigit():
        return True
    is_id = field.name.endswith("session") and not value.isalnum()  # such as a UUID
    is_id = is_id or bool(NEVER_SECRET.fullmatch(value))
    return " " not in value and looks_random(value) and not (is_id or is_location(value))


def _is_status(value: str, field: NamedValue, before: str) -> bool:
    """Plain words after a secret's name are a status, unless a setting or quotes hold them."""
    if not _PLAIN_WORDS.fullmatch(value) or "mnemonic" in field.name:
        return False
    if re.fullmatch(r"[a-z]{3,8}( [a-z]{3,8}){3,}", value):  # a row of short words is a passphrase
        return False
    is_complaint = _COMPLAINT.search(before) and (" " in value or not field.is_delimited)
    if is_complaint or re.search(r"(\A|_)(pin|otp)\Z", field.name):  # a PIN has digits
        return True
    is_cell = field.heading or re.search(r"<(dd|td|span|div)\b[^<]*>\Z", before)
    is_setting = re.search(r"(?m)^\W*([a-z][\w.-]*|[A-Z_]+): +\Z", before) and value.isascii()
    if is_setting or (field.is_delimited and not is_cell):
        return False
    return " " in value or bool(_STATUS_WORD.fullmatch(value))


def _unquoted_literal(field: NamedValue, text: str) -> str:
    """The value that follows a name without quotes, or nothing if code or prose follows it."""
    earlier = text[max(0, field.start - 2000) : field.start]
    before, rest = earlier.rpartition("\n")[2], field.value.partition(" #")[0].rstrip()
    word = re.split(r"[\s\"'`]", rest)[0]
    if re.search(r"[?&;][\w ]+=\Z", before):  # in a URL or a connection string
        return re.split("[&;]", word)[0]
    # A shell variable, an option, or a field of a log line.
    if re.search(r"\b[A-Z_\d]+=\Z| --?[\w-]+[ =]\Z|\A[^(]*[\w\]:] \w+=\Z", before):
        return "" if snake_case(word) == field.name else word.rstrip(";,")
    if _CODE.fullmatch(rest) or re.search(r"\b(self|this|const|let|var)\b|\w, \w+ = \Z", before):
        return ""
    is_named_like_it = re.fullmatch(r"(?i)[a-z_]*(password|secret|token|key)[a-z_]*", word)
    is_variable = "=" in before and (
        is_named_like_it or re.search(rf"[(,] ?{re.escape(word)}\b", earlier)
    )
    if is_variable or not could_be_secret(rest):
        return ""
    if re.fullmatch(r"[\s\d→+>*-]*[\w.-]+\** ?[:=]\** *", before):  # a whole line of YAML or INI
        is_whole = re.search("pass|phrase|mnemonic", field.name) or _PLAIN_WORDS.fullmatch(rest)
        return rest if is_whole else word
    if re.search(r" (is|ist|lautet|est|es|é) \Z", before):  # a sentence, which may hand one out
        is_handed_out = re.search(r"(?i)(temporary|initial|default|wi-?fi) \w+ is \Z", before)
        if re.fullmatch(r"[^\W\d_]+(-[a-z]+)*[.,:!?]*", word) and not (
            is_handed_out and word == rest
        ):
            return ""
    is_prose = word.rstrip(".,:!?").isalpha() and (word != rest or before.strip().istitle())
    return "" if is_prose and not before.endswith("=") else word.rstrip(",;)")


@cache
def _scanner() -> "Scanner":
    from kingfisher_sdk import Rules, Scanner  # late, so that it isn't in memory beside py3langid

    return Scanner(Rules(confidence="low"), base64=False)  # offline: nothing is validated
