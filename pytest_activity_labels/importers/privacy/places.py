"""Finds the places where even an ordinary word is a secret: in commands, in code and in prose."""

from collections import Counter
from collections.abc import Iterator

import regex as re  # twice as fast on these patterns, which take most of an import's time

from .tokens import OF, PASSWORD

_ARGUMENT = r"""(?:"([^"\n]{1,200})"|'([^'\n]{1,200})'|(?!-)([^\s"';|]+))"""
_LITERAL = r"""(?!.\w+://)(?:b?"([^"\n]{1,200})"|b?'([^'\n]{1,200})')(?=\s*[,)\]])"""
_SKIPPED = r"""(?:"[^"\n]{0,200}"|'[^'\n]{0,200}'|[\w.$]{1,80}|\{[^{}]{0,200}}),\s*"""
# What may stand between a secret's name and its value: "for the staging box is". In "password
# policy is", the sentence is about something else.
_IS = (
    rf"(?: (?:on|to|at|{OF})(?: [\w'’.@-]{{1,30}}){{1,5}}?)?"
    r"(?: (?:is|was|(?:has been |was |is )?(?:(?:re)?set|changed) to|ist|lautet|est|es|é|è|är|er)"
    r"(?: now)?:? | ?[:：=是为は] ?)"
)
# The words that make a "code" a secret, where an error code or a country code is none.
CODE_KINDS = (
    "verification|security|access|log-?in|sign.in|one.time|2fa|mfa|otp|pin|sms|authenticat[a-z]+"
    "|activation|pairing|reset|recovery|backup|door|gate|entry|garage|alarm|safe|key(?:pad|box)"
    "|(?:un|pad)?lock(?:box|er)?"
)
_CODE_STEMS = (  # the same in other languages
    "v[eé]rif|weryf|ověř|doğrulama|bestätigung|confirma[cç]|подтвержд|acc?[eè]s|zugang|toegang|доступ"
    "|tür|s[eé][cg]ur|sicher|sicurezza|monouso|uso [uú]nico|usage unique|einmal|engångs|jednoraz"
    "|одноразов"
)
_SHORT_CODE = (
    rf"(?:\b(?:{CODE_KINDS}) (?:code|combination)"
    r"|\b(?:(?-i:PIN|PUK|[a-z]{0,5}TAN)|otp|passcode)(?: code| number)?\b"
    rf"|\b(?:[ck][oó]d|код)\w{{0,4}} (?:\w{{1,5}}[ '’]){{0,3}}?(?:{_CODE_STEMS})\w{{0,12}}"
    rf"|\b(?:{_CODE_STEMS})\w{{0,12}}[ -]?(?:[ck]od\w{{0,2}}|код)"
    r"|验证码|驗證碼|認証コード|確認コード|暗証番号|인증번호|رمز التحقق)"
)
# In each of these, the last group that matched is the secret.
_PLACES = [
    re.compile(pattern)
    for pattern in (
        # Headers and URLs.
        r"(?i)(?:\bbearer(?= \S{0,60}\d)|authorization\W+(?:basic|bearer|token))"
        r" +([\w.~+/-]{8,}=*)",
        r"(?i)(?:\bcookie[\"']?\s*:\s*| -b | --cookie )[\"']?([\w.-]{1,80}=[^\"'\n]+)",
        r"://[^\s:/@\"']{0,100}:(?!\d{2,5}[/@])([^\s\"'/]{1,200})@",
        # A password that is joined to its user's name.
        r"\b(?:curl|lftp|smb\w+|rpcclient|https?)\b.{0,300}? (?:-[uUa]|--user|--auth)[ =]?"
        r"[^\s:%,]{1,100}[:%,]([^\s\"']+)",
        r"(?:\b(?:sqlplus|expdp|impdp|rman) (?:\S{1,20} )?|\bjdbc:oracle:\w+:)\w+/([^\s@\"']+)",
        r"\w:([^\s:@\"']{1,200})@(?:tcp|unix)\(",
        r"(?i)\b(?:login|credentials|creds|user(?:name)? ?/ ?pass\w*)(?::| is| are| with)"
        r" [\w.@-]{1,80} / ([^\s,]*[^\s,.])",
        # Commands that take a password by its position, or under an option of their own.
        r"(?:\b(?:PASSWORD|IDENTIFIED BY) (?=')|\bConvertTo-SecureString (?:-String )?"
        r"|\b(?:add_user|change_password|wpa_passphrase|net user|htpasswd -\w*b\w* \S+) \S+ "
        r"|\bnet use .{0,200}?/user:\S+ (?!/)|\bsecrets? set\b.{0,200}? --body "
        r"|\b(?:mysql\w*|mariadb\S{0,8}|7za?|(?:un)?rar) (?:.{0,200}? )?-p"
        r"|\b(?:redis-cli\b.{0,200}? -a|ldap\w+ .{0,200}?-w|snmp\w+ .{0,200}?-[cAX]"
        r"|openssl .{0,200}?-k) )" + _ARGUMENT,
        r"\b(?:echo|printf) (?:-n )?[\"']?(?:\w+:)?([^\s\"'|]+)[\"']? ?\|"
        r"[^\n|]{0,120}?(?:sudo -S|chpasswd|-stdin|--with-token)",
        # .pgpass, .netrc, a router's settings, Dovecot's users and a Wi-Fi QR code.
        r"(?::5432:[\w*-]+:[\w*.-]+:|\bmachine \S+\s+login \S+\s+password "
        r"|\b(?:secret|password|key) [05789] (?=\S+\r?(?:\n|\Z))|\bsnmp-server community "
        r"|\b(?:radius|tacacs)-server .{0,80}?\bkey (?!\d )|\bascii-text |(?<=\w )requirepass )"
        + _ARGUMENT,
        r":\{PLAIN}([^:\s]+)|\bWIFI:(?:\w:[^;\n]{0,80};){0,4}P:([^;\n]+)",
        # In code, a password comes first in a call that sets it, second in one that logs in or
        # signs, and third, after the host and the user, in one that connects.
        r"(?i)(?:(?:set|check|hash|verify|with|\.)_?password|hashpw|bcrypt\.hash\w*)\(" + _LITERAL,
        r"(?i)(?:log_?in|sign_?in|authenticate|auth|credentials?|(?:and|_)password|hmac"
        r"|jwt\.(?:sign|verify|encode|decode)|(?:wifi|wlan|sta)\w{0,9}\.(?:begin|connect|softap))"
        rf"(?: ?[=:] ?)?\(\s*{_SKIPPED}{_LITERAL}",
        rf"(?i)(?:(?<!\.)connect|connection|\bPDO|\bmysqli)\(\s*{_SKIPPED}{_SKIPPED}{_LITERAL}",
        # A browser test that types into a password field.
        r"(?i)password[\"'\]]{1,3}\)\.(?:fill|type|send_?keys)\(" + _LITERAL,
        r"""<input [^<>]{0,200}?type=["']password["'][^<>]{0,200}? value=["']([^"'\n]{1,200})""",
        # A key that is written in groups for a person to type.
        rf"(?i:(?:key|secret|password|seed){_IS})\s{{0,9}}"
        r"((?:[A-Z\d]{4,6}[ -]){3,15}[A-Z\d]{4,6})\b",
        r"\b((?:\d{6}-){7}\d{6})\b",  # BitLocker's
        r"\b(?=[a-z ]{0,40}[2-7])((?:[a-z2-7]{4} ){7}[a-z2-7]{4})\b",  # an authenticator app's
        # The words of a recovery phrase, beside their label or under it.
        r"(?i:(?:recovery|seed|secret|backup|pass) ?(?:phrase|words)|mnemonic)"
        r"[^\n:]{0,60}[:\n]\s{0,9}((?:(?:\d\d?[.)] )?[a-z]{3,8}\b,?\s{0,3}){12,24})",
    )
]
# The patterns with lists of words are slow, so they run only where one quick pass finds a clue.
_PASSWORD_CLUE = re.compile(
    f"{PASSWORD}|pass phrase|(?:backup|recovery) (?:code|key)|api key|access token"
)
_CODE_CLUE = re.compile(r"[ck][oó]d|combination|pin\b|puk|tan\b|otp|код|[码碼ド号호]|رمز")
_PASSWORD_PLACES = [
    re.compile(pattern)
    for pattern in (
        # A sentence that hands over a password. A bare word may be a status, so the value must be
        # quoted, have several hyphens, or be what the password was set to.
        rf"(?i)(?:{PASSWORD}){_IS}(?:(?<=[a-z] )[\"“«`]([^\s\"”»`]{{4,80}})[\"”»`]"
        r"|(?![\w-]{0,40}(?:-of-|-to-|-by-|password)|not?-|\d{4}-)"
        r"([^\W_]+(?:-[^\W_]+){2,9})(?![\w(/-]|\.\w))",
        # It may also be a token that is spelt as no word or identifier is.
        rf"(?i:{PASSWORD})(?i:{_IS}| )(?![A-Z_]+\b|[a-z_]+\b)"
        r"(?=\w*[a-z][A-Z][a-z]?[A-Z]|(?<=: )[A-Za-z]+_)(\w{8,64})(?=\.?(?:\s|\Z))",
        rf"(?i:pass ?phrase)(?:{_IS}|[^?\n]{{0,40}}\?\s(?:\w+: )?It(?:'s| is) )"
        r"((?:[a-z]{2,12} ){3,9}[a-z]{3,12})(?=\.|\n|\Z)",
        r"(?i)\b(?:re)?(?:set|changed) (?:[\w'’]{1,30} ){1,3}password to ([\w-]{8,})(?=[,.]|\Z)",
    )
]
_CODE_PLACES = [
    re.compile(pattern)
    for pattern in (
        # A short code that a phrase announces, before it or after it.
        rf"(?i){_SHORT_CODE}(?:{_IS}| )[*#]{{0,2}}(?!\d{{4}}-\d\d-)"
        r"(\d{3} \d{3}|(?-i:(?=[A-Z-]{0,9}\d)(?=[\w-]{4})[A-Z\d]{2,8}(?:-[A-Z\d]{1,8}){0,4}))"
        r"(?![\w-]|[.:/]\d)",
        # Six digits are the code even some words later, unless they are called something else.
        rf"(?is){_SHORT_CODE}.{{0,100}}?(?<!\bid)(?<!\bno)(?<!\bref)(?<!number)(?::| is| it's) "
        r"(\d{3} ?\d{3})(?=\.?(?:\s*\n|\Z)|\. )",
        r"(?i)\byour (?:\w{1,30} )?code(?: is|:) (\d{6})\b",
        r"(?i)\b(\d{4,8}) is your (?:[\w-]{1,30} ){0,3}?(?:(?:pass)?code|otp|pin)\b",
    )
]
# A label on a line of its own, and under it one value or a list of them.
_UNDER_A_LABEL = re.compile(
    rf"(?im)(?:{PASSWORD}|(?:backup|recovery) (?:codes?|key)|api key|access token)"
    r"(?:[ ,.][^\n:]{0,120}:|[:*]{0,3})[ \r]{0,9}\n"
    r"((?:\s{0,20}(?:\d\d?[.)] |[-*] )?[^\s:=/.(\"']{6,80}[ \r]{0,9}$){1,20})"
)
# Backup codes come as a row of codes of one shape, often some sentences after their name.
_BACKUP_CODES = re.compile(r"(?is)(?:backup|recovery|scratch|emergency)[ _-]?codes.{0,600}")
_BACKUP_CODE = re.compile(r"\b(?=[\w-]{0,9}\d)(?:[^\W_]{4,5}[ -][^\W_]{4,5}|[^\W_]{8,12})(?![\w-])")
_PASSWORD_OPTION = re.compile(rf" -(?:p|P|pw) {_ARGUMENT}")
_LOGS_IN = re.compile(r"(?<!sudo) (-[uU] ?\w|--user(name)?[ =])|\b(login|sshpass|plink|zip|unzip) ")
# With these programs, -p is a priority, a project or a switch, even beside a user's name.
_OTHER_USE = re.compile(
    r"\b(journalctl|systemd-run|compose|git|cp|rsync|mkdir|diff|grep|pytest|python3?|mysql\w*"
    r"|cargo|iptables) |unzip -p"
)


