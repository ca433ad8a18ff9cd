"""Finds names, addresses, dates of birth and identity numbers, by the fields that hold them."""

import builtins
import contextlib
import keyword
import re
from collections.abc import Iterator
from datetime import date
from functools import lru_cache

from .fields import NamedValue, snake_case
from .stand_ins import ADDRESS, BIRTH, IDENTITY, NAME, PLACE, POSTCODE, PrivateValue
from .tokens import OF

_SUBJECTS = (
    "customer|client|passenger|patient|employee|guest|member|holder|recipient|contact|person|user"
    "|applicant|candidate|student|tenant|driver|travell?er|beneficiary|attendee|kunde|cliente|paciente"
)
_ROLES = (
    f"{_SUBJECTS}|owner|sender|author|assignee|buyer|payee|spouse|manager|requester|reporter"
    "|kin|guardian|landlord|insured|donor|volunteer|witness|visitor|resident|borrower"
)
_NAMES = (
    f"name_of_(the_)?({_ROLES})|(first|last|middle|given|family|full|legal|maiden|real|sur|vor|nach|[fl]|{_ROLES})_?name"
    "|cardholder|prénom|apellidos?|cognome|sobrenome|имя|фамилия|фио|氏名|姓名|名前|이름"
    "|收货人|收件人|联系人|宛名"
    "|név|nazwisko|imię|(nombre|nome|nom)_complet?o?|(achter|voor)naam|(efter|för)namn|soyad[ıi]?"
)
# English words for people mostly end like donor, guardian or trainee. Some words for things do too.
_ANY_ROLE = re.compile(
    r"(\A|_)(?!(serv|clust|contain|fold|provid|comput|print|brows|head|filt|paramet|lay|rout|trigg"
    r"|carri|suppli|manufactur|publish|retail|employ|issu|cent|chapt|ord|off|ti|runn|work)er_"
    r"|(vend|col|err|sens|monit|connect|process|sect|flav)or_|(merch|restaur|vari|pl)ant_"
    r"|(ev|ag|compon|\w*m)ent_|(play|check)list_)"
    r"(\w+(er|or|ee|ant|ent|ist|ian)|child|nurse|pupil|athlete|staff)_name\Z"
    r"|(signed|approved|reviewed|submitted|requested|received|booked)_by\Z"
)
# A title, a vCard or the e-mail address after it also says that something is a name.
_WORDS = r"[A-ZÀ-Þ][a-zß-ɏ]{1,30}(?:[ '’-][A-ZÀ-Þ][a-zß-ɏ]{1,30})"
_INTRODUCED = re.compile(
    rf"(?:\b(?:Mrs?|Ms|Mme|Herr|Frau|Sra?)\.? |\nFN:)({_WORDS}{{0,3}})"
    rf'|(?<=[:,] )"?({_WORDS}{{1,3}})"? <(?!no-?reply)[\w.+-]{{1,64}}@'
)
_ANY_NAME = "name|nom|nombre|nome|naam|display_name"  # which things have too
# For each kind, the end of a field's name and the start of its value.
_KINDS = {
    BIRTH: (
        "d_?o_?b|birth_?(date|day)|(date_of_)?birth|born|geburtsdatum|geboren|geboortedatum|naissance"
        "|nas?cimi?ento|nascita|urodzenia|narození|födelsedatum|doğum_tarihi|tanggal_lahir|ngày_sinh"
        "|рождения|народження|γέννησης|الميلاد|לידה|生年月日|出生日期|生日|생년월일",
        r"[^\x00-ɏ]{0,2}\d{1,4}[./年년 -]+(de )?\w+[./月 -]+(de )?\d{1,4}[日일]?"
        r"|\w+\.? \d\d?\w{0,2},? \d{4}|\d{8}",
    ),
    IDENTITY: (
        "(ssn|sin|ni(no)?|tin|bsn|cpf|dni|nie|nif|curp|pesel|aadhaar|mrn|passport|personnummer|steuer_?id"
        "|social_security|national_(id|insurance|identity)|tax(payer)?_?(id)?|drivers?_?(s_)?licen[cs]e"
        "|kimlik|nik|nric|rut|rg|cnp|oib|hetu|cpr|pan_card|medicare|rodné_číslo|sécurité_sociale|cédula"
        "|id_card|identity|nhs|codice_fiscale|паспорт|снилс|инн|身份证号?码?|マイナンバー|주민등록번호)"
        "(_?(number|num|no|nr|numarası))?|(id|licen[cs]e|document|insurance|record)_(number|no)"
        r"|\w*(ausweis|pass|versicherungs|steuer|fødsels|service)nummer",
        r"(?=(?:\D{0,9}\d){5})(?!\d+\.\d\d\b)[A-Z\d]+([ ./-][A-Z\d]+\b)*",
    ),
    ADDRESS: (
        "(street|addr(ess)?)(_?(line)?_?[12])?|line_?[12]|(ship|bill|deliver)_to|anschrift|adres(se?)?|stra(ss|ß)e"
        "|logradouro|rua|morada|calle|domicilio|rue|straat|ulica|adress|osoite|alamat|улица"
        "|direcci[oó]n|endere[cç]o|indirizzo|адрес|住所|地址|주소",
        r"(?=.*\b\d)(?![a-z])[\w.,'’/#º°-]+( [\w.,'’/#º°-]+)+|[^\x00-ɏ][\w -]{5,}"
        r"|[A-Z]\w+( [A-Z]\w+)+",
    ),
    POSTCODE: (
        "zip(_?code)?|post(al)?_?code|plz|cep|code_postal",
        r"(?=.{0,2}\d)[A-Z\d]{2,6}([ -][A-Z\d]{2,4})?\b",
    ),
    PLACE: (
        "city|town|ort|stadt|ville|ciudad|cidade",
        r"[^\W\d_a-z][^\W\d_]+([ -][A-Z][^\W\d_]+)*",
    ),
    NAME: (
        f"{_NAMES}|({_ROLES})s?|{_ANY_NAME}",
        r"[^\W\d_]+(?:(?:[ '’-]|\.? |, (?=[A-Z]\w+\Z))(?:(?:van|von|de|der|da|del|la|bin) )*"
        r"[^\W\d_a-z][^\W\d_]*){0,4}(?![\w(\[@]|\.\w)",
    ),
}
_SUBJECT = re.compile(rf"(?i)(?<![a-z])({_SUBJECTS}|people)s?(?![a-z])(?!.*(price|sku|version))")
_CONTACT = re.compile(r"(?i)(?<![a-z])(e-?mail|phone|tel(e\w+)?|age)(?![a-z])")
_MESSAGE = re.compile(
    r"(?i)\b(not|is|must|error|invalid|required|failed|none|null|string|text|inc|ltd|llc|gmbh|team|bot)\b"
)
_BUSINESS = re.compile(r"(?i)\b(rating|stars|opening|cuisine)")
_NOBODY = re.compile(
    rf"(?i){_ROLES}|name|first|last|test|admin|unknown|anonymous|system|root|the|of"
)
# A name may have one of these in it, as "The Final Count" has. In code they are no names.
_SQL_AND_CODE = """
select where group order join left right inner outer cross full union limit offset having case when
then end like between null count avg top first last desc asc table view index key value values add
drop grant update insert delete create date time day month year text number power rank row rows over
name user page link long short double final public private static new this void default main
"""
CODE_WORDS = frozenset([*_SQL_AND_CODE.split(), *map(str.lower, keyword.kwlist), *dir(builtins)])


