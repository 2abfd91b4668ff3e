"""The figures that the guide names in braces."""

import datetime
from pathlib import Path

from casefacts.programmes.savings.topic import LIMIT

from casefacts.answering.guides import Section
from casefacts.domain.money import show

LIMITS = ()


def figures_on(day: datetime.date, own_packs: Path | None) -> dict[str, str]:
    return {"nest_egg_limit": show(LIMIT)}


def particular(question: str, section: Section, day: datetime.date, own_packs: Path | None) -> str | None:
    return None
