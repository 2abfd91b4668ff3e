"""The ratings in a decision: each issue's with its effective date, those held already, and their combination."""

import re
from collections.abc import Iterator, Sequence

from casefacts.domain.facts import Field
from casefacts.domain.va import IssueOutcome
from casefacts.extraction.meaning import SURE
from casefacts.extraction.proposals import Paper, Proposal
from casefacts.extraction.va.dating import dates_as
from casefacts.extraction.va.outcomes import Outcomes, Ruled
from casefacts.extraction.va.rulings import Clause


def terms(issue: Ruled, paper: Paper) -> Iterator[Proposal]:
    """Where a line gives the rating before and after, the outcome says which is which."""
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


def held(clauses: Sequence[Clause], found: Outcomes) -> Iterator[Proposal]:
    """Those that a sentence runs through, as in "you are rated for gout at 20% and asthma at 10%"."""
    for clause in (one for one in clauses if one.chances.of("held", "combined") >= SURE):
        for piece in (one for one in clause.to_each_percent if one.subject.conditions and one.percents):
            place, name = clause.line.span, piece.name(None).removeprefix("Evaluation of ")
            if not found.nearest(piece):
                yield Proposal(Field.RATING_PERCENT, str(piece.percents[-1]), place, place, item=name)


def combined(clauses: Sequence[Clause]) -> list[Proposal]:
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
