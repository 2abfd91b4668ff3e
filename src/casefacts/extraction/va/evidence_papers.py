"""Evidence for a claim: its type, date and author, what it says of each condition, and its writer's opinion."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import pairwise

from casefacts.domain.documents import Kind
from casefacts.domain.facts import Field
from casefacts.domain.va import EvidenceType, Opinion, Says
from casefacts.domain.va.conditions import Condition, mentions_in
from casefacts.extraction.choosing import numbered
from casefacts.extraction.layout.candidates import Layout
from casefacts.extraction.layout.lines import Line, lines_of
from casefacts.extraction.meaning import HEADINGS, LIKELY, POSSIBLE, SURE
from casefacts.extraction.proposals import Draft, Paper, Proposal
from casefacts.extraction.va.dating import dates_as
from casefacts.extraction.va.labellers import CREDENTIALS, FINDINGS, OPINIONS, words_of
from casefacts.extraction.va.senses import gist, seconded, speaks_of
from casefacts.learning import Chances, tokens

TOP_ROWS = 16
RECORDS = ("medical_records", "va_records", "service_records")
_LAY = (EvidenceType.BUDDY_STATEMENT, EvidenceType.PERSONAL_STATEMENT)
_NAME = r"(?:[A-Z][\w'’-]*\.? ){0,3}[A-Z][\w'’-]+"
_CLINICIAN = re.compile(rf"{_NAME}{CREDENTIALS}|^Dr\.? {_NAME}")
_WITNESS = re.compile(rf"(?:(?i:my name is|signature:|signed:|/s/|^witness(?: name)?:?)|^I,)\s({_NAME})")
_BLAMED = re.compile(
    r"\b(?:(?:caused|aggravated|worsened) by|(?:due|secondary|related|attributable) to|result of)"
    r"(?: (?!and |but |that )[\w'’-]+){0,4} $",
    re.IGNORECASE,
)
_NO_FINDING = (Says.ABSENT, Says.PASSING)
# A finding taken wrongly changes the form, and so does one missed.
_SURE_OF_A_FINDING = 0.75
_SURE_WITH_NO_CUE = 0.99
_ALSO_NEEDED = {EvidenceType.NEXUS_LETTER: (Field.DOCUMENT_DATE, Field.NEXUS_OPINION), EvidenceType.DD214: ()}


def read_evidence(paper: Paper, sort: str, chances: Chances) -> Draft:
    lines = lines_of(paper.layout)
    if sort in _LAY and any(_CLINICIAN.search(line.text) and not line.is_prose for line in lines[-6:]):
        # A clinician who writes in plain words is still giving an opinion, which may be against the claim.
        sort = chances.among([*RECORDS, EvidenceType.NEXUS_LETTER]).best
    kind = EvidenceType.MEDICAL_RECORDS if sort in RECORDS else EvidenceType(sort)
    findings = [] if kind is EvidenceType.DD214 else _with_its_subject(list(conditions_in(lines)), kind)
    findings += _worsening(lines, findings)
    opinions = [] if kind in (*_LAY, EvidenceType.DD214) else numbered(list(_opinions(lines, findings)))
    opined_on = {(one.place, name) for one in opinions for name in str(one.role).split("; ")}
    findings = [
        _as(Says.OPINION, one) if one.role == Says.PASSING and (one.place, _name_of(one)) in opined_on else one
        for one in findings
    ]
    authors = list(_authors(lines, lay=kind in _LAY))
    by_a_clinician = any(author.role == "clinician" for author in authors)
    doubts = {
        "no clinician's credentials were found": kind is EvidenceType.NEXUS_LETTER and not by_a_clinician,
        "no opinion of the writer's own was found": kind is EvidenceType.NEXUS_LETTER and not opinions,
        "the writer seems to be a clinician": kind in _LAY and by_a_clinician,
        "it is the veteran's own account": kind is EvidenceType.PERSONAL_STATEMENT,
    }
    doubt = next((doubt for doubt, holds in doubts.items() if holds), None)
    title, chance = lines[0].span, chances.of(*RECORDS) if sort in RECORDS else chances[sort]
    if kind is EvidenceType.BUDDY_STATEMENT and not by_a_clinician:
        chance = max(chance, chances.among(_LAY)[sort] * chances.of(*{*RECORDS, *EvidenceType}))
    role = sort if sort in RECORDS else None
    typed = Proposal(Field.EVIDENCE_TYPE, kind, title, title, doubt=doubt, chance=chance, role=role)
    proposals = [typed, *date_of(paper, kind), *authors, *surest(findings), *opinions]
    needs = (Field.EVIDENCE_TYPE, *_ALSO_NEEDED.get(kind, (Field.DOCUMENT_DATE,)))
    return Draft(paper.of_kind(Kind.VA_EVIDENCE), proposals, needs=needs)


def date_of(paper: Paper, kind: EvidenceType | None = None) -> list[Proposal]:
    def dates(*roles: str, rows: int | None = None) -> list[Proposal]:
        found = Layout(paper.pages[:1], rows).dates if rows else paper.layout.dates
        return dates_as(found, Field.DOCUMENT_DATE, *roles)

    if kind is EvidenceType.DD214:
        return dates("separated")
    # Records run over many visits. The latest decides whether any of them is new.
    seen = sorted(dates("seen"), key=lambda one: str(one.value))[-1:]
    written = dates("dated", "mailed", rows=TOP_ROWS) or dates("signed")
    own = seen or written if kind in ("medical_records", "dbq") else written or dates("dated") or seen
    return own or dates("dated", "mailed", "seen", "signed", "decided")


def conditions_in(lines: Sequence[Line]) -> Iterator[Proposal]:
    """What is said of each condition that is named. A label covers its paragraph, and a heading what follows."""
    heading, labelling = "", None
    for line in lines:
        if labelling and not labelling.adjoins(line):
            heading = ""
        labelling = line if labelling and heading else None
        text, label = re.sub(r"[][>]", " ", line.text).replace("\t", ": ", 1), line.label
        labelled, known = label != line.text.rstrip(":") and label.count(" ") < 5, label.lower() in _headings()
        within_review = labelled and "system" in heading.lower() and " " not in label and not known
        above = f"{heading} > " if heading and (not labelled or within_review) else ""
        for condition, start, end in mentions_in(text):
            chances = FINDINGS.chances(f"{above}{text[:start]}[{text[start:end]}]{text[end:]}")
            if chances.best == Says.OPINION and _is_a_cause(condition, text[:start]):
                chances = Chances({says: float(says is Says.PASSING) for says in Says})
            among = _NO_FINDING if chances.of(*_NO_FINDING) >= 0.5 else [one for one in Says if one not in _NO_FINDING]
            readings = {Says.WORSE.value: chances[Says.WORSE]} if chances[Says.WORSE] >= 2 * POSSIBLE else {}
            set_aside = _is_set_aside(f"{above}{label if labelled else ''}", text[:start], text[end:])
            for says, chance in (readings | {chances.among(among).best: chances.of(*among)}).items():
                agreed = set_aside == (says in _NO_FINDING) and says != Says.WORSE
                enough = 0.5 if agreed else _SURE_OF_A_FINDING if says not in _NO_FINDING else _SURE_WITH_NO_CUE
                doubt = None if chance >= enough else "it is not clear what is said of it"
                chance = chance if doubt else max(chance, SURE)
                found = Proposal(Field.CONDITION, condition.name, line.span, line.span, doubt=doubt, chance=chance)
                yield replace(found, item=f"{condition}: {says}", role=says)
        if label.count(" ") < 5 and not (within_review or re.search(r"[\d.,]", label) or any(mentions_in(label))):
            heading = label if labelled or line.text.endswith(":") or line.text.isupper() or known else ""
            labelling = line if labelled else None


def _is_a_cause(condition: Condition, before: str) -> bool:
    """An opinion that one condition comes of another is an opinion on the first alone."""
    blamed = _BLAMED.search(before)
    return bool(blamed and any(one.condition.name != condition.name for one in mentions_in(before[: blamed.start()])))


def _is_set_aside(heading: str, before: str, after: str) -> bool:
    """What is named is affirmed, unless words near it deny it, or make it a relative's, a history or a cause."""
    left, right = words_of(before), words_of(re.split(r",|;| and | but ", after)[0])
    near = [*words_of(heading), *left[-14:], *right[:5]]
    return bool(gist(near, "dismissal")) or speaks_of(" ".join(left[-5:]), "connect")


