"""A US household of three: a working parent with two children, and a small Social Security award."""

from decimal import Decimal

from scripts.samples import Sample
from scripts.samples.stationery import LEFT, RIGHT, Sheet

_PERSON = ("Dana Placeholder", "12 Invented Avenue, Apt 3", "Exampleville, IL 60000")
_EMPLOYER = "Fictional Foods Inc"
_HOURLY = Decimal("16.50")
_WITHHELD = (("Federal income tax", "0.02"), ("Social Security tax", "0.062"), ("Medicare tax", "0.0145"))


def samples() -> list[Sample]:
    answers = {
        "state": "IL",
        "application_date": "2026-12-10",
        "household_size": 3,
        "elderly_or_disabled": "none",
        "all_on_ssi_or_tanf": False,
        "homeless": False,
        "utility_tier": "heating_cooling",
        "dependent_care_costs": 180,
        "child_support_paid": 0,
    }
    files = {
        "pay-stub-nov-20.pdf": pay_stub("11/01/2026", "11/14/2026", "11/20/2026", 60, "21780.00"),
        "pay-stub-dec-04.pdf": pay_stub("11/15/2026", "11/28/2026", "12/04/2026", 64, "22770.00"),
        "social-security-letter.pdf": award_letter(_PERSON, "412.00"),
        "checking-statement.pdf": bank_statement(),
        "lease.pdf": lease("950.00"),
        "gas-bill.pdf": gas_bill(),
    }
    story = "Pay stubs, an award letter, a lease and a bill give Dana's SNAP worksheet. Each input links to its page."
    return [
        Sample("snap-household", "SAMPLE-SNAP", _PERSON[0], "US", story, files, "snap_eligibility", {"snap": answers})
    ]


def _dollars(amount: Decimal | str) -> str:
    return f"${Decimal(amount):,.2f}"


def _withheld(gross: Decimal) -> list[Decimal]:
    return [round(gross * Decimal(rate), 2) for _, rate in _WITHHELD]


def _net(hours: int) -> Decimal:
    return _HOURLY * hours - sum(_withheld(_HOURLY * hours))


def pay_stub(start: str, end: str, payday: str, hours: int, earlier_this_year: str, name: str = _PERSON[0]) -> bytes:
    gross = _HOURLY * hours
    year = gross + Decimal(earlier_this_year)
    details = [("Pay date", payday), ("Pay period", f"{start} - {end}"), ("Pay frequency", "Biweekly")]
    earnings = [
        ("Earnings", "Rate", "Hours", "Current", "YTD"),
        ("Regular", f"{_HOURLY}", f"{hours}.00", f"{gross:,.2f}", f"{year:,.2f}"),
        ("Gross pay", "", "", f"{gross:,.2f}", f"{year:,.2f}"),
    ]
    taxes = zip((name for name, _ in _WITHHELD), _withheld(gross), _withheld(year), strict=True)
    deductions = [("Deductions", "Current", "YTD"), *((name, f"{now:,.2f}", f"{ytd:,.2f}") for name, now, ytd in taxes)]
    sheet = Sheet(_EMPLOYER, "400 Makebelieve Road, Exampleville, IL 60000", "#8a3b12")
    sheet.addressed([f"Employee: {name}", *_PERSON[1:]], details).heading("Earnings statement")
    sheet.table((LEFT, -270, -340, -430, -RIGHT), earnings, bold=(0, -1)).table((LEFT, -430, -RIGHT), deductions)
    return sheet.table((LEFT, -430), [("Net pay", _dollars(_net(hours)))]).pdf()


