"""Invented clients whose true totals are known, with their papers as PDFs and the traps that real bundles hold.

The truth is worked out here by plain arithmetic, and owes nothing to the code that is measured.
"""

import datetime
import io
import random
from dataclasses import dataclass, field
from decimal import ROUND_HALF_UP, Decimal

import pypdf

from benchmarks.papers import means
from benchmarks.papers.letters import Figures, render_letter
from benchmarks.papers.statements import Movement, Statement, render
from casefacts.domain.money import Frequency

AS_OF = datetime.date(2026, 12, 10)
TRAPS = (
    "same file twice",
    "older card statement",
    "debt sold to a collector",
    "two cards with one lender",
    "overdraft",
    "bill in credit",
    "student loan",
    "yearly council tax bill",
    "rent arrears",
    "variable pay",
    "benefit in the bank",
    "benefit letter",
    "credits that are not income",
    "overlapping statements",
    "repayments on the budget",
    "car and savings",
    "one merged PDF",
    "someone else's letter",
)
GAPS = ("conflicting balances", "unreadable letter", "no budget", "untraced collector")
"""With one of these the papers do not suffice, and an undecided verdict is the honest one."""

_NOVEMBER = (datetime.date(2026, 11, 1), datetime.date(2026, 11, 30))
_NAMES = ("Alex Example", "Robin Sample", "Jordan Specimen", "Priya Madeup", "Kit Invented")
_EMPLOYERS = ("Imaginary Care Homes Ltd", "Pretend Logistics Limited", "Nowhere Foods Ltd")
_SHOPS = ("TESCO STORES 2231", "ALDI 77", "CITY BUSES", "ATM 14 MARKET ROW", "DD BRIGHTSIDE ENERGY", "CAFE ROMA")
_COSTS = {"Council tax": 8, "Gas": 5, "Electricity": 6, "Water": 3, "Food": 24, "Travel": 7, "Mobile phone": 2}
_PAYDAYS = {
    Frequency.MONTHLY: (12, ((9, 28), (10, 28), (11, 27))),
    Frequency.FOUR_WEEKLY: (13, ((9, 25), (10, 23), (11, 20))),
    Frequency.FORTNIGHTLY: (26, ((10, 30), (11, 13), (11, 27))),
    Frequency.WEEKLY: (52, ((11, 6), (11, 13), (11, 20), (11, 27))),
}


@dataclass
class Client:
    name: str
    traps: set[str]
    files: dict[str, bytes] = field(default_factory=dict)
    debt: Decimal = Decimal(0)
    surplus: Decimal = Decimal(0)
    assets: Decimal = Decimal(0)

    @property
    def papers_suffice(self) -> bool:
        return self.traps.isdisjoint(GAPS)


