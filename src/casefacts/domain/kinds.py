"""The adviser's names for kinds of debt, income, spending, asset and emergency."""

from enum import StrEnum, auto

_INITIALS = {
    name.lower(): name
    for name in ("DBQ", "DLA", "DRO", "ESA", "JSA", "PIP", "SNAP", "SSDI", "SSI", "TANF", "TV", "UC", "VA")
}


def words(name: str) -> str:
    """`uc_advance` as `UC advance`."""
    each = [_INITIALS.get(word, word) for word in name.split("_")]
    return " ".join([each[0][:1].upper() + each[0][1:], *each[1:]])


class DebtKind(StrEnum):
    CREDIT_CARD = auto()
    LOAN = auto()
    OVERDRAFT = auto()
    CATALOGUE = auto()
    BUY_NOW_PAY_LATER = auto()
    FAMILY_LOAN = auto()
    HIRE_PURCHASE = auto()
    MORTGAGE = auto()
    SECURED_LOAN = auto()
    BILL_OF_SALE = auto()
    RENT_ARREARS = auto()
    COUNCIL_TAX_ARREARS = auto()
    ENERGY = auto()
    WATER = auto()
    PHONE = auto()
    TV_LICENCE = auto()
    TAX = auto()
    BENEFIT_OVERPAYMENT = auto()
    UC_ADVANCE = auto()
    CIVIL_PENALTY = auto()
    MEDICAL = auto()
    SOCIAL_FUND_LOAN = auto()
    STUDENT_LOAN = auto()
    CRIMINAL_FINE = auto()
    CHILD_MAINTENANCE = auto()
    CONFISCATION_ORDER = auto()
    INJURY_DAMAGES = auto()
    UNCALLED_GUARANTEE = auto()
    OTHER = auto()

    @property
    def priority(self) -> bool:
        """Whether not paying can cost the client their home, their liberty or an essential."""
        return self in _PRIORITY

    @property
    def by_instalments(self) -> bool:
        """Whether it is borrowing, of which what is overdue is only a part."""
        return self in _BORROWING

    @property
    def ordinary(self) -> bool:
        """Whether insolvency treats it as it does most debts, so that mistaking it for another changes no total."""
        return self not in _TREATED_APART


_BORROWING = {
    DebtKind.CREDIT_CARD,
    DebtKind.LOAN,
    DebtKind.CATALOGUE,
    DebtKind.HIRE_PURCHASE,
    DebtKind.MORTGAGE,
    DebtKind.SECURED_LOAN,
    DebtKind.BILL_OF_SALE,
    DebtKind.BUY_NOW_PAY_LATER,
}
_TREATED_APART = {
    DebtKind.MORTGAGE,
    DebtKind.SECURED_LOAN,
    DebtKind.BILL_OF_SALE,
    DebtKind.SOCIAL_FUND_LOAN,
    DebtKind.STUDENT_LOAN,
    DebtKind.CRIMINAL_FINE,
    DebtKind.CHILD_MAINTENANCE,
    DebtKind.CONFISCATION_ORDER,
    DebtKind.INJURY_DAMAGES,
    DebtKind.UNCALLED_GUARANTEE,
}
_PRIORITY = {
    DebtKind.HIRE_PURCHASE,
    DebtKind.MORTGAGE,
    DebtKind.SECURED_LOAN,
    DebtKind.BILL_OF_SALE,
    DebtKind.RENT_ARREARS,
    DebtKind.COUNCIL_TAX_ARREARS,
    DebtKind.ENERGY,
    DebtKind.TV_LICENCE,
    DebtKind.TAX,
    DebtKind.CRIMINAL_FINE,
    DebtKind.CHILD_MAINTENANCE,
    DebtKind.CONFISCATION_ORDER,
}


class Standing(StrEnum):
    OVERDUE = auto()
    UP_TO_DATE = auto()  # an ordinary bill, which is a cost of living and not a debt
    UNCLEAR = auto()  # a bill that does not say which of those it is
    CLEARED = auto()
    SOLD = auto()


class IncomeKind(StrEnum):
    WAGES = auto()
    SELF_EMPLOYMENT = auto()
    UNIVERSAL_CREDIT = auto()
    ESA = auto()
    JSA = auto()
    INCOME_SUPPORT = auto()
    HOUSING_BENEFIT = auto()
    CHILD_BENEFIT = auto()
    CARERS_ALLOWANCE = auto()
    PENSION_CREDIT = auto()
    STATE_PENSION = auto()
    PRIVATE_PENSION = auto()
    PIP = auto()
    DLA = auto()
    ATTENDANCE_ALLOWANCE = auto()
    OTHER_DISABILITY_BENEFIT = auto()  # those that a DRO offsets, such as Armed Forces Independence Payment
    OTHER_BENEFIT = auto()
    MAINTENANCE = auto()  # child support received
    SOCIAL_SECURITY = auto()
    SSDI = auto()
    SSI = auto()
    TANF = auto()
    UNEMPLOYMENT = auto()
    VA_COMPENSATION = auto()
    SNAP = auto()
    OTHER = auto()


DISABILITY_BENEFITS = (
    IncomeKind.PIP,
    IncomeKind.DLA,
    IncomeKind.ATTENDANCE_ALLOWANCE,
    IncomeKind.OTHER_DISABILITY_BENEFIT,
)
EARNED = (IncomeKind.WAGES, IncomeKind.SELF_EMPLOYMENT)


class SpendingCategory(StrEnum):
    """In the style of the Standard Financial Statement."""

    HOME = auto()
    UTILITIES = auto()
    WATER = auto()
    CARE_AND_HEALTH = auto()
    TRANSPORT = auto()
    SCHOOL = auto()
    PENSIONS_AND_INSURANCE = auto()
    PROFESSIONAL = auto()
    OTHER_ESSENTIAL = auto()
    COMMUNICATIONS_AND_LEISURE = auto()
    FOOD_AND_HOUSEKEEPING = auto()
    PERSONAL = auto()
    UNCATEGORISED = auto()  # a stated total, or a line that fits nowhere
    SAVING = auto()  # not a need, so never taken off the surplus
    DEBT_REPAYMENT = auto()  # likewise


class AssetKind(StrEnum):
    CURRENT_ACCOUNT = auto()
    SAVINGS = auto()
    CASH = auto()
    VEHICLE = auto()
    HOME = auto()
    APPROVED_PENSION = auto()
    UNAPPROVED_PENSION = auto()
    WORK_TOOLS = auto()
    HOUSEHOLD_GOODS = auto()
    DISABILITY_BACK_PAY = auto()
    OTHER_BACK_PAY = auto()
    MONEY_OWED_TO_CLIENT = auto()
    COMPENSATION_CLAIM = auto()
    OTHER = auto()


class Urgency(StrEnum):
    EVICTION = auto()
    BAILIFF_VISIT = auto()
    COURT_CLAIM = auto()
    DISCONNECTION = auto()
