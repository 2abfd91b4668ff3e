"""The case pack: a debt assessment with everything behind it, to print or attach in an agency's own system."""

from collections.abc import Iterator

from casefacts.domain.assessment import Outcome
from casefacts.domain.case import Debt, Line
from casefacts.domain.dates import uk_date
from casefacts.domain.facts import Method
from casefacts.domain.kinds import words
from casefacts.domain.money import show
from casefacts.domain.ranges import Range
from casefacts.domain.review import Source
from casefacts.programmes.debt.outputs.shown_values import amount_cell, place, status_cell, verdict_cell
from casefacts.programmes.debt.rules import DebtAssessment
from casefacts.programmes.debt.rules.advice import describe_notice
from casefacts.programmes.debt.rules.result import FILLS, show_range
from casefacts.reports.contents import Cell, Column, Report, Section, Shaded


def case_pack(assessment: DebtAssessment, client: str) -> Report:
    title = f"Debt case pack: {client}"
    subtitle = (
        f"Checked as of {uk_date(assessment.as_of)} under rules {assessment.rule_version}. "
        "This supports an adviser's judgement; only the official receiver or the adjudicator decides."
    )
    parts = (_creditors, _budget, _assets, _open_questions, _next_steps, _options, _sources)
    return Report(title, subtitle, [_verdict(assessment, client), *(part(assessment) for part in parts)])


def _notes(assessment: DebtAssessment, line: Line) -> str:
    places = "; ".join(dict.fromkeys(map(place, line.sources)))
    typed = f"Adviser's figure, typed by {line.typed_by}." if line.typed_by else None
    history = (_chain(line), *line.joined_because) if isinstance(line, Debt) else ()
    where = f"In place of {places}" if line.overrides_papers else places
    note = None if line.note == f"Entered by {line.typed_by}." else line.note
    return "\n".join(filter(None, (typed, assessment.treatments[line.id].reason, *history, note, where)))


def _chain(debt: Debt) -> str | None:
    return ", then ".join(f"{party.name} ({party.role})" for party in debt.chain) if debt.chain[1:] else None


def _as_printed(line: Line, source: Source) -> tuple[Cell, ...]:
    standing = [words(source.status), *source.checks]
    if source.method is Method.ADVISER:
        standing = ["Adviser's figure", *source.checks[-1:]]
    elif line.overrides_papers:
        standing = ["Not used: the adviser typed another figure"]
    return line.name, source.value, place(source), source.evidence.context, "\n".join(standing)


def _amounts(assessment: DebtAssessment, line: Line) -> tuple[Cell, Cell]:
    return amount_cell(line.amount), amount_cell(assessment.treatments[line.id].counted)


def _verdict(assessment: DebtAssessment, client: str) -> Section:
    return Section(
        "Verdict",
        [
            *(Shaded(f"Urgent: {describe_notice(n)}", FILLS[Outcome.NOT_ELIGIBLE]) for n in assessment.case.urgent),
            verdict_cell(assessment),
            f"For {client}, as of {uk_date(assessment.as_of)}.",
            *assessment.warnings,
        ],
        [Column("Test", 24), Column("Result", 14), Column("Why", 60), Column("Law", 34)],
        [(c.title, status_cell(c), c.explanation, c.citation) for c in assessment.criteria],
    )


def _creditors(assessment: DebtAssessment) -> Section:
    totals = assessment.debt_totals
    summary = (
        f"Owed: {show_range(totals.owed)}. Counted toward the limit: {show_range(totals.counted)}. "
        f"A DRO would write off: {show_range(totals.written_off)}."
    )
    rows = [
        (
            debt.name + (f" (was {debt.original_creditor})" if debt.original_creditor else ""),
            debt.reference and debt.reference.replace(" (also ", "\n(also "),
            words(debt.kind) + (", priority" if debt.priority else ""),
            *_amounts(assessment, debt),
            debt.balance_date,
            _notes(assessment, debt),
        )
        for debt in assessment.case.debts
    ]
    columns = [Column("Creditor", 24), Column("Reference", 18, whole=True), Column("Kind", 16), Column("Balance", 15)]
    columns += [Column("Counts", 15), Column("Dated", 16), Column("Notes and source", 36)]
    return Section("Creditors", [summary], columns, rows)


