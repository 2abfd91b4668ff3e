"""The conditions other than the money limits. Each is a criterion once it is answered, and unconfirmed until then."""

import datetime
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from decimal import Decimal

from casefacts.domain.assessment import Criterion, Outcome, Unconfirmed
from casefacts.domain.dates import uk_date
from casefacts.domain.kinds import AssetKind
from casefacts.domain.money import ZERO, show
from casefacts.domain.review import Total
from casefacts.programmes.debt.rules.interview import Answers, Insolvency, Place
from casefacts.programmes.debt.rules.law import ACT, RULES, first_day_clear, period_start
from casefacts.programmes.debt.rules.position import Position

Finding = tuple[Outcome, str] | None
"""None where nobody has been asked."""

_NOT_KNOWN = (Outcome.UNKNOWN, "The client does not know, so this must be checked.")
_CLEAR_MARGIN = Decimal("1.1")
"""A pension that beats the debts by less than a tenth is left to the adviser's judgement."""
_BOUNDARY_DAYS = 7
_DRO_BARS = {
    Insolvency.UNDISCHARGED_BANKRUPTCY: "The client is an undischarged bankrupt.",
    Insolvency.IVA: "An IVA is in force. It must be formally ended first; stopping payments is not enough.",
    Insolvency.INTERIM_ORDER: "An interim order is in force.",
    Insolvency.RESTRICTIONS_ORDER_OR_UNDERTAKING: "A restrictions order or undertaking is in force.",
    Insolvency.OWN_BANKRUPTCY_APPLICATION: "The client's own bankruptcy application is not yet disposed of.",
    Insolvency.CREDITOR_PETITION: "A creditor's bankruptcy petition is live, and that creditor has not consented.",
}
SIGNPOSTS = {
    Place.SCOTLAND: "Scotland has no DRO. Ask a Scottish money adviser about the Minimal Asset Process.",
    Place.NORTHERN_IRELAND: "Northern Ireland has its own DRO scheme, with its own limits. Contact Advice NI.",
}


def decided_on(position: Position) -> datetime.date:
    """The determination date, which is never before the application."""
    return max(position.answers.determination_date or position.law.as_of, position.law.as_of)


def _yes_or_no(answers: Answers, name: str, yes: Finding, no: Finding) -> Finding:
    if not answers.asked(name):
        return None
    answer = getattr(answers, name)
    return _NOT_KNOWN if answer is None else yes if answer else no


def _unable_to_pay(position: Position) -> Finding:
    drawable = sum((a.net_if_drawn or ZERO for a in position.case.assets if a.kind is AssetKind.APPROVED_PENSION), ZERO)
    if drawable and position.answers.unable_to_pay is not False:
        means = drawable + (position.amount("assets").low or ZERO)
        totals = position.debt_totals
        owed = totals.owed.high if position.figures.debt is None else totals.counted.high
        stated = f"A pension that can be drawn now, with the other assets, gives {show(means)}"
        if owed is not None and means >= owed * _CLEAR_MARGIN:
            return Outcome.NOT_ELIGIBLE, f"{stated}, which would clear debts of {show(owed)}."
        if totals.counted.low is not None and means >= totals.counted.low:
            return Outcome.REQUIRES_REVIEW, f"{stated}, which may clear the debts."
    return _yes_or_no(
        position.answers,
        "unable_to_pay",
        yes=(Outcome.ELIGIBLE, "The client cannot pay their debts."),
        no=(Outcome.NOT_ELIGIBLE, "The client can pay their debts."),
    )


def _qualifying_debt(position: Position) -> Finding:
    """Drawn from the list of debts. A typed total says nothing of kinds, unless it is nil."""
    qualifying = position.debt_totals.qualifying
    if qualifying.at_most(ZERO):
        return Outcome.NOT_ELIGIBLE, "There is no debt of a kind that a DRO covers."
    if position.figures.debt is not None or position.empty(Total.DEBT):
        return None
    if qualifying.at_most(ZERO) is None:
        return Outcome.UNKNOWN, "It is not yet known whether any debt is of a kind that a DRO covers."
    return Outcome.ELIGIBLE, "At least one debt is of a kind that a DRO covers."


