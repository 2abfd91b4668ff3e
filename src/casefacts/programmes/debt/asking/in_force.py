"""The DRO and bankruptcy figures in force, as the guides print them."""

import datetime
from contextlib import suppress
from pathlib import Path

from casefacts.answering.guides import Section
from casefacts.answering.outdated import Limit
from casefacts.domain.dates import uk_date
from casefacts.domain.errors import InvalidInput
from casefacts.domain.money import show
from casefacts.programmes.debt.rules.law import Parameter, changes_after, law_on

LIMITS = (
    Limit(r"vehicle|\bcars?\b", "DRO vehicle limit", ["vehicle_limit"]),
    Limit(r"surplus|spare income|disposable income", "DRO surplus income limit", ["income_limit"]),
    Limit(r"assets|property", "DRO assets limit", ["assets_limit"]),
    Limit(r"\bdebts\b|\bdebt (?!relief)|\bowe", "DRO debt limit", ["debt_limit"]),
)


def figures_on(day: datetime.date, own_packs: Path | None) -> dict[str, str]:
    figures = {}
    for name, parameter in law_on(day).parameters.items():
        figures[name] = _shown(name, parameter)
        figures[f"{name}_changes"] = "".join(_announced(name, later) for later in changes_after(day, name))
        figures[f"{name}_source"], figures[f"{name}_since"] = parameter.source, uk_date(parameter.start)
        with suppress(InvalidInput, KeyError):  # It has had no other value.
            figures[f"{name}_before"] = show(law_on(parameter.start - datetime.timedelta(days=1))[name])
    return figures


def _shown(name: str, parameter: Parameter) -> str:
    return str(parameter.value) if name.endswith(("_years", "_days")) else show(parameter.value)


def _announced(name: str, later: Parameter) -> str:
    """A sentence to follow another, so it starts with a space."""
    source = f"{later.source}, unconfirmed" if later.unconfirmed else later.source
    return f" {later.title}: this changes to {_shown(name, later)} on {uk_date(later.start)} ({source})."


def particular(question: str, section: Section, day: datetime.date, own_packs: Path | None) -> str | None:
    """None, since the limits are the same for everyone."""
    return None