def person_in(field: NamedValue, text: str, record: str) -> Iterator[PrivateValue]:
    """`record` has the names of the fields around the text, which say whose a `name` is."""
    kind = _kind_of(field.name)
    if not (kind and (found := re.match(_KINDS[kind][1], field.value[:200]))):
        return
    value = found[0].rstrip(",.")
    record = f"{record} {field.heading or _record_around(text, field.start)}"
    if kind == NAME:
        if _is_name(value, field, record):
            yield from _words_of(value, field.start)
    elif kind == PLACE and not re.search(r"(?i)ad+res|street|stra(ss|ß)e|zip|post", record):
        return  # a city alone, as in a weather report, is nobody's address
    elif kind in (BIRTH, IDENTITY) or not (_BUSINESS.search(record) or _MESSAGE.search(value)):
        yield PrivateValue(field.start, field.start + len(value), kind, value)


def introduced_names(text: str) -> Iterator[PrivateValue]:
    for found in _INTRODUCED.finditer(text):
        if not _MESSAGE.search(name := found[1] or found[2]):
            yield from _words_of(name, found.start(found.lastindex or 0))


def _words_of(name: str, start: int) -> Iterator[PrivateValue]:
    for word in re.finditer(r"[^\W\d_]{2,}", name):
        if not _NOBODY.fullmatch(word[0]):
            yield PrivateValue(start + word.start(), start + word.end(), NAME, word[0].lower())


