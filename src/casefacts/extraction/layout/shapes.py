"""The shapes of references, names and postal codes."""

import re
import unicodedata
from collections.abc import Iterator

from casefacts.extraction.dates import MONTH

GREETING = re.compile(r"(?:Dear|DEAR|Hello|Hi|Hey)\b")
POSTCODE = re.compile(r"\b[A-Z]{1,2}[0-9][0-9A-Z]? ?[0-9][A-Z]{2}\b")
ZIP_CODE = re.compile(
    r"\b(?:A[KLRZ]|C[AOT]|D[CE]|FL|GA|HI|I[ADLN]|K[SY]|LA|M[ADEINOST]|N[CDEHJMVY]|O[HKR]|PA|RI|S[CD]|T[NX]|UT|V[AT]"
    r"|W[AIVY]),? ?[0-9]{5}(?:-[0-9]{4})?\b"
)
NI_NUMBER = re.compile(r"[A-Z]{2}(?: ?[0-9]{2}){3} ?[A-D]")
EMPTY_BOX = r"(?:[☐□❏]|\[[ \t]*]|\([ \t]*\)|_{2,}(?<![xX]__))"
TICK = re.compile(r"[☒☑✓✔■●]|[\[(_]+[ \t]?[xX][ \t]?[])_]+|\b[xX]\b")
SORT_CODE = re.compile(r"[0-9]{2}-[0-9]{2}-[0-9]{2}")

_GROUP = r"(?=[A-Za-z/-]*[0-9*•●]|[Xx]{3})[A-Za-z0-9*•●]+(?:(?:[-/]|\.(?=[0-9]{3}))[A-Za-z0-9*•●]+)*"
_BEFORE_A_SUFFIX = re.compile(r"\(\w+\) (?i:ltd|limited|plc|llp|inc)\b")
_REFERENCE = re.compile(
    rf"""(?<![\w£$€.,/@-])(?:
      (?i:ending\ (?:in\ |with\ )?)[0-9]{{3,4}}
    | {SORT_CODE.pattern}(?![-0-9])
    | (?:(?!REF|NO\b|ID\b|NI\b|UTR|PCN|BOX|VAT|NHS|TEL|A/C)[A-Z]{{2,3}}\ (?=[0-9]{{2}}))?
      {_GROUP}(?:\ (?!{SORT_CODE.pattern}){_GROUP}(?![.,][0-9]|\ [A-Z][a-z]+\ 20))*(?:\ [A-Z]{{1,2}}(?=$|[.,)]))?
    )(?![\w@%]|[.,:][0-9])""",
    re.VERBOSE,
)
_A_YEAR = re.compile(r"(?<![0-9])20[12][0-9](?:[-/](?:20)?[0-9]{2})?$")
_QUOTED = re.compile(r"(?i)\b(?:ref(?:erence)?|a/c)[.:]* $")
_LEAST_DIGITS = 5

_WORD = re.compile(r"[^\s,;:!?“”\"]+")
_JOINING = frozenset(
    {"of", "and", "&", "for", "the", "upon", "de", "da", "van", "von", "der", "al", "el", "bin", "t/a", "i"}
)
_SUFFIXES = frozenset({"plc", "ltd", "limited"})
# Capitalised only because they open a sentence or a greeting.
_OPENERS = frozenset(
    """a about an as at by dear for from hello hey hi i if in it my on our please re that this to we with you your
    claimant defendant
    """.split()  # noqa: SIM905
)
_ENDS_A_DATE = re.compile(rf"(?i)[0-9](?:st|nd|rd|th)? {MONTH}$")
_LONGEST_NAME = 9
_LISTED_NAME = r"(?P<name>[A-Z][A-Za-z'-]+, [A-Z][A-Za-z-]+(?: [A-Z]\.?)?)"
_SURNAME_FIRST = re.compile(rf"(?i:(?:emp|employee|name| )+): {_LISTED_NAME}")
STREET = re.compile(r"[0-9]{1,5} (?:[NSEW]\.? )?(?:[A-Z]|[0-9]+(?i:st|nd|rd|th))")
STREET_FOLLOWS = re.compile(f", {STREET.pattern}")


def has_postal_code(text: str) -> bool:
    return bool(POSTCODE.search(text) or ZIP_CODE.search(text))


def references_in(text: str) -> Iterator[tuple[int, int]]:
    """A short one counts only where it is all of the text, all that follows a colon, or called a reference."""
    for match in _REFERENCE.finditer(text):
        value = match[0]
        digits = sum(map(str.isdigit, _A_YEAR.sub("", value)))
        masked = re.search(r"[Xx*•●]{2}|^(?i:ending)", value)
        enough = digits >= (3 if masked else _LEAST_DIGITS) or (digits >= 3 and len(value) >= 7 and " " not in value)
        is_a_code = text.count(" ") < 3 and digits >= 3 and value[0].isupper()
        alone = match.end() == len(text) and (is_a_code or text[: match.start()][-2:] in ("", ": "))
        quoted = digits and len(value) >= 4 and _QUOTED.search(text[max(match.start() - 16, 0) : match.start()])
        if (
            (enough or quoted or (alone and digits and len(value) >= (4 if digits >= 3 else 7)))
            and not has_postal_code(value)
            and len(set(re.sub(r"\W", "", value))) > 1
        ):
            yield match.span()


def names_in(text: str) -> Iterator[tuple[int, int]]:
    """Runs of capitalised words, or of words in a script that has no capitals."""
    if listed := _SURNAME_FIRST.fullmatch(text):
        yield listed.span("name")
        return
    run: list[re.Match[str]] = []
    for word in _WORD.finditer(text):
        bracketed = run and (word[0].startswith("(") or run[-1][0].endswith(")"))
        if bracketed and _BEFORE_A_SUFFIX.match(text, (word if word[0].startswith("(") else run[-1]).start()):
            bracketed = False
        if run and (text[run[-1].end() : word.start()] != " " or bracketed):
            yield from _name(run)
            run = []
        plain = word[0].casefold().rstrip(".")
        if _ENDS_A_DATE.search(text[max(word.start() - 5, 0) : word.end()]):
            continue
        if (_is_proper(word[0]) and (run or plain not in _OPENERS)) or (run and plain in _JOINING | _SUFFIXES):
            run.append(word)
        else:
            yield from _name(run)
            run = []
    yield from _name(run)


def surname_first(text: str) -> Iterator[tuple[int, int]]:
    """A town and its county have this shape too, so it is a name only above a street."""
    if re.fullmatch(_LISTED_NAME, text):
        yield 0, len(text)


def _is_proper(word: str) -> bool:
    first = word.lstrip("(‘'")[:1]
    if sum(map(str.isdigit, word)) > 2 or "@" in word or word == "I":
        return False
    return (
        first.isupper() or (bool(first) and unicodedata.category(first) == "Lo") or bool(re.match("[a-z]+[A-Z]", word))
    )


def _name(run: list[re.Match[str]]) -> Iterator[tuple[int, int]]:
    while run and run[-1][0].casefold() in _JOINING:
        run = run[:-1]
    if 0 < len(run) <= _LONGEST_NAME:
        first, last = run[0][0], run[-1][0]
        kept = re.sub(r"['’]s$", "", last.rstrip(".)’'")) if len(run) > 1 or last != first else last.rstrip(".)’'")
        start, end = run[0].end() - len(first.lstrip("(‘'")), run[-1].start() + len(kept)
        if end - start > 1:
            yield start, end
