"""The questions that the VA readers ask of a page, a line or a word, each learned from a folder of `examples/`."""

import re
from collections.abc import Iterator
from itertools import chain
from pathlib import Path

from casefacts.domain.va import conditions
from casefacts.domain.va.conditions import mentions_in
from casefacts.extraction.meaning import KINDS
from casefacts.extraction.va import senses
from casefacts.extraction.va.senses import gist_features, sense_features
from casefacts.learning import Chances, Features, Labeller, hedged, phrases, tokens

_NAMES = (Path(conditions.__file__), Path(senses.__file__), senses.GISTS, senses.FOLDER)
_EXAMPLES = Path(__file__).parent / "examples"
CREDENTIALS = r", ?(?:M\.?D|D\.?O|Ph\.?D|Psy\.?D|Au\.?D|D\.?P\.?[MT]|D\.?[CD]S?|[FD]?NP|PA|APRN|ARNP|LCSW|LPC)\b"
_OF_VETERANS = re.compile(r"\bveteran|service.connect|\bva (?:form|claim|file)|\bdeploy|active duty", re.IGNORECASE)
_OF_SERVICE = re.compile(
    r"\b(?:VA|Army|Navy|Marines?|Air Force|Coast Guard|platoon|served with|deploy\w+|shipmate"
    r"|[Vv]eteran|military|came (?:back|home) from|Iraq|Afghanistan|Vietnam|Kuwait)\b"
)
_FROM_VA = re.compile(r"veterans (?:affairs|benefits)|^VA (?:benefits|claim|decision)", re.IGNORECASE)
_INSTEAD = re.compile(r"(\d+) ?(?:%|percent),? (?:instead of|rather than|in place of) (\d+) ?(?:%|percent)")
_CHANGE = re.compile(r"from (\d+) ?(?:%|percent)? to (?!\1\b)(\d+) ?(?:%|percent)")
_OF_A_DECISION = re.compile(r"veterans.? (?:affairs|benefits|appeals)|decision|decided|code sheet", re.IGNORECASE)
_OF_A_VA_CLINIC = re.compile(r"\bLOCAL TITLE:|^/es/", re.MULTILINE)
_HEDGES = {"if", "not", "no", "may", "was", "were", "would", "less", "denies", "examiner"}


def words_of(text: str) -> list[str]:
    """With `x` for each condition, so that what is learned of one holds for all."""
    for _, start, end in reversed(list(mentions_in(text))):
        text = f"{text[:start]}X{text[end:]}"
    text = _INSTEAD.sub(r"from \2 percent to \1 percent", text)
    text = _CHANGE.sub(lambda move: f"{move[0]} {'up' if int(move[1]) < int(move[2]) else 'down'} to ", text)
    return tokens(re.sub(r"\b(than|as) not\b", r"\1not", text))  # "More likely than not" denies nothing.


def _sentence(text: str) -> Iterator[str]:
    words = words_of(text)
    yield from phrases(["^", *words, "$"])
    yield from sense_features(words)
    yield from hedged(words, _HEDGES)


def _with_its_gist(table: str) -> Features:
    return lambda text: chain(_sentence(text), gist_features(words_of(text), table))


def _marked(text: str, table: str) -> Iterator[str]:
    """The words on each side of the mark, the nearest twice over, and those of its heading."""
    before, _, rest = text.partition("[")
    *headings, before = re.split(r" > |(?<=[a-zA-Z]): (?=.)", before, maxsplit=2)
    left, right = ["^", *words_of(before)], [*words_of(rest.partition("]")[2]), "$"]
    yield from phrases(left[-25:], "l:")
    yield from phrases(right[:25], "r:")
    yield from phrases([*left[-4:], "[]", *right[:3]], "n:")
    yield from phrases([*left[-12:], *right[:12]])
    for side, words in (("l", left[-14:]), ("r", right[:8]), ("h", words_of(" ".join(headings)))):
        yield from sense_features(words, side)
    yield from gist_features([*words_of(" ".join(headings)), *left[-14:]], table, "l")
    for heading in headings:
        yield from (*phrases(["^", *words_of(heading), "$"], "h:"), *phrases(words_of(heading)))


def _finding(text: str) -> Iterator[str]:
    yield from _marked(text, "finding")
    yield from gist_features(words_of(text.partition("]")[2])[:6], "finding", "r")


PAPERS = Labeller(_EXAMPLES / "papers", KINDS.features, 1000, others=KINDS.folder)
SECTIONS = Labeller(_EXAMPLES / "sections", _sentence, 300, draws_on=_NAMES)
RULINGS = Labeller(_EXAMPLES / "rulings", _with_its_gist("ruling"), 300, draws_on=_NAMES)
CLAIMS = Labeller(_EXAMPLES / "claims", _sentence, 300, draws_on=_NAMES)
ENTRIES = Labeller(_EXAMPLES / "entries", _sentence, 300, draws_on=_NAMES)
REASONS = Labeller(_EXAMPLES / "reasons", _sentence, 300, draws_on=_NAMES)
OPINIONS = Labeller(_EXAMPLES / "opinions", _with_its_gist("opinion"), 300, draws_on=_NAMES)
FINDINGS = Labeller(_EXAMPLES / "findings", _finding, 300, draws_on=_NAMES)
DATES = Labeller(_EXAMPLES / "dating", lambda text: _marked(text, "date"), 300, draws_on=_NAMES)


def page_chances(text: str) -> Chances:
    """Its title and its running text each have a say, so that a long page does not drown a clear title."""
    views = [PAPERS.chances(text[:length]) for length in (300, 700, 2000)]
    odds = Chances({label: sum(view[label] * (1.01 - view["other"]) for view in views) for label in PAPERS.labels})
    # The examples of other papers outnumber these ten to one, which misleads on a page about veterans or illness.
    ill, clinician = any(mentions_in(text[:2000])), re.search(CREDENTIALS + r"(?! \d{5})", text)
    odds["other"] /= 10 if ill or _OF_VETERANS.search(text[:2000]) else 1
    if ill and (clinician or _OF_SERVICE.search(text)) and "$" not in text:
        odds["other"] = 0  # What a clinician or a comrade writes of a condition is weighed, whatever its headings.
    if ill and (_FROM_VA.search(text[:200]) or "service connect" in text.lower().replace("-", " ")):
        odds["other"] = 0  # So is a page from VA that names a condition, however much of it is about money.
    if clinician and not _OF_A_DECISION.search(text):
        odds.update(dict.fromkeys(("notice", "rating", "code_sheet", "board"), 0))  # A clinician decides no claim.
    if _OF_A_VA_CLINIC.search(text):
        odds.update(va_records=odds.of("va_records", "medical_records"), medical_records=0)
    return odds.among(odds)


def chance_of_va(text: str) -> float:
    return 0 if "£" in text else 1 - page_chances(text).of("other", "payment")