def generate(seed: int) -> Client:
    """One in five has a gap in their papers."""
    chance = random.Random(f"traps {seed}")
    gap = [GAPS[seed // 5 % len(GAPS)]] if seed % 5 == 4 else []
    return with_traps(seed, {*chance.sample(TRAPS, chance.randint(2, 6)), *gap})


def with_traps(seed: int, traps: set[str]) -> Client:
    """With no traps, six papers: card and bank statements, loan and council tax letters, a payslip and a budget."""
    return _Inventor(seed, traps).invent()


def merged(files: list[bytes]) -> bytes:
    writer, saved = pypdf.PdfWriter(), io.BytesIO()
    for content in files:
        writer.append(io.BytesIO(content))
    writer.write(saved)
    return saved.getvalue()


def _monthly(amount: Decimal, times_a_year: int) -> Decimal:
    return (amount * times_a_year / 12).quantize(Decimal("0.01"), ROUND_HALF_UP)


class _Inventor:
    def __init__(self, seed: int, traps: set[str]) -> None:
        self.chance = random.Random(f"client {seed}")
        self.traps = traps
        self.client = Client(self.chance.choice(_NAMES), traps)
        self.files = self.client.files
        self.rows: list[Movement] = []
        self.income: dict[str, Decimal] = {}

    def invent(self) -> Client:
        self._pay()
        self._benefits()
        self._bank()
        self._property()
        self._cards()
        self._bills()
        self._loan()
        self._budget()
        if "one merged PDF" in self.traps:
            order = self.chance.sample(list(self.files.values()), len(self.files))
            self.client.files = {"everything.pdf": merged(order)}
        if "same file twice" in self.traps:
            self.client.files["copy.pdf"] = self.chance.choice(list(self.client.files.values()))
        if "unreadable letter" in self.traps:
            self.client.files["letter.pdf"] = self.files.get("loan.pdf", b"%PDF-1.7")[:300]
            self.client.debt += self.pounds(500, 40_000)
        return self.client

    def pounds(self, least: int, most: int) -> Decimal:
        return Decimal(self.chance.randrange(least * 100, most * 100)).scaleb(-2)

    def number(self, digits: int = 8) -> str:
        return str(self.chance.randrange(10 ** (digits - 1), 10**digits))

    def letter(self, filename: str, wordings: tuple[str, ...], balance: Decimal, **figures: object) -> None:
        usual = {"holder": self.client.name, "reference": self.number(), "date": datetime.date(2026, 11, 24)}
        filled = Figures(balance=balance, **(usual | figures))
        self.files[filename] = render_letter(self.chance.choice(wordings), filled, self.chance.randrange(10**6)).content

    def _pay(self) -> None:
        frequency, employer = self.chance.choice(list(_PAYDAYS)), self.chance.choice(_EMPLOYERS)
        times, days = _PAYDAYS[frequency]
        varies, nets = "variable pay" in self.traps, []
        gross = self.pounds(15_000 // times, 24_000 // times)
        for month, day in days:
            gross += self.pounds(-30, 40) if varies else 0
            taken = {"Income Tax": round(gross / 12, 2), "National Insurance": round(gross / 25, 2)}
            paid_on, net = datetime.date(2026, month, day), gross - sum(taken.values())
            nets.append(net)
            self.rows.append(Movement(paid_on, f"BGC {employer.upper()[:18]}", net))
            if varies or (month, day) == days[-1]:
                self.files[f"payslip-{paid_on}.pdf"] = means.payslip(
                    self.chance,
                    holder=self.client.name,
                    employer=employer,
                    gross=gross,
                    deductions=taken,
                    paid_on=paid_on,
                    frequency=frequency,
                )
        self.income["Wages"] = _monthly(sum(nets) / len(nets), times)

    def _benefits(self) -> None:
        if "benefit in the bank" in self.traps:
            amount = self.pounds(100, 180)
            self.rows += [Movement(datetime.date(2026, 11, day), "HMRC CHILD BENEFIT", amount) for day in (2, 30)]
            self.income["Child Benefit"] = _monthly(amount, 13)
        if "benefit letter" in self.traps:
            amount = self.income["Universal Credit"] = self.pounds(150, 600)
            self.rows.append(Movement(datetime.date(2026, 11, 16), "QQ123456C DWP UC", amount))
            self.files["universal-credit.pdf"] = means.benefit_letter(
                self.chance,
                holder=self.client.name,
                benefit="Universal Credit",
                amount=amount,
                frequency=Frequency.MONTHLY,
                dated=datetime.date(2026, 11, 10),
            )

    def _bank(self) -> None:
        def on_any_day(description: str, amount: Decimal) -> Movement:
            return Movement(datetime.date(2026, 11, self.chance.randint(1, 30)), description, amount)

        rows = [row for row in self.rows if row.date >= _NOVEMBER[0]]
        rows += [on_any_day(self.chance.choice(_SHOPS), -self.pounds(2, 90)) for _ in range(self.chance.randint(6, 20))]
        rows += [rows[-1], on_any_day("SO OAK LETTINGS RENT", -self.pounds(600, 900))]
        if "credits that are not income" in self.traps:
            others = ("TRANSFER FROM SAVINGS", "REFUND ARGOS", "QUICKCASH LOAN", "QQ123456C DWP XB", "FPI J FRIEND")
            rows += [on_any_day(description, self.pounds(10, 300)) for description in self.chance.sample(others, 3)]
        rows.sort(key=lambda row: row.date)
        closing = -self.pounds(20, 1500) if "overdraft" in self.traps else self.pounds(1, 900)
        self.client.debt += max(-closing, 0)
        self.client.assets += max(closing, 0)
        opening, number, seed = closing - sum(row.amount for row in rows), self.number(), self.chance.randrange(10**6)
        whole = Statement("Thornfield Bank", self.client.name, number, *_NOVEMBER, opening, rows)
        self.files["bank.pdf"] = render(whole, seed)
        if "overlapping statements" in self.traps:
            end = datetime.date(2026, 11, 20)
            early = [row for row in rows if row.date <= end]
            interim = Statement(whole.bank, whole.holder, number, whole.start, end, opening, early)
            self.files["bank-interim.pdf"] = render(interim, seed)

    def _property(self) -> None:
        if "car and savings" in self.traps:
            car, savings = self.pounds(500, 5000), self.chance.choice((self.pounds(10, 900), self.pounds(2300, 4000)))
            values = {"Car": car, "Cash ISA": savings, "Total assets": car + savings}
            lines = [f"{label:<30}{f'£{value:,.2f}':>14}" for label, value in values.items()]
            self.files["assets.pdf"] = means.typeset("\n".join(["List of assets", f"Name: {self.client.name}", *lines]))
            self.client.assets += savings + (car if car >= 4000 else 0)

    def _cards(self) -> None:
        def statement(number: str, month: int, opening: Decimal) -> Statement:
            start, end = datetime.date(2026, month, 1), datetime.date(2026, month, 30)
            rows = [
                Movement(start.replace(day=6), "Payment received, thank you", self.pounds(30, 200)),
                Movement(start.replace(day=15), "GREENGROCER HIGH ST", -self.pounds(5, 80)),
                Movement(end, "Interest", -self.pounds(10, 60)),
            ]
            return Statement("Fable Bank", self.client.name, number, start, end, opening, rows, "£", Decimal(12_000))

        for card in range(2 if "two cards with one lender" in self.traps else 1):
            number, seed = self.number(16), self.chance.randrange(10**6)
            older = statement(number, self.chance.choice((6, 10)), -self.pounds(900, 9000))
            newest = statement(number, 11, older.closing if older.end.month == 10 else -self.pounds(900, 9000))
            self.files[f"card-{card}.pdf"] = render(newest, seed)
            self.client.debt -= newest.closing
            if "older card statement" in self.traps:
                self.files[f"card-{card}-older.pdf"] = render(older, seed)

    def _bills(self) -> None:
        owed = {"council-tax.pdf": ("council_tax_final", "council_tax_reminder", "council_tax_summons")}
        if "rent arrears" in self.traps:
            owed["rent.pdf"] = ("rent_arrears", "seeking_possession")
        for filename, wordings in owed.items():
            self.letter(filename, wordings, balance := self.pounds(400, 2000))
            self.client.debt += balance
        uncounted = {
            "bill in credit": "energy_in_credit",
            "student loan": "student_loan",
            "yearly council tax bill": "council_tax_annual",
        }
        for trap, wording in uncounted.items():
            if trap in self.traps:
                most = 45_000 if trap == "student loan" else 1500
                self.letter(f"{wording}.pdf", (wording,), self.pounds(400, most))
        if "someone else's letter" in self.traps:
            self.letter("other.pdf", ("loan_arrears",), self.pounds(2000, 30_000), holder="Mrs Pat Stranger")

    def _loan(self) -> None:
        """It makes up the debt to a total that is often near the limit."""
        target = self.pounds(
            *self.chance.choice(((28_000, 48_000), (48_000, 50_000), (49_000, 50_000), (50_000, 56_000)))
        )
        balance, lender, reference = target - self.client.debt, "Pretend Finance Ltd", self.number(10)
        self.client.debt = target
        wordings = ("loan_arrears", "loan_sums_in_arrears", "loan_owe_missed")
        account = {"creditor": lender, "reference": reference, "arrears": self.pounds(200, 900)}
        if self.traps.isdisjoint({"debt sold to a collector", "untraced collector"}):
            self.letter("loan.pdf", wordings, balance, **account)
        else:
            self.letter(
                "loan.pdf", wordings, balance - self.pounds(50, 900), date=datetime.date(2026, 5, 12), **account
            )
            quoted = self.number(7) if "untraced collector" in self.traps else reference
            self.letter("collector.pdf", ("assignment",), balance, original_creditor=lender, reference=quoted)
        if "conflicting balances" in self.traps:
            self.letter("loan-again.pdf", wordings, balance + self.pounds(-6000, 6000), **account)

    def _budget(self) -> None:
        self.client.surplus = self.pounds(*self.chance.choice(((-90, 60), (-90, 60), (55, 75), (70, 90), (85, 200))))
        needs = sum(self.income.values()) - self.client.surplus
        spending = {name: round(needs * share / 100, 2) for name, share in _COSTS.items()}
        spending = {"Rent": needs - sum(spending.values())} | spending
        if "repayments on the budget" in self.traps:
            spending |= {"Loan repayment": self.pounds(40, 200), "Credit card": self.pounds(20, 90)}
        if "no budget" not in self.traps:
            income = self.chance.choice((None, self.income))
            dated = datetime.date(2026, 12, 1)
            self.files["budget.pdf"] = means.budget(
                self.chance, holder=self.client.name, spending=spending, income=income, dated=dated
            )
