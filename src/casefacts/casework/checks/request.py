"""What a check is asked, from the API, the command line or the checker's boxes."""

import datetime
from decimal import Decimal
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, Field

from casefacts.domain.assessment import Topic
from casefacts.domain.errors import InvalidInput
from casefacts.domain.money import LARGEST_AMOUNT, Country, parse_typed
from casefacts.programmes.registry import Interview

_PLAIN_BOXES = ("topic", "client_id", "debt", "income", "assets", "as_of")
LINE = "lines."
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

Figure = Annotated[
    Decimal,
    Field(ge=0, le=LARGEST_AMOUNT),
    BeforeValidator(lambda given: parse_typed(given) if isinstance(given, str) else given),
]


class CheckRequest(BaseModel):
    """Give figures, a `client_id`, or both: a figure beside a client overrides theirs for this check alone."""

    question: str | None = Field(
        default=None, max_length=2000, description="For the caller's own record; it decides nothing."
    )
    topic: Topic = Topic.DRO_ELIGIBILITY
    client_id: str | None = Field(default=None, max_length=200)
    debt: Figure | None = Field(default=None, description="The debt that counts toward the limit, in pounds.")
    income: Figure | None = Field(default=None, description="Monthly surplus: what is left after essential spending.")
    assets: Figure | None = Field(default=None, description="The assets that count toward the limit.")
    lines: dict[Annotated[str, Field(max_length=200)], Figure] = Field(
        default={}, max_length=500, description="What-if amounts for some of a client's lines, by id. The rest stand."
    )
    as_of: datetime.date | None = Field(default=None, description="The date whose rules apply. Today, if left out.")
    answers: Interview = Field(default_factory=Interview)
    model: str | None = Field(default=None, max_length=200, description="An installed local model, for this request.")
    include_diagram: bool = False

    @property
    def is_what_if(self) -> bool:
        """Whether it asks about anything but the client as they stand today."""
        typed = any(figure is not None for figure in (self.debt, self.income, self.assets))
        return (
            typed
            or bool(self.lines or self.answers.model_fields_set)
            or self.as_of not in (None, datetime.date.today())
        )


def typed_request(typed: dict[str, str]) -> CheckRequest:
    """From the debt checker's boxes."""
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
    request = CheckRequest.model_validate(given | {"answers": {"debt": answers}, "include_diagram": True})
    if request.topic.country is not Country.GB:
        raise InvalidInput("topic", "choose a Debt Relief Order or bankruptcy")
    return request
