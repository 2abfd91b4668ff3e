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
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)  # Ten times as quick, where PyYAML was built with it.


def load(path: Path, shape: type[Shape], refusal: type[CasefactsError] = Unavailable) -> Shape:
    with blaming(path.name, refusal):
        return TypeAdapter(shape).validate_python(read(path))


def read(path: Path) -> Any:
    return yaml.load(path.read_bytes(), _LOADER)


def programmes_with(path: str) -> dict[Programme, Path]:
    """Those whose folder holds this, and where."""
    places = {each: Path(__file__).parent / "programmes" / each / path for each in Programme}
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
