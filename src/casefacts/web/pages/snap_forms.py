"""What the SNAP pages' forms offer, and how what was typed into them is read."""

from collections.abc import Mapping
from typing import Annotated, Any

from fastapi import Depends

from casefacts.casework.services import Services
from casefacts.programmes.snap.rules.comparison import DEDUCTIONS
from casefacts.programmes.snap.rules.interview import Answers
from casefacts.programmes.snap.rules.policy import state_packs
from casefacts.programmes.snap.rules.summary import from_text
from casefacts.programmes.snap.rules.worksheet import HOW_OFTEN, NOT_COMPUTED, TIERS, outcome_of
from casefacts.web.forms import DONT_KNOW, Posted
from casefacts.web.rendering import templates


def _typed(posted: Posted) -> dict[str, str]:
    return {name: value for name, value in posted.items() if isinstance(value, str)}


Typed = Annotated[dict[str, str], Depends(_typed)]

templates.globals.update(snap_outcome=outcome_of, snap_not_computed=NOT_COMPUTED)


def choices(services: Services) -> dict[str, Any]:
    packs = state_packs(services.settings.snap_packs)
    regions = {pack.name: pack.utility_allowances[-1].regions for pack in packs.values()}
    return {
        "states": [(pack_id.removeprefix("snap-").upper(), pack.name) for pack_id, pack in packs.items()],
        "regions": [(r, f"{state}: {_words(r)}") for state, found in regions.items() if len(found) > 1 for r in found],
        "areas": [(area, _words(area)) for pack in packs.values() if len(pack.areas) > 1 for area in pack.areas],
        "tiers": list(TIERS.items()),
        "frequencies": [(frequency, words.capitalize()) for frequency, words in HOW_OFTEN.items()],
        "deductions": [(name, rule.title) for name, rule in DEDUCTIONS.items()],
        "questions": {name: field.title for name, field in Answers.model_fields.items()},
    }


def _words(name: str) -> str:
    return name.replace("_", " ").title().replace(" Of ", " of ")


def read_answers(typed: Mapping[str, str]) -> Answers:
    unknown = {name: None for name in Answers.model_fields if typed.get(name, "").strip().lower() == DONT_KNOW}
    known = from_text(Answers, {name: text for name, text in typed.items() if name not in unknown})
    return known.model_copy(update=unknown)


def as_typed(answers: Answers) -> dict[str, str]:
    typed = {
        name: DONT_KNOW if value is None else str(value).lower()
        for name, value in answers.model_dump(exclude_unset=True).items()
    }
    return typed | ({"state": typed["state"].removeprefix("snap-").upper()} if answers.state else {})
