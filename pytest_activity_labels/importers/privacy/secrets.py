"""Finds secrets in a text. Kingfisher knows providers' formats, and our rules go by context."""

import re
from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from kingfisher_sdk import Scanner

Span = tuple[int, int]

_SHORTEST = 8  # of a text that could hold a secret and its context

# Any value under one of these names is a secret. Under the other names, it must look random.
_SURE_NAME = re.compile(
    r"(pass(word|wd|phrase)|(?<=[a-z]_)(pwd?|pass)|secret(_string|_key_base)?"
    r"|(require|store|key)pass|masterauth|(root|bind)pw|(?<![a-z])psk"
    r"|(api|access|private|secret|signing|encryption|master)_?keys?"
    r"|(access|auth|api|refresh|bearer|session)_?token)"
    r"(_(\d+|prod\w*|dev|test|staging|old|new))?\Z"
)
_LIKELY_NAME = re.compile(
    r"(?<![a-z])(?<!page_)(?<!next_)"
    r"(password|secrets?|tokens?|credentials?|auth(orization)?|cookie|pwd|iv|salt|(?<=[a-z]_)pat)"
    r"(_(\d+|prod\w*|dev|value|data))?\Z"
)
_KEY_NAME = re.compile(r"[a-z]_(?<!public_)(?<!cache_)(?<!idempotency_)(?<!object_)key(_data)?\Z")
_HARMLESS_NAME = re.compile(
    r"\A(pwd|iv|salt|auth|tokens)\Z|(max|min|num|total|input|output|prompt|completion)_\w*tokens\Z"
    r"|(issue|project|primary|foreign|sort|partition|row|s3|routing|message)_key\Z"
)
_NOT_A_PASSWORD = re.compile(
    r"(first|second|last|next|single|multi|forward|backward|render)_pass\Z"
)
_NAME_FRAGMENTS = re.compile("pass|pw|psk|secret|key|token|cred|auth|cookie|iv|salt|_pat")
_PLACEHOLDER = re.compile(
    r"\$[{(].*|\$[A-Z_][A-Z\d_]*|\{\{.*|\{\w*}|<.*>|\[[\w ]*]|%[\w(].{0,30}[%s]|[*x.]+|[|>][+-]?"
    r"|(?i:true|false|null|none|nil|undefined|required|optional|missing|invalid|expired|denied)\W*"
    r"|(?i:your[_ -][a-z_ -]*(key|token|secret|password)([_ -]here)?)",
    re.DOTALL,
)
_CODE = re.compile(
    r"[A-Za-z_][\w.]*[(\[<].*|[A-Za-z_]+(\.[A-Za-z_]+)+\W*|[({\[=&].*"
    r"|(await|new|str|string|number|boolean|bytes|any|\w*(Str|String|Type))\b.*"
    r"|(?!(password|secret)\Z)[a-z_]*(?:passw(or)?d|secret|token|key|Password|Secret|Token|Key)(_[a-z]+)*"
)

