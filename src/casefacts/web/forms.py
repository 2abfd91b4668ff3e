"""What pages' forms share."""

import re
from collections.abc import AsyncIterator
from typing import Annotated

from fastapi import Depends, Form, Request
from pydantic import ValidationError
from starlette.datastructures import FormData

from casefacts.domain.entry import field_problems
from casefacts.domain.errors import InvalidInput

_OWN_PAGE = re.compile(r"/(?![/\\])[!-~]*")


async def _posted(request: Request) -> AsyncIterator[FormData]:
    async with request.form() as posted:
        yield posted


Posted = Annotated[FormData, Depends(_posted)]


def _typed(posted: Posted) -> dict[str, str]:
    return {name: value for name, value in posted.items() if isinstance(value, str)}


Typed = Annotated[dict[str, str], Depends(_typed)]
"""Each box's text. `domain.entry.fill` makes a model of it, or raises all of its problems at once."""
Text = Annotated[str, Form()]
Seen = Annotated[int | None, Form()]
"""The revision that the form was drawn from."""


def problems(error: ValidationError | InvalidInput) -> dict[str, str]:
    """What is wrong, by field, for the error summary."""
    return error.problems if isinstance(error, InvalidInput) else field_problems(error.errors())


def changed(posted: FormData) -> dict[str, str]:
    """The boxes that differ from their `was.` field, so that saving a form leaves a colleague's changes alone."""
    boxes = {name: str(text) for name, text in posted.items() if not name.startswith("was.")}
    return {name: text for name, text in boxes.items() if text != posted.get(f"was.{name}")}


def own_page(address: str, otherwise: str = "/") -> str:
    """Where a form says to go next, so long as that is on this site."""
    return address if _OWN_PAGE.fullmatch(address) else otherwise
