"""SNAP quality checks: seeded runs, an agency's own determinations, and one client's notice."""

import datetime
from collections.abc import Sequence
from dataclasses import asdict
from typing import Annotated, Literal

from pydantic import BaseModel, Field, StringConstraints, TypeAdapter

from casefacts.casework.checks.assess import decided_papers
from casefacts.casework.services import Services
from casefacts.casework.snap.worksheets import client_assessment
from casefacts.domain.clients import Client
from casefacts.domain.entry import fill
from casefacts.domain.errors import Conflict, InvalidInput, NotFound
from casefacts.programmes.snap.rules.assessment import SnapAssessment
from casefacts.programmes.snap.rules.audit import RowError, audit_table
from casefacts.programmes.snap.rules.comparison import (
    CheckedCase,
    Comparison,
    LineMatch,
    Metrics,
    Notice,
    Severity,
    check_case,
    measure,
)
from casefacts.programmes.snap.rules.household import Household
from casefacts.programmes.snap.rules.oracle import evaluate
from casefacts.programmes.snap.rules.policy import find_policy
from casefacts.programmes.snap.rules.scenarios import run_scenarios
from casefacts.programmes.snap.rules.terms import CAMEL_CASE, Day, Input, Label
from casefacts.programmes.snap.rules.worksheet import Worksheet, typed_worksheet
from casefacts.programmes.snap.shown.agency_notices import FiledNotice, filed_notices
from casefacts.store import snap_runs
from casefacts.store.database import new_id, now

Kind = Literal["scenarios", "audit", "notice"]

_WORKSHEET = TypeAdapter(Worksheet)
_COMPARISON = TypeAdapter(Comparison)


class RunRequest(Input):
    seed: int = Field(default=42, ge=0, lt=2**32)
    cases: int = Field(default=100, ge=1, le=5000)
    policy_pack_id: Label = "snap-il"
    # Fixed, so that a seed gives the same run on any day.
    application_date: Day = datetime.date(2026, 10, 1)


class Resolution(Input):
    note: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=2000, pattern=r"^[^\x00]*$")]


class RunSummary(BaseModel):
    model_config = CAMEL_CASE

    oracle_metrics: Metrics
    row_errors: tuple[RowError, ...] = ()
    warnings: tuple[str, ...] = ()
    abandoned: int = Field(
        default=0, description="Invented applications that reach no decision, and so are not checked."
    )
    lines: tuple[LineMatch, ...] = Field(default=(), description="Of one notice.")
    hearing_by: datetime.date | None = Field(default=None, description="The last day to ask for a fair hearing.")


class Run(BaseModel):
    model_config = CAMEL_CASE

    id: str
    kind: Kind
    title: str
    client_id: str = Field(default="", description="Empty unless it checks one client's notice.")
    created_at: datetime.datetime
    summary: RunSummary
    open_tasks: int


class Mismatch(BaseModel):
    """A QA task."""

    model_config = CAMEL_CASE

    id: str
    run_id: str
    runner_case_id: str
    mismatch_type: str
    severity: Severity
    runner_value: str
    oracle_value: str
    detail: Comparison
    created_at: datetime.datetime
    resolution: str | None
    resolved_by: str | None
    resolved_at: datetime.datetime | None


def start_run(services: Services, request: RunRequest) -> Run:
    policy = find_policy(request.policy_pack_id, request.application_date, None, services.settings.snap_packs)
    cases = run_scenarios(request.seed, request.cases, policy, request.application_date)
    title = f"{request.cases:,} invented {policy.state} applications, {len(cases):,} decided, seed {request.seed}"
    return _keep(services, "scenarios", title, cases, abandoned=request.cases - len(cases))


def audit_file(services: Services, filename: str, content: bytes) -> Run:
    """The file itself is not kept: only the figures of the rows that disagree."""
    audit = audit_table(services.reader.read(content, filename), services.settings.snap_packs)
    title = "".join(filter(str.isprintable, filename))[:200]
    return _keep(services, "audit", title, audit.cases, errors=audit.errors, warnings=audit.warnings)


def compare_notice(services: Services, household: Household, notice: Notice, case_id: str = "notice") -> CheckedCase:
    return check_case(case_id, household, notice, evaluate(household, services.settings.snap_packs))


def compare_client_notice(
    services: Services, assessment: SnapAssessment, client: Client, notice: Notice
) -> CheckedCase:
    if assessment.household is None:
        first = f" {assessment.questions[0].question}" if assessment.questions else ""
        raise InvalidInput("notice", f"there is no one figure to compare until the open questions are answered.{first}")
    return compare_notice(services, assessment.household, notice, client.client_id)


