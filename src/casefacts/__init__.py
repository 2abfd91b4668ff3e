"""Reads a client's papers into evidenced facts, and checks them against DRO, SNAP and VA rules."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from casefacts.domain.errors import InvalidInput
    from casefacts.programmes.forms.resolver import resolve_forms
    from casefacts.programmes.va.rules.selector import recommend_form

__all__ = ["InvalidInput", "recommend_form", "resolve_forms"]

# Imported on first use, because every command imports this package.
_HOMES = {
    "InvalidInput": "casefacts.domain.errors",
    "recommend_form": "casefacts.programmes.va.rules.selector",
    "resolve_forms": "casefacts.programmes.forms.resolver",
}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module 'casefacts' has no attribute {name!r}")
    return getattr(import_module(_HOMES[name]), name)
