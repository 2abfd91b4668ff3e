"""Reads a client's papers into evidenced facts, and checks them against DRO, SNAP and VA rules."""

import os
from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from casefacts.domain.errors import InvalidInput
    from casefacts.programmes.forms.resolver import resolve_forms
    from casefacts.programmes.va.rules.selector import recommend_form

__all__ = ["InvalidInput", "recommend_form", "resolve_forms"]

# Libraries read these once, as they load, so they are set before anything else is imported and whatever they were.
# ONNX Runtime's own switch, `disable_telemetry_events`, comes too late to stop its uploader.
os.environ.update(
    ORT_DISABLE_TELEMETRY="1",
    HF_HUB_DISABLE_TELEMETRY="1",
    LANGCHAIN_TRACING="false",
    LANGCHAIN_TRACING_V2="false",
    LANGSMITH_TRACING="false",
    LANGSMITH_TRACING_V2="false",
)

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
