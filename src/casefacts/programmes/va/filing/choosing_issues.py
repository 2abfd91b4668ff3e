"""Which of a veteran's issues go on one copy of a form."""

from collections.abc import Sequence

from casefacts.domain.clients import Details
from casefacts.domain.errors import Conflict, NotFound
from casefacts.programmes.va.filing.blank import Blank
from casefacts.programmes.va.filing.packet import Filing
from casefacts.programmes.va.rules.assessment import VaAssessment
from casefacts.programmes.va.rules.claim import Lane
from casefacts.programmes.va.rules.selector import Docket


def filing_for(
    blank: Blank, result: VaAssessment, name: str, details: Details, issue_ids: Sequence[str], docket: Docket | None
) -> Filing:
    """For the issues that it is recommended for or, with `issue_ids`, for those, if it is open to them."""
    lane = Lane(blank.form)
    dockets = {
        issue.id: advice.board_docket if lane is Lane.BOARD else None
        for issue in result.issues
        if (advice := issue.recommendation) and (not issue_ids or issue.id in issue_ids)
        if lane is advice.recommended_form or (issue_ids and lane in advice.alternative_forms)
    }
    if set(issue_ids) - dockets.keys():
        raise Conflict(f"Form {blank.form} is not known to be open for every issue that was asked for.")
    docket = (docket if lane is Lane.BOARD else None) or next(iter(dockets.values()), None)
    suited = [issue for issue in result.issues if issue.id in dockets]
    if not (issues := [issue for issue in suited if dockets[issue.id] is docket]):
        raise NotFound(f"Form {blank.form} is not recommended for any of this client's issues.")
    return Filing(
        blank=blank,
        name=name,
        details=details,
        issues=issues,
        docket=docket,
        claimed_before=any(issue.outcome for issue in result.issues),
        elsewhere=[issue for issue in suited if issue not in issues],
        today=result.as_of,
    )
