"""The programmes that `Topic` lists. Each folder's `topic.py` has `Answers` and `assess(enquiry, answers)`."""

from importlib import import_module
from typing import TYPE_CHECKING, Self

from pydantic import BaseModel, ConfigDict, Field, create_model

from casefacts.domain.assessment import Assessment, Topic
from casefacts.programmes.enquiry import Enquiry

if TYPE_CHECKING:
    from casefacts.programmes.debt import topic as debt
    from casefacts.programmes.snap import topic as snap
    from casefacts.programmes.va import topic as va

_PROGRAMMES = {topic.programme: import_module(f"casefacts.programmes.{topic.programme}.topic") for topic in Topic}


class _Answers(BaseModel):
    model_config = ConfigDict(extra="forbid")

    def updated_by(self, newer: Self) -> Self:
        """Question by question, the newer answer where there is one."""
        old, new = self.model_dump(exclude_unset=True), newer.model_dump(exclude_unset=True)
        return self.model_validate({name: old.get(name, {}) | new.get(name, {}) for name in old | new})


if TYPE_CHECKING:

    class Interview(_Answers):
        """For the type checker, the programmes whose answers other code reads by name."""

        debt: debt.Answers = Field(default_factory=debt.Answers)
        snap: snap.Answers = Field(default_factory=snap.Answers)
        va: va.Answers = Field(default_factory=va.Answers)

else:
    Interview = create_model(
        "Interview",
        __base__=_Answers,
        __doc__="""Answers and household details, by programme. One left out is unasked; null means "don't know".""",
        **{name: (each.Answers, Field(default_factory=each.Answers)) for name, each in _PROGRAMMES.items()},
    )


def assess(enquiry: Enquiry, interview: Interview) -> Assessment:
    name = enquiry.topic.programme
    result: Assessment = _PROGRAMMES[name].assess(enquiry, getattr(interview, name))
    return result
