import datetime

from casefacts.domain.documents import Document, FileStatus
from casefacts.domain.facts import Field
from casefacts.extraction.pipeline import extract
from casefacts.programmes.va.rules.assessment import check_va
from casefacts.programmes.va.rules.interview import Answers
from casefacts.reading import read_file

TODAY = datetime.date(2026, 12, 25)


def parts_of(text):
    """A form feed starts a page."""
    return extract(read_file(text.encode(), "paper.txt"))


def values(part, field):
    """Each value, with a question mark where it needs review."""
    return [fact.value + ("" if fact.status.accepted else "?") for fact in part.offered(Field(field))]


def check(*texts, unread=(), **answers):
    documents = [Document(str(n), f"{n}.txt", FileStatus.READ, parts=parts_of(text)) for n, text in enumerate(texts)]
    documents += [Document(name, name, FileStatus.FAILED) for name in unread]
    return check_va(documents, Answers(**answers), TODAY)


def forms(result):
    return [issue.recommended_form for issue in result.issues]


def asked(issue):
    return [question.id.rsplit(".", 1)[1] for question in issue.questions]


def letter(*rulings, date="September 15, 2026", claim="your original claim"):
    bullets = "\n".join(f"• {ruling}" for ruling in rulings)
    return f"""DEPARTMENT OF VETERANS AFFAIRS
{date}

SAM EXAMPLE
1 SAMPLE STREET

Dear Sam Example:
We made a decision on your VA benefits. We received {claim} on January 5, 2016.

Your Benefit Information:
{bullets}

What You Should Do If You Disagree With Our Decision
You may file a Supplemental Claim, request a Higher-Level Review or appeal to the Board.
"""


def rating(*rulings, date="09/10/2026", claim="an original disability claim", evidence=("DD Form 214",)):
    numbered = "\n".join(f"{number}. {ruling}" for number, ruling in enumerate(rulings, 1))
    listed = "\n".join(f"• {entry}" for entry in evidence)
    return f"""DEPARTMENT OF VETERANS AFFAIRS
SAM EXAMPLE
Rating Decision
{date}
INTRODUCTION
You served in the Army from May 1, 2001 to May 1, 2005. You filed {claim} that was received on January 5, 2016.
DECISION
{numbered}
EVIDENCE
{listed}
REASONS FOR DECISION
Service connection may be granted for a disability which began in service. Service connection for gout is granted
where it is at least as likely as not related to service.
"""


def board(order, date="October 20, 2026"):
    return f"""BOARD OF VETERANS' APPEALS
IN THE APPEAL OF
SAM EXAMPLE
DATE: {date}
ORDER
{order}
FINDINGS OF FACT
In 2019 service connection for gout was denied. That claim is denied no longer.
V. Arbiter
Veterans Law Judge
"""


def nexus(opinion, date="November 2, 2026"):
    return f"""Example Clinic
{date}
To whom it may concern:
I have reviewed the file of my patient Sam Example. {opinion}
R. Testwell, MD
"""


def note(words, date="11/02/2026"):
    return f"""Example Family Practice
Office Visit Note
Patient: Sam Example
Date of service: {date}
Chief complaint: yearly visit.
{words}
Plan: return in a year.
K. Standin, MD
"""
