"""When a payslip was paid, the period that it covers, and how often pay comes."""

import datetime
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from casefacts.domain.facts import Field
from casefacts.domain.money import Frequency, frequencies_of_period
from casefacts.domain.pages import Span
from casefacts.extraction.choosing import propose
from casefacts.extraction.dates import MONTHS
from casefacts.extraction.frequency import frequencies_in, frequency_after
from casefacts.extraction.letterhead import Letterhead
from casefacts.extraction.meaning import DATES, LIKELY, POSSIBLE, SURE
from casefacts.extraction.proposals import Paper, Proposal

_LONGEST_PERIOD = 35
_RANGE = re.compile(r"\s*(?:[-–—~]|to:?|thru|through|until)\s*", re.IGNORECASE)
_A_MONTH = re.compile(
    rf"(?<=[0-9]\t)month(?=\t|\n)|\b(?:month|mth)(?: no\.?| number)?:?\s?(?:0?[1-9]|1[0-2])(?![0-9.,/])|\bmonth end"
    rf"|(?:period|month(?: of)?|(?:slip|advice)(?: for)?)\W{{0,3}}(?:{'|'.join(MONTHS)})[a-z]*[-,]? 20[0-9]{{2}}",
    re.IGNORECASE,
)
_A_WEEK = re.compile(r"\bweek(?: no\.?| number)?:?\s?[0-9]{1,2}(?![0-9.,/])|\bweek end", re.IGNORECASE)


def pay_dates(paper: Paper, head: Letterhead, pay: Sequence[Proposal]) -> list[Proposal]:
    ends = [*dated_as(head, Field.PERIOD_START, "start"), *dated_as(head, Field.PERIOD_END, "end")]
    period = _range(paper, head) or ends
    paid = dated_as(head, Field.PAY_DATE, "paid")
    if not paid and head.date and head.date.place not in {one.place for one in period}:
        paid = [replace(head.date, field=Field.PAY_DATE)]
    elif not (paid or head.date or period):
        paid = dated_as(head, Field.PAY_DATE, "issued")
    return [*paid, *period, *_frequency(paper, period, pay)]


def covers_many_periods(dates: Sequence[Proposal]) -> bool:
    """As a summary of the year does."""
    days = {one.field: one.value for one in dates if isinstance(one.value, datetime.date)}
    start, end = days.get(Field.PERIOD_START), days.get(Field.PERIOD_END)
    return bool(start and end and (end - start).days > 2 * _LONGEST_PERIOD)


def dated_as(head: Letterhead, field: Field, *roles: str) -> list[Proposal]:
    """The readings of the date that most surely has one of these roles."""
    sure = [date for date, chances in head.dates.items() if date.value.year and chances.of(*roles) >= SURE]
    date = max(sure, key=lambda date: head.dates[date].of(*roles), default=None)
    return head.dated(field, date, head.dates[date].of(*roles)) if date else []


def _range(paper: Paper, head: Letterhead) -> list[Proposal]:
    """Two dates joined by a dash or "to", at most five weeks apart."""
    years = sorted({date.year for date in paper.dates if date.year})[-1:]
    for first, last in pairwise(head.dates):
        joined = _RANGE.fullmatch(first.place.page.text, first.place.end, last.place.start)
        in_passing = first.sentence.is_prose and not last.value.year
        if in_passing or not joined or head.dates[first]["start"] < LIKELY:
            continue
        found = [
            replace(propose(field, date, 1, day), label=first.label or first.place)
            for end in last.value.readings(paper.date_order, *years)
            for year in {first.value.year or end.year, first.value.year or end.year - 1}
            for start in first.value.readings(paper.date_order, year)
            if 0 < (end - start).days <= _LONGEST_PERIOD
            for field, date, day in ((Field.PERIOD_START, first, start), (Field.PERIOD_END, last, end))
        ]
        if found:
            return found
    return []


def _frequency(paper: Paper, period: Sequence[Proposal], pay: Sequence[Proposal]) -> list[Proposal]:
    """What is stated; else what the period's length shows; else what the number of a month or a week suggests."""
    days = [one.value for one in period if isinstance(one.value, datetime.date)]
    fitting = frequencies_of_period(*days) if len(days) == 2 else ()
    by_length = [Proposal(Field.PAY_FREQUENCY, each, period[0].place, period[0].label) for each in fitting]
    if stated := [*_by_the_pay(pay), *stated_frequencies(paper)]:
        length = (days[1] - days[0]).days + 1 if len(days) == 2 else 0
        agreeing = [one for one in stated if 0.8 < length * Frequency(str(one.value)).per_year / 365 < 1.25]
        belied = [replace(one, doubt=f"the pay period is {length} days long") for one in stated] + by_length
        return agreeing or (belied if length else stated)
    weeks, months = ([place for page in paper.pages for place in page.whole.find(each)] for each in (_A_WEEK, _A_MONTH))
    doubt = "fortnightly and four-weekly payslips number their weeks too"
    hinted = [Proposal(Field.PAY_FREQUENCY, Frequency.WEEKLY, one, one, doubt=doubt) for one in weeks[:1]]
    passing = {one.value: one for one in stated_frequencies(paper, POSSIBLE)}
    if len(passing) == 1 and not by_length:
        return list(passing.values())
    return by_length or hinted or [Proposal(Field.PAY_FREQUENCY, Frequency.MONTHLY, one, one) for one in months[:1]]


def _by_the_pay(pay: Sequence[Proposal]) -> Iterator[Proposal]:
    for one in pay:
        if (found := frequency_after(one.place)) and (one.field is Field.NET_PAY or found[0].per_year >= 12):
            yield Proposal(Field.PAY_FREQUENCY, found[0], found[1], found[1])
        elif one.label and one.sums:
            named = (each for each in frequencies_in(one.label.text).values() if each.per_year >= 12)
            yield from (Proposal(Field.PAY_FREQUENCY, each, one.label, one.label) for each in named)


def stated_frequencies(paper: Paper, least: float = SURE) -> Iterator[Proposal]:
    """Words such as "Monthly", where they say how often the client is paid."""
    for word in paper.layout.shaped(frequencies_in):
        whole = Span(word.place.page, word.place.start, word.place.end + len(" ending"))
        for frequency in list(frequencies_in(whole.text).values())[:1]:
            if frequency.per_year >= 4 and DATES.chances(word.wording)["frequency"] >= least:
                yield Proposal(Field.PAY_FREQUENCY, frequency, word.place, word.place)
