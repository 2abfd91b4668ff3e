"""The words by which statement rows and the lines of a sheet are sorted. Extend the tables freely."""

from collections.abc import Mapping
from enum import StrEnum, auto
from typing import Generic, TypeVar

from casefacts.domain.kinds import AssetKind, IncomeKind, SpendingCategory
from casefacts.domain.names import words

T = TypeVar("T")


class Lexicon(Generic[T]):
    """Phrases, separated by commas, under what they mean. Plurals match, and an earlier meaning beats a later."""

    def __init__(self, table: Mapping[T, str]) -> None:
        self._meanings = list(table)
        self._phrases: dict[str, list[tuple[list[str], int]]] = {}
        for rank, phrases in enumerate(table.values()):
            for phrase in map(_stems, phrases.split(",")):
                self._phrases.setdefault(phrase[0], []).append((phrase, rank))

    def find(self, text: str) -> T | None:
        stems = _stems(text)
        ranks = [
            rank
            for start, stem in enumerate(stems)
            for phrase, rank in self._phrases.get(stem, ())
            if stems[start : start + len(phrase)] == phrase
        ]
        return self._meanings[min(ranks)] if ranks else None


def _stems(text: str) -> list[str]:
    return [word.removesuffix("s") if len(word) > 3 else word for word in words(text)]


class NotIncome(StrEnum):
    REFUND = auto()
    BORROWING = auto()
    ONE_OFF = auto()


_COLLECTORS = """lowell, cabot, pra group, intrum, link financial, capquest, lantern, wescot, moorcroft, overdales,
    mortimer clarke, bw legal, marston, bristow, cder, jacobs enforcement, arrow global, hoist, robinson way, lcs,
    collection, recovery, recoveries, enforcement, bailiff, solicitor, debt, portfolio"""
KNOWN_BY_INITIALS = {"dwp": "department for work and pensions", "hmrc": "hm revenue and customs"}
COLLECTORS = Lexicon({True: _COLLECTORS})

_LENDERS = """barclaycard, capital one, vanquis, aqua, newday, mbna, amex, american express, marbles, klarna, clearpay,
    zilch, paypal credit, littlewoods, very co uk, shop direct, zopa, amigo, provident, lending stream, moneybarn,
    credit card, store card, card repayment, loan, catalogue, payday, buy now pay later, bnpl"""
CREDITORS = Lexicon({True: f"{_LENDERS}, {_COLLECTORS}, arrears, finance, overpayment, stepchange, payplan"})
SORTS_OF_DEBT = frozenset(
    """account and arrears bank bill car card catalogue council credit debt electric electricity energy finance gas
    loan mobile my old overdraft payday personal phone rent store student tax the water""".split()  # noqa: SIM905
)

NOT_INCOME = Lexicon(
    {
        NotIncome.REFUND: """refund, refunded, reversal, reversed, returned, unpaid, rebate, cashback, chargeback,
            reimbursement, expenses, correction, recall, hmrc paye, hmrc sa, tax repayment""",
        NotIncome.BORROWING: f"""{_LENDERS}, advance, drawdown, finance, lending,
            dwp sf, social fund, cash converters, money transfer""",
        NotIncome.ONE_OFF: """dwp xb, dwp wfp, dwp cwp, dwp col, christmas bonus, xmas bonus, winter fuel,
            cold weather, cost of living, back pay, backpay, backdated, arrears, one off, gift, birthday, winnings,
            bet, betfair, skybet, paddy power, ladbrokes, william hill, lottery, bingo, casino, prize, interest,
            compensation, payout, claim, settlement, inheritance, bonus,
            ebay, vinted, sale of, sold, deposit return""",
    }
)

INCOME_KINDS = Lexicon(
    {
        IncomeKind.UNIVERSAL_CREDIT: "universal credit, uc",
        IncomeKind.PIP: "personal independence, pip",
        IncomeKind.DLA: "disability living, dla",
        IncomeKind.ATTENDANCE_ALLOWANCE: "attendance allowance, dwp aa",
        IncomeKind.OTHER_DISABILITY_BENEFIT: "armed forces independence, afip, adult disability, child disability",
        IncomeKind.ESA: "employment and support, employment support, esa, eesa",
        IncomeKind.JSA: "jobseeker, job seeker, jsa",
        IncomeKind.INCOME_SUPPORT: "income support, dwp is",
        IncomeKind.HOUSING_BENEFIT: "housing benefit, hsg ben",
        IncomeKind.CHILD_BENEFIT: "child benefit, chb, child ben",
        IncomeKind.CARERS_ALLOWANCE: "carers allowance, dwp ca",
        IncomeKind.PENSION_CREDIT: "pension credit, dwp pc, dwp spc",
        IncomeKind.STATE_PENSION: "state pension, dwp sp, dwp rp",
        IncomeKind.MAINTENANCE: "maintenance, child support, cms, csa",
        IncomeKind.SSI: "ssi, supplemental security, supp sec",
        IncomeKind.SSDI: "ssdi",
        IncomeKind.SOCIAL_SECURITY: "social security, soc sec, ssa treas",
        IncomeKind.VA_COMPENSATION: "vacp treas, va benefit, va compensation",
        IncomeKind.UNEMPLOYMENT: "unemployment",
        IncomeKind.TANF: "tanf",
        IncomeKind.SELF_EMPLOYMENT: "self employed, self employment, drawings, profit, takings, sole trader",
        IncomeKind.PRIVATE_PENSION: "pension, annuity",
        IncomeKind.WAGES: "salary, wage, payroll, earnings, take home, net pay, employment, job",
        IncomeKind.OTHER_BENEFIT: "dwp, benefit, tax credit, maternity allowance",
    }
)
SOMEONE_ELSES = Lexicon({False: "contribution, from, board, late, widow", True: "partner, spouse, wife, husband"})
PAYS_LIKE_AN_EMPLOYER = Lexicon({True: "ltd, limited, plc, llp, inc, llc, bgc, bac, bacs, nhs, council, giro, pay"})
OWN_MONEY = Lexicon(
    {True: "savings, saver, pot, isa, own account, round up, internal transfer, between accounts, vault"}
)
TRANSFERS = Lexicon({True: "transfer, tfr, trf, xfer, to a c, from a c, to account, from account"})

