"""Whole-day events as an iCalendar file."""

import datetime
from collections.abc import Iterable
from typing import NamedTuple

import icalendar


class Event(NamedTuple):
    id: str
    """The same in each download, so that importing again adds no copy."""
    date: datetime.date
    summary: str
    description: str


def to_ical(events: Iterable[Event]) -> bytes:
    calendar = icalendar.Calendar(prodid="-//casefacts//diary//EN", version="2.0")
    for event in events:
        entry = icalendar.Event()
        entry.add("uid", f"{event.id}@casefacts")
        entry.add("dtstamp", datetime.datetime.now(datetime.UTC))
        entry.add("dtstart", event.date)
        entry.add("dtend", event.date + datetime.timedelta(days=1))
        entry.add("summary", event.summary)
        entry.add("description", event.description)
        entry.add("class", "PRIVATE")
        entry.add("transp", "TRANSPARENT")
        calendar.add_component(entry)
    return bytes(calendar.to_ical())
