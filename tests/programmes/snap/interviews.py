"""Short ways to write a household as a caseworker would enter it."""

import datetime

from casefacts.casework.checks.request import CheckRequest
from casefacts.casework.checks.unstored import assess_documents
from casefacts.settings import Settings

USUAL = {
    "state": "IL",
    "application_date": "2026-06-01",
    "student": False,
    "disqualified": False,
    "papers_complete": True,
    "all_on_ssi_or_tanf": False,
    "homeless": False,
    "resources": 200,
    "utility_tier": "heating_cooling",
    "medical_expenses": 0,
    "dependent_care_costs": 0,
    "child_support_paid": 0,
}
NOT_APPLYING = {"citizenship": "not_applying"}


def person(age, relationship=None, **more):
    usual = {"age": age, "relationship": relationship, "citizenship": "citizen", "disability": "none", "months_used": 0}
    return {name: answer for name, answer in (usual | more).items() if answer is not None}


def child(age, **more):
    return person(age, "child", **more)


def income(whose, amount, kind="wages", **more):
    return {"person": whose and f"p{whose}", "amount": amount, "kind": kind, **more}


def answers(people, incomes=(), rent=None, **more):
    listed = [{"id": f"p{n}", **each} for n, each in enumerate(people, start=1)]
    given = USUAL | {"people": listed, "incomes": list(incomes), "rent": rent, "rent_paid_by": ["p1"]} | more
    return {name: answer for name, answer in given.items() if answer is not None}


def interview(*args, documents=None, client=None, **more):
    request = CheckRequest(
        topic="snap_eligibility", as_of=datetime.date(2026, 12, 25), answers={"snap": answers(*args, **more)}
    )
    return assess_documents(Settings(), request, documents, (), client)


def asked(result):
    return [question.id for question in result.questions]