_QUOTED = r"""\"(?P<double>[^"\n]{1,2000})"|'(?P<single>[^'\n]{1,2000})'"""
_VALUE = rf"""(?:{_QUOTED}|["']?(?P<bare>[^\s"']{{1,2000}}))"""
_NAME = r"(?<![\w./-])(?P<name>[A-Za-z_/-][\w./-]{1,80})"
_NAMED = [
    re.compile(pattern, re.MULTILINE)
    for pattern in (
        # name = value, in any language's spelling
        rf"""{_NAME}(?: ?["'])?[\]*]{{0,2}}(?:: ?[&\w]{{1,12}}(?= =))?"""
        r"[ \t]{0,40}(?P<sign>=>|:=|=(?!=)|:(?!:))"
        rf"(?=\*{{0,2}}[ \t]{{0,40}}(?:[|>]-?\n[ \t]+|\[(?=[\"']))?{_VALUE})",
        # --name value, ENV NAME value, define("NAME", "value"), and the rows of a table or .netrc
        r"(?:(?<=--)|(?<= -)(?=\w+pass\b)|(?<=ENV )|(?<=set )|^[ \t]*)"
        r"(?P<name>[A-Za-z][\w-]{1,80})"
        rf"(?P<sign>[ \t]{{1,40}})(?=(?![-=:]){_VALUE})",
        rf"""["']{_NAME}["'](?P<sign>,) ?(?=(?:{_QUOTED}) ?\))""",
        # a setting whose name and value are fields of their own
        rf"""(?i:name|key) ?["']?[:=] *["']?{_NAME}["']?(?P<sign>[\s,"]+)"""
        r"""(?:Type ?": *"\w+ ?",[ "]*)?"""
        rf"""'?(?i:value) ?["']?[:=] *{_VALUE}""",
        r"<(?P<name>[\w-]{1,80})(?P<sign>>)(?P<double>[^<\n]{1,2000})</",
    )
]
# In each of these, the last group that matched is the secret.
_IN_CONTEXT = [
    re.compile(pattern)
    for pattern in (
        # A private key, even if its end was clipped.
        r"-----BEGIN [A-Z ]{0,30}PRIVATE KEY[A-Z ]{0,10}-----\s*((?:[\w+/=:,-]{16,}\s*)+[\w+/=]*)",
        r"\b((?:sk-|[sr]k_(?:live|test)_|gh[pousr]_|github_pat_|glpat-|xox[a-z]-|hf_|npm_|AIza)"
        r"(?=[\w-]{0,40}?(?:[A-Z]|\d\w{5}))[\w-]{16,})",
        r"\b((?:AKIA|ASIA)[A-Z0-9]{16}|eyJ[\w-]{10,}\.[\w.-]{10,})",
        r"(?i)\bbearer\s+((?=[\w.~+/-]{0,60}\d)[\w.~+/-]{8,}=*)",
        r"(?i)authorization[\"']?\s*[:=]\s*[\"']?(?:basic|bearer|token) +([\w.~+/-]{8,}=*)",
        r"(?i)(?:\bcookie[\"']?\s*:\s*| -b | --cookie )[\"']?([\w.-]{1,80}=[^\"'\n]+)",
        r"://[^\s:/@\"']{0,100}:(?!\d{2,5}[/@])([^\s\"'@]{1,200})@|://([\w-]{20,200})@",
        r"[?&](?i:key|sig|signature|x-amz-signature|auth|code)=(?![A-Z_]+\b)([\w%.~+/-]{12,})",
        r"hooks\.slack\.com/services/\w+/\w+/(\w+)",
        r"\b(?:PASSWORD|IDENTIFIED BY) '([^'\n]+)'",
        r"\bcurl\b[^\n]{0,300}? (?:-u|--user) ?[\"']?[^\s:]{1,100}:([^\s\"']+)",
        r"\bmysql\w*\b[^\n]{0,200}? -p[\"']?([^\s\"']+)",
        r"(?:\b(?:sshpass|login)\b[^\n]{0,200}? -p|\bredis-cli\b[^\n]{0,200}? -a)"
        r" [\"']?([^\s\"']+)",
        r"\b(?:htpasswd -\w*b\w* \S+ \S+|rabbitmqctl (?:add_user|change_password) \S+"
        r"|\w+ secrets? (?:set|put|create)\b[^\n|]{0,200}? (?:--body|-b|--value))"
        r"[ =][\"']?([^\s\"']+)",
        # The password hashes of /etc/shadow and htpasswd, and a line of .pgpass or .netrc.
        r":5432:[\w*-]{1,63}:[\w*.-]{1,63}:(\S+)",
        r"(\$(?:[156y]|2[abxy]|apr1|argon2(?:id|i|d))\$[\w./+=,$]{16,}|\{S?SHA}[\w+/=]{20,})",
        r"\blogin[ \t]+\S{1,100}\s+password[ \t]+(\S+)(?=[ \t]*(?:\n|\Z|machine|account))",
        r"(?m)^user[ \t]+\S{1,100}\r?\npassword[ \t]+(\S+)\r?$",  # .msmtprc
        r":\{(?:PLAIN|CLEARTEXT)}([^:\s]+)",  # Dovecot's users
        r"\t(?:TRUE|FALSE)\t\d{1,12}\t[^\t\n]{1,100}\t(\S{8,})",  # a cookie jar
        # A password that is piped to the command that asks for it.
        r"\b(?:echo|printf) (?:-n )?[\"']?(?:\w+:)?([^\s\"'|]+)[\"']? ?\|"
        r"[^\n|]{0,120}?(?:sudo -S|chpasswd|-stdin|--with-token)",
        r"(?i)\bpassword (?:is|was|to):? [\"'`]?((?=\S{0,60}\d)[^\s\"'`]{6,})",
    )
]
# JSON inside text hides line ends and quotes behind backslashes, and terminals add colours.
_ESCAPES = re.compile(r"""\\[nrt]|\\(?=["'])|\x1b\[[\d;]*[mK]""")


def is_secret_name(name: str) -> bool:
    """Whether a variable, field or file of this name may hold a secret."""
    name = _snake_case(name).strip("_")
    found = _SURE_NAME.search(name) or _LIKELY_NAME.search(name) or _KEY_NAME.search(name)
    return bool(found) and not _HARMLESS_NAME.search(name)


def is_placeholder(value: str) -> bool:
    return bool(_PLACEHOLDER.fullmatch(value))


def is_secret(name: str, value: str) -> bool:
    """Judges a named value that is known to be data, and not code or prose."""
    name = _snake_case(name)
    if not value or is_placeholder(value) or _NOT_A_PASSWORD.search(name):
        return False
    is_likely = _LIKELY_NAME.search(name) or (_KEY_NAME.search(name) and len(value) >= 16)
    return bool(_SURE_NAME.search(name) or (is_likely and looks_random(value)))


