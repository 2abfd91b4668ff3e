"""Someone else's decision beside the oracle's: whether they differ, how badly, and from which step."""

import datetime
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from enum import StrEnum, auto
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field, ValidationInfo, field_validator, with_config

from casefacts.domain.errors import InvalidInput
from casefacts.domain.money import ZERO, Number, to_penny
from casefacts.programmes.snap.rules import determination as rules
from casefacts.programmes.snap.rules.determination import Determination, Rule, Step
from casefacts.programmes.snap.rules.household import Household
from casefacts.programmes.snap.rules.terms import CAMEL_CASE, Day, Dollars, Input, Label, Size, as_name, dollars

HIGH_SEVERITY_OVER = 50
HEARING_WITHIN = datetime.timedelta(days=90)  # 7 CFR 273.15(g)
DEDUCTIONS = {
    "standard_deduction": rules.STANDARD,
    "earned_income_deduction": rules.EARNED,
    "dependent_care_deduction": rules.DEPENDENT_CARE,
    "child_support_deduction": rules.CHILD_SUPPORT,
    "medical_deduction": rules.MEDICAL,
    "excess_shelter_deduction": rules.SHELTER,
}
_SIZE = "household_size_used"
LINES = {
    _SIZE: "People counted",
    "gross_income": rules.GROSS_INCOME.title,
    **{name: rule.title for name, rule in DEDUCTIONS.items()},
    "net_income": rules.NET_INCOME.title,
    "benefit_amount": "Benefit for a full month",
    "first_month_benefit": "Benefit for the first month",
}
_RULES = DEDUCTIONS | {
    _SIZE: rules.HOUSEHOLD,
    "gross_income": rules.GROSS_INCOME,
    "net_income": rules.NET_INCOME,
    "first_month_benefit": rules.FIRST_MONTH,
}
_TYPES: dict[str, Literal["benefit_amount", "household", "income"]] = {
    _SIZE: "household",
    "gross_income": "income",
    "net_income": "income",
    "first_month_benefit": "benefit_amount",
}
_VERDICTS: dict[object, bool] = {"approved": True, "eligible": True, "denied": False, "ineligible": False}


class Severity(StrEnum):
    CRITICAL = auto()
    HIGH = auto()
    MEDIUM = auto()
    LOW = auto()


class Notice(Input):
    """What an agency, or the scenario runner, decided. A figure left out is not compared."""

    eligible: Annotated[bool, BeforeValidator(lambda v: _VERDICTS.get(as_name(v), v) if isinstance(v, str) else v)]
    benefit_amount: Dollars | None = Field(default=None, validate_default=True, description="For a full month.")
    notice_date: Day | None = Field(default=None, description="Starts the time to ask for a fair hearing.")
    household_size_used: Size | None = Field(default=None, description="The people whom it counted.")
    first_month_benefit: Dollars | None = None
    gross_income: Dollars | None = None
    net_income: Dollars | None = None
    standard_deduction: Dollars | None = None
    earned_income_deduction: Dollars | None = None
    dependent_care_deduction: Dollars | None = None
    child_support_deduction: Dollars | None = None
    medical_deduction: Dollars | None = None
    excess_shelter_deduction: Dollars | None = None
    cited_rules: tuple[Label, ...] | None = Field(default=None, max_length=50)

    @property
    def hearing_by(self) -> datetime.date | None:
        return self.notice_date and self.notice_date + HEARING_WITHIN

    @field_validator("notice_date")
    @classmethod
    def _is_of_our_time(cls, day: datetime.date | None) -> datetime.date | None:
        if day and not 2000 <= day.year < 2100:
            raise ValueError("check the year")
        return day

    @field_validator("benefit_amount")
    @classmethod
    def _fits_the_verdict(cls, amount: Decimal | None, info: ValidationInfo) -> Decimal | None:
        eligible = info.data.get("eligible")
        if eligible and amount is None:
            raise ValueError("an approval needs its monthly benefit")
        if eligible is False and amount:
            raise ValueError("a denial has no benefit")
        return amount


