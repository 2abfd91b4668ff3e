"""The SNAP determination worksheet as a PDF."""

from casefacts.domain.money import Currency
from casefacts.programmes.snap.rules.worksheet import NOT_COMPUTED, Worksheet, WorksheetInput, dollars, outcome_of
from casefacts.reports.layout import Column, Report, Section
from casefacts.reports.pdf import to_pdf


def worksheet_pdf(worksheet: Worksheet) -> bytes:
    content = worksheet.content
    verdict = [content.reason]
    if content.eligible:
        full, first = dollars(content.benefit_amount), dollars(content.first_month_benefit)
        verdict.append(f"A full month's benefit is {full}, and the first month's is {first}.")
        if content.expedited_by:
            verdict.append(f"Expedited service applies: benefits are due by {content.expedited_by}.")
    steps = [
        (
            str(step.step_number or ""),
            step.description,
            step.formula,
            outcome_of(step),
            f"{step.citation}\n{step.rule_id}",
        )
        for step in content.steps_and_screens
    ]
    sections = [
        Section(worksheet.headline, verdict),
        Section(
            "Inputs",
            columns=[Column("Input", 22), Column("Figure", 26), Column("Where it comes from", 52)],
            rows=[(given.title, given.value, _origin(given)) for given in worksheet.inputs],
        ),
        Section(
            "Steps",
            columns=[
                Column("Step", 7),
                Column("What", 20),
                Column("Working", 38),
                Column("Result", 10),
                Column("Rule", 25),
            ],
            rows=steps,
        ),
        Section("Check before relying on this", [*content.warnings, NOT_COMPUTED]),
    ]
    title = "SNAP worksheet" + (f": {content.applicant}" if content.applicant else "")
    subtitle = (
        f"Household of {content.household_size}, applying on {content.application_date}. "
        f"Figures {content.policy_version}, oracle version {content.oracle_version}. This is not an agency's decision."
    )
    return to_pdf(Report(title, subtitle, sections, Currency.USD))


def _origin(given: WorksheetInput) -> str:
    places = (
        f'"{source.evidence.quote}" in {source.filename}, page {source.evidence.page}' for source in given.evidence
    )
    return "\n".join([given.basis, *places])
