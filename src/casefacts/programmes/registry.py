"""The programmes that `Topic` lists. Each folder's `topic.py` has `Answers` and `assess(enquiry, answers)`.

All else is optional, and is found by its name with `module_of`.
"""

from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, Any, Self

from pydantic import BaseModel, ConfigDict, Field, create_model

from casefacts.datafiles import programmes_with
from casefacts.domain.assessment import PROGRAMMES, Assessment
from casefacts.programmes.enquiry import Enquiry

if TYPE_CHECKING:
    from casefacts.programmes.debt import topic as debt
    from casefacts.programmes.snap import topic as snap
    from casefacts.programmes.va import topic as va


@cache
def module_of(programme: str, name: str) -> Any:
    """Such as `asking.stated`, or None if the programme has no such file."""
    if programme in programmes_with(f"{name.replace('.', '/')}.py"):
        return import_module(f"casefacts.programmes.{programme}.{name}")
    return None


_TOPICS = {name: import_module(f"casefacts.programmes.{name}.topic") for name in PROGRAMMES}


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
        **{name: (each.Answers, Field(default_factory=each.Answers)) for name, each in _TOPICS.items()},
    )


def assess(enquiry: Enquiry, interview: Interview) -> Assessment:
    name = enquiry.topic.programme
    result: Assessment = _TOPICS[name].assess(enquiry, getattr(interview, name))
    return result
