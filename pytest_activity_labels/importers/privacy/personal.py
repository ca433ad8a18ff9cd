"""Finds the personal data that has a recognisable form, such as e-mail addresses and cards."""

import re
from collections.abc import Iterator, Sequence
from functools import cache

import phonenumbers
from email_validator import EmailNotValidError, validate_email
from publicsuffixlist import PublicSuffixList
from stdnum import iban, luhn

from .fields import NamedValue
from .stand_ins import ACCOUNT, CARD, EMAIL, PHONE, USER, PrivateValue

# Chinese and Japanese put no space around a value, so only Latin letters count as part of a word.
_WORD = "0-9A-Za-z_À-ɏ"
_START = rf"(?:(?<![{_WORD}.+%\\-])|(?<=\\[nrt]))"  # also after a line end inside JSON text
_END = rf"(?![{_WORD}-]|[.:]\d)"
_EMAIL = re.compile(
    rf"{_START}([{_WORD}][{_WORD}.+'-]{{0,63}})(?:@|%40)"
    rf"((?:[{_WORD}-]{{1,63}}\.){{1,8}}[A-Za-z]{{2,24}})(?![{_WORD}])"
)
_PRIVATE_DOMAINS = ("test", "example", "invalid", "local", "internal", "corp", "lan")
_NO_PERSON = ("git", "noreply", "no-reply")
_NUMBER = re.compile(rf"{_START}(?:\+|\(\+?)?\d(?:[ ./-]?\(?\d\)?){{5,22}}{_END}")
_TYPOGRAPHIC = str.maketrans("\xa0\u202f\u2009\u2010\u2011\u2012\u2013", "   ----")
_NORTH_AMERICAN = re.compile(r"(1[ .-])?(\(\d{3}\) ?\d{3}[ .-]|\d{3}([.-])\d{3}\3)\d{4}")
_NATIONAL = re.compile(r"\(?0[1-9]\d{0,3}\)?([ /-]\d{3,8}){1,2}|0[1-9]([ .]\d\d){4}")
_NATIONAL_REGIONS = ("GB", "DE", "FR", "AU", "JP", "IN")
_NOT_A_PHONE = re.compile(
    r"\d{4}[./-]\d\d[./-]\d\d\b|(?<![+\d])\d\d?[./-]\d\d?[./-]\d{4}|^\+?\d+\.\d+$|^\d+(\.\d+){3}$"
)
_CARD = re.compile(r"\d{4}([ .-]?)(?:\d{4}\1\d{4}\1\d{4}|\d{6}\1\d{4,5})(?!\d)")
_CARD_ISSUER = re.compile(r"(4\d|5[1-5]|2[2-7]|6[02-57]|35)\d{14}|3[47]\d{13}|3[068]\d{12}")
_IBAN = re.compile(
    rf"{_START}(?:[A-Z]{{2}}\d\d(?:[ -]?[A-Z\d]{{4}}){{2,7}}(?:[ -]?[A-Z\d]{{1,3}})?"
    r"|[a-z]{2}\d\d(?: ?[a-z\d]{4})(?: ?\d{4}){1,6}(?: ?\d{1,3})?)\b"
)
# These are matched against the text just before a number.
_BEFORE = r"(?:[ _-]?(?:numbers?|num|nr|no))?(?: is| at| on| me at| us at)?[\W_]{0,8}\Z"
_SAYS_PHONE = re.compile(
    r"(phones?|(?<![a-z])(t[eé]l|cell|fax|handy|celular|m[oó]vil)|tel[eé]fon\w*|mobile?|whatsapp"
    rf"|телефон\w*|(手机|电话|電話)(号码?|番号)?|전화(번호)?){_BEFORE}",
    re.IGNORECASE,
)
_SAYS_ACCOUNT = re.compile(
    r"(bank[ _]?account|(account|acct|konto)[ _.]?(number|num|nummer|no|#)|routing|sort[ _]?code"
    r"|(?<![a-z])acct)" + _BEFORE,
    re.IGNORECASE,
)
_SAYS_ID = re.compile(rf"((?<![a-z])(?i:id|order|trace|ts|timestamp|seed|tracking)|Id){_BEFORE}")
_HEX_DUMP = re.compile(r"\b0[\da-f]{7}: (?:[\da-f]{4} )*\Z")
_HOME = re.compile(
    r"(?:(?:(?<![\w.~/\\)}\]-])|(?<=\\[nrt])|(?<=file://)|(?<=-[IL]))"
    r"(?:/mnt/[a-z]|/[a-z]|/var|/usr|/export|/System/Volumes/Data|/Volumes/[\w ]{1,40})?"
    r"\\?/(?:home|Users)\\?/|\b[A-Za-z](?::|%3[Aa])[\\/]+[Uu]sers[\\/]+"
    r"|\\wsl[\w.$]{1,10}\\+[\w.-]{1,40}\\+home\\+|(?:(?<!\w)|(?<=%2F))%2F(?:home|Users)%2F)"
    r"(?P<name>[A-Z]\w+ [A-Z]\w+(?=[\\/])|\w(?:[\w.-]{0,30}\w)?)"
    r"|/projects/(?:[A-Z]-)?-(?:home|Users)-(?P<flattened>\w+)"  # how Claude Code names a folder
)
_ROUTE = re.compile(r"(\b(GET|POST|PUT|PATCH|DELETE)|(?i:href|route|redirect\w*( to)?|url))\W+\Z")
# Accounts of machines, and words that follow /home/ in the routes of a site.
_NOBODY = re.compile(
    r"(?i)user\d*|user_?name|you|me|root|admin(istrator)?|runner|ubuntu|node|app|agent|sandbox"
    r"|vscode|ec2-user|jovyan|linuxbrew|dev(eloper)?|test(er|user)?|build(er)?|deploy|jenkins|git"
    r"|postgres|claude|coder|circleci|vagrant|project|work(space)?|www|data|shared|public|default"
    r"|guest|index|\d+|.*\.(html?|php|[jt]sx?)"
)


