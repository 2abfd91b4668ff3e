"""Who can speak for a value's role: the paper's arithmetic, the labeller, the model, and the office's earlier answers.

None is taken at its word. A sum's terms are read again from the page, and a label must lie by its value.
"""

from collections.abc import Iterable, Sequence
from decimal import Decimal

from casefacts.domain.facts import Doubt, Method
from casefacts.domain.lessons import Lesson
from casefacts.extraction.meaning import LIKELY, POSSIBLE, SURE
from casefacts.extraction.proposals import Proposal, Sum

_LINES_AWAY = 4
_COLUMN_SLACK = 0.08


class Witnesses:
    def __init__(self, proposals: Sequence[Proposal], lessons: Iterable[Lesson]) -> None:
        self._taught = {(lesson.wording, lesson.field): lesson.holds for lesson in lessons}
        self._picked = {(one.field, one.value) for one in proposals if one.method is Method.MODEL}
        self._best: dict[object, float] = {}
        for one in (one for one in proposals if one.method is Method.RULES):
            self._best[one.field, one.item] = max(one.chance, self._best.get((one.field, one.item), 0))

    def rule_out(self, proposal: Proposal) -> bool:
        return self._lesson(proposal) is False

    def second(self, proposal: Proposal) -> bool:
        """Whether an adviser or the model speaks for it, as well as the labeller."""
        return bool(self._lesson(proposal)) or self._model_agrees(proposal)

    def heard(self, proposal: Proposal, holding: Sequence[str]) -> tuple[list[str], Doubt | None]:
        """What shows its role and, if that is not enough, why. `holding` has the claims of its sums that hold."""
        if proposal.method is Method.MODEL:
            return [], Doubt.MODEL_ALONE
        label = _label(proposal)
        checks = [*([f"labelled “{label}”"] if label and proposal.chance >= LIKELY else []), *holding]
        if self._lesson(proposal):
            return [*checks, "an adviser has confirmed this wording"], None
        if self._model_agrees(proposal):
            return [*checks, "the language model picks the same figure"], None
        if holding:
            return checks, None if proposal.chance >= POSSIBLE else Doubt.UNFAMILIAR
        if not label:
            return checks, Doubt.NO_LABEL
        return checks, None if proposal.chance >= SURE else Doubt.UNFAMILIAR

    def _lesson(self, proposal: Proposal) -> bool | None:
        wording = proposal.wording or ""
        return self._taught.get((wording, proposal.field)) if any(map(str.isalpha, wording)) else None

    def _model_agrees(self, proposal: Proposal) -> bool:
        """With the labeller's own first choice."""
        first = proposal.method is Method.RULES and proposal.chance == self._best[proposal.field, proposal.item]
        return first and proposal.chance >= LIKELY and (proposal.field, proposal.value) in self._picked


def takes_part(value: object, total: Sum) -> bool:
    """A sum says nothing of a figure that is not in it."""
    return isinstance(value, Decimal) and any(abs(value) == abs(term.value) for term in (total.total, *total.terms))


def _label(proposal: Proposal) -> str | None:
    """Its words, if they lie by the value or head its column."""
    label, place = proposal.label, proposal.place
    if not label or not label.text.strip():
        return None
    if isinstance(proposal.value, Decimal):
        if label.page.number != place.page.number or not any(map(str.isalpha, label.text.replace(place.text, ""))):
            return None
        if abs(label.row - place.row) > _LINES_AWAY:
            one, other = label.box, place.box
            if label.row > place.row or max(one.left, other.left) - min(one.right, other.right) > _COLUMN_SLACK:
                return None
    return " ".join(label.text.split())
