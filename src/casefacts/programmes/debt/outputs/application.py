"""The DRO application sheet. Its screens follow the Insolvency Service's guidance, and its fields rule 9.3."""

import datetime
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from enum import StrEnum

from casefacts.domain.case import Line
from casefacts.domain.clients import Details, Employment
from casefacts.domain.kinds import AssetKind, words
from casefacts.domain.money import show
from casefacts.domain.ranges import Range
from casefacts.domain.review import Source, Total
from casefacts.programmes.debt.outputs.casefile import Casefile, Figure, missing
from casefacts.programmes.debt.outputs.creditors import Creditor, Detail, creditors
from casefacts.programmes.debt.rules import Answers
from casefacts.programmes.debt.rules.counting import is_need
from casefacts.programmes.debt.rules.interview import INSOLVENCY_WORDS, Insolvency, Place

Value = str | Decimal | datetime.date | None


class Where(StrEnum):
    """The client's page on which a gap is filled."""

    RECORD = "/record"
    INTERVIEW = "/interview"
    CREDITORS = "/creditors"
    BUDGET = "/budget"
    ASSETS = "/assets"
    REVIEW = "/review"
    ADDRESSES = "/handover#addresses"


@dataclass(frozen=True, slots=True)
class Box:
    """One thing to key in."""

    id: str
    label: str
    value: Value
    where: Where
    mark: str = ""
    """What keeps it from being ready."""
    source: Source | None = None
    note: str | None = None

    @property
    def fix_at(self) -> str:
        return f"{self.where}#{self.id}" if self.where is Where.RECORD else self.where

    @property
    def keyed(self) -> str:
        """As a web form takes it."""
        match self.value:
            case Decimal():
                return f"{self.value:.2f}"
            case datetime.date():
                return f"{self.value:%d/%m/%Y}"
        return self.value or ""


@dataclass(frozen=True, slots=True)
class Screen:
    title: str
    boxes: Sequence[Box] = ()
    debts: Mapping[str, Sequence[Box]] = field(default_factory=dict)
    """By the line's id. Each has the same boxes, and the first is its name."""


def application(file: Casefile, seen: Mapping[str, Source]) -> list[Screen]:
    """`seen` says where papers print the record's values, by field."""
    sheet, listed = _Sheet(file, seen), creditors(file)
    owed = [each.debt for each in listed if not each.excluded]
    total = _total("debt", "Total of the debts that count", file.assessment.debt_totals.counted, owed, Where.CREDITORS)
    return [
        Screen("Personal details", list(sheet.personal())),
        Screen("Insolvency history", list(sheet.history())),
        Screen("Employment", list(sheet.employment())),
        Screen("Assets and pensions", list(sheet.assets())),
        Screen("Transactions and preferences", list(sheet.transactions())),
        Screen("Creditors", [total], {each.debt.id: sheet.debt(each) for each in listed if not each.excluded}),
        Screen("Excluded debts", [], {each.debt.id: sheet.debt(each) for each in listed if each.excluded}),
        Screen("Income and expenditure", list(sheet.budget())),
        Screen("Declaration", [sheet.answer("unable_to_pay"), sheet.answer("consent")]),
    ]


def _total(id: str, label: str, amount: Range, lines: Sequence[Line], where: Where) -> Box:
    return Box(id, label, amount.value, where, Figure.total(amount, lines).mark)