def _with_its_subject(findings: list[Proposal], kind: EvidenceType) -> list[Proposal]:
    """A paper that speaks of one condition alone is about it. Nobody writes to VA to name a condition in passing."""
    made = [one for one in findings if one.role not in _NO_FINDING]
    if kind in _LAY and not made and any(one.role == Says.ABSENT for one in findings):
        return [replace(one, doubt="a witness seldom writes only to deny a condition") for one in findings]
    unsure = [one for one in findings if one.doubt and one.role not in (Says.ABSENT, Says.WORSE)]
    alone = len({one.value for one in unsure}) == 1 or len({one.place for one in unsure}) == 1
    if any(one not in unsure for one in made):
        asides = [one for one in unsure if one.role == Says.PASSING and one.chance >= _SURE_OF_A_FINDING]
        return [replace(one, doubt=None) if one in asides else one for one in findings]
    if not alone:
        return findings
    says = Says.SYMPTOMS if kind in _LAY else Says.DIAGNOSIS
    sure = [replace(_as(says, one) if one.role == Says.PASSING else one, doubt=None, chance=SURE) for one in unsure]
    return sure + [one for one in findings if one not in unsure]


def _name_of(finding: Proposal) -> str:
    """Its condition, with the side."""
    return str(finding.item).partition(":")[0]