def _connection(position: Position) -> Finding:
    answers, law = position.answers, position.law
    if not answers.asked("lives_in", "domiciled_in_england_wales", "last_in_england_wales"):
        return None
    if answers.lives_in in (Place.ENGLAND, Place.WALES):
        return Outcome.ELIGIBLE, "The client lives in England or Wales."
    if answers.domiciled_in_england_wales:
        return Outcome.ELIGIBLE, "The client is domiciled in England or Wales."
    start, last = period_start(law.as_of, law["connection_years"]), answers.last_in_england_wales
    period = f"since {uk_date(start)}"
    edge = _near_boundary(last, start) if isinstance(last, datetime.date) else ""
    if isinstance(last, datetime.date) and last >= start:
        return Outcome.ELIGIBLE, f"The client has lived or traded in England or Wales {period}.{edge}"
    if last is None or answers.domiciled_in_england_wales is None:
        return Outcome.UNKNOWN, f"Ask about domicile, and about any home or business in England or Wales {period}."
    return Outcome.NOT_ELIGIBLE, f"No domicile in England or Wales, and no home or business there {period}.{edge}"


def _near_boundary(event: datetime.date, start: datetime.date) -> str:
    return (
        " This is within days of the boundary: check the dates." if abs((event - start).days) < _BOUNDARY_DAYS else ""
    )


def _current_insolvency(position: Position) -> Finding:
    if not position.answers.asked("current_insolvency"):
        return None
    if (procedures := position.answers.current_insolvency) is None:
        return _NOT_KNOWN
    if bars := [text for kind, text in _DRO_BARS.items() if kind in procedures]:
        return Outcome.NOT_ELIGIBLE, " ".join(bars)
    return Outcome.ELIGIBLE, "No current insolvency procedure bars a DRO."


def earlier_dro_bar_ends(position: Position) -> datetime.date | None:
    made = position.answers.previous_dro_date
    if made is None or position.answers.previous_dro_revoked or made > decided_on(position):
        return None
    clear = first_day_clear(made, position.law["previous_dro_years"])
    return clear if clear > decided_on(position) else None


def _previous_dro(position: Position) -> Finding:
    answers, made = position.answers, position.answers.previous_dro_date
    if made is None:
        undated = (Outcome.UNKNOWN, "Find the date of the earlier DRO.")
        return _yes_or_no(answers, "previous_dro", yes=undated, no=(Outcome.ELIGIBLE, "The client has had no DRO."))
    if answers.previous_dro is False or made > decided_on(position):
        return Outcome.REQUIRES_REVIEW, f"The date given for an earlier DRO, {uk_date(made)}, does not fit: check it."
    years = position.law["previous_dro_years"]
    start = period_start(decided_on(position), years)
    edge = _near_boundary(made, start)
    if made < start:
        return Outcome.ELIGIBLE, f"The DRO of {uk_date(made)} is outside the {years} years.{edge}"
    if answers.previous_dro_revoked:
        return Outcome.REQUIRES_REVIEW, (
            f"The DRO of {uk_date(made)} was revoked. That is no bar in practice (Curr v Insolvency Service, 2021), "
            "but the DRO Team needs an explanation."
        )
    clear = uk_date(first_day_clear(made, years))
    return Outcome.NOT_ELIGIBLE, f"A DRO was made on {uk_date(made)}. Another cannot be made before {clear}.{edge}"


def _owns_home(position: Position) -> Finding:
    homes = [asset for asset in position.case.assets if asset.kind is AssetKind.HOME and asset.owned]
    if homes and position.answers.owns_home is False:
        return Outcome.REQUIRES_REVIEW, "The client says that they own no home, but one is among the assets."
    limit = position.law["assets_limit"]
    yes: Finding = (Outcome.NOT_ELIGIBLE, f"A home counts at its gross value against the {show(limit)} limit.")
    if homes and all(home.amount.at_most(limit) for home in homes):
        yes = (Outcome.ELIGIBLE, "The client's interest in a home is small, and is counted among the assets.")
    return _yes_or_no(position.answers, "owns_home", yes=yes, no=(Outcome.ELIGIBLE, "The client owns no home."))


def _look_back(name: str, event: str) -> Callable[[Position], Finding]:
    """A gift or a preference lets the official receiver refuse but never obliges them to (s.251C(6))."""

    def find(position: Position) -> Finding:
        start = period_start(position.law.as_of, position.law["look_back_years"])
        when: datetime.date | None = getattr(position.answers, f"{name}_date")
        details = getattr(position.answers, f"{name}_details")
        described = event + (f" on {uk_date(when)}" if when else "") + (f" ({details})" if details else "")
        review = (Outcome.REQUIRES_REVIEW, f"There was a {described}. Declare it: the official receiver may refuse.")
        if when is None:
            none = (Outcome.ELIGIBLE, f"No {event} since {uk_date(start)}.")
            return _yes_or_no(position.answers, name, yes=review, no=none)
        if when < start:
            return Outcome.ELIGIBLE, f"The latest {event} was before {uk_date(start)}.{_near_boundary(when, start)}"
        return review

    return find


