"""A value as an adviser types it, put in the form that facts of its field hold."""

import datetime
import re
from contextlib import suppress
from enum import StrEnum

from casefacts.domain import va
from casefacts.domain.facts import Field
from casefacts.domain.kinds import DebtKind, IncomeKind, Standing, Urgency
from casefacts.domain.money import Currency, Frequency, parse_typed, to_penny

CODES: dict[Field, type[StrEnum]] = {
    Field.DEBT_KIND: DebtKind,
    Field.STANDING: Standing,
    Field.BENEFIT_KIND: IncomeKind,
    Field.PAY_FREQUENCY: Frequency,
    Field.URGENT_NOTICE: Urgency,
    **va.CODES,
}
_WORDS = {
    Field.HOLDER,
    Field.HOLDER_ADDRESS,
    Field.NI_NUMBER,
    Field.ISSUER,
    Field.ISSUER_ADDRESS,
    Field.INCOME_ENDED,
    Field.REFERENCE,
    Field.CREDITOR,
    Field.ORIGINAL_CREDITOR,
    Field.EMPLOYER,
    Field.UTILITY_KIND,
    Field.UTILITY_INCLUDED,
    Field.SUPPORT_PAYER,
    Field.SUPPORT_RECIPIENT,
    Field.NOTICE_OUTCOME,
    Field.HOUSEHOLD_SIZE,
    Field.VEHICLE_KEPT,
    Field.AUTHOR,
    Field.CONDITION,
    Field.EVIDENCE_CONSIDERED,
    Field.REVIEW_FILED,
}
_RATINGS = {Field.RATING_PERCENT, Field.PROPOSED_PERCENT, Field.COMBINED_RATING}
_DATES = {
    Field.DATE_OF_BIRTH,
    Field.PERIOD_START,
    Field.PERIOD_END,
    Field.DEADLINE,
    *(field for field in Field if field.endswith("_date")),
}
_SIGNED = {Field.OPENING_BALANCE, Field.CLOSING_BALANCE, Field.BALANCE_OWED, Field.AMOUNT_DUE, Field.DEDUCTION}


def is_money(field: Field) -> bool:
    return field not in {*CODES, *_WORDS, *_DATES, *_RATINGS, Field.HOUSEHOLD_SHARE}


def fact_value(field: Field, typed: str, currency: Currency | None) -> str:
    """Raises ValueError with words for the adviser. The paper's currency tells the order of day and month."""
    if field in _WORDS:
        return typed
    if field in _DATES:
        return _date(typed, currency).isoformat()
    if field in CODES:
        codes = [code.value for code in CODES[field]]
        if (code := re.sub(r"[ -]", "_", typed.lower())) not in codes:
            raise ValueError(f"enter one of: {', '.join(codes)}")
        return code
    if field in _RATINGS:
        if not (rating := re.fullmatch(r"(100|[1-9]?0) ?%?", typed)):
            raise ValueError("enter a rating of 0, 10, 20 and so on up to 100")
        return rating[1]
    amount = parse_typed(typed.removesuffix("%") if field is Field.HOUSEHOLD_SHARE else typed)
    if amount < 0 and field not in _SIGNED:
        raise ValueError("enter an amount of zero or more")
    if field is Field.HOUSEHOLD_SHARE and amount > 100:
        raise ValueError("enter a percentage of at most 100")
    return str(to_penny(amount) + 0)


def _date(typed: str, currency: Currency | None) -> datetime.date:
    in_figures = {None: (), Currency.USD: ("%m/%d/%Y",)}.get(currency, ("%d/%m/%Y",))
    for layout in ("%Y-%m-%d", "%d %B %Y", "%d %b %Y", "%B %d, %Y", *in_figures):
        with suppress(ValueError):
            if 1900 <= (day := datetime.datetime.strptime(typed, layout).date()).year <= 2200:
                return day
    raise ValueError("enter a date such as 2026-11-30 or 30 November 2026")