DEDUCTIONS_FOR_DEBT = Lexicon(
    {
        # An order leaves these debts standing, so their deductions go on.
        False: "student, postgraduate, fine, maintenance, child support, cms, csa, deo, social fund, budgeting loan",
        True: """aeo, aoe, dea, ctaeo, attachment, arrestment, earnings order, court order, garnishment, advance,
            overpayment, overpaid, arrears, debt, third party, recovery, recovered, owe, owed, tax credit""",
    }
)
RENT_PAID_DIRECT = Lexicon({False: "arrears", True: "landlord, managed payment, rent"})

CAR_FINANCE = Lexicon({True: "hire purchase, hp, car finance, vehicle finance, conditional sale, pcp"})
SECURED = Lexicon({False: "arrears", True: "mortgage, secured loan"})
CATEGORIES = Lexicon(
    {
        SpendingCategory.OTHER_ESSENTIAL: """fine, hmcts, child maintenance, child support, maintenance payment, cms,
            csa, student loan, social fund, budgeting loan, crisis loan, other essential, church""",
        SpendingCategory.DEBT_REPAYMENT: f"""{_LENDERS}, {_COLLECTORS}, arrears, creditor, overdraft, overpayment,
            stepchange, payplan, dmp, iva, ccj, minimum payment, token payment, repayment, repay, repaying,
            pay back, paying back, paying off, back rent""",
        SpendingCategory.SAVING: "saving, saver, to save, sharesave, isa, emergency fund, rainy day, christmas club",
        SpendingCategory.TRANSPORT: """car, vehicle, motor, petrol, diesel, transport, travel, bus, train, rail, fare,
            taxi, parking, road tax, mot, dvla, tfl, shell, esso, bp, texaco, uber, trainline, stagecoach, arriva""",
        SpendingCategory.PENSIONS_AND_INSURANCE: "insurance, assurance, pension, life cover, funeral, aviva, admiral",
        SpendingCategory.HOME: """rent, mortgage, council tax, ctax, council, tv licence, tv licensing, housing,
            service charge, lettings, landlord, homes, board, home and contents""",
        SpendingCategory.WATER: "water, sewerage, severn trent, united utilities",
        SpendingCategory.UTILITIES: """gas, electric, electricity, energy, heating, oil, coal, utilities, utility,
            octopus, edf, eon, e on, ovo, utilita, scottish power, dual fuel""",
        SpendingCategory.CARE_AND_HEALTH: """childcare, nursery, childminder, care, prescription, dentist, dental,
            optician, health, medical, medicine, pharmacy, boots, disability""",
        SpendingCategory.SCHOOL: "school, uniform, parentpay",
        SpendingCategory.PROFESSIONAL: "union, unison, professional",
        SpendingCategory.COMMUNICATIONS_AND_LEISURE: """phone, mobile, telephone, broadband, internet, tv, leisure,
            hobbies, gift, entertainment, subscription, communication, gym, netflix, spotify, sky, virgin media, bt,
            vodafone, ee, giffgaff, talktalk, cinema, pocket money""",
        SpendingCategory.FOOD_AND_HOUSEKEEPING: """food, groceries, grocery, housekeeping, shopping, laundry, pet,
            tobacco, alcohol, meal, supermarket, tesco, asda, sainsbury, morrisons, aldi, lidl, iceland, co op, coop,
            waitrose, spar, farmfoods, greggs""",
        SpendingCategory.PERSONAL: """clothing, clothes, footwear, shoes, hairdressing, haircut, toiletries, personal,
            primark, superdrug, barber""",
    }
)

ASSET_KINDS = Lexicon(
    {
        AssetKind.APPROVED_PENSION: "pension",
        AssetKind.WORK_TOOLS: "tools",
        AssetKind.HOUSEHOLD_GOODS: "furniture, household, appliances, clothing, clothes, white goods, contents",
        AssetKind.MONEY_OWED_TO_CLIENT: "owed to, owed by, owes",
        AssetKind.COMPENSATION_CLAIM: "compensation, claim",
        AssetKind.VEHICLE: "car, vehicle, van, motorbike, motorcycle, moped",
        AssetKind.CURRENT_ACCOUNT: "current account, bank account, bank balance, checking, at bank, in bank, the bank",
        AssetKind.SAVINGS: "saving, isa, bonds, credit union, building society, deposit",
        AssetKind.CASH: "cash",
        AssetKind.HOME: "house, flat, home, land, bungalow",
    }
)
# Money under these names cannot be the balance of a current account.
HELD_ELSEWHERE = Lexicon({True: "savings account, isa, bonds, credit union, building society, post office, saver"})
NOT_AN_ACCOUNT = Lexicon({True: "bonds, cash in hand, cash at home, shares"})
NOT_OWNED = Lexicon({True: "motability, leased, lease, leasing, company car, hire purchase, on hp, pcp"})
