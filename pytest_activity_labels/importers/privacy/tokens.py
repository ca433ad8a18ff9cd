"""Finds every token that looks random or like a password, unless its kind is harmless."""

import itertools
import re
from collections.abc import Iterator
from functools import lru_cache

PASSWORD = (  # the word, in English and in other languages
    "pass_?(?:word|wd|wort|phrase|code|ord)|kennwort|mot.de.passe|contraseña|senha|wachtwoord"
    "|hasło|lösenord|salasana|heslo|jelszó|[şs]ifre(?:n(?:iz)?|si)?|parola|kata.sandi|mật.khẩu"
    r"|\bmdp\b|пароль|κωδικός|密码|密碼|パスワード|비밀번호|كلمة.(?:ال)?مرور|סיסמה|पासवर्ड|รหัสผ่าน"
)
OF = "for|of|für|zu[mr]?|de[sl]?|d[uoai]|della|pour|para|per|voor|van|för|till|dla|для|от"
OPEN_KEY = (  # keys and tokens that find something and unlock nothing
    "(?:page|next|continuation|public|cache|idempotency|object|issue|project|primary|foreign|unique"
    "|partition|sort|range|row|map|routing|shard|dedup|lookup|translation|flag|s3).?(?:key|token)s?"
)
# Words that announce a secret. They are searched for in the text just before a token.
_SECRET_WORD = re.compile(
    rf"(?is){PASSWORD}|credential|(recovery|backup) codes|--(en|de)crypt | -[pwa] ?\Z"
    r"|(secret|token|cookie|ключ"
    r"|schlüssel|токен|密钥|令牌|キー|トークン|(?<![a-z])(pass|pwd?|psk|(api)?keys?|auth|sid"
    r"|log ?in|signature|salt|creds|clave|chave|clé|jeton|admin|root)(?![a-z]))"
    rf"(.{{0,16}}| ({OF})( [\w-]+){{1,4}} ?: )\Z"
)
# Names of things look like "orders-eu1", so only a password's own clause makes that a secret.
_JOINED_WORDS = re.compile(r"[A-Za-z]++\d*+([-_][A-Za-z]*+\d*+[A-Za-z]*+\d*+)+")
_PASSWORD_CLAUSE = re.compile(
    rf"(?i)({PASSWORD}|\bpwd?\b|creds|credentials(?=:| are))(?![_-][a-z])((?![,.;] ).)*\Z"
    rf"|({PASSWORD})\b.*(:|\b(is|to|use|try)) \Z|\b(log ?in|sign in)( is| with|:) \Z| -[pwa] ?\Z"
    r"|--(en|de)crypt |(recovery|backup) codes|(/|clave:?|\bpass) \Z"
    r"""|(token|api.?key)["']? ?[=:] ?["']?\Z"""
)
_SECRET_WORD_AFTER = re.compile(rf"(?i)[\w ]*({PASSWORD})| (to )?(unlock|decrypt|log ?in|sign in)")
# What a harmless value is called. This overrules a secret word further back.
_ID_NAME = re.compile(
    r"((?<![a-z])(?<!session.)(?<!secret.)(?<!password.)(?i:[gu]?u?ids?|sha\d*|md5|hash|digest|etag"
    r"|checksum|commit|コミット|коммит|rev(ision)?|trace|span|order|booking|reservation"
    r"|confirmation|invoice|ticket|tracking|serial|sku|ref(erence)?|request|transaction|tx|job"
    r"|build|container|image|pod|model|traceparent|correlation|ray|version|cursor|branch"
    rf"|fingerprint|n[or](?=[.:])|pubkey|gpg: key|{OPEN_KEY}|cache .*keys?)"
    r"|(?<!ession)(?<!SESS)(?<!SESSION)(?<!ecret)(?<!assword)(Ids?|ID|Hash|Sha|PageToken))"
    r"([ _-]?(?i:number|code|no|is))?[^\w,]{0,8}\Z"
)
# A token straight after the word for a thing is that thing's id, as in "Updated record X".
_THING = re.compile(
    r"(?i)(\b(document|record|object|row|item|file|folder|sheet|page|video|channel|message|event|task"
    r"|run|service|deployment|instance|volume|snapshot|node|cluster|bucket|payment|refund|charge"
    r"|shipment|campaign|block|cid|release|migration|project|workbook|board|team|room"
    r"|incident|named)[ /]|/d/|\?v=)\Z"
)
# After a preposition comes what a password is for, as in "Rotated the password on db-2026".
_PREPOSITION = re.compile(r"\b(for|of|at|from|by|(?<!log )(?<!sign )[io]n) \Z")
# A random part of one of these tells where or which, and opens nothing.
_LOCATION = re.compile(
    r"""(/(nix|tmp|var|usr|opt|home|Users|etc|mnt|srv|run|proc|sys|dev|private|data)|~|\.\.?)/[\w./@+-]+
    | (?!//)[\w./-]*[a-z\d]\.[a-z]{2,8} | (//)?([a-z\d-]+\.)+[a-z]{2,12}  # a file or a host
    | ([\w./-]+[@-])?v?\d+\.\d+\.\d+[a-z\d.+-]*  # a version
    | 0x[\da-fA-F]{8,16}  # a memory address""",
    re.VERBOSE,
)
# The start of a Windows path, a bucket's URL or an Amazon resource name.
_IN_STORAGE = re.compile(r"(\b[A-Z]:\\|\b(s3|gs|file|hdfs)://|\barn:aws)[\w\\/:.-]*\Z")
_HARMLESS = re.compile(
    r"""sha\d+-.+ | (.*/)?(
        [A-Z]{1,10}([-_]\d+)+ | [0-7][\dA-HJKMNP-TV-Z]{25} | 1Z\w{16}  # a ticket, ULID or parcel
      | [a-z\d-]+-[a-z\d]{8,10}-[a-z\d]{5} | tmp[\w-]{6,9}  # a pod or a temporary file
      | (call|toolu|msg|req|resp|run|chatcmpl|thread|asst|file|ord|order|cus|ch|pi|pm|in|inv|sub|evt
        |txn|prod|price|job|dpl|user|org|acct|i|vol|sg|subnet|vpc|ami|snap)[_-](?!.*secret)[\w-]+
    )(/.*)?""",
    re.VERBOSE,
)
# These are harmless even after a secret word: an advisory, and a cache key that ends in a hash.
NEVER_SECRET = re.compile(
    r"(GHSA|CVE|RUSTSEC|PYSEC|SNYK|RHSA|INC|CHG|REQ|AADSTS)(-[\w-]+|\d+)"
    r"|(?i:(?!.*(key|token|secret|live|test))[a-z]{3,12}-([a-z]{0,12}\d{0,2}-){1,6})[\da-f]{7,64}"
)
# UUIDs, commit hashes and booking codes are harmless too, unless a secret word announces them.
_COMMON_ID = re.compile(
    r"\b(?i:[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12})\b"
    r"|(?<![A-Za-z\d])(0x|g)?([\da-f]{7,12}|[\da-f]{24}|[\da-f]{40})(?![A-Za-z\d])"
    r"|(?<=[a-z]-)[\da-f]{16}\b|\A(([A-Z\d]{2,8}-)?[A-Z\d]{6,12}|[a-z\d]{6,9})\Z"
)
# A commit hash in brackets is an aside, whatever the sentence is about.
_HASH_IN_PASSING = re.compile(r" [(\[]([\da-f]{7,12}|[\da-f]{40})")
_PRINTS_HASHES = re.compile(r"\bgit (log|rev|ls)|\bdocker (run|ps|build|images|create)|\wsum\b")
_FILE_ENDING = re.compile(r"\.[a-z][a-z\d]{0,4}\b|  \*?[\w./-]+$", re.MULTILINE)  # or sha256sum's

