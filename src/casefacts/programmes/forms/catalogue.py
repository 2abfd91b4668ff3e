"""A catalogue is a folder: `_catalogue.yaml` describes it, and every other file is one form."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cache, cached_property
from graphlib import CycleError, TopologicalSorter
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict

from casefacts import datafiles
from casefacts.domain.errors import CasefactsError, InvalidInput

CATALOGUES = Path(__file__).with_name("catalogues")
_ABOUT = "_catalogue.yaml"


class BrokenCatalogue(CasefactsError):
    """A form file is malformed, names a form that does not exist, or closes a cycle."""


class Form(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    title: str
    accepts: dict[str, str] = {}
    """The inputs that pick this form, each with its label."""
    always: bool = False
    main: bool = False
    """A claim or a review, which other forms accompany."""
    state: str | None = None
    """Living in this state picks the form, and its inputs pick it nowhere else."""
    requires: tuple[str, ...] = ()
    """Always brought in with this form, and listed before it."""
    draws_on: tuple[str, ...] = ()
    """Listed before this form if something else picks them."""
    goes_with: tuple[str, ...] = ()
    """The only main forms that this one may accompany. Empty if it may go with any."""

    @property
    def short_title(self) -> str:
        return self.title.partition(",")[0]


class About(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    title: str
    note: str
    inputs_are: Literal["amounts", "yes_or_no"]
    years: tuple[int, ...] = ()
    """Empty where the forms do not change by year."""


@dataclass(frozen=True)
class Catalogue:
    name: str
    about: About
    forms: dict[str, Form]

    @cached_property
    def forms_by_input(self) -> dict[str, list[str]]:
        index = defaultdict(list)
        for form_id, form in self.forms.items():
            for name in form.accepts:
                index[name].append(form_id)
        return dict(index)

    @cached_property
    def labels(self) -> dict[str, str]:
        return {name: label for form in self.forms.values() for name, label in form.accepts.items()}

    @cached_property
    def states(self) -> list[str]:
        return sorted({form.state for form in self.forms.values() if form.state})

    @cached_property
    def order(self) -> list[str]:
        """Every form, each after those that it requires or draws on."""
        links = {form_id: form.requires + form.draws_on for form_id, form in self.forms.items()}
        return list(TopologicalSorter(links).static_order())


def catalogue_names() -> list[str]:
    return sorted(path.parent.name for path in CATALOGUES.glob(f"*/{_ABOUT}"))


@cache
def catalogue_named(name: str) -> Catalogue:
    if name not in catalogue_names():
        raise InvalidInput("catalogue", f"choose one of {', '.join(catalogue_names())}")
    return load(CATALOGUES / name)


def load(folder: Path) -> Catalogue:
    """Reads a catalogue and checks its links, so that a bad file fails here and not in someone's result."""
    forms = {
        path.stem: datafiles.load(path, Form, BrokenCatalogue)
        for path in sorted(folder.glob("*.yaml"))
        if path.name != _ABOUT
    }
    for form_id, form in forms.items():
        if missing := sorted({*form.requires, *form.draws_on, *form.goes_with} - forms.keys()):
            raise BrokenCatalogue(f"{form_id} names {', '.join(missing)}, for which there is no form file")
    catalogue = Catalogue(folder.name, datafiles.load(folder / _ABOUT, About, BrokenCatalogue), forms)
    try:
        _ = catalogue.order
    except CycleError as cycle:
        raise BrokenCatalogue(f"These forms depend on each other in a cycle: {' -> '.join(cycle.args[1])}") from None
    return catalogue
