"""The five formal options side by side. Only a DRO and bankruptcy have eligibility; the rest have a likely fit."""

from collections.abc import Sequence

from casefacts.domain.assessment import Criterion, Outcome
from casefacts.domain.kinds import AssetKind
from casefacts.domain.money import show
from casefacts.programmes.debt.rules.interview import Insolvency, Place
from casefacts.programmes.debt.rules.law import ACT, Law
from casefacts.programmes.debt.rules.position import Position
from casefacts.programmes.debt.rules.result import DebtOption, Fit

_FITS = {
    Outcome.ELIGIBLE: Fit.POSSIBLE,
    Outcome.REQUIRES_REVIEW: Fit.NEEDS_A_CLOSER_LOOK,
    Outcome.NOT_ELIGIBLE: Fit.NOT_AVAILABLE,
    Outcome.UNKNOWN: Fit.UNKNOWN,
}
_RESTRICTED = (
    "While it lasts, borrowing and trading are restricted, and running a company needs the court's permission."
)
_ON_RECORD = "It goes on the public register, and on the credit file for six years."
_BREATHING_SPACE_BARS = {Insolvency.UNDISCHARGED_BANKRUPTCY, Insolvency.IVA, Insolvency.INTERIM_ORDER}

Verdict = tuple[Outcome, str, Sequence[Criterion]]
"""An overall result, its headline and its criteria."""


def compare(position: Position, dro: Verdict, bankruptcy: Verdict) -> tuple[DebtOption, ...]:
    return (
        _dro(position.law, dro),
        _bankruptcy(position, bankruptcy),
        _iva(position, dro[0]),
        _breathing_space(position),
        _administration_order(position),
    )


def _figure(law: Law, name: str) -> str:
    if name not in law.parameters:
        return "an amount not held for this date"
    return show(law[name]) + (" (unconfirmed)" if law.parameters[name].unconfirmed else "")


def _reason(verdict: Verdict) -> str:
    _, headline, criteria = verdict
    unmet = [criterion.title.lower() for criterion in criteria if criterion.status is not Outcome.ELIGIBLE]
    return f"{headline}. See: {', '.join(unmet)}." if unmet else f"{headline}."


def _dro(law: Law, verdict: Verdict) -> DebtOption:
    return DebtOption(
        id="dro",
        name="Debt Relief Order",
        fit=_FITS[verdict[0]],
        reason=_reason(verdict),
        cost=_figure(law, "dro_fee") if law["dro_fee"] else "Free",
        lasts="12 months",
        consequences=(
            "Listed qualifying debts are written off at the end. A debt that is left off cannot be added.",
            "It can be revoked if income or assets rise during the year.",
            _RESTRICTED,
            _ON_RECORD,
        ),
        citation=f"{ACT}, Part 7A",
    )


def _bankruptcy(position: Position, verdict: Verdict) -> DebtOption:
    law = position.law
    has_home = position.answers.owns_home or any(asset.kind is AssetKind.HOME for asset in position.case.assets)
    return DebtOption(
        id="bankruptcy",
        name="Bankruptcy",
        fit=_FITS[verdict[0]],
        reason=_reason(verdict),
        cost=_figure(law, "bankruptcy_fee"),
        lasts="Usually 12 months",
        consequences=(
            "Most debts are written off, with no limit on their size.",
            "The client's home can be sold." if has_home else "Assets can be sold, including any home.",
            f"A vehicle is kept only if it is essential, up to about {_figure(law, 'bankruptcy_vehicle')}.",
            f"A monthly surplus above {_figure(law, 'bankruptcy_surplus')} can be claimed for three years.",
            _RESTRICTED,
            _ON_RECORD,
        ),
        citation=f"{ACT}, Part 9",
    )