def _budget(assessment: DebtAssessment) -> Section:
    budget, case = assessment.budget, assessment.case
    summary = [f"Income: {show_range(budget.income)}."]
    if budget.added_back:
        summary.append(f"Deductions added back: {show(budget.added_back)}.")
    if budget.disability_offset.high:
        summary.append(f"Disability benefits offset: {show_range(budget.disability_offset)}.")
    summary += [f"Spending: {show_range(budget.spending)}.", f"Monthly surplus: {show_range(budget.surplus)}."]
    lines = [("Income", line, line.kind.value) for line in case.income]
    spending = [("Spending", line, line.category.value) for line in case.spending]
    rows = [
        (side, line.name, words(kind), *_amounts(assessment, line), _notes(assessment, line))
        for side, line, kind in (*lines, *spending)
    ]
    columns = [Column("In or out", 13), Column("Item", 28), Column("Kind", 22), Column("Monthly", 15)]
    return Section(
        "Budget", [" ".join(summary)], [*columns, Column("Counts", 15), Column("Notes and source", 42)], rows
    )


def _assets(assessment: DebtAssessment) -> Section:
    summary = [criterion.explanation for criterion in assessment.criteria if criterion.criterion == "assets"]
    rows = [(a.name, words(a.kind), *_amounts(assessment, a), _notes(assessment, a)) for a in assessment.case.assets]
    columns = [Column("Asset", 30), Column("Kind", 20), Column("Value", 15), Column("Counts", 15)]
    return Section("Assets", summary, [*columns, Column("Notes and source", 52)], rows)


def _questions(assessment: DebtAssessment) -> Iterator[tuple[str, str, str]]:
    for blocker in assessment.case.blockers:
        yield "File to deal with", blocker.reason, ""
    for item in assessment.review_items:
        kind = "Could change the outcome" if item.could_change_outcome else "For review"
        yield kind, item.question, "\n".join(option.label for option in item.options)
    for paper in assessment.case.left_out:
        yield "Left out of the totals", paper.title, paper.reason
    for chase in assessment.case.chase:
        yield "To ask for", chase.request, chase.reason
    for unconfirmed in assessment.to_confirm:
        yield "Unchecked condition", unconfirmed.question, ""


def _open_questions(assessment: DebtAssessment) -> Section:
    rows = list(_questions(assessment))
    columns = [Column("Kind", 24), Column("Question", 66), Column("Options or reason", 42)]
    return Section("Open questions", [] if rows else ["None."], columns, rows)


def _next_steps(assessment: DebtAssessment) -> Section:
    already_listed = ("interview", "chase", "deal_with_files")
    rows = [(r.action, "\n".join(r.steps)) for r in assessment.recommendations if r.type not in already_listed]
    otherwise = [] if rows else ["None beyond any open questions."]
    return Section("Next steps", otherwise, [Column("Action", 42), Column("Steps", 90)], rows)


def _options(assessment: DebtAssessment) -> Section:
    rows = [
        (o.name, f"{words(o.fit)}. {o.reason}", o.cost, o.lasts, "\n".join(o.consequences)) for o in assessment.options
    ]
    columns = [Column("Option", 19), Column("For this client", 32), Column("Cost", 19), Column("Lasts", 19)]
    return Section("Options", [], [*columns, Column("Main consequences", 48)], rows)


def _sources(assessment: DebtAssessment) -> Section:
    case = assessment.case
    rows: list[tuple[Cell, ...]] = []
    for line in (*case.debts, *case.income, *case.spending, *case.assets):
        if line.overrides_papers or not line.sources:
            rows.append((line.name, show_range(line.amount), "No paper", None, f"Adviser's figure\n{line.note or ''}"))
        rows += [_as_printed(line, source) for source in line.sources]
    rows += [
        (c.title, show_range(Range(c.low, c.high)), "Typed in", None, "Override")
        for c in assessment.criteria
        if c.overridden
    ]
    columns = [Column("Figure", 24), Column("Value", 14), Column("Where", 28), Column("As printed", 36)]
    return Section("Sources", [] if rows else ["No papers were used."], [*columns, Column("Checks", 34)], rows)
