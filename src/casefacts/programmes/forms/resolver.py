"""Inputs pick the forms that accept them; those bring the forms that they require."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from decimal import Decimal
from difflib import get_close_matches

from casefacts.domain.errors import InvalidInput
from casefacts.domain.money import parse_typed
from casefacts.programmes.forms.catalogue import Catalogue, catalogue_named

_YES_OR_NO = {"true": True, "yes": True, "on": True, "false": False, "no": False}


@dataclass(frozen=True, slots=True)
class NeededForm:
    id: str
    title: str
    reasons: tuple[str, ...]


def resolve_forms(
    year: int | None, state: str | None, inputs: Mapping[str, object], *, catalogue: str = "us_tax"
) -> list[str]:
    """The ids of the forms needed, each after those that it draws on.

    An input that is zero, false or None picks nothing. Raises InvalidInput for an unknown catalogue, year, state or
    input.
    """
    return [form.id for form in resolve(catalogue_named(catalogue), year, state, inputs)]


def resolve(
    catalogue: Catalogue, year: int | None, state: str | None, inputs: Mapping[str, object]
) -> list[NeededForm]:
    """The forms needed, in dependency order, each with every reason for it."""
    return resolve_fully(catalogue, year, state, inputs)[0]


def resolve_fully(
    catalogue: Catalogue, year: int | None, state: str | None, inputs: Mapping[str, object]
) -> tuple[list[NeededForm], list[NeededForm]]:
    """The forms needed, and those that were picked but can go with none of the main forms among them."""
    picked = _picked(catalogue, year, state, inputs)
    main = {form.id for form in picked if catalogue.forms[form.id].main}
    barred = [
        form for form in picked if main and (fits := catalogue.forms[form.id].goes_with) and main.isdisjoint(fits)
    ]
    return [form for form in picked if form not in barred], barred


def _picked(
    catalogue: Catalogue, year: int | None, state: str | None, inputs: Mapping[str, object]
) -> list[NeededForm]:
    _check_year(catalogue, year)
    state = _known_state(catalogue, state)
    given = [name for name, value in inputs.items() if _is_given(catalogue, name, value)]

    reasons: dict[str, list[str]] = defaultdict(list)
    for form_id, form in catalogue.forms.items():
        if form.always:
            reasons[form_id].append("Always needed")
        if state and form.state == state:
            reasons[form_id].append(f"The state is {state}")
    for name in given:
        takers = [one for one in catalogue.forms_by_input[name] if catalogue.forms[one].state in (None, state)]
        if not takers:
            raise InvalidInput(f"inputs.{name}", "only a form of another state takes this")
        for form_id in takers:
            reasons[form_id].append(catalogue.forms[form_id].accepts[name])

    # Backwards, every form is met before those that it requires, so one pass follows whole chains.
    for form_id in reversed(catalogue.order):
        if form_id in reasons:
            for required in catalogue.forms[form_id].requires:
                reasons[required].append(f"Required by {catalogue.forms[form_id].short_title}")
    return [
        NeededForm(form_id, catalogue.forms[form_id].title, tuple(reasons[form_id]))
        for form_id in catalogue.order
        if form_id in reasons
    ]


def _check_year(catalogue: Catalogue, year: int | None) -> None:
    years = catalogue.about.years
    if years and year not in years:
        raise InvalidInput("year", f"the {catalogue.name} catalogue covers {', '.join(map(str, years))}")


def _known_state(catalogue: Catalogue, state: str | None) -> str | None:
    code = (state or "").strip().upper()
    if code and code not in catalogue.states:
        covered = ", ".join(catalogue.states) or "no state"
        raise InvalidInput("state", f"the {catalogue.name} catalogue has forms for {covered}; otherwise leave it out")
    return code or None


def _is_given(catalogue: Catalogue, name: str, value: object) -> bool:
    field = f"inputs.{name}"
    if name not in catalogue.labels:
        close = get_close_matches(str(name), catalogue.labels, n=1)
        hint = f"did you mean {close[0]}?" if close else f"the inputs are {', '.join(sorted(catalogue.labels))}"
        raise InvalidInput(field, f"no form accepts this; {hint}")
    typed = "" if value is None else str(value).strip().lower()
    if not typed:
        return False
    if catalogue.about.inputs_are == "yes_or_no":
        if typed not in _YES_OR_NO:
            raise InvalidInput(field, "answer true or false")
        return _YES_OR_NO[typed]
    if isinstance(value, float | Decimal) and Decimal(value).is_finite():
        return value != 0
    try:
        return parse_typed(typed) != 0
    except ValueError as error:
        raise InvalidInput(field, str(error)) from None
