"""The values that a letter's template is filled with. All are plain text, and a gap is marked in square brackets."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from casefacts.domain.assessment import Outcome
from casefacts.domain.dates import uk_date
from casefacts.domain.kinds import words
from casefacts.programmes.debt.outputs.casefile import Casefile, Figure, missing, provisional
from casefacts.programmes.debt.outputs.creditors import Creditor, creditors
from casefacts.programmes.debt.rules.advice import describe_notice, with_title
from casefacts.programmes.debt.rules.counting import is_need
from casefacts.programmes.debt.rules.position import LIMITS
from casefacts.programmes.debt.rules.result import Fit


def wording(letter: str) -> str:
    """The text of a template as it is supplied."""
    return (Path(__file__).with_name("wording") / letter).with_suffix(".txt").read_text(encoding="utf-8")


def letter_values(file: Casefile, to: Sequence[Creditor], *, hold: bool) -> dict[str, Any]:
    """`to` are the creditors who are written to."""
    agency, details, result = file.agency, file.details, file.assessment
    contact = " · ".join(filter(None, (", ".join(agency.address), agency.phone, agency.email)))
    return {
        "date": uk_date(result.as_of),
        "adviser": file.particulars.signed_by or file.adviser or missing("adviser’s name"),
        "agency": {
            "name": agency.name or missing("agency’s name"),
            "contact": contact or missing("agency’s address and phone"),
        },
        "client": {
            "name": file.name,
            "reference": file.client.client_id,
            "address": "\n".join(details.address) or missing("client’s address"),
            "date_of_birth": uk_date(details.date_of_birth) if details.date_of_birth else missing("date of birth"),
            "address_at_risk": bool(file.answers.address_at_risk),
        },
        "debts": [_debt(file, each) for each in creditors(file)],
        "creditors": [_debt(file, each) for each in to],
        "hold": hold,
        **_advice(file),
    }


def _advice(file: Casefile) -> dict[str, Any]:
    result, particulars = file.assessment, file.particulars
    case, budget = result.case, result.budget
    needs = list(filter(is_need, case.spending))
    return {
        "verdict": result.headline,
        "dro_possible": any(each.id == "dro" and each.fit is Fit.POSSIBLE for each in result.options),
        "urgent": [describe_notice(notice) for notice in case.urgent],
        "recommended": particulars.recommended or missing("the option that we recommend"),
        "reasons": particulars.reasons,
        "decided": particulars.decided or missing("what you have decided"),
        "totals": {
            "owed": str(Figure.total(result.debt_totals.owed, case.debts)),
            "written_off": str(Figure.total(result.debt_totals.written_off, case.debts)),
            "income": str(Figure.total(budget.income, case.income)),
            "spending": str(Figure.total(budget.spending, needs)),
            "surplus": str(Figure.total(budget.surplus, [*case.income, *needs])),
            "adjusted": bool(budget.added_back or budget.disability_offset.high),
        },
        "tests": [with_title(c) for c in result.criteria if c.criterion in LIMITS or c.status is not Outcome.ELIGIBLE],
        "options": [
            {"name": o.name, "fit": words(o.fit), "reason": o.reason, "cost": o.cost, "lasts": o.lasts}
            | {"consequences": list(o.consequences)}
            for o in result.options
        ],
        "provisional": provisional("; ".join(file.cautions)) if file.cautions else "",
        "unchecked": [each.question for each in result.to_confirm],
        "wanted": [chase.request for chase in case.chase],
    }


def _debt(file: Casefile, creditor: Creditor) -> dict[str, Any]:
    debt, addressee = creditor.debt, creditor.collector or creditor.owner
    reference = addressee.reference if addressee.reference.value else creditor.owner.reference
    return {
        "name": debt.name,
        "kind": words(debt.kind),
        "priority": debt.priority,
        "balance": str(creditor.balance),
        "balance_known": creditor.balance.value is not None,
        "balance_date": uk_date(debt.balance_date) if debt.balance_date else "",
        "original_creditor": debt.original_creditor or "",
        "disputed": debt.said_to_be_time_barred,
        "treatment": file.assessment.treatments[debt.id].reason or "",
        "addressee": str(addressee.name),
        "address": str(addressee.address),
        "reference": str(reference),
        "collected": creditor.collector is not None,
    }