def notices_on_file(services: Services, client: Client) -> list[FiledNotice]:
    """The latest first, with the adviser's corrections."""
    return filed_notices(decided_papers(services, client))


def latest_notice(services: Services, client: Client) -> Notice:
    if not (filed := notices_on_file(services, client)):
        raise InvalidInput("notice", "none is on file, so upload the agency's notice or give its figures")
    return fill(Notice, filed[0].figures)


def check_notice(services: Services, household: Household, notice: Notice) -> Run:
    case = compare_notice(services, household, notice)
    return _keep(services, "notice", "A notice, against entered figures", [case], notice=notice)


def check_client_notice(services: Services, client: Client, notice: Notice) -> Run:
    assessment = client_assessment(services, client)
    case = compare_client_notice(services, assessment, client, notice)
    unasked = [f"Not asked yet, and it could explain a difference: {open.question}" for open in assessment.to_confirm]
    title = f"The notice of client {client.client_id}"
    return _keep(services, "notice", title, [case], warnings=unasked, client=client, notice=notice)


def _keep(
    services: Services,
    kind: Kind,
    title: str,
    cases: Sequence[CheckedCase],
    *,
    errors: Sequence[RowError] = (),
    warnings: Sequence[str] = (),
    client: Client | None = None,
    notice: Notice | None = None,
    abandoned: int = 0,
) -> Run:
    found = [
        asdict(case.finding)
        | {
            "id": new_id(),
            "runner_case_id": case.case_id,
            "detail": _COMPARISON.dump_python(case.comparison, mode="json"),
            "worksheet": _WORKSHEET.dump_json(typed_worksheet(case.household, case.determination)).decode(),
        }
        for case in cases
        if case.finding
    ]
    found.sort(key=lambda row: list(Severity).index(Severity(row["severity"])))
    cautions = dict.fromkeys([*warnings, *(warning for case in cases for warning in case.determination.warnings)])
    summary = RunSummary(
        oracle_metrics=measure(cases),
        row_errors=tuple(errors),
        warnings=tuple(cautions),
        abandoned=abandoned,
        lines=cases[0].comparison.lines if notice else (),
        hearing_by=notice.hearing_by if notice else None,
    )
    run = Run(
        id=new_id(),
        kind=kind,
        title=title,
        client_id=client.client_id if client else "",
        created_at=now(),
        summary=summary,
        open_tasks=len(found),
    )
    with services.database.writing() as connection:
        snap_runs.add(connection, run.id, client.key if client else None, run.created_at, run.model_dump_json(), found)
    return run


def _run(stored: snap_runs.StoredRun) -> Run:
    return Run.model_validate_json(stored.body).model_copy(update={"open_tasks": stored.open_tasks})


def list_runs(services: Services, client: Client | None = None) -> list[Run]:
    with services.database.reading() as connection:
        return list(map(_run, snap_runs.find_runs(connection, client_key=client.key if client else None)))


def get_run(services: Services, run_id: str) -> Run:
    with services.database.reading() as connection:
        found = snap_runs.find_runs(connection, run_id=run_id) if run_id.isalnum() else []
    if not found:
        raise NotFound("There is no such run.")
    return _run(found[0])


def delete_run(services: Services, run: Run) -> None:
    with services.database.writing() as connection:
        snap_runs.remove(connection, run.id)
    services.database.flush_deleted()


def list_mismatches(services: Services, run: Run, severity: Severity | None = None) -> list[Mismatch]:
    """The most severe first."""
    with services.database.reading() as connection:
        return [Mismatch(**row) for row in snap_runs.find_mismatches(connection, run.id, severity=severity)]


def get_mismatch(services: Services, run: Run, mismatch_id: str) -> Mismatch:
    with services.database.reading() as connection:
        found = snap_runs.find_mismatches(connection, run.id, id=mismatch_id) if mismatch_id.isalnum() else []
    if not found:
        raise NotFound("This run has no such mismatch.")
    return Mismatch(**found[0])


def mismatch_worksheet(services: Services, mismatch: Mismatch) -> Worksheet:
    """As it was when the run was made, whatever the packs say now."""
    with services.database.reading() as connection:
        return _WORKSHEET.validate_json(snap_runs.worksheet(connection, mismatch.id))


def resolve_mismatch(services: Services, mismatch: Mismatch, resolution: Resolution, by: str) -> Mismatch:
    at = now()
    with services.database.writing() as connection:
        if not snap_runs.resolve(connection, mismatch.id, resolution.note, by, at):
            raise Conflict("This mismatch has been resolved already.")
    return mismatch.model_copy(update={"resolution": resolution.note, "resolved_by": by, "resolved_at": at})