_CHUNK = re.compile(r"[!#-&(-\[\]-_a-~À-ɏ]{6,}")  # anything between spaces and quotes
_WORD = re.compile(r"[^=:,;/|<>()\[\]{}]{6,}")
_ENCODED = re.compile(r"(?:[A-Za-z\d+/_-]|(?<=\w)[~.](?=[\w-]{12})){8,}")
_ASSIGNMENT = re.compile(r"\A[\w.-]+=")
_GENERATED = re.compile(
    r"(?=.{8,64}\Z)(?=.*[A-Z])(?=.*[a-z])(?=.*[\d!#%^~])(?=.*\w[^\w./+-]+\w)"
    r"(?![\w.]+[(\[].*[)\]]\W?\Z|.*(\w{16}|://|%\d)).*"  # a call or a URL is none
)
_WORDS_AND_NUMBER = re.compile(r"([A-Z][a-z]{2,}[-_]?){1,3}\d{2,4}(-[A-Z][a-z]{2,}){0,3}")
_TECHNICAL = re.compile(
    r"(?i)(utf|u?int|float|sha|base|oauth|ipv|tls|aes|rsa|pbkdf|argon|http)-?\d+|i18n"
)
_CODE = re.compile(
    r"""\W*[\w.-]+@(v?\d+\.\d.*|[\da-f]{7,}|[a-z\d-]+(\.[a-z\d-]+)+|v\d+)  # a version or a host
    | [@$#&*%?~^+!-]+(?![A-Z][a-z]+\d\d)[\w.-]+ | ([a-z\d_.-]+|PR|Issue|HEAD)[#~^]\d+
    | [A-Z]{2,12}(\#([A-Z\d-]+|[a-z\d_-]+))+  # a database's composite key
    | .*(&&|\*\*|\+\+|\?\?|[?!]\.|%[\dA-F]{2}|\.[a-z]+[#?]|\.[a-z]+\..*\$).*
    | (?i:test)[_A-Z].* | v?\d+[.?&*-].* | [\W\d]*(\w[\W\d]*){0,2}""",
    re.VERBOSE,
)
# Each letter, with those that often follow it. These pairs are 97% of the pairs in the words of
# Python's standard library, and 43% of those in random text.
_FOLLOWERS = """abcdfgiklmnprstuvwxy baeijlorsuy cacehiklmorstuy dadeilorstuy je keils qu vaeio zaei
eabcdefgilmnopqrstuvwxy faefilorstuy gaeghilnorsu haeiortu iabcdefglmnoprstvxz lacdeilopstuy xceipt
mabeimopsu nacdefgiklnopstuvy oabcdfgiklmnoprstuvwx paehiloprstuy racdefgiklmnoprstuvy waehinors
sacefhiklmopstuy tacdefhilmoprstuwy uabcdefgilmnprst yinpst"""
_COMMON_PAIRS = {row[0] + letter for row in _FOLLOWERS.split() for letter in row[1:]}


