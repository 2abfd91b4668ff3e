"""Fills a model from what was typed in a form or a row of cells, and says all that is wrong in plain words."""

from collections.abc import Iterable, Mapping
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from casefacts.domain.errors import InvalidFields, InvalidInput

DONT_KNOW = "unknown"

_Model = TypeVar("_Model", bound=BaseModel)
_DEEPEST = 4
_PLAIN_WORDS = {
    "missing": "this is needed",
    "string_too_short": "this is needed",
    "string_too_long": "use at most {max_length} characters",
    "greater_than": "it must be more than {gt}",
    "greater_than_equal": "it must be at least {ge}",
    "less_than": "it must be less than {lt}",
    "less_than_equal": "it can be at most {le}",
    "decimal_max_places": "use at most {decimal_places} decimal places",
    "decimal_parsing": "enter a number, in figures only",
    "finite_number": "enter a number, in figures only",
    "float_parsing": "enter a number, in figures only",
    "bool_parsing": "answer yes or no",
    "enum": "choose one of {expected}",
    "too_long": "give at most {max_length}",
    "int_from_float": "enter a whole number",
    "int_parsing_size": "enter a smaller number",
    "int_parsing": "enter a whole number",
    "date_from_datetime_parsing": "enter a date such as 2026-11-30",
}


def field_problems(found: Iterable[Mapping[str, Any]]) -> dict[str, str]:
    """Pydantic's errors by dotted field name, without the input that caused them."""
    problems: dict[str, str] = {}
    # Where a field takes a fixed word or a value, the fault in the value is the one that helps.
    for error in sorted(found, key=lambda each: each["type"] == "literal_error"):
        path = [str(step).encode(errors="replace").decode() for step in error["loc"]]
        if path[:1] in (["body"], ["query"], ["path"]):
            path = [] if error["type"] == "json_invalid" else path[1:]
        context = error.get("ctx", {})
        if isinstance(named := context.get("error"), InvalidInput):
            # A check across several fields says which of them is at fault.
            problems.setdefault(".".join([*path, named.field]), named.problem)
            continue
        plain = _PLAIN_WORDS.get(error["type"], "").format_map(context)
        problems.setdefault(".".join(path) or "body", plain or error["msg"].removeprefix("Value error, "))
    return problems


def fill(shape: type[_Model], cells: Mapping[str, str], *, may_not_know: bool = False) -> _Model:
    """A name such as `people.0.age` reaches into lists and models. A blank is no answer, never a zero.

    With `may_not_know`, the word `DONT_KNOW` is an answer of null. Raises `InvalidFields`, under the cells' names.
    """
    tree: dict[str, Any] = {}
    for name, text in cells.items():
        *path, leaf = steps = name.split(".", _DEEPEST)
        if steps[0] in shape.model_fields and text.strip():
            branch = tree
            for step in path:
                if not isinstance(branch.get(step), dict):
                    branch[step] = {}
                branch = branch[step]
            branch[leaf] = None if may_not_know and text.strip().lower() == DONT_KNOW else text.strip()
    try:
        return shape.model_validate({name: _with_lists(value) for name, value in tree.items()})
    except ValidationError as error:
        names = {field.alias: name for name, field in shape.model_fields.items()}
        # A step in brackets names a branch of a union, and no field.
        found = ({**e, "loc": [names.get(str(s), s) for s in e["loc"] if "[" not in str(s)]} for e in error.errors())
        raise InvalidFields(field_problems(found)) from error


def _with_lists(value: Any) -> Any:
    if not isinstance(value, dict):
        return value
    if value.keys() == {str(n) for n in range(len(value))}:
        return [_with_lists(value[str(n)]) for n in range(len(value))]
    return {name: _with_lists(inner) for name, inner in value.items()}


def as_cells(value: Any, name: str = "") -> dict[str, str]:
    """The reverse of `fill`, for a model dumped as JSON."""
    if isinstance(value, list) and not any(isinstance(each, dict) for each in value):
        return {name: " ".join(map(str, value))}
    if isinstance(value, dict | list):
        parts = value.items() if isinstance(value, dict) else enumerate(value)
        return {k: v for key, inner in parts for k, v in as_cells(inner, f"{name}.{key}".lstrip(".")).items()}
    if isinstance(value, float):
        return {name: f"{value:.2f}".removesuffix(".00")}
    return {name: DONT_KNOW if value is None else str(value).lower() if isinstance(value, bool) else str(value)}