def _papers_complete(position: Position) -> Finding:
    missing = (Outcome.UNKNOWN, "Something may be missing from the figures.")
    if position.answers.incomplete_lists:
        return missing
    return _yes_or_no(position.answers, "papers_complete", yes=(Outcome.ELIGIBLE, "Nothing is missing."), no=missing)


def _consent(position: Position) -> Finding:
    return _yes_or_no(
        position.answers,
        "consent",
        yes=(Outcome.ELIGIBLE, "The client consents."),
        no=(Outcome.REQUIRES_REVIEW, "No application can be made until the client consents."),
    )


def _address_at_risk(position: Position) -> Finding:
    return _yes_or_no(
        position.answers,
        "address_at_risk",
        yes=(Outcome.REQUIRES_REVIEW, "Get a court order withholding the address from the register before applying."),
        no=(Outcome.ELIGIBLE, "The address can be published."),
    )


def _bankruptcy_bars(position: Position) -> Finding:
    procedures = position.answers.current_insolvency
    if procedures is None:
        return _current_insolvency(position)
    if {Insolvency.CREDITOR_PETITION, Insolvency.CREDITOR_PETITION_WITH_CONSENT} & set(procedures):
        return Outcome.REQUIRES_REVIEW, "A pending bankruptcy petition is likely to bar the client's own application."
    if procedures:
        return Outcome.REQUIRES_REVIEW, "Another procedure is in force. Take specialist advice on how the two interact."
    return Outcome.ELIGIBLE, "No current insolvency procedure stands in the way."


@dataclass(frozen=True, slots=True)
class Condition:
    id: str
    title: str
    citation: str
    find: Callable[[Position], Finding]
    answer: str | None
    """The interview answer that settles it."""


_CONSENT = Condition("consent", "Consent", f"{RULES}, r.9.3", _consent, "consent")
_ADDRESS = Condition("address_at_risk", "Address safety", f"{RULES}, Part 20", _address_at_risk, "address_at_risk")
_SCHEDULE = f"{ACT}, Sch 4ZA"
_UNABLE, _CONNECTION, _INSOLVENCY = "Inability to pay", "Connection with England and Wales", "Current insolvency"

DRO_CONDITIONS = (
    Condition("qualifying_debt", "Qualifying debt", f"{ACT}, ss.251A and 251C(5)(b); r.9.2", _qualifying_debt, None),
    Condition("unable_to_pay", _UNABLE, f"{ACT}, ss.251A(1) and 251C(5)(a)", _unable_to_pay, "unable_to_pay"),
    Condition("connection", _CONNECTION, f"{_SCHEDULE} para 1", _connection, "lives_in"),
    Condition(
        "current_insolvency", _INSOLVENCY, f"{_SCHEDULE} paras 2 to 4", _current_insolvency, "current_insolvency"
    ),
    Condition("previous_dro", "Earlier DRO", f"{_SCHEDULE} para 5", _previous_dro, "previous_dro"),
    Condition("owns_home", "Home ownership", f"{_SCHEDULE} para 8; r.9.8", _owns_home, "owns_home"),
    Condition(
        "undervalue",
        "Gifts and undervalue",
        f"{_SCHEDULE} para 9; s.251C(6)",
        _look_back("undervalue", "gift or sale at an undervalue"),
        "undervalue",
    ),
    Condition(
        "preference",
        "Preferences",
        f"{_SCHEDULE} para 10; s.251C(6)",
        _look_back("preference", "preference"),
        "preference",
    ),
    Condition("papers_complete", "Completeness", f"{ACT}, s.251B(2)", _papers_complete, "papers_complete"),
    _CONSENT,
    _ADDRESS,
)
BANKRUPTCY_CONDITIONS = (
    Condition("unable_to_pay", _UNABLE, f"{ACT}, s.263H", _unable_to_pay, "unable_to_pay"),
    Condition("connection", _CONNECTION, f"{ACT}, s.263I", _connection, "lives_in"),
    Condition(
        "current_insolvency", _INSOLVENCY, f"{ACT}, s.263K (unconfirmed)", _bankruptcy_bars, "current_insolvency"
    ),
    _ADDRESS,
)


def apply(conditions: Iterable[Condition], position: Position) -> tuple[list[Criterion], list[Unconfirmed]]:
    criteria, to_confirm = [], []
    for condition in conditions:
        if finding := condition.find(position):
            status, explanation = finding
            criteria.append(
                Criterion(
                    criterion=condition.id,
                    title=condition.title,
                    status=status,
                    explanation=explanation,
                    citation=condition.citation,
                )
            )
        elif condition.answer:
            to_confirm.append(Unconfirmed(condition.answer, _QUESTIONS[condition.answer]))
    return criteria, to_confirm


_QUESTIONS = {name: field.title or name for name, field in Answers.model_fields.items()}