def suspicious_tokens(text: str, field: str, command: str) -> Iterator[tuple[int, int]]:
    """`field` is the name that the text is stored under, and `command` the input of its call."""
    for chunk in _CHUNK.finditer(text):
        if len(chunk[0]) < 16 and chunk[0].isalpha():
            continue
        for found in _ENCODED.finditer(text, *chunk.span()):
            if looks_random(found[0]) and not _is_harmless(found, _before(found, field), command):
                yield _without_outer_words(found)
        for found in _WORD.finditer(text, *chunk.span()):
            if _looks_like_password(word := found[0].rstrip(".?"), found, field):
                yield found.start(), found.start() + len(word)
        # A generated password may have brackets and slashes, at which the above would split it.
        value = _ASSIGNMENT.sub("", chunk[0])
        if _GENERATED.fullmatch(value) and noise(value) >= 0.55:
            yield chunk.end() - len(value), chunk.end()


def is_location(word: str) -> bool:
    """Whether this is a path, a file or host name, a version or a memory address."""
    return len(word) <= 300 and bool(_LOCATION.fullmatch(word))


@lru_cache(maxsize=10_000)
def looks_random(token: str) -> bool:
    if len(token) < 16 and not re.search(r"\d[A-Za-z]|[a-z][A-Z]", token):  # for speed
        return False
    token = _TECHNICAL.sub("-", token)
    for part in (token, *re.findall(r"[A-Za-z\d]{8,}", token)):
        is_hex = re.fullmatch(r"(?i)(?=.*[a-f]\d)(0x)?[\da-f]{16,}", part)
        is_short_mix = (
            len(part) >= 8
            and len(re.findall(r"\d(?=[A-Za-z])|[A-Za-z](?=\d)|[a-z](?=[A-Z])", part)) > 2
        )
        if is_hex or ((len(part) >= 16 or is_short_mix) and noise(part) >= 0.45):
            return True
    return False


def noise(token: str) -> float:
    """The share of neighbouring characters that words and numbers don't have side by side."""
    odd = [
        a.isdigit() != b.isdigit()
        or (a.islower() and b.isupper())
        or (a.isalpha() and (a + b).lower() not in _COMMON_PAIRS)
        for a, b in itertools.pairwise(token)
        if a.isalnum() and b.isalnum()
    ]
    return sum(odd) / len(odd) if len(odd) >= 5 else 0


@lru_cache(maxsize=10_000)
def _may_be_password(word: str) -> bool:
    is_mixed = re.search(r"[\d!#$%&*@^]", word)
    return bool(is_mixed) and not (_CODE.fullmatch(word) or NEVER_SECRET.fullmatch(word))


