"""Finds each programme's pages and routes in the folder of its name here, if it has one.

Its `api.py` is its API, and any other module with a `router` serves pages. Its `__init__.py` may give `TABS` on a
client's pages, entries for the `MENU`, and the `CHECKER` that takes the figures in a question.
"""

from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules
from types import ModuleType

from casefacts.domain.assessment import PROGRAMMES, Topic

PACKAGES = {
    name: import_module(f"casefacts.web.{name}") for name in PROGRAMMES if Path(__file__).with_name(name).is_dir()
}
PLAIN = [topic for topic in Topic if not hasattr(PACKAGES.get(topic.programme), "TABS")]
"""With no tab of its own design, each has the one in `pages/plain_check.py`."""


def with_routes(*, api: bool) -> list[ModuleType]:
    modules = (
        import_module(f"{package.__name__}.{found.name}")
        for package in PACKAGES.values()
        for found in iter_modules(package.__path__)
        if (found.name == "api") is api
    )
    return [module for module in modules if hasattr(module, "router")]