@with_config(CAMEL_CASE)
@dataclass(frozen=True, slots=True)
class DeductionMatch:
    deduction_type: str
    agent_value: Number
    oracle_value: Number
    matches: bool


@with_config(CAMEL_CASE)
@dataclass(frozen=True, slots=True)
class LineMatch:
    line: str
    title: str
    theirs: Number
    ours: Number
    matches: bool

    def in_words(self, amount: Decimal) -> str:
        return str(amount) if self.line == _SIZE else dollars(amount)


@with_config(CAMEL_CASE)
@dataclass(frozen=True, slots=True, kw_only=True)
class Comparison:
    eligibility_match: bool
    benefit_match: bool
    benefit_delta: Number
    """Their benefit less the oracle's, so an underpayment is negative."""
    deduction_matches: tuple[DeductionMatch, ...]
    missing_deductions: tuple[str, ...]
    extra_deductions: tuple[str, ...]
    citations_covered: bool
    missing_citations: tuple[str, ...]
    first_difference: Step | None
    """The oracle's step at which the two part, where the notice gives enough figures to tell."""
    lines: tuple[LineMatch, ...] = ()
    """Each figure that the notice gives, in the budget's order."""


@with_config(CAMEL_CASE)
@dataclass(frozen=True, slots=True)
class Finding:
    mismatch_type: Literal["eligibility", "benefit_amount", "deduction", "citation", "household", "income"]
    severity: Severity
    runner_value: str
    oracle_value: str


@dataclass(frozen=True, slots=True)
class CheckedCase:
    case_id: str
    household: Household
    determination: Determination
    comparison: Comparison
    finding: Finding | None


@with_config(CAMEL_CASE)
@dataclass(frozen=True, slots=True, kw_only=True)
class Metrics:
    """A rate is a fraction, and null where no case was evaluated."""

    cases_evaluated: int
    eligibility_match_rate: float | None
    benefit_exact_match_rate: float | None
    average_benefit_delta: Number | None
    mismatch_count: int
    mismatch_rate: float | None
    mismatches_by_severity: dict[Severity, int]


def check_case(case_id: str, household: Household, notice: Notice, oracle: Determination) -> CheckedCase:
    """Where there are two budgets, a notice may describe either, so it is held against the nearer."""
    if oracle.not_computed:
        raise InvalidInput("utility_allowance", f"this cannot be checked. {oracle.not_computed[0]}")
    budgets = [
        (compare(notice, month, oracle.first_month_benefit), month) for month in (oracle.later_months, oracle) if month
    ]
    comparison, month = min(
        budgets, key=lambda pair: (not pair[0].eligibility_match, sum(not line.matches for line in pair[0].lines))
    )
    return CheckedCase(case_id, household, month, comparison, _worst_finding(notice, month, comparison))


def _lines(notice: Notice, oracle: Determination, first_month: Decimal) -> Iterator[LineMatch]:
    ours = {_SIZE: Decimal(oracle.household_size), "first_month_benefit": first_month}
    for name, title in LINES.items():
        if (theirs := getattr(notice, name)) is not None and (
            oracle.household_size or name in (_SIZE, "benefit_amount")
        ):
            figure = ours[name] if name in ours else getattr(oracle.deductions if name in DEDUCTIONS else oracle, name)
            # A notice may print the gross income of the test or that of the budget, where the two differ.
            same = theirs == figure or (name == "gross_income" and theirs == _step(oracle, rules.GROSS_INCOME).output)
            yield LineMatch(name, title, Decimal(theirs), figure, same)


def compare(notice: Notice, oracle: Determination, first_month: Decimal) -> Comparison:
    lines = tuple(_lines(notice, oracle, first_month))
    matches = tuple(DeductionMatch(m.line, m.theirs, m.ours, m.matches) for m in lines if m.line in DEDUCTIONS)
    delta = (notice.benefit_amount or ZERO) - oracle.benefit_amount
    cited = notice.cited_rules
    uncited = () if cited is None else tuple(rule for rule in deciding_rules(oracle) if rule not in cited)
    return Comparison(
        eligibility_match=notice.eligible == oracle.eligible,
        benefit_match=not delta,
        benefit_delta=delta,
        deduction_matches=matches,
        missing_deductions=tuple(m.deduction_type for m in matches if m.oracle_value and not m.agent_value),
        extra_deductions=tuple(m.deduction_type for m in matches if m.agent_value and not m.oracle_value),
        citations_covered=not uncited,
        missing_citations=uncited,
        first_difference=_first_difference(notice, oracle, lines),
        lines=lines,
    )