def other_spellings(kind: str, value: str) -> Iterator[str]:
    """How an agent may repeat a value in its own words."""
    if kind == ADDRESS and len(street := value.partition(",")[0]) > 6:
        yield street
    if kind == IDENTITY:
        yield re.sub(r"\W", "", value)
    if kind == BIRTH:
        with contextlib.suppress(ValueError):
            day = date.fromisoformat(value)
            yield from (f"{day:%m/%d/%Y}", f"{day:%d/%m/%Y}", f"{day:%d.%m.%Y}")
            for month in (f"{day:%B}", f"{day:%b}"):
                yield f"{day.day} {month} {day.year}"
                for ending in ("", "st", "nd", "rd", "th"):
                    yield f"{month} {day.day}{ending}, {day.year}"


@lru_cache(maxsize=10_000)
def _kind_of(name: str) -> str | None:
    """A field's name ends in its kind, or goes on to say whose it is, as in "CPF do titular"."""
    ending = rf"(_({OF})_\w+)?\Z"
    kinds = (
        kind
        for kind, (names, _) in _KINDS.items()
        # Chinese and Japanese put no space before the word. Anything can have a "name of".
        if re.search(rf"(\A|_|(?<=[ぁ-鿿]))({names}){'$' if kind == NAME else ending}", name)
    )
    return next(kinds, NAME if _ANY_ROLE.search(name) else None)


def _is_name(value: str, field: NamedValue, record: str) -> bool:
    is_whole = not field.is_delimited or value == field.value.partition(" <")[0]
    may_be_lower_case = field.is_delimited and re.search("first|last", field.name)
    is_code = value[0].islower() and not may_be_lower_case
    if is_code or not is_whole or _MESSAGE.search(value):
        return False
    if re.search(rf"(\A|_)({_ROLES})s?\Z", field.name):  # it may also hold a login or a status
        return " " in value or value[0] > "ɏ"
    if re.search(rf"(\A|_)({_NAMES})\Z", field.name):
        return True
    if _ANY_ROLE.search(field.name):
        return " " in value
    names = map(snake_case, re.findall(r"([^\W\d]\w*)(?!\w|\W+\d+\.\d+\.)", record))
    has_details = _CONTACT.search(record) or {BIRTH, IDENTITY, ADDRESS} & {*map(_kind_of, names)}
    is_general = re.fullmatch(_ANY_NAME, field.name)
    is_of_person = has_details or _SUBJECT.search(record)
    return bool(is_general and is_of_person and not _BUSINESS.search(record))


def _record_around(text: str, position: int) -> str:
    """The object or paragraph that a position is in, with the name before its brace."""
    before = text[max(0, position - 300) : position].rpartition("\n\n")[2]
    after = re.split(r"}|\n\n", text[position : position + 300])[0]
    key = re.search(r"\w+\W*\[", before[: before.rfind("{") + 1])
    return f"{key[0] if key else ''} {before[max(0, before.rfind('{') - 20) :]}{after}"
