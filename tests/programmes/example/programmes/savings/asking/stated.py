"""Checks the figures in a question."""

import datetime
from pathlib import Path
from typing import Any

from casefacts.answering.stated import Stated, as_typed
from casefacts.answering.stated.sums_of_money import sums_in
from casefacts.domain.assessment import Assessment, Topic

WHILE_UNCLEAR = ()


def boxes_in(question: str, today: datetime.date, own_packs: Path | None) -> Stated:
    saved = [each.value for each in sums_in(question) if each.role == "assets" and each.value]
    return Stated({"saved": as_typed(sum(saved))} if saved else {})


def request_from(boxes: dict[str, str]) -> dict[str, Any]:
    return {"topic": Topic.SAVINGS_SCREEN, "answers": {"savings": boxes}}


def explained(result: Assessment, boxes: dict[str, str], today: datetime.date, own_packs: Path | None) -> list[str]:
    return [result.answer]