def deciding_rules(oracle: Determination) -> tuple[str, ...]:
    """What a notice should cite: the failed tests of a denial, or the route, deductions and sum of an approval."""
    if not oracle.eligible:
        return tuple(test.rule_id for test in oracle.failed_tests)
    steps = (oracle.categorical_screen, *(_step(oracle, rule) for rule in DEDUCTIONS.values()))
    return (*(step.rule_id for step in steps if step.output), rules.ALLOTMENT.id)


def _step(oracle: Determination, rule: Rule) -> Step:
    return next(step for step in oracle.calculation_steps if step.step_number == rule.step)


def _first_difference(notice: Notice, oracle: Determination, lines: Sequence[LineMatch]) -> Step | None:
    differing = [_step(oracle, _RULES[line.line]) for line in lines if not line.matches and line.line in _RULES]
    if notice.eligible and not oracle.eligible:
        differing += [step for step in oracle.calculation_steps if step.rule_id == oracle.failed_tests[0].rule_id]
    elif oracle.eligible and not notice.eligible:
        waived_a_failure = oracle.categorical_eligibility and any(
            step.inputs.get("waived") and step.inputs["amount"] > step.inputs["limit"]
            for step in oracle.calculation_steps
        )
        differing.append(oracle.categorical_screen if waived_a_failure else _step(oracle, rules.DECISION))
    elif notice.eligible and notice.benefit_amount != oracle.benefit_amount:
        if notice.benefit_amount == _step(oracle, rules.ALLOTMENT).output:
            differing.append(_step(oracle, rules.MINIMUM))
        elif notice.benefit_amount == oracle.first_month_benefit:
            differing.append(_step(oracle, rules.FIRST_MONTH))
        elif notice.net_income is not None:
            differing.append(_step(oracle, rules.ALLOTMENT))
    return next((step for step in oracle.steps_and_screens if step in differing), None)


def _worst_finding(notice: Notice, oracle: Determination, comparison: Comparison) -> Finding | None:
    if not comparison.eligibility_match:
        theirs, ours = ("approved", "denied") if notice.eligible else ("denied", "approved")
        return Finding("eligibility", Severity.CRITICAL, theirs, ours)
    if not comparison.benefit_match:
        severity = Severity.HIGH if abs(comparison.benefit_delta) > HIGH_SEVERITY_OVER else Severity.MEDIUM
        return Finding(
            "benefit_amount", severity, dollars(notice.benefit_amount or ZERO), dollars(oracle.benefit_amount)
        )
    for line in comparison.lines:
        if not line.matches:
            theirs = f"{line.title} {line.in_words(line.theirs)}"
            return Finding(_TYPES.get(line.line, "deduction"), Severity.MEDIUM, theirs, line.in_words(line.ours))
    if comparison.missing_citations:
        return Finding("citation", Severity.LOW, "not cited", ", ".join(comparison.missing_citations))
    return None


def measure(cases: Sequence[CheckedCase]) -> Metrics:
    count, comparisons = len(cases), [case.comparison for case in cases]
    severities = Counter(case.finding.severity for case in cases if case.finding)

    def rate(hits: int) -> float | None:
        return round(hits / count, 4) if count else None

    return Metrics(
        cases_evaluated=count,
        eligibility_match_rate=rate(sum(c.eligibility_match for c in comparisons)),
        benefit_exact_match_rate=rate(sum(c.benefit_match for c in comparisons)),
        average_benefit_delta=to_penny(sum((abs(c.benefit_delta) for c in comparisons), ZERO) / count)
        if count
        else None,
        mismatch_count=severities.total(),
        mismatch_rate=rate(severities.total()),
        mismatches_by_severity={severity: severities[severity] for severity in Severity},
    )
