"""The DRO and bankruptcy checks: pure functions of a case, typed figures, the interview and a date."""

import datetime
from dataclasses import dataclass, replace

from casefacts.domain.assessment import Assessment, Criterion, Outcome, Topic, Unconfirmed, overall
from casefacts.domain.case import Case
from casefacts.domain.money import ZERO
from casefacts.domain.review import ReviewItem
from casefacts.programmes.debt.rules import advice, diagram, formal_options, money_limits, other_conditions, wording
from casefacts.programmes.debt.rules.interview import Answers
from casefacts.programmes.debt.rules.law import ACT, law_on
from casefacts.programmes.debt.rules.other_conditions import BANKRUPTCY_CONDITIONS, DRO_CONDITIONS, Condition
from casefacts.programmes.debt.rules.position import LIMITS, Position, with_interview
from casefacts.programmes.debt.rules.preferences import possible_preferences
from casefacts.programmes.debt.rules.result import Bands, DebtAssessment, Figures, show_range

_NO_FIGURES, _NO_ANSWERS, _USUAL_BANDS = Figures(), Answers(), Bands()


@dataclass(frozen=True, slots=True)
class _Remedy:
    name: str
    conditions: tuple[Condition, ...]
    parameters: tuple[str, ...]


_DRO = _Remedy("a DRO", DRO_CONDITIONS, ("debt_limit", "income_limit", "assets_limit", "vehicle_limit"))
_BANKRUPTCY = _Remedy("bankruptcy", BANKRUPTCY_CONDITIONS, ("bankruptcy_fee", "connection_years"))


@dataclass(frozen=True, slots=True)
class _Verdict:
    remedy: _Remedy
    result: Outcome
    headline: str
    criteria: tuple[Criterion, ...]
    to_confirm: tuple[Unconfirmed, ...]
    review_items: tuple[ReviewItem, ...]


def check_dro(
    case: Case | None,
    figures: Figures = _NO_FIGURES,
    answers: Answers = _NO_ANSWERS,
    *,
    as_of: datetime.date,
    bands: Bands = _USUAL_BANDS,
    topic: Topic = Topic.DRO_ELIGIBILITY,
    include_diagram: bool = False,
) -> DebtAssessment:
    """Check for a DRO and its alternatives; `topic` can put bankruptcy in the foreground instead.

    `case` is None in manual mode, and `as_of` is the application date.
    """
    position = Position(with_interview(case or Case(), answers), figures, answers, law_on(as_of))
    dro = _for_dro(position, bands, has_papers=case is not None)
    bankruptcy = _for_bankruptcy(position, has_papers=case is not None)
    chosen = bankruptcy if topic is Topic.BANKRUPTCY_ELIGIBILITY else dro
    criteria = chosen.criteria
    misses = tuple(advice.near_misses(criteria, position, bands))
    payments = possible_preferences(position.case, position.law)
    steps = advice.recommendations(position, criteria, misses, chosen.review_items, chosen.to_confirm, payments)
    picture = (
        diagram.draw(criteria, chosen.remedy.conditions, chosen.result, chosen.headline) if include_diagram else None
    )
    return DebtAssessment(
        **vars(replace(_envelope(position, chosen, topic), near_misses=misses, recommendations=tuple(steps))),
        mode="manual" if case is None else "client" if figures == _NO_FIGURES else "hybrid",
        case=replace(position.case, payments=(), review_items=()),
        treatments=position.treatments(),
        debt_totals=position.debt_totals,
        budget=position.budget,
        possible_preferences=payments,
        earliest_determination_date=other_conditions.earlier_dro_bar_ends(position),
        options=formal_options.compare(position, *((v.result, v.headline, v.criteria) for v in (dro, bankruptcy))),
        diagram=picture,
    )


def screen(figures: Figures, answers: Answers, *, as_of: datetime.date, bands: Bands, topic: Topic) -> Assessment:
    """The verdict that `check_dro` gives on typed figures, without its advice and options, for checking thousands."""
    position = Position(with_interview(Case(), answers), figures, answers, law_on(as_of))
    if topic is Topic.BANKRUPTCY_ELIGIBILITY:
        return _envelope(position, _for_bankruptcy(position, has_papers=False), topic)
    return _envelope(position, _for_dro(position, bands, has_papers=False), topic)


def _envelope(position: Position, verdict: _Verdict, topic: Topic) -> Assessment:
    asked = sum(condition.answer is not None for condition in verdict.remedy.conditions)
    return Assessment(
        topic=topic,
        as_of=position.law.as_of,
        overall_result=verdict.result,
        headline=verdict.headline,
        answer=wording.answer(verdict.headline, verdict.criteria, position.case.urgent, verdict.review_items),
        confidence=wording.confidence(verdict.criteria, len(verdict.to_confirm) / asked),
        criteria=verdict.criteria,
        rule_version=position.law.version,
        provisional=bool(verdict.to_confirm),
        to_confirm=verdict.to_confirm,
        review_items=verdict.review_items,
        sources=_sources(verdict.criteria),
        warnings=(*advice.warnings(position), *position.law.cautions(verdict.remedy.parameters)),
    )


def _for_dro(position: Position, bands: Bands, *, has_papers: bool) -> _Verdict:
    money = [money_limits.limit_criterion(position, name, bands, has_papers=has_papers) for name in LIMITS]
    return _verdict(_DRO, position, money, money_limits.weigh_review_items(position, bands))


def _for_bankruptcy(position: Position, *, has_papers: bool) -> _Verdict:
    return _verdict(_BANKRUPTCY, position, [_has_debts(position, has_papers)], position.case.review_items)


def _verdict(remedy: _Remedy, position: Position, money: list[Criterion], items: tuple[ReviewItem, ...]) -> _Verdict:
    answered, to_confirm = other_conditions.apply(remedy.conditions, position)
    criteria = (*money, *answered)
    result = overall(criteria, items)
    headline = wording.headline(result, remedy.name, criteria, len(to_confirm))
    return _Verdict(remedy, result, headline, criteria, tuple(to_confirm), items)


def _has_debts(position: Position, has_papers: bool) -> Criterion:
    """Someone's own bankruptcy has no floor or ceiling: there need only be debts."""
    totals = position.debt_totals
    owed = totals.owed if position.figures.debt is None else totals.counted
    status = {True: Outcome.NOT_ELIGIBLE, False: Outcome.ELIGIBLE, None: Outcome.UNKNOWN}[owed.at_most(ZERO)]
    return Criterion(
        criterion="debt",
        title="Debts owed",
        status=status,
        explanation=f"Debt: {show_range(owed)}. Bankruptcy needs a debt, but sets no limit on debt, income or assets.",
        citation=f"{ACT}, s.263H",
        client_value=owed.value,
        low=owed.low,
        high=owed.high,
        overridden=has_papers and position.figures.debt is not None,
        evidence=position.evidence("debt"),
    )


def _sources(criteria: tuple[Criterion, ...]) -> tuple[str, ...]:
    papers = (f"{s.filename}, page {s.evidence.page}" for criterion in criteria for s in criterion.evidence)
    return tuple(dict.fromkeys((*papers, *(criterion.citation for criterion in criteria))))