def award_letter(person: tuple[str, ...], monthly: str, medicare: str = "0.00") -> bytes:
    sheet = Sheet("Social Security Administration", "Specimen office, Exampleville, IL 60000", "#1f3a68")
    sheet.addressed(person, [("Date", "November 30, 2026")]).heading("Benefit verification letter")
    return sheet.paragraphs(
        f"Dear {person[0]},",
        "You asked for proof of your Social Security benefits. This is what our records show.",
        f"Your full monthly Social Security benefit before any deductions is {_dollars(monthly)}.",
        f"We deduct {_dollars(medicare)} for medical insurance premiums each month.",
        f"The regular monthly Social Security payment is {_dollars(Decimal(monthly) - Decimal(medicare))}.",
    ).pdf()


def bank_statement() -> bytes:
    rows = [
        ("11/02/2026", "ACH PRETEND PROPERTIES RENT", Decimal("-950.00")),
        ("11/03/2026", "SSA TREAS 310 SOC SEC", Decimal("412.00")),
        ("11/06/2026", "FICTIONAL FOODS PAYROLL", _net(60)),
        ("11/09/2026", "CARD MADEUP MARKET", Decimal("-243.18")),
        ("11/12/2026", "ACH IMAGINARY GAS CO", Decimal("-71.30")),
        ("11/16/2026", "CHECK 1042 LITTLE EXAMPLES DAYCARE", Decimal("-180.00")),
        ("11/20/2026", "FICTIONAL FOODS PAYROLL", _net(60)),
        ("11/24/2026", "CARD MADEUP MARKET", Decimal("-318.77")),
    ]
    opening = balance = Decimal("1012.44")
    lines = [("Date", "Description", "Withdrawals", "Deposits", "Balance")]
    for day, description, amount in rows:
        balance += amount
        size = f"{abs(amount):,.2f}"
        lines.append((day, description, size * (amount < 0), size * (amount > 0), f"{balance:,.2f}"))
    summary = [
        ("Beginning balance", _dollars(opening)),
        ("Deposits", _dollars(sum(amount for *_, amount in rows if amount > 0))),
        ("Withdrawals", _dollars(-sum(amount for *_, amount in rows if amount < 0))),
        ("Ending balance", _dollars(balance)),
    ]
    details = [("Account number", "000000003344"), ("Statement period", "11/01/2026 to 11/30/2026")]
    sheet = Sheet("First Nowhere Bank", "1 Imaginary Plaza, Exampleville, IL 60000", "#1d4e89")
    sheet.addressed(_PERSON, details).heading("Checking account statement").table((LEFT, -RIGHT), summary, bold=(-1,))
    return sheet.table((LEFT, 112, -415, -480, -RIGHT), lines).pdf()


def lease(rent: str) -> bytes:
    sheet = Sheet("Pretend Properties LLC", "77 Notional Street, Exampleville, IL 60000", "#4a4a4a")
    sheet.addressed([f"Tenant: {_PERSON[0]}", *_PERSON[1:]], [("Date", "July 20, 2026")])
    sheet.heading("Residential lease agreement")
    return sheet.paragraphs(
        "1. Term. The Landlord leases the premises to the Tenant from August 1, 2026 to July 31, 2027.",
        f"2. Rent. The Tenant shall pay rent of {_dollars(rent)} per month, due on the first day of each month.",
        "3. Security deposit. The Tenant has paid a security deposit of $1,200.00.",
        "4. Late fee. Rent paid after the fifth day of the month carries a late fee of $40.00.",
        "5. Utilities. The Tenant pays for gas and electricity. The Landlord pays for water and trash.",
    ).pdf()


def gas_bill() -> bytes:
    details = [("Account number", "0000-7788-01"), ("Bill date", "December 3, 2026"), ("Due date", "December 28, 2026")]
    summary = [
        ("Previous balance", "$71.30"),
        ("Payment received", "-$71.30"),
        ("Current natural gas charges", "$96.45"),
        ("Total amount due", "$96.45"),
    ]
    sheet = Sheet("Imaginary Gas Co", "PO Box 000, Exampleville, IL 60000", "#0f6b5c").addressed(_PERSON, details)
    return sheet.heading("Your natural gas bill").table((LEFT, -RIGHT), summary, bold=(-1,)).pdf()
