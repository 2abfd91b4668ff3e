"""A client's debt checks: today's, an earlier one, and the debt that counted over time."""

import json

from pydantic import TypeAdapter

from casefacts.casework.checks import history
from casefacts.casework.checks.caseload import envelope
from casefacts.casework.services import Services
from casefacts.domain.assessment import Topic
from casefacts.domain.clients import Client
from casefacts.domain.errors import InvalidInput
from casefacts.domain.ranges import Range
from casefacts.programmes.debt.rules import DebtAssessment
from casefacts.store.history import Check

_CHECKS_CHARTED = 24


def debt_standing(services: Services, client: Client) -> DebtAssessment:
    result = history.current(services, client, Topic.DRO_ELIGIBILITY)
    assert isinstance(result, DebtAssessment)
    return result


def stored_debt_check(services: Services, client: Client, check_id: int) -> DebtAssessment:
    body = history.stored_check(services, client, check_id)
    if json.loads(body)["topic"] not in (Topic.DRO_ELIGIBILITY, Topic.BANKRUPTCY_ELIGIBILITY):
        raise InvalidInput("check", "choose a DRO or bankruptcy check")
    return TypeAdapter(DebtAssessment).validate_json(body)


def debt_over_time(services: Services, client: Client) -> list[tuple[Check, Range]]:
    """The debt that counted at each recent DRO check where it or the result had changed, oldest first."""
    checks = [c for c in history.list_checks(services, client) if c.topic is Topic.DRO_ELIGIBILITY]
    points: list[tuple[Check, Range]] = []
    for check in reversed([c for c in checks if not c.what_if and not c.erased][:_CHECKS_CHARTED]):
        criteria = envelope(services, client, check.id).criteria
        debt = next(Range(each.low, each.high) for each in criteria if each.criterion == "debt")
        if not points or (points[-1][0].overall_result, points[-1][1]) != (check.overall_result, debt):
            points.append((check, debt))
    return points
