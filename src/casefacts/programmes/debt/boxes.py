"""The debt checker's boxes, which an adviser types into and a question can fill."""

from typing import Any

from casefacts.domain.errors import InvalidInput
from casefacts.programmes.enquiry import LINE

_PLAIN_BOXES = ("topic", "client_id", "debt", "income", "assets", "as_of")
# The boxes that become a line of the interview: the list that each joins, and its key there.
LINE_BOXES = {"pay": ("income", "amount"), "spending": ("spending", "amount"), "vehicle": ("vehicles", "value")}
_ANSWER_BOXES = (
    "lives_in",
    "owns_home",
    "previous_dro",
    "previous_dro_date",
    "current_insolvency",
    "undervalue",
    "preference",
)
_VEHICLE_USES = {"adapted": {"adapted": True}, "not_owned": {"owned": False}, "work_only": {"work_only": True}}


def request_from(typed: dict[str, str]) -> dict[str, Any]:
    """As the JSON of a check."""
    if "income" in typed and {"pay", "spending"} & typed.keys():
        raise InvalidInput("income", "enter spare income, or pay and spending, but not both")
    given: dict[str, Any] = {name: typed[name] for name in _PLAIN_BOXES if name in typed}
    given["lines"] = {name.removeprefix(LINE): typed[name] for name in typed if name.startswith(LINE)}
    answers: dict[str, Any] = {name: typed[name] for name in _ANSWER_BOXES if name in typed}
    answers |= {listed: [{key: typed[box]}] for box, (listed, key) in LINE_BOXES.items() if box in typed}
    if "current_insolvency" in answers:
        answers["current_insolvency"] = [answers["current_insolvency"]]
    for vehicle in answers.get("vehicles", ()):
        vehicle |= _VEHICLE_USES.get(typed.get("vehicle_use", ""), {})
    return given | {"answers": {"debt": answers}, "include_diagram": True}