@dataclass(frozen=True)
class _Sheet:
    file: Casefile
    seen: Mapping[str, Source]

    def personal(self) -> Iterator[Box]:
        answers = self.file.answers
        yield Box("name", "Full name", self.file.name, Where.RECORD)
        yield self.recorded("title", needed=False)
        yield self.recorded("first_name")
        yield self.recorded("middle_names", needed=False)
        yield from map(self.recorded, ("last_name", "other_names", "date_of_birth", "gender", "ni_number"))
        yield from map(self.recorded, ("address", "previous_addresses"))
        yield self.answer("address_at_risk")
        yield self.recorded("phone", needed=not self.file.details.email)
        yield from (self.recorded(name, needed=False) for name in ("email", "marital_status", "housing"))
        yield from map(self.recorded, ("adults", "children"))
        yield self.answer("lives_in")
        elsewhere = answers.lives_in not in (None, Place.ENGLAND, Place.WALES)
        yield self.answer("domiciled_in_england_wales", needed=elsewhere)
        if elsewhere and not answers.domiciled_in_england_wales:
            yield self.answer("last_in_england_wales")

    def history(self) -> Iterator[Box]:
        yield from map(self.answer, ("current_insolvency", "previous_dro"))
        if self.file.answers.previous_dro:
            yield from map(self.answer, ("previous_dro_date", "previous_dro_revoked"))
        yield from map(self.recorded, ("debt_arrangements", "legal_action"))

    def employment(self) -> Iterator[Box]:
        employment = self.file.details.employment
        yield self.recorded("employment")
        yield self.recorded("occupation", needed=employment in (None, Employment.EMPLOYED, Employment.SELF_EMPLOYED))
        yield self.recorded("employer", needed=employment is Employment.EMPLOYED)
        yield self.recorded("businesses")

    def assets(self) -> Iterator[Box]:
        case = self.file.assessment.case
        yield self.answer("owns_home")
        pensions = [a for a in case.assets if a.kind in (AssetKind.APPROVED_PENSION, AssetKind.UNAPPROVED_PENSION)]
        yield from (self.line(asset, asset.kind, Where.ASSETS) for asset in case.assets)
        yield self.recorded("pensions", needed=not pensions)
        limit = next(each for each in self.file.assessment.criteria if each.criterion == Total.ASSETS)
        yield _total(
            "assets", "Total of the assets that count", Range(limit.low, limit.high), case.assets, Where.ASSETS
        )

    def transactions(self) -> Iterator[Box]:
        for name in ("undervalue", "preference"):
            yield self.answer(name)
            if getattr(self.file.answers, name):
                yield from map(self.answer, (f"{name}_date", f"{name}_details"))

    def budget(self) -> Iterator[Box]:
        case, budget = self.file.assessment.case, self.file.assessment.budget
        needs = list(filter(is_need, case.spending))
        yield from (self.line(line, line.kind, Where.BUDGET) for line in case.income)
        yield _total("income", "Total monthly income", budget.income, case.income, Where.BUDGET)
        if budget.added_back:
            yield Box("added-back", "Add: deductions for debts, which would stop", budget.added_back, Where.BUDGET)
        yield self.recorded("household_income", needed=self.file.details.adults != 1)
        yield from (self.line(line, line.category, Where.BUDGET) for line in needs)
        yield _total("spending", "Total monthly spending", budget.spending, needs, Where.BUDGET)
        if budget.disability_offset.high != 0:
            label = "Add: care costs met from disability benefit"
            yield _total("offset", label, budget.disability_offset, (), Where.BUDGET)
        yield _total("surplus", "Monthly surplus", budget.surplus, [*case.income, *needs], Where.BUDGET)

    def debt(self, creditor: Creditor) -> list[Box]:
        debt, owner, collector = creditor.debt, creditor.owner, creditor.collector

        def box(label: str, detail: Detail, where: Where = Where.CREDITORS, *, needed: bool = True) -> Box:
            id = f"{debt.id}-{label.lower().replace(' ', '-')}"
            return Box(id, label, detail.value, where, detail.mark if needed else "", detail.source)

        name = Detail(debt.name, None, missing("each creditor in it")) if creditor.is_lump_sum else owner.name
        named, nobody = not creditor.is_lump_sum, Detail(None)
        security = f"Secured on property worth {show(debt.security_value)}" if debt.security_value else None
        return [
            box("Creditor", name),
            box("Address", owner.address, Where.ADDRESSES, needed=named),
            box("Reference", owner.reference, needed=named and not creditor.excluded),
            self.line(debt, "", Where.CREDITORS, "Balance"),
            Box(f"{debt.id}-dated", "Balance date", debt.balance_date, Where.CREDITORS),
            box("Kind", Detail(words(debt.kind))),
            box(
                "Joint or secured", Detail("; ".join(filter(None, ("Joint" if debt.joint else None, security))) or None)
            ),
            box("Original creditor", Detail(debt.original_creditor)),
            box("Collector", collector.name if collector else nobody),
            box("Collector address", collector.address if collector else nobody, Where.ADDRESSES),
            box("Collector reference", collector.reference if collector else nobody, needed=False),
        ]

    def line(self, line: Line, kind: str, where: Where, label: str | None = None) -> Box:
        label = label or (line.name if line.name.startswith(words(kind)) else f"{words(kind)}: {line.name}")
        typed = line.typed_by and f"Typed by {line.typed_by}"
        note = ". ".join(filter(None, (typed, self.file.assessment.treatments[line.id].reason))) or None
        source = None if typed else next(iter(line.sources), None)
        return Box(line.id, label, line.amount.value, where, Figure.of(line).mark, source, note)

    def recorded(self, name: str, needed: bool = True) -> Box:
        value = _shown(getattr(self.file.details, name) if getattr(self.file.details, name) != () else None)
        mark = missing("not on the record") if needed and value is None else ""
        return Box(name, str(Details.model_fields[name].title), value, Where.RECORD, mark, self.seen.get(name))

    def answer(self, name: str, needed: bool = True) -> Box:
        answers = self.file.answers
        value = _shown(getattr(answers, name))
        why = "the client does not know" if answers.asked(name) else "not yet asked"
        mark = missing(why) if needed and value is None else ""
        return Box(name, str(Answers.model_fields[name].title), value, Where.INTERVIEW, mark)


def _shown(given: object) -> Value:
    match given:
        case None | datetime.date():
            return given
        case bool():
            return "Yes" if given else "No"
        case Insolvency():
            return INSOLVENCY_WORDS[given]
        case StrEnum():
            return words(given).title() if isinstance(given, Place) else words(given)
        case list() | tuple():
            return "\n".join(str(_shown(each)) for each in given) or "No"
    return str(given) or None
