"""A decision: a notice letter, a rating decision, its code sheet, any of them together, or a decision of the Board."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import zip_longest

from casefacts.domain.facts import Field
from casefacts.domain.pages import Page
from casefacts.domain.va import DISCUSSED, RATING_SHEET, DecisionType, EvidenceType, IssueOutcome
from casefacts.domain.va.conditions import mentions_in
from casefacts.extraction.choosing import numbered
from casefacts.extraction.layout.lines import Line, lines_of
from casefacts.extraction.meaning import SURE
from casefacts.extraction.proposals import Draft, Paper, Proposal
from casefacts.extraction.va.dating import dates_as
from casefacts.extraction.va.labellers import CLAIMS, ENTRIES, REASONS, SECTIONS
from casefacts.extraction.va.outcomes import LISTS, Outcomes, Ruled
from casefacts.extraction.va.rulings import Clause, clauses_of
from casefacts.extraction.va.senses import speaks_of
from casefacts.learning import Chances

GREETING = re.compile(r"^(?:(?:dear|hi|hello)\s|to whom it may concern)", re.IGNORECASE | re.MULTILINE)
_NEEDS = (Field.DECISION_KIND, Field.DECISION_DATE, Field.ISSUE_OUTCOME)
_NEXT_ENTRY = re.compile(r"; (?:and )?|(?:,? and|,) (?=(?:the|your|an?|VA|private) )|, and ")
_WE_LOOKED_AT = re.compile(
    r"\b(?:(?:we|i|reviewer|board) (?:\w+ ){0,2}(?:considered|reviewed|looked at|used|read|relied on|weighed"
    r"|had before us)"
    r"|(?:evidence|record|decision) (?:\w+ ){0,3}(?:consist\w+ of|include[sd]|comprise[sd]|based on|rests on"
    r"|(?:is|was)(?= the)))"
    r"\b(?:[^:]*:)? ",
    re.IGNORECASE,
)
_A_DOCTOR = re.compile(r"\bDr\.? [A-Z]")
_OF_A_REVIEW = re.compile(
    r"higher.level|senior \w*\s?(?:review|adjudicator|rater)|review officer|\bHLR\b|20-0996|\bCUE\b"
    r"|(?:claim|request|ask|revis|\bno ).*unmistakabl",
    re.IGNORECASE,
)
_SUPPLEMENTAL_FIRST = re.compile(r"supplemental claim.*higher.level", re.IGNORECASE)
_OFFER = re.compile(r"\b(?:year|if|may|can|should|board)\b(?! \d)", re.IGNORECASE)


def read_decision(paper: Paper, sorts: Mapping[Page, str]) -> Draft:
    """`sorts` says which pages open a `notice`, a `rating`, a `code_sheet` or a decision of the `board`."""
    found, unopened = Outcomes(by_the_board="board" in sorts.values()), dict(sorts)
    sections: dict[Line, str] = {}
    details: list[Proposal] = []
    clauses: list[Clause] = []
    lines = lines_of(paper.layout)
    # The headings of a panel or a letterhead open no section of the letter.
    on_first_page = (line for line in lines if line.span.page is lines[0].span.page)
    greeting = next((lines.index(line) for line in on_first_page if GREETING.match(line.text)), 0)
    for number, (line, following) in enumerate(zip_longest(lines, lines[1:])):
        if sort := unopened.pop(line.span.page, None):
            found.open("ratings" if sort == "code_sheet" else "opening")
        if GREETING.match(line.text) and not line.is_prose:
            continue
        section, before = _section_opened_by(line) if number >= greeting else None, found.section
        if not section and before != "evidence" and following and _heads_evidence(line, following):
            section = "evidence"
        if inline := section in ("evidence", "favorable", "rights") and line.is_prose and line.label != line.text:
            found.section = str(section)  # For this sentence alone.
        elif section:
            found.open("ratings" if section == "other" and before in ("ratings", "unrated") else section)
        for clause in clauses_of(line, by_the_board=found.by_the_board):
            found.read(clause)
            clauses.append(clause)
            details += _reason(clause, found)
        sections[line] = found.section
        found.section = before if inline else found.section

    remands, left_out = "remand" in sections.values(), found.left_out()
    problems = [f"No outcome was found for {len(left_out)} of the listed issues"] if left_out and not remands else []
    proposals = [
        *found.proposals(remands=remands),
        *(proposal for issue in found.issues for proposal in _terms(issue, paper)),
        *_dates(paper, sorts, clauses),
        *_kind(sections, by_the_board=found.by_the_board),
        *_combined(clauses),
        *_held(clauses, found),
        *numbered(details),
        *(entry for line, section in sections.items() if not found.by_the_board for entry in _entries(line, section)),
        *(entry for line, section in sections.items() if section == "reasons" for entry in _discussed(line)),
    ]
    money = [amount.span for amount in paper.amounts if amount.value and amount.currency and not found.by_the_board]
    return Draft(paper, proposals, needs=_NEEDS, unplaced=money, problems=problems)


def _section_opened_by(line: Line) -> str | None:
    is_a_statement = line.is_prose and line.label == line.text and line.text[-1] != "?"
    if is_a_statement or line.label.count(" ") > 11 or len(line.cells) > 2 or any(mentions_in(line.label)):
        return None
    chances = SECTIONS.chances(line.label)
    answers_itself = chances.best == "decision" and line.label != line.text.rstrip(":")
    is_heading = chances[chances.best] >= 0.5 and not (answers_itself or line.text[:1].islower())
    return chances.best if is_heading and chances.best != "none" else None


def _heads_evidence(line: Line, following: Line) -> bool:
    """A heading that is not understood is known by what stands under it."""
    if line.is_prose or line.text.count(" ") > 8 or re.search(r"\d", line.text) or following.is_prose:
        return False
    is_a_paper = speaks_of(following.text, "evidence", "visit") and re.search(r"\d{4}|records", following.text)
    return bool(is_a_paper) and ENTRIES.chances(following.text).of("none", "other") < 0.1


def _dates(paper: Paper, sorts: Mapping[Page, str], clauses: Sequence[Clause]) -> list[Proposal]:
    """The letter's date starts the clock (38 CFR 3.110(b)). The rating's own date only stands in for it."""
    for page, sort in sorted(sorts.items(), key=lambda each: each[1] not in ("notice", "board")):
        rows = (one.line.span for one in clauses if one.subject.conditions and not one.line.is_prose)
        body = next((row.start for row in rows if row.page is page), len(page.text))
        top = [date for date in paper.layout.dates if date.place.page is page and date.place.start < body]
        apart = [date for date in top if not date.sentence.is_prose]
        top = apart if dates_as(apart, Field.DECISION_DATE, "mailed", "dated") else top
        mailed, dated, decided = (dates_as(top, Field.DECISION_DATE, role) for role in ("mailed", "dated", "decided"))
        either = dates_as(top, Field.DECISION_DATE, "mailed", "dated", "decided")
        if own := mailed or (dated or decided if sort == "notice" else decided + dated) or either:
            return own if mailed or sort in ("notice", "board") else [replace(own[0], item=RATING_SHEET)]
    return []


def _kind(sections: Mapping[Line, str], *, by_the_board: bool) -> list[Proposal]:
    """The review rights name every lane, and the reasons retell earlier claims, so nothing is read from either."""
    if by_the_board:
        title = next((line for line in sections if "board of v" in line.text.lower()), next(iter(sections))).span
        return [Proposal(Field.DECISION_KIND, DecisionType.BOARD, title, title)]
    told = (line.text for line, section in sections.items() if section != "rights" and not _OFFER.search(line.text))
    speaks_of_review = any(map(_OF_A_REVIEW.search, told))
    for wanted in (("opening", "other", "decision", "ratings"), ("evidence",)):
        said = {line: CLAIMS.chances(line.text) for line, section in sections.items() if section in wanted}
        if kinds := {kind: line for line, one in reversed(said.items()) if (kind := _kind_in(line, one))}:
            # A review retells the claim that it reviews, and only a Higher-Level Review closes a lane.
            kind = next(one for one in ("cue_denial", "hlr", "supplemental", "increase", "initial") if one in kinds)
            retells = _SUPPLEMENTAL_FIRST.search(kinds[kind].text)
            mixed = "supplemental" in kinds or retells if kind == "hlr" else kind != "supplemental" and speaks_of_review
            doubt = "the paper also speaks of another kind of review" if mixed or kind == "cue_denial" else None
            return [Proposal(Field.DECISION_KIND, kind, kinds[kind].span, kinds[kind].span, doubt=doubt)]
    # A cover letter may not say what it answers. A decision that lists its evidence would name a request for review.
    listed = next((line.span for line, section in sections.items() if any(_entries(line, section))), None)
    if listed and not speaks_of_review:
        return [Proposal(Field.DECISION_KIND, DecisionType.INITIAL, listed, listed)]
    return []


def _kind_in(line: Line, chances: Chances) -> str | None:
    """VA "reviews" every claim, so a kind that closes a lane must be named."""
    if chances.best in ("hlr", "cue_denial") and not _OF_A_REVIEW.search(line.text):
        return None
    return chances.best if chances["none"] < 0.3 and chances[chances.best] >= 0.5 else None


def _reason(clause: Clause, found: Outcomes) -> Iterator[Proposal]:
    """It concerns the issue that it names, unless that is only the claimed cause of the one under discussion."""
    if found.section in ("rights", *LISTS) or (found.by_the_board and not clause.subject.conditions):
        return
    chances, place = REASONS.chances(clause.text), clause.line.span
    named = found.nearest(clause) if clause.subject.conditions else None
    is_cause = named and found.topic and named.outcome is IssueOutcome.GRANTED
    issue = found.topic if is_cause or not (named or found.by_the_board) else named
    if issue and chances.best != "none" and chances[chances.best] >= SURE:
        verdict, element = chances.best.split()
        field = Field.DENIAL_REASON if verdict == "no" else Field.FAVORABLE_FINDING
        if issue.outcome is not IssueOutcome.GRANTED or element == "severity":
            yield Proposal(field, element, place, place, item=f"{issue.name}: {element}", role=issue.name)


def _discussed(line: Line) -> Iterator[Proposal]:
    """VA has seen the letter of a doctor whose view it discusses, whether or not it lists it."""
    if _A_DOCTOR.search(line.text) and line.is_prose and not re.search(r"not (?:be )?consider|after the", line.text):
        kind = EvidenceType.NEXUS_LETTER if re.search("opin|letter|statement|wrote", line.text) else "other"
        yield Proposal(Field.EVIDENCE_CONSIDERED, kind, line.span, line.span, item=line.text[:300], role=DISCUSSED)


def _entries(line: Line, section: str) -> Iterator[Proposal]:
    """Under a heading, or in a sentence that lists what was looked at."""
    lead = _WE_LOOKED_AT.search(line.text) if section != "rights" else None
    if section != "evidence" and not lead:
        return
    text = line.text[lead.end() if lead else len(line.label) if _section_opened_by(line) else 0 :]
    pieces = filter(None, (one.strip(" .:\t").replace("\t", ", ") for one in _NEXT_ENTRY.split(text)))
    entries = {entry: ENTRIES.chances(entry) for entry in pieces}
    # An entry that is dropped makes its paper look new, so one that is sure vouches for the rest of its sentence.
    is_a_list = any(one.best not in ("none", "other") and one[one.best] >= 0.5 for one in entries.values())
    for entry, chances in entries.items():
        kind = max(chances.keys() - {"none"}, key=chances.__getitem__)
        is_listed = is_a_list or (section == "evidence" and chances["none"] < 0.5)
        if is_listed and re.search("[A-Za-z]{2}", entry) and not Clause(line, entry).is_sure:
            value, role = (EvidenceType.MEDICAL_RECORDS, kind) if kind.endswith("records") else (kind, None)
            role = "va_records" if role == "medical_records" and re.search(r"\bVA(?:MC)?\b", entry) else role
            yield Proposal(Field.EVIDENCE_CONSIDERED, value, line.span, line.span, item=entry[:300], role=role)


def _terms(issue: Ruled, paper: Paper) -> Iterator[Proposal]:
    """Its rating and effective date. Of a rating before and after, the outcome says which is which."""
    outcome, name = issue.outcome, issue.name
    if outcome is IssueOutcome.SEVERED or (outcome is IssueOutcome.DENIED and not name.startswith("Evaluation")):
        return
    # A code sheet gives each stage of a rating in turn. A ruling's own line comes before any retelling.
    clauses = issue.terms if outcome else issue.terms[::-1]
    if stating := [one for one in clauses if one.percents]:
        percents, place = stating[0].percents, stating[0].line.span
        if outcome is IssueOutcome.PROPOSED:
            percents = [percent for one in stating for percent in one.percents] + [0] * name.startswith("Service")
            if len(set(percents)) == 1:
                return
            yield Proposal(Field.PROPOSED_PERCENT, str(min(percents)), place, place, item=name)
        percent = {"increased": max(percents), "proposed": max(percents), "reduced": min(percents)}.get(outcome or "")
        yield Proposal(Field.RATING_PERCENT, str(percents[-1] if percent is None else percent), place, place, item=name)
    for clause in clauses:
        dates = [one for one in paper.layout.dates if clause.line.holds(one)]
        dates = [one for one in dates if one.sentence.text[one.start : one.end] in clause.text]
        roles = ("effective", "dated") if len(clause.line.cells) > 1 else ("effective",)
        if effective := dates_as(dates, Field.EFFECTIVE_DATE, *roles, item=name):
            yield effective[-1]
            return


def _held(clauses: Sequence[Clause], found: Outcomes) -> Iterator[Proposal]:
    """Ratings that a sentence runs through, as in "you are rated for gout at 20% and asthma at 10%"."""
    for clause in (one for one in clauses if one.chances.of("held", "combined") >= SURE):
        for piece in (one for one in clause.to_each_percent if one.subject.conditions and one.percents):
            place, name = clause.line.span, piece.name(None).removeprefix("Evaluation of ")
            if not found.nearest(piece):
                yield Proposal(Field.RATING_PERCENT, str(piece.percents[-1]), place, place, item=name)


def _combined(clauses: Sequence[Clause]) -> list[Proposal]:
    """In a table of combined ratings, the last row is the one in force."""
    for number, clause in ((number, one) for number, one in enumerate(clauses) if one.chances["combined"] >= SURE):
        last = clause
        for row in () if clause.percents else clauses[number + 1 :]:
            if re.match(r"\d+ ?(?:%|percent)", row.text):
                last = row
            elif row.percents or last is not clause or row.line.is_prose:
                break
        if figures := [one.percents[-1] for one in last.to_each_percent if one.percents and not one.subject.conditions]:
            return [Proposal(Field.COMBINED_RATING, str(figures[-1]), last.line.span, clause.line.span)]
    return []
