"""Answers a question that states figures, by running the check on them."""

import datetime
from decimal import Decimal

from pydantic import ValidationError

from casefacts.answering.answers import LONGEST_ANSWER, Answer, Check
from casefacts.answering.limits import figures_on, snap_policy
from casefacts.answering.snap_limits import federal_gross_limit
from casefacts.answering.stated import Stated
from casefacts.answering.stated.debt import debt_boxes
from casefacts.answering.stated.snap import snap_boxes
from casefacts.answering.understanding import Reading
from casefacts.casework.checks.assess import assess
from casefacts.casework.checks.request import CheckRequest, typed_request
from casefacts.casework.services import Services
from casefacts.domain.assessment import Assessment, Outcome, Topic
from casefacts.domain.errors import InvalidInput
from casefacts.domain.manuals import Programme
from casefacts.domain.money import Currency, show

_CRITERIA = {"pay": "income", "spending": "income", "vehicle": "assets"}
_LIMITS = (
    "The DRO limits are {debt_limit} of debt, a surplus of {income_limit} a month and {assets_limit} of assets, "
    "leaving out one vehicle worth less than {vehicle_limit}."
)


def ask_checker(services: Services, reading: Reading) -> Answer:
    question, today, packs = reading.query.question, datetime.date.today(), services.settings.snap_packs
    programme = reading.query.programme or Programme.DEBT
    is_debt = programme is Programme.DEBT
    stated = debt_boxes(question, today) if is_debt else snap_boxes(question, today, packs)
    unclear, result = tuple(dict.fromkeys(stated.unclear)), None
    if unclear:
        quoted = " or ".join(f"“{words}”" for words in unclear)
        said = [f"No verdict yet: it is not clear how {quoted} counts. Complete the figures and check them."]
        said += [_LIMITS.format_map(figures_on(today, packs))] * is_debt
    else:
        try:
            result, said = _debt(services, stated) if is_debt else _snap(services, stated, today)
        except (ValidationError, InvalidInput):
            said = ["No verdict yet: the checker cannot take these figures as they stand. Open it to see which."]
    text = " ".join([*said, *stated.notes])
    citations = (reading.section.cited(today, packs),) if reading.section else ()
    if (
        result
        and citations
        and len(with_rule := f"{text} {citations[0].text} [1]") <= LONGEST_ANSWER
        and _is_one_point(stated)
    ):
        text = with_rule
    return Answer(
        answered=True,
        answer=text,
        method="rules",
        citations=citations,
        check=Check(programme, stated.boxes, result.overall_result if result else None, unclear=unclear),
        warnings=result.warnings if result else (),
        understood=reading.understood(),
    )


def _is_one_point(stated: Stated) -> bool:
    """Then the rule on that point is worth giving too."""
    return len(stated.boxes.keys() & {"debt", "income", "assets", "vehicle", "pay", "earned_income", "resources"}) <= 1


def _debt(services: Services, stated: Stated) -> tuple[Assessment, list[str]]:
    result = assess(services, typed_request(stated.boxes))
    asked = {_CRITERIA.get(name, name) for name in stated.boxes}
    given = [each for each in result.criteria if each.criterion in asked or each.criterion not in _CRITERIA.values()]
    given = [each for each in given if each.criterion in asked or each.status is not Outcome.ELIGIBLE]
    given = [each for each in given if each.criterion != "debt" or "debt" in asked]
    lacking = [each.title.lower() for each in result.criteria if each not in given and each.status is Outcome.UNKNOWN]
    vehicles = [
        f"The {show(Decimal(stated.boxes['vehicle']))} vehicle: {reason[0].lower()}{reason[1:].rstrip('.')}."
        for treatment in getattr(result, "treatments", {}).values()
        if "vehicle" in stated.boxes and (reason := treatment.reason)
    ]
    said = [f"{result.headline}.", *(each.explanation for each in given), *vehicles]
    return result, [*said, *[f"Not given: {', '.join(lacking)}."] * bool(lacking)]


def _snap(services: Services, stated: Stated, today: datetime.date) -> tuple[Assessment, list[str]]:
    boxes = stated.boxes
    result = assess(
        services, CheckRequest.model_validate({"topic": Topic.SNAP_ELIGIBILITY, "answers": {"snap": boxes}})
    )
    said = [f"SNAP check: {result.answer}"]
    income = [Decimal(boxes[name]) for name in ("earned_income", "unearned_income") if name in boxes]
    if result.overall_result is Outcome.UNKNOWN and income and "household_size" in boxes:
        size, policy = (
            int(boxes["household_size"]),
            snap_policy(today, services.settings.snap_packs, boxes.get("state")),
        )
        limit, gross = federal_gross_limit(policy, size), sum(income, Decimal(0))
        side = "within" if gross <= limit else "over"
        said.append(
            f"Gross income of {show(gross, Currency.USD)} a month is {side} the federal limit of "
            f"{show(limit, Currency.USD)} for a household of {size}."
        )
        said += ["Many states set a higher one."] * (gross > limit)
    return result, said
