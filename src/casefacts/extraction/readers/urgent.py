"""Notices that cannot wait, each with its date."""

import datetime
import re
from collections.abc import Iterator, Mapping

from casefacts.domain.facts import Field
from casefacts.domain.kinds import Urgency
from casefacts.extraction.choosing import likeliest
from casefacts.extraction.layout.sentences import Sentence
from casefacts.extraction.letterhead import Letterhead
from casefacts.extraction.meaning import SURE, is_supposed
from casefacts.extraction.proposals import Paper, Proposal
from casefacts.learning import Chances

_WITHIN = re.compile(
    r"(?:within|have|after) (?P<days>[0-9]{1,2}|seven|fourteen) (?:clear |calendar )?days"
    r"(?P<from> (?:of|from) (?:the date of this|today))?"
)
_SAYS_WHEN = re.compile(r"[0-9]|\b(?:days|today|tomorrow|now)\b")
_IN_WORDS = {"seven": 7, "fourteen": 14}


def urgent_notices(paper: Paper, head: Letterhead, says: Mapping[Sentence, Chances]) -> Iterator[Proposal]:
    # What will happen "if" is a definite threat only once it is said when.
    says = {one: c for one, c in says.items() if not is_supposed(one.text) or _SAYS_WHEN.search(one.text)}
    for urgency in Urgency:
        # Possession proceedings are a part of the eviction.
        within = urgency is Urgency.COURT_CLAIM and likeliest(says, Urgency.EVICTION)
        if not within and (notice := likeliest(says, urgency)):
            yield Proposal(Field.URGENT_NOTICE, urgency, notice.span, notice.span, item=urgency)
            threats = [sentence for sentence, chances in says.items() if chances[urgency] >= SURE]
            if deadline := _printed(paper, head, threats, urgency) or _counted(head, [*threats, *says], urgency):
                yield deadline


def _printed(paper: Paper, head: Letterhead, threats: list[Sentence], item: str) -> Proposal | None:
    """The soonest in the words of the threat itself, or else the soonest on the paper."""
    written = head.date.value if head.date else None
    found = [
        (date.sentence not in threats, day, date, chances["deadline"])
        for date, chances in head.dates.items()
        for day in date.value.readings(paper.date_order)[:1]
        if chances["deadline"] >= SURE and not (isinstance(written, datetime.date) and day <= written)
    ]
    if not found:
        return None
    _, day, date, chance = min(found, key=lambda each: each[:2])
    return Proposal(Field.DEADLINE, day, date.place, date.label, item=item, chance=chance)


def _counted(head: Letterhead, sentences: list[Sentence], item: str) -> Proposal | None:
    written = head.date.value if head.date else None
    for sentence in sentences:
        if isinstance(written, datetime.date) and (match := _WITHIN.search(sentence.text)):
            day = written + datetime.timedelta(days=_IN_WORDS.get(match["days"]) or int(match["days"]))
            doubt = None if match["from"] else "the days may be counted from when it was received"
            place = sentence.place(*match.span())
            return Proposal(Field.DEADLINE, day.isoformat(), place, place, doubt=doubt, item=item)
    return None
