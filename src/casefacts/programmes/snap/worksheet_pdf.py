"""The SNAP determination worksheet, and the list of what is to be verified, as PDFs."""

from collections.abc import Iterator

from casefacts.domain.dates import us_date
from casefacts.domain.money import Currency
from casefacts.domain.review import Source
from casefacts.programmes.snap.rules.determination import Determination
from casefacts.programmes.snap.rules.terms import dollars
from casefacts.programmes.snap.rules.verification import Verification
from casefacts.programmes.snap.rules.worksheet import ALL_COUNTED, Worksheet, outcome_of
from casefacts.reports.contents import Column, Report, Section
from casefacts.reports.printable import to_pdf


def worksheet_pdf(worksheet: Worksheet) -> bytes:
    content = worksheet.content
    verdict = [content.reason]
    if content.eligible:
        full, first = dollars(content.benefit_amount), dollars(content.first_month_benefit)
        verdict.append(f"A full month's benefit is {full}, and the first month's is {first}.")
        if content.expedited_by:
            verdict.append(f"Expedited service applies: benefits are due by {us_date(content.expedited_by)}.")
    if later := content.later_months:
        verdict.append(f"An income has ended. From the next month the benefit is {dollars(later.benefit_amount)}.")
    sections = [
        Section(worksheet.headline, verdict),
        *_people(worksheet),
        Section(
            "Inputs",
            columns=[Column("Input", 22), Column("Figure", 26), Column("Where it comes from", 52)],
            rows=[(i.title, i.value, "\n".join([i.basis, *map(_place, i.evidence)])) for i in worksheet.inputs],
        ),
        *_budget(content, " in the month of application" if later else ""),
        *(_budget(later, " in later months") if later else ()),
    ]
    if cautions := [*content.warnings, *[ALL_COUNTED] * (not worksheet.people and not content.left_out)]:
        sections.append(Section("Check before relying on this", cautions))
    subtitle = (
        f"Household of {content.household_size}, applying on {us_date(content.application_date)}. "
        f"Figures {content.policy_version}, oracle version {content.oracle_version}. This is not an agency's decision."
    )
    return to_pdf(Report(_title("SNAP worksheet", content.applicant), subtitle, sections, Currency.USD))


def verification_pdf(verification: Verification, applicant: str | None) -> bytes:
    needed = [("[   ]", p.what, p.how, p.citation) for p in verification.proofs if not p.done]
    done = [(p.what, "\n".join(map(_place, p.evidence)) or "Marked as verified") for p in verification.proofs if p.done]
    columns = [Column("", 6), Column("What", 34), Column("What will do", 38), Column("Rule", 22)]
    sections = [
        Section("Expedited service", [verification.expedited]),
        Section("Still to be verified", [verification.deadlines if needed else "Nothing."], columns, needed),
        *[Section("Verified", columns=[Column("What", 40), Column("By", 60)], rows=done)] * bool(done),
    ]
    title = _title("SNAP verification list", applicant)
    return to_pdf(Report(title, "This is not an agency's request.", sections, Currency.USD))


def _title(what: str, applicant: str | None) -> str:
    return f"{what}: {applicant}" if applicant else what


def _people(worksheet: Worksheet) -> Iterator[Section]:
    said = {person.id: person.explanation for person in worksheet.people}
    left_out = {each.member_id for each in worksheet.content.left_out}
    rows = [(p.name, "Counts", p.explanation) for p in worksheet.people if p.id not in left_out]
    rows += [
        (each.name, "Left out", f"{said.get(each.member_id or '', f'{each.reason}.')} {each.treatment} {each.citation}")
        for each in worksheet.content.left_out
    ]
    if rows:
        yield Section("People", columns=[Column("Person", 25), Column("Status", 12), Column("Why", 63)], rows=rows)


def _budget(budget: Determination, when: str) -> Iterator[Section]:
    if budget.portions:
        yield Section(
            f"What counts only in part{when}",
            columns=[Column("What", 28), Column("Whose", 20), Column("Calculation", 40), Column("Counted", 12)],
            rows=[(part.what, part.whose, part.working, dollars(part.counted)) for part in budget.portions],
        )
    if budget.household_size:
        yield Section(
            f"Steps{when}",
            columns=[
                Column("Step", 7),
                Column("What", 20),
                Column("Calculation", 38),
                Column("Result", 10),
                Column("Rule", 25),
            ],
            rows=[
                (str(s.step_number or ""), s.description, s.formula, outcome_of(s), f"{s.citation}\n{s.rule_id}")
                for s in budget.steps_and_screens
            ],
        )


def _place(source: Source) -> str:
    return f'"{source.evidence.quote}" in {source.filename}, page {source.evidence.page}'
