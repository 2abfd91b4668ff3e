"""Someone else's decision beside the oracle's: whether they differ, how badly, and from which step."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from enum import StrEnum, auto
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field, ValidationInfo, field_validator, with_config

from casefacts.domain.money import ZERO, Currency, Number, show, to_penny
from casefacts.programmes.snap.rules import determination as rules
from casefacts.programmes.snap.rules.determination import Determination, Rule, Step
from casefacts.programmes.snap.rules.household import CAMEL_CASE, Dollars, Household, Input, Label, as_name

HIGH_SEVERITY_OVER = 50
DEDUCTIONS = {
    "standard_deduction": rules.STANDARD,
    "earned_income_deduction": rules.EARNED,
    "dependent_care_deduction": rules.DEPENDENT_CARE,
    "child_support_deduction": rules.CHILD_SUPPORT,
    "medical_deduction": rules.MEDICAL,
    "excess_shelter_deduction": rules.SHELTER,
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
    gross_income: Dollars | None = None
    net_income: Dollars | None = None
    standard_deduction: Dollars | None = None
    earned_income_deduction: Dollars | None = None
    dependent_care_deduction: Dollars | None = None
    child_support_deduction: Dollars | None = None
    medical_deduction: Dollars | None = None
    excess_shelter_deduction: Dollars | None = None
    cited_rules: tuple[Label, ...] | None = Field(default=None, max_length=50)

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


@with_config(CAMEL_CASE)
@dataclass(frozen=True, slots=True)
class Finding:
    mismatch_type: Literal["eligibility", "benefit_amount", "deduction", "citation"]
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
    comparison = compare(notice, oracle)
    return CheckedCase(case_id, household, oracle, comparison, _worst_finding(notice, oracle, comparison))


def compare(notice: Notice, oracle: Determination) -> Comparison:
    pairs = ((name, getattr(notice, name), getattr(oracle.deductions, name)) for name in DEDUCTIONS)
    matches = tuple(
        DeductionMatch(name, theirs, ours, theirs == ours) for name, theirs, ours in pairs if theirs is not None
    )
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
        first_difference=_first_difference(notice, oracle, matches),
    )


def deciding_rules(oracle: Determination) -> tuple[str, ...]:
    """What a notice should cite: the failed tests of a denial, or the route, deductions and sum of an approval."""
    if not oracle.eligible:
        return tuple(test.rule_id for test in oracle.failed_tests)
    steps = (oracle.categorical_screen, *(_step(oracle, rule) for rule in DEDUCTIONS.values()))
    return (*(step.rule_id for step in steps if step.output), rules.ALLOTMENT.id)


def _step(oracle: Determination, rule: Rule) -> Step:
    return next(step for step in oracle.calculation_steps if step.step_number == rule.step)


def _first_difference(notice: Notice, oracle: Determination, matches: Sequence[DeductionMatch]) -> Step | None:
    differing = [_step(oracle, DEDUCTIONS[match.deduction_type]) for match in matches if not match.matches]
    if notice.gross_income not in (None, oracle.gross_income):
        differing.append(_step(oracle, rules.GROSS_INCOME))
    if notice.net_income not in (None, oracle.net_income):
        differing.append(_step(oracle, rules.NET_INCOME))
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
    def dollars(amount: Decimal | None) -> str:
        return show(amount or ZERO, Currency.USD)

    if not comparison.eligibility_match:
        theirs, ours = ("approved", "denied") if notice.eligible else ("denied", "approved")
        return Finding("eligibility", Severity.CRITICAL, theirs, ours)
    if not comparison.benefit_match:
        severity = Severity.HIGH if abs(comparison.benefit_delta) > HIGH_SEVERITY_OVER else Severity.MEDIUM
        return Finding("benefit_amount", severity, dollars(notice.benefit_amount), dollars(oracle.benefit_amount))
    for match in comparison.deduction_matches:
        if not match.matches:
            name = DEDUCTIONS[match.deduction_type].title
            return Finding(
                "deduction", Severity.MEDIUM, f"{name} {dollars(match.agent_value)}", dollars(match.oracle_value)
            )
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
