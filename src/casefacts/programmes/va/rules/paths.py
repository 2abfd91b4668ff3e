"""Where the selector can end, with the reason that it gives.

Confidence ranks how clear-cut a path is. It is a fixed figure for the path, not a chance of winning.
"""

from dataclasses import dataclass

from casefacts.programmes.va.rules.claim import Lane


@dataclass(frozen=True, slots=True)
class Path:
    form: Lane | None
    confidence: float
    reason: str
    citation: str
    flags: tuple[str, ...] = ()
    refer: bool = False


FIRST_CLAIM = Path(
    Lane.CLAIM, 0.95, "This condition has not been claimed before, so it goes on Form 21-526EZ.", "38 CFR 3.155(d)"
)
INCREASE = Path(
    Lane.CLAIM,
    0.9,
    "A service-connected condition has worsened. That is a claim for increase on Form 21-526EZ, with no deadline.",
    "38 U.S.C. 5110(b)(3)",
)
PENDING = Path(
    None,
    0.9,
    "VA has not decided this issue yet, and only one review of an issue can run at a time. Wait for the decision, or "
    "withdraw the review in writing and file another within the original year. Other conditions can still be claimed.",
    "38 CFR 3.2500(b)",
    ("pending_claim", "wait_or_withdraw_then_refile"),
    refer=True,
)
DEFERRED = Path(
    None,
    0.9,
    "VA put off deciding this issue, so there is nothing to review yet. Answer any request for evidence or an exam.",
    "38 CFR 3.2500(a)",
    ("deferred_issue",),
)
REMANDED = Path(
    None,
    0.9,
    "This issue was sent back for more work. A new decision will follow, with its own review rights.",
    "38 CFR 3.2500(a)",
    ("remanded_issue",),
)
PROPOSED = Path(
    None,
    0.9,
    "A proposal is not a decision, so no review form applies yet. The veteran has 30 days to ask for a hearing, "
    "which keeps payments going, and 60 days to send evidence.",
    "38 CFR 3.105(e), (i)",
    ("proposed_reduction",),
    refer=True,
)
CONTENT = Path(
    None,
    0.9,
    "There is nothing to file unless the veteran disputes this decision. "
    "Even a grant can be disputed for its percentage or effective date.",
    "38 CFR 3.2500(a)",
    ("no_disagreement",),
)
DATE_NEEDED = Path(
    None, 0.0, "The date on the notice letter decides which lanes are open.", "38 CFR 3.110(b)", refer=True
)
LAW_CHANGE = Path(
    Lane.SUPPLEMENTAL,
    0.85,
    "A change in law, such as the PACT Act, supports a Supplemental Claim without new evidence.",
    "VA Form 20-0995, section V",
)
NEW_EVIDENCE = Path(
    Lane.SUPPLEMENTAL,
    0.9,
    "There is evidence that VA has not seen. On a Supplemental Claim VA decides again if it is new and relevant, "
    "and must help to gather it.",
    "38 CFR 3.2501",
)
HEARING = Path(
    Lane.BOARD,
    0.85,
    "The veteran wants to speak to a judge, and only the Board's hearing docket offers that.",
    "38 CFR 20.202(b)",
)
CONTESTED = Path(
    Lane.BOARD,
    0.9,
    "Someone else claims the same benefit, so the only review is a Board Appeal within 60 days.",
    "38 CFR 3.2500(g)",
    refer=True,
)
ERROR = Path(
    Lane.HIGHER_LEVEL,
    0.8,
    "The veteran says that VA made an error. In a Higher-Level Review a senior adjudicator decides afresh "
    "on the same evidence.",
    "38 CFR 3.2601",
)
DISAGREEMENT = Path(
    Lane.HIGHER_LEVEL,
    0.7,
    "Disagreeing is enough for a Higher-Level Review: it needs no clear error and takes no new evidence. "
    "It is usually much quicker than the Board.",
    "38 CFR 3.2601(j)",
    ("no_new_evidence_or_error",),
    refer=True,
)
BOARD = Path(
    Lane.BOARD,
    0.8,
    "A Higher-Level Review cannot follow another one. With nothing new, the next step is the Board.",
    "38 CFR 3.2500(c)(2)",
    refer=True,
)
COURT = Path(
    Lane.COURT,
    0.8,
    "With nothing new, a Board decision can be reviewed only by the Court of Appeals for Veterans Claims. "
    "File the notice of appeal with the Court, not with VA, within 120 days.",
    "38 U.S.C. 7266(a)",
    refer=True,
)
EVIDENCE_FIRST = Path(
    Lane.SUPPLEMENTAL,
    0.6,
    "Only a Supplemental Claim is still open. Get new and relevant evidence first: without it VA will not "
    "decide again.",
    "38 CFR 3.2501",
    ("new_evidence_needed", "outside_window_no_evidence", "see_representative"),
    refer=True,
)
NO_LANE = Path(
    None,
    0.6,
    "No review lane is still open for this decision.",
    "38 CFR 3.2500",
    ("no_open_lane", "see_representative"),
    refer=True,
)
