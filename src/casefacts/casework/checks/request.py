"""What a check is asked, from the API, the command line or a page."""

import datetime
from decimal import Decimal
from typing import Annotated

from pydantic import BaseModel, BeforeValidator, Field

from casefacts.domain.assessment import Topic
from casefacts.domain.money import LARGEST_AMOUNT, parse_typed
from casefacts.programmes.registry import Interview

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
