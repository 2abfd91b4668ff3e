import pytest

from casefacts.programmes.snap.rules.household import Household
from casefacts.programmes.snap.rules.oracle import evaluate


def _request(state="il", day="2026-01-01", ages=(30,), earned=0, unearned=0, savings=0, shelter=None, **more):
    return {
        "policyPackId": f"snap-{state}",
        "applicationDate": day,
        "householdSize": len(ages),
        "householdMembers": [age if isinstance(age, dict) else {"age": age} for age in ages],
        "income": [{"type": "earned", "amount": earned}, {"type": "unearned", "amount": unearned}],
        "resources": [{"type": "liquid", "value": savings}],
        "shelterCosts": shelter or {},
        **more,
    }


@pytest.fixture
def request_for():
    """The oracle's JSON input for a household, with everything unnamed at zero."""
    return _request


@pytest.fixture
def decide():
    return lambda *args, own_packs=None, **kwargs: evaluate(Household(**_request(*args, **kwargs)), own_packs)