def _iva_fit(position: Position, dro: Outcome) -> tuple[Fit, str]:
    law = position.law
    if Insolvency.IVA in (position.answers.current_insolvency or ()):
        return Fit.NOT_AVAILABLE, "The client is already in an IVA."
    if dro is Outcome.ELIGIBLE:
        return Fit.UNLIKELY_TO_SUIT, "An IVA is not meant for someone who can get a DRO."
    debt, surplus = position.amount("debt"), position.amount("income")
    if "iva_debt" in law.parameters and debt.high is not None and debt.high < law["iva_debt"]:
        return Fit.UNLIKELY_TO_SUIT, f"The IVA Protocol expects debts of {_figure(law, 'iva_debt')} or more."
    if surplus.high is not None and surplus.high < law["iva_payment"]:
        return Fit.UNLIKELY_TO_SUIT, f"It usually needs a lump sum or {_figure(law, 'iva_payment')} a month."
    if debt.low is None or surplus.low is None or surplus.low < law["iva_payment"]:
        return Fit.UNKNOWN, "It depends on the debts and on a steady surplus."
    return Fit.NEEDS_A_CLOSER_LOOK, "There is a surplus to offer. It needs the approval of 75% of creditors."


def _iva(position: Position, dro: Outcome) -> DebtOption:
    fit, reason = _iva_fit(position, dro)
    return DebtOption(
        id="iva",
        name="Individual voluntary arrangement",
        fit=fit,
        reason=reason,
        cost="An insolvency practitioner's fees, taken from the payments",
        lasts="Usually five or six years",
        consequences=(
            "What is left of the included debts is written off only if it is completed.",
            "If it fails, the debts return and bankruptcy can follow.",
            _ON_RECORD,
        ),
        citation=f"{ACT}, Part 8",
    )


def _breathing_space_fit(position: Position) -> tuple[Fit, str]:
    answers = position.answers
    if "breathing_space_days" not in position.law.parameters:
        return Fit.NOT_AVAILABLE, "The scheme had not begun on this date."
    if answers.lives_in not in (None, Place.ENGLAND, Place.WALES) and not answers.domiciled_in_england_wales:
        return Fit.NOT_AVAILABLE, "It is for people who live in England or Wales."
    if _BREATHING_SPACE_BARS.intersection(answers.current_insolvency or ()):
        return Fit.NOT_AVAILABLE, "It is not open to someone in bankruptcy, an IVA or an interim order."
    if answers.recent_breathing_space:
        return Fit.NOT_AVAILABLE, "Only one in 12 months, except during mental health crisis treatment."
    if not position.amount("debt").low:
        return Fit.UNKNOWN, "It needs at least one qualifying debt."
    if answers.lives_in is None or answers.current_insolvency is None or answers.recent_breathing_space is None:
        return Fit.POSSIBLE, "If the client lives in England or Wales, is not insolvent and has had none in 12 months."
    return Fit.POSSIBLE, "No bar is known."


def _breathing_space(position: Position) -> DebtOption:
    fit, reason = _breathing_space_fit(position)
    days = position.law.parameters.get("breathing_space_days")
    return DebtOption(
        id="breathing_space",
        name="Breathing Space",
        fit=fit,
        reason=reason,
        cost="Free, through a debt adviser",
        lasts=f"Up to {days.value} days, or longer in a mental health crisis" if days else "Not yet in force",
        consequences=("Most interest and enforcement pause.", "Nothing is written off, and ongoing bills stay due."),
        citation="SI 2020/1311, regs 24 and 26",
    )


def _administration_order_fit(position: Position) -> tuple[Fit, str]:
    limit, owed = position.law["administration_order_limit"], position.debt_totals.owed
    if owed.at_most(limit) is False:
        return Fit.NOT_AVAILABLE, f"Debts are over {show(limit)}."
    if position.answers.court_judgment is False:
        return Fit.NOT_AVAILABLE, "It needs an unpaid court judgment."
    if owed.low == limit:
        return Fit.NEEDS_A_CLOSER_LOOK, f"Sources differ on whether exactly {show(limit)} is allowed."
    if position.answers.court_judgment and owed.at_most(limit) and len(position.case.debts) > 1:
        return Fit.POSSIBLE, "The client must be able to afford some monthly payment."
    return Fit.UNKNOWN, f"It needs an unpaid court judgment and two or more debts, within {show(limit)} in all."


def _administration_order(position: Position) -> DebtOption:
    fit, reason = _administration_order_fit(position)
    return DebtOption(
        id="administration_order",
        name="Administration order",
        fit=fit,
        reason=reason,
        cost="The court keeps up to 10% of each payment",
        lasts="Until the debts, or the share that the court sets, are cleared",
        consequences=(
            "The court shares one monthly payment among the creditors.",
            "Listed creditors cannot enforce without the court's permission.",
        ),
        citation="County Courts Act 1984, s.112",
    )