def _looks_like_password(word: str, found: re.Match[str], field: str) -> bool:
    """A password mixes letters, digits and symbols. Near a secret word, two of them are enough."""
    if len(word) > 64 or not _may_be_password(word):
        return False
    if re.search(r"\.[a-z]", word) and not re.search(r"[!#$%&*@^?~]", word):
        return False  # a file
    before, after = _before(found, field), found.string[found.end() : found.end() + 20]
    plain = _TECHNICAL.sub("", word).strip("*")
    has_digit, has_cases = re.search(r"\d", plain), word not in (word.lower(), word.upper())
    if re.search(r"[!#$%&*@^?~]", plain):
        has_bang = re.search(r"\d!|!([A-Za-z]|\d\d)", word)
        signs = (has_digit, has_cases, has_bang, _is_announced(before, after))
        is_like = len(word) >= 8 and sum(map(bool, signs)) >= 2
    elif after.startswith(("(", "/", "::")) or re.search(r"\w(/|::)\Z", before[-3:]):
        is_like = False  # a function or a part of a path
    elif not re.search(r"\d\w|\A[A-Z][a-z]+(-[A-Za-z]+)*-?\d", plain):
        is_like = False  # a numbered variable
    elif _is_announced(before, after) and (
        not _JOINED_WORDS.fullmatch(word)
        or _PASSWORD_CLAUSE.search(before)
        or _SECRET_WORD_AFTER.match(after)
    ):
        is_like = bool(re.search("[a-z]{3}", plain))
    else:
        is_like = len(word) >= 9 and bool(_WORDS_AND_NUMBER.fullmatch(plain))
    is_thing = _THING.search(before) and not _is_announced(before, after)
    return is_like and not (is_thing or _ID_NAME.search(before) or _IN_STORAGE.search(before))


def _is_announced(before: str, after: str) -> bool:
    if _PREPOSITION.search(before):
        return False
    return bool(_SECRET_WORD.search(before) or _SECRET_WORD_AFTER.match(after))


def _is_harmless(found: re.Match[str], before: str, command: str) -> bool:
    token = found[0]
    is_announced = _is_announced(before, "")
    if NEVER_SECRET.fullmatch(token) or _ID_NAME.search(before) or _is_in_location(found):
        return True
    if (_HARMLESS.fullmatch(token) or _THING.search(before)) and not is_announced:
        return True
    if _is_made_of_words(token) and not _PASSWORD_CLAUSE.search(before):
        return True
    folders = token[: _without_outer_words(found)[0] - found.start()]
    if _THING.search(folders) and not is_announced:
        return True
    if _PRINTS_HASHES.search(command) and re.fullmatch(r"[\da-f]+", token) and before[-1].isspace():
        return True
    if _HASH_IN_PASSING.fullmatch(before[-2:] + token):
        return True
    is_file = _FILE_ENDING.match(found.string, found.end())
    is_common = is_file or not looks_random(_COMMON_ID.sub("", token))
    return bool(is_common) and not is_announced


def _is_made_of_words(token: str) -> bool:
    """Whether separators join words, numbers and short codes, as in "Standard_D4s_v5"."""
    parts = re.split("[-_]", token)
    words = re.findall("[a-z]{3,}", token.lower())
    return (
        len(parts) > 1
        and all(re.fullmatch(r"([A-Z]?[a-z]*|[A-Z]*)(\d{1,8}([A-Z]?[a-z]*))?", p) for p in parts)
        and any(len(word) > 3 for word in words)
        and all(a + b in _COMMON_PAIRS for word in words for a, b in itertools.pairwise(word))
    )


def _is_in_location(found: re.Match[str]) -> bool:
    text, start = found.string, found.start()
    earlier = text[max(0, start - 300) : start]
    head = re.match(r"[\w./@+~-]*", earlier[::-1])
    tail = re.match(r"[\w./@+~-]*", text[start : start + 300])
    assert head and tail
    word = (head[0][::-1] + tail[0]).rstrip(".")
    if _IN_STORAGE.search(earlier + found[0][:2]):
        return True
    if host := re.match(r"//[^/]+", word):  # the rest of a URL may be a secret, as in a webhook
        return is_location(host[0]) and not looks_random(word[host.end() :])
    return is_location(word)


def _before(found: re.Match[str], field: str) -> str:
    """The words just before a token, without the padding that lines values up."""
    earlier = found.string[max(0, found.start() - 80) : found.start()]
    return re.sub("  +", " ", f"{field}: {earlier}")[-60:]


def _without_outer_words(found: re.Match[str]) -> tuple[int, int]:
    """The folders and prefixes around a random part stay readable."""
    rest = re.sub(r"\A[-_/]*(([a-z]+|[A-Z][a-z]{3,}|v?\d{1,4})[-_/]+)*", "", found[0])
    middle, start = re.sub(r"([-_/][a-z]{3,}){1,20}\Z", "", rest), found.end() - len(rest)
    return (start, start + len(middle)) if looks_random(middle) else found.span()
