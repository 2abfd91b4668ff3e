"""Finds what is installed and reachable, and says how to fix what is not."""

import importlib
import shutil
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from importlib.metadata import version

from casefacts.casework.services import Services, open_services
from casefacts.casework.upkeep.repair import awaiting_index, damaged_files, lost_indexes
from casefacts.domain.errors import CasefactsError
from casefacts.llm import Model, ModelFailed, ModelRefused
from casefacts.search.embedder import Embedder
from casefacts.settings import Settings

_LIBRARIES = {
    "PDF reading": "pypdfium2",
    "OCR": "rapidocr",
    "OCR runtime": "onnxruntime",
    "Vector store": "chromadb",
    "Background jobs": "dbos",
}


@dataclass(frozen=True)
class Finding:
    subject: str
    state: str
    fix: str | None = None
    """None when all is well."""
    essential: bool = True


def examine(settings: Settings) -> Iterator[Finding]:
    yield Finding("Python", sys.version.split()[0])
    yield from (_library(subject, name) for subject, name in _LIBRARIES.items())
    yield from _stored(settings)
    yield _embedder(settings)
    yield _model(Model.chosen_by(settings))


def _library(subject: str, name: str) -> Finding:
    try:
        importlib.import_module(name)
    except ImportError as error:
        return Finding(subject, f"{name} does not load: {error}", f"Run `pip install --force-reinstall {name}`.")
    return Finding(subject, f"{name} {version(name)}")


def _stored(settings: Settings) -> Iterator[Finding]:
    try:
        with open_services(settings) as services:
            free = shutil.disk_usage(settings.data).free // 2**20
            yield Finding(
                "Data folder", f"{settings.data}, {free:,} MB free", "Free some space." if free < 200 else None
            )
            yield _index(services)
            damaged = list(damaged_files(services))
    except (CasefactsError, OSError) as error:
        yield Finding("Storage", str(error), "Check --data, and the addresses set in CASEFACTS_* variables.")
    else:
        fix = "Restore a backup, or remove those documents and add them again."
        yield Finding("Stored files", "; ".join(damaged) or "all match their hashes", fix if damaged else None)


def _index(services: Services) -> Finding:
    services.index.nearest("doctor", "", 1)  # Reaches a Chroma server, even if nothing is stored.
    fix = "A running server does this by itself, and searches by keywords meanwhile. Or run `casefacts reindex`."
    if lost := lost_indexes(services):
        return Finding("Search index", f"lost or damaged, and must be rebuilt. Collections affected: {lost}", fix)
    if waiting := awaiting_index(services):
        return Finding("Search index", f"incomplete. Files still to be indexed: {waiting}", fix, essential=False)
    return Finding("Search index", "holds every file that has been read")


def _embedder(settings: Settings) -> Finding:
    try:
        Embedder(settings.embedding_model).embed(["test"])
    except CasefactsError as error:
        fix = "Connect to the internet once, or set CASEFACTS_EMBEDDING_MODEL to a folder that holds the model."
        return Finding("Embedding model", str(error), fix)
    return Finding("Embedding model", settings.embedding_model)


def _model(model: Model) -> Finding:
    if model.is_off:
        return Finding("Language model", "turned off, so the layout rules work alone")
    try:
        model.check()
    except ModelRefused as refusal:
        fix = "Install a local model with `ollama pull NAME`, and name it in CASEFACTS_MODEL."
        return Finding("Language model", str(refusal), fix, essential=False)
    except ModelFailed as failure:
        fix = f"Install Ollama, start it and run `ollama pull {model.name}`. Until then the layout rules work alone."
        return Finding("Language model", str(failure), fix, essential=False)
    return Finding("Language model", f"{model.name} at {model.url}")