def personal_data_in(text: str, named: Sequence[NamedValue]) -> Iterator[PrivateValue]:
    if "@" in text or "%40" in text:
        yield from _emails(text)
    if "home" in text or "sers" in text:
        for found in _HOME.finditer(text):
            group = "name" if found["name"] else "flattened"
            is_route = _ROUTE.search(text[max(0, found.start() - 20) : found.start()])
            if not (is_route or _NOBODY.fullmatch(found[group])):
                yield PrivateValue(*found.span(group), USER, found[group])
    text = text if text.isascii() else text.translate(_TYPOGRAPHIC)
    yield from _ibans(text)
    names = {field.start: field.name for field in named if field.heading or not field.start}
    for found in _NUMBER.finditer(text):
        start = found.start()
        before = names.get(start) or text[max(0, start - 40) : start]
        if "mobile" in before.lower() and re.search("(?i)desktop|tablet", text[:1000]):
            before = ""  # a kind of device, so the number is a count
        if not _HEX_DUMP.search(before):
            yield from _numbers(found[0], start, before)


def _emails(text: str) -> Iterator[PrivateValue]:
    for found in _EMAIL.finditer(text):
        local, domain = found[1], found[2].lower()
        is_login = text.endswith("://", 0, found.start()) or re.match(
            r":[/~]", text[found.end() : found.end() + 2]
        )
        line = text[max(0, found.start() - 80) : found.start()].rpartition("\n")[2]
        is_login = is_login or (_NOBODY.fullmatch(local) and re.search(r"\b(ssh|sftp) ", line))
        if is_login or local.lower() in _NO_PERSON or re.fullmatch(r"\dx\.\w+", domain):
            continue
        is_private = domain.rpartition(".")[2] in _PRIVATE_DOMAINS
        try:
            public = f"{domain}.com" if is_private else domain  # the validator rejects private ones
            validate_email(f"{local}@{public}", check_deliverability=False)
        except EmailNotValidError:
            continue
        if is_private or _suffixes().publicsuffix(domain):
            yield PrivateValue(*found.span(), EMAIL, f"{local.lower()}@{domain}")


def _ibans(text: str) -> Iterator[PrivateValue]:
    for found in _IBAN.finditer(text):
        written = found[0]
        while written and not iban.is_valid(written, check_country=False):
            written = written.rpartition(" ")[0]  # the last group may be the next word
        if written:
            start = found.start()
            yield PrivateValue(start, start + len(written), ACCOUNT, iban.compact(written))


def _numbers(written: str, start: int, before: str) -> Iterator[PrivateValue]:
    """A run of digits may go on past the number, as when an expiry date follows a card."""
    if (card := _CARD.match(written)) and _is_card(card[0], before):
        yield PrivateValue(start, start + card.end(), CARD, _digits(card[0]))
        return
    if _SAYS_ACCOUNT.search(before):
        yield PrivateValue(start, start + len(written), ACCOUNT, _digits(written))
        return
    for candidate in (written, written.rpartition(" ")[0]):
        if _is_phone(candidate, before):
            yield PrivateValue(start, start + len(candidate), PHONE, _digits(candidate)[-9:])
            return
    skipped, _, rest = written.partition(" ")  # or start before it, as in a row of a table
    if len(rest) >= 12 and len(skipped) != 4:
        yield from _numbers(rest, start + len(skipped) + 1, "")


def _is_card(written: str, before: str) -> bool:
    digits = _digits(written)
    is_id = written == digits and (_SAYS_ID.search(before) or before.endswith("/"))
    return bool(_CARD_ISSUER.fullmatch(digits) and luhn.is_valid(digits) and not is_id)


def _is_phone(written: str, before: str) -> bool:
    digits = _digits(written)
    if not 7 <= len(digits) <= 15 or _NOT_A_PHONE.search(written):
        return False
    if _SAYS_PHONE.search(before):
        return True
    regions: tuple[str | None, ...] = ()
    if re.match(r"00[1-9]\d{0,2} ", written):  # dialled from abroad
        written = f"+{written[2:].replace(' ', '')}"
    if "+" in written:
        regions = (None,)
    elif _NORTH_AMERICAN.fullmatch(written) and not _SAYS_ID.search(before):
        regions = ("US",)
    elif _NATIONAL.fullmatch(written) and len(digits) >= 10 and not _SAYS_ID.search(before):
        regions = _NATIONAL_REGIONS
    # Punctuation that only phone numbers have is proof enough, if the length is right.
    is_distinct = written[0] == "(" or (written[0] == "+" and not written[1:].isdigit())
    for region in regions:
        try:
            number = phonenumbers.parse(written, region)
        except phonenumbers.NumberParseException:
            continue
        length = phonenumbers.is_possible_number_with_reason(number)
        is_possible = length == phonenumbers.ValidationResult.IS_POSSIBLE and len(digits) >= 10
        if phonenumbers.is_valid_number(number) or (is_distinct and is_possible):
            return True
    return False


def _digits(text: str) -> str:
    return re.sub(r"\D", "", text)


@cache
def _suffixes() -> PublicSuffixList:
    return PublicSuffixList(accept_unknown=False, only_icann=True)
