"""Notices that cannot wait, each with its date."""

import datetime
import re
from collections.abc import Iterator, Mapping
from dataclasses import replace

from casefacts.domain.facts import Field
from casefacts.domain.kinds import Urgency
from casefacts.extraction.choosing import likeliest
from casefacts.extraction.layout.sentences import Sentence
from casefacts.extraction.letterhead import Letterhead
from casefacts.extraction.meaning import SURE, is_supposed
from casefacts.extraction.proposals import Proposal
from casefacts.learning import Chances

_WITHIN = re.compile(
    r"(?:within|have|after) (?P<days>[0-9]{1,2}|seven|fourteen) (?:clear |calendar )?days"
    r"(?P<from> (?:of|from) (?:the date of this|today))?"
)
_SAYS_WHEN = re.compile(r"[0-9]|\b(?:days|today|tomorrow|now)\b")
_IN_WORDS = {"seven": 7, "fourteen": 14}


def urgent_notices(head: Letterhead, says: Mapping[Sentence, Chances]) -> Iterator[Proposal]:
    # What will happen "if" is a definite threat only once it is said when.
    says = {one: c for one, c in says.items() if not is_supposed(one.text) or _SAYS_WHEN.search(one.text)}
    written = head.date.value if head.date and isinstance(head.date.value, datetime.date) else None
    for urgency in Urgency:
        # Possession proceedings are a part of the eviction.
        within = urgency is Urgency.COURT_CLAIM and likeliest(says, Urgency.EVICTION)
        if not within and (notice := likeliest(says, urgency)):
            yield Proposal(Field.URGENT_NOTICE, urgency, notice.span, notice.span, item=urgency)
            threats = [sentence for sentence, chances in says.items() if chances[urgency] >= SURE]
            deadline = _printed(head, written, threats) or (written and _counted(written, [*threats, *says]))
            if deadline:
                yield replace(deadline, item=urgency)


def _printed(head: Letterhead, written: datetime.date | None, threats: list[Sentence]) -> Proposal | None:
    """The soonest in the words of the threat itself, or else the soonest on the paper."""
    found = {
        proposal: (date.sentence not in threats, str(proposal.value))
        for date, chances in head.dates.items()
        for proposal in head.dated(Field.DEADLINE, date, chances["deadline"])[:1]
        if proposal.chance >= SURE and str(proposal.value) > str(written or "")
    }
    return min(found, key=found.__getitem__, default=None)


def _counted(written: datetime.date, sentences: list[Sentence]) -> Proposal | None:
    for sentence in sentences:
        if match := _WITHIN.search(sentence.text):
            day = written + datetime.timedelta(days=_IN_WORDS.get(match["days"]) or int(match["days"]))
            doubt = None if match["from"] else "the days may be counted from when it was received"
            place = sentence.place(*match.span())
            return Proposal(Field.DEADLINE, day.isoformat(), place, place, doubt=doubt)
    return None
