"""Reads the YAML files that hold law, forms and vocabulary. A mistake in one is reported with its file and place."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import TypeAdapter, ValidationError

from casefacts.domain.errors import CasefactsError, Unavailable
from casefacts.domain.manuals import Programme

Shape = TypeVar("Shape")
_PACKAGE = Path(__file__).parent
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)  # Ten times as quick, where PyYAML was built with it.


def load(
    path: Path, shape: type[Shape], refusal: type[CasefactsError] = Unavailable, defaults: dict[str, Any] | None = None
) -> Shape:
    """`defaults` are for the keys that the file leaves out."""
    content = read(path, refusal)
    if defaults and isinstance(content, dict | None):
        content = defaults | (content or {})
    with blaming(named(path), refusal):
        return TypeAdapter(shape).validate_python(content)


def read(path: Path, refusal: type[CasefactsError] = Unavailable) -> Any:
    with blaming(named(path), refusal):
        return yaml.load(path.read_bytes(), _LOADER)


def named(path: Path) -> str:
    """With its folders in the package, or else its own folder, since many files share a name."""
    return path.relative_to(_PACKAGE if path.is_relative_to(_PACKAGE) else path.parent.parent).as_posix()


def programmes_with(path: str) -> dict[Programme, Path]:
    """Those whose folder holds this, and where."""
    places = {each: _PACKAGE / "programmes" / each / path for each in Programme}
    return {each: place for each, place in places.items() if place.exists()}


@contextmanager
def blaming(name: str, refusal: type[CasefactsError] = Unavailable) -> Iterator[None]:
    try:
        yield
    except ValidationError as error:
        first = error.errors()[0]
        raise refusal(f"{name} cannot be used: {'.'.join(map(str, first['loc']))}: {first['msg']}") from error
    except (yaml.YAMLError, ValueError) as error:
        raise refusal(f"{name} cannot be used: {error}") from error