def _as(says: Says, finding: Proposal) -> Proposal:
    return replace(finding, role=says, item=f"{_name_of(finding)}: {says}")


def _worsening(lines: Sequence[Line], findings: Sequence[Proposal]) -> list[Proposal]:
    """A sentence that tells of a change for the worse may not name the condition, which is then the last one found."""
    made = [one for one in findings if one.role not in _NO_FINDING]
    worse, last = [], made[:1]
    for line in lines:
        here = [one for one in findings if one.place == line.span]
        last = [one for one in here if one in made] or last
        if gist(tokens(line.text), "worsening") == "worse" and not (here and here[0].role == Says.ABSENT):
            for one in here[:1] or last[:1]:
                is_plain = len({each.value for each in here or made}) == 1 and one in made
                doubt = None if is_plain else "it is not clear what is worse"
                at, chance = line.span, LIKELY if doubt else 1
                worse.append(replace(_as(Says.WORSE, one), place=at, label=at, doubt=doubt, chance=chance))
    return worse


@cache
def _headings() -> frozenset[str]:
    """Those of a clinical note, as the examples have them."""
    return frozenset(text.partition(" > ")[0].lower() for _, text in FINDINGS.examples() if " > " in text)


def surest(findings: Sequence[Proposal]) -> list[Proposal]:
    """One for each thing said of each condition. Where only one knee is ever named, "the knee" is that one."""
    named = {Condition.parse(_name_of(one)) for one in findings}
    best: dict[str, Proposal] = {}
    for one in sorted(findings, key=lambda one: -one.chance):
        sided = [condition for condition in named if condition.side and str(one.item).startswith(f"{condition.name}:")]
        item = f"{sided[0]}: {one.role}" if len(sided) == 1 else str(one.item)
        best.setdefault(item, replace(one, item=item, doubt=None if _is_seconded(one, findings) else one.doubt))
    return list(best.values())


def _is_seconded(finding: Proposal, findings: Sequence[Proposal]) -> bool:
    """Two sentences that each seem to make a finding are as good as one that surely does."""
    alike = (one for one in findings if one.value == finding.value and one.role not in _NO_FINDING)
    places = {one.place for one in alike if one.chance >= SURE}
    return finding.role not in (*_NO_FINDING, Says.WORSE) and len(places) > 1


def _opinions(lines: Sequence[Line], findings: Sequence[Proposal]) -> Iterator[Proposal]:
    """The writer's own. A letter often quotes VA's examiner in order to disagree."""
    for line in lines:
        chances = OPINIONS.chances(line.text)
        chances = seconded(chances, gist(words_of(line.text), "opinion")) if chances["none"] < 0.8 else chances
        is_an_opinion = chances["none"] < 0.5 and line.text[-1] != "?"
        if is_an_opinion and speaks_of(line.text, "connect", "likely", "unlikely", "speculative", "opine"):
            opinion = chances.among(list(Opinion)).best
            here = [one for one in findings if one.place == line.span]
            on = [one for one in here if one.role not in _NO_FINDING] or [one for one in here[:1] if one.doubt]
            role = "; ".join(dict.fromkeys(map(_name_of, on))) or None
            found = Proposal(Field.NEXUS_OPINION, opinion, line.span, line.span, item=line.text[:200], role=role)
            yield replace(found, chance=chances[opinion])


def _authors(lines: Sequence[Line], *, lay: bool) -> Iterator[Proposal]:
    """A clinician or a witness signs at the foot, and a clinic heads the page."""
    signed = (line for line in lines[:-6:-1] if lay and re.fullmatch(_NAME, line.label))
    headed = (line for line in lines[:2] if not lay and line.label.count(" ") < 8 and not re.search(r"\d", line.label))
    under_a_label = (name for above, name in pairwise(lines) if lay and above.label.lower() == "signature")
    found = {
        "clinician": [(line, match[0]) for line in lines[::-1] if (match := _CLINICIAN.search(line.text))],
        "witness": [(line, match[1]) for line in lines if lay and (match := _WITNESS.search(line.text))]
        or [(line, line.label) for line in under_a_label if re.fullmatch(_NAME, line.label)]
        or [(line, line.label) for line in signed if HEADINGS.chances(line.label)["person"] >= SURE],
        "clinic": [(line, line.label) for line in headed if HEADINGS.chances(line.label)["organisation"] >= 0.3],
    }
    for role, names in found.items():
        yield from (Proposal(Field.AUTHOR, name, at.span, at.span, item=role, role=role) for at, name in names[:1])
