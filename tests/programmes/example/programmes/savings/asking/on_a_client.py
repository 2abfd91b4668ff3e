"""Questions on a client that only this programme can answer."""

from casefacts.answering.from_case.telling import Told, told
from casefacts.domain.assessment import Assessment


def own_answer(result: Assessment, question: str) -> Told | None:
    if "which rule" not in question.casefold():
        return None
    return told("the rule", [f"{each.citation} applies." for each in result.criteria])