def looks_random(value: str) -> bool:
    if re.fullmatch(r"[a-z]*([A-Z][a-z]{2,})+", value):  # words, as in the name of a class
        return False
    kinds = sum(bool(re.search(kind, value)) for kind in ("[a-z]", "[A-Z]", r"\d"))
    is_mixed = (kinds > 1 and bool(re.search(r"\d", value))) or (kinds == 2 and len(value) >= 20)
    return len(value) >= _SHORTEST and " " not in value and (is_mixed or len(value) >= 32)


def secrets_in(text: str) -> Iterator[Span]:
    if len(text) < _SHORTEST:
        return
    plain = _ESCAPES.sub(_unescaped, text)
    plain = plain.replace('""', ' "') if '\\"' in text else plain
    for finding in _scanner().scan(plain):
        # Hidden findings are parts of a credential: its secret half, but also its host or user.
        is_word = finding.secret.isalpha() and not looks_random(finding.secret)
        if (finding.visible or "secret" in finding.rule_id) and not is_word:
            yield from (found.span() for found in re.finditer(re.escape(finding.secret), plain))
    for pattern in _IN_CONTEXT:
        for found in pattern.finditer(plain):
            start, end = found.span(found.lastindex or 0)
            if not is_placeholder(secret := plain[start:end].rstrip()):
                yield start, start + len(secret)
    if _NAME_FRAGMENTS.search(plain.lower()):  # most output has none, and these are slow
        for pattern in _NAMED:
            yield from filter(None, map(_named_secret, pattern.finditer(plain)))


def _named_secret(found: re.Match[str]) -> Span | None:
    kind = next(k for k in ("double", "single", "bare") if found.groupdict().get(k))
    name, value, start = found["name"], found[kind].rstrip(), found.start(kind)
    if not is_secret(name, value):
        return None
    if kind != "bare":
        return start, start + len(value)
    before = found.string[max(0, found.start() - 40) : found.start()].rpartition("\n")[2]
    if found["sign"] == "=" and name.isupper() and start == found.end("sign"):
        return start, start + len(value.rstrip(";,"))  # an environment variable
    if before.endswith(("?", "&", ";")):  # in a URL or a connection string
        return start, start + len(re.split("[&;]", value)[0])
    value = value.rstrip(",;)}`")
    is_usage = before.endswith("--") and value == name.upper().replace("-", "_")  # of a command
    if is_usage or _is_variable(found, value, before):
        return None
    if len(value) < 4 or _CODE.fullmatch(value) or (name.startswith("/") and found["sign"] == ":"):
        return None
    is_setting = not before.strip(" \t-") and found["sign"] in (":", "=")
    if is_setting and "pass" in name.lower():  # a line of YAML or INI, so it may have spaces
        line = found.string[start : start + 200].partition("\n")[0]
        return start, start + len(line.partition(" #")[0].rstrip())
    end = start + len(value)
    if re.fullmatch(r"[A-Za-z][a-z'-]*[.:!?]*", value) and not before.endswith(
        ("--", " -")
    ):  # a word
        goes_on = re.match(r",? +[A-Za-z]", found.string[end : end + 4])
        if found["sign"].isspace() or (goes_on and start > found.end("sign")):
            return None
    return start, end


def _is_variable(found: re.Match[str], value: str, before: str) -> bool:
    """Whether code assigns one variable to another, as in `self.password = given`."""
    if found["sign"] != "=" or not re.fullmatch(r"[A-Za-z_]+", value):
        return False
    if found["name"].startswith(("self.", "this.")) or re.fullmatch(r"\s*([\w.]+, )+", before):
        return True
    if found.string.startswith(" = ", found.end("bare")):  # a = b = c
        return True
    if not (before.isspace() or "(" in before):  # a setting, or a command's argument
        return False
    # A variable is also used nearby, and not just as a value.
    nearby = found.string[max(0, found.start() - 2000) : found.start()]
    use = rf"(?<![=:] )(?<![\w=:'\"]){value}\b"
    return value == found["name"] or bool(re.search(use, nearby))


def _snake_case(name: str) -> str:
    return re.sub(r"(?<=[a-z])(?=[A-Z])|[^A-Za-z\d]+", "_", name).lower()


def _unescaped(found: re.Match[str]) -> str:
    """The replacement has the same length, so that positions in the text don't move."""
    if found[0].startswith("\x1b"):
        return " " * len(found[0])
    return " \n" if len(found[0]) == 2 else '"'


@cache
def _scanner() -> "Scanner":
    from kingfisher_sdk import Rules, Scanner  # late, so that it isn't in memory beside py3langid

    return Scanner(Rules(confidence="low"), base64=False)  # offline: nothing is validated