def secret_places(text: str) -> Iterator[tuple[int, int]]:
    lowered = text.replace("İ", "i").lower()
    says_password = _PASSWORD_CLUE.search(lowered)
    patterns = _PLACES + (_PASSWORD_PLACES if says_password else [])
    for pattern in patterns + (_CODE_PLACES if _CODE_CLUE.search(lowered) else []):
        yield from (found.span(found.lastindex or 0) for found in pattern.finditer(text))
    for found in _UNDER_A_LABEL.finditer(text) if says_password else ():
        for value in re.finditer(r"\S{6,}", found[1]):
            if re.search(r"\d.*\d|-.+-", value[0]) and not re.match(r"\d{4}-\d\d-", value[0]):
                yield found.start(1) + value.start(), found.start(1) + value.end()
    for found in _BACKUP_CODES.finditer(text):
        codes = list(_BACKUP_CODE.finditer(text, *found.span()))
        lengths = Counter(len(code[0]) for code in codes)
        yield from (code.span() for code in codes if lengths[len(code[0])] >= 3)
    yield from _password_options(text)


def _password_options(text: str) -> Iterator[tuple[int, int]]:
    """In a command that names a user or logs in, -p gives the password, unless it is a port."""
    for found in _PASSWORD_OPTION.finditer(text):
        before = re.split(r"&&|[;|]|(?<!\\)\n", text[max(0, found.start() - 200) : found.start()])
        after = re.split(r"&&|[;|]|(?<!\\)\n", text[found.start() : found.start() + 200])
        is_port = re.fullmatch(r"([\d.]+:)*\d{1,5}(/\w+)?", found[found.lastindex or 0])
        is_other = is_port or _OTHER_USE.search(before[-1] + found[0][:3])
        if _LOGS_IN.search(before[-1] + after[0]) and not is_other:
            yield found.span(found.lastindex or 0)
