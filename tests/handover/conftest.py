import pytest

from tests.papers import PAYSLIP, letter
from tests.trust.conftest import user  # noqa: F401


@pytest.fixture
def decide(api):
    def decide(**action):
        response = api.post("/api/clients/C1/decisions", json={"action": action})
        assert response.is_success, response.text

    return decide


@pytest.fixture
def client(upload, decide):
    """C1 owes £1,234.56 and £600, and has £1,400 a month, of which £1,350 is spent."""
    papers = {
        "loan.txt": letter(),
        "other.txt": letter("600.00", "SL-7788120", "Sample Lending Ltd"),
        "pay.txt": PAYSLIP,
    }
    read = upload("C1", papers, country="GB")
    decide(type="add_spending", name="Rent", amount=1000, category="home")
    decide(type="add_spending", name="Food", amount=350, category="food_and_housekeeping")
    decide(type="complete_budget")
    return read
