"""Keeps a list of all that callers of this release can rely on, for later releases to be held to.

Run `python -m scripts.freeze_interface NUMBER` once for each release. Never remake an existing list.
"""

import inspect
import json
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import typer
from fastapi import FastAPI
from pydantic import TypeAdapter

import casefacts
from casefacts import cli
from casefacts.domain.assessment import Assessment
from casefacts.settings import Settings
from casefacts.web import api, metrics, pages
from casefacts.web.app import create_app

INTERFACES = Path(__file__).resolve().parents[1] / "tests" / "trust" / "interfaces"
Schema = dict[str, Any]
_REQUIRED = " always"
_PROSE = {"title", "description", "summary", "examples", "operationId", "tags"}


def described() -> Schema:
    """Shapes refer to each other by name, which keeps this short. `_promises` spells them out."""
    every_page = FastAPI()
    for module in (*pages.MODULES, *api.MODULES, metrics):
        every_page.include_router(module.router)
    web = every_page.openapi()
    results = {
        kind.__name__: TypeAdapter(kind).json_schema(mode="serialization") for kind in Assessment.__subclasses__()
    }
    return {
        "names": sorted([*_commands(typer.main.get_command(cli.app), "casefacts"), *_settings(), *_exports()]),
        "web": _bare({"paths": create_app(None).openapi()["paths"] | web["paths"], "components": web["components"]}),
        "assessments": _bare(results),
    }


def broken(earlier: Schema, later: Schema) -> list[str]:
    """What has gone, and each field that an earlier caller's request must now hold."""
    then, now = _promises(earlier), _promises(later)
    gone = {line for line in then - now if not line.endswith(_REQUIRED)}
    demanded = {
        line for line in now - then if line.endswith(_REQUIRED) and f"{line.rsplit('.', 1)[0]} is object" in then
    }
    return sorted(gone | demanded)


def _promises(interface: Schema) -> set[str]:
    """A line for each route, command, flag, setting, field, value of a field and exported name."""
    found = set(interface["names"])
    for name, schema in interface["assessments"].items():
        found.update(_fields(schema, schema, name))
    for route, schemas in _routes(interface["web"]):
        found.add(route)
        for place, schema in schemas:
            found.update(_fields(schema, interface["web"], f"{route} {place}"))
    return found


def _commands(command: Any, path: str) -> Iterator[str]:
    yield path
    arguments = [each for each in command.params if each.param_type_name == "argument"]
    yield from (f"{path} argument {place}" for place in range(1, len(arguments) + 1))
    for option in (each for each in command.params if each not in arguments):
        yield from (f"{path} {flag}" for flag in (*option.opts, *option.secondary_opts))
    for name, inner in getattr(command, "commands", {}).items():
        yield from _commands(inner, f"{path} {name}")


def _settings() -> Iterator[str]:
    return (f"CASEFACTS_{name.upper()}" for name in Settings.model_fields)


def _exports() -> Iterator[str]:
    for name in casefacts.__all__:
        yield f"casefacts.{name}"
        for place, each in enumerate(inspect.signature(getattr(casefacts, name)).parameters.values(), 1):
            yield f"casefacts.{name}({each.name})" + ("" if each.kind is each.KEYWORD_ONLY else f" in place {place}")


def _routes(web: Schema) -> Iterator[tuple[str, list[tuple[str, Schema]]]]:
    for path, methods in web["paths"].items():
        for method, route in methods.items():
            asked = [each for each in route.get("parameters", ()) if each["in"] != "path"]
            query = {
                "type": "object",
                "properties": {each["name"]: each["schema"] for each in asked},
                "required": [each["name"] for each in asked if each.get("required")],
            }
            bodies = {"takes body": route.get("requestBody", {})}
            bodies |= {f"gives {code}": reply for code, reply in route["responses"].items() if code.startswith("2")}
            schemas = [
                (place, content.get("schema", {}))
                for place, body in bodies.items()
                for content in body.get("content", {}).values()
            ]
            yield f"{method.upper()} {re.sub(r'{.*?}', '{}', path)}", [("takes query", query), *schemas]


def _fields(schema: Schema, root: Schema, path: str, inside: tuple[str, ...] = ()) -> Iterator[str]:
    if (reference := schema.get("$ref")) and reference not in inside:
        target = root
        for step in reference.split("/")[1:]:
            target = target[step]
        yield from _fields(target, root, path, (*inside, reference))
    if kind := schema.get("properties", {}).get("type", {}).get("const"):
        path = f"{path}<{kind}>"
    if schema.get("type", "null") != "null":
        yield f"{path} is {schema['type']}"
    yield from (f"{path} = {value}" for value in schema.get("enum", ()))
    yield from (f"{path}.{name}{_REQUIRED}" for name in schema.get("required", ()) if " takes " in path)
    inner = [(path, each) for key in ("anyOf", "oneOf", "allOf") for each in schema.get(key, ())]
    inner += [(f"{path}[]", each) for each in (schema.get("items"), schema.get("additionalProperties"))]
    for name, each in schema.get("properties", {}).items():
        yield f"{path}.{name}"
        inner.append((f"{path}.{name}", each))
    for place, each in inner:
        if isinstance(each, dict):
            yield from _fields(each, root, place, inside)


def _bare(value: Any, *, names: bool = False) -> Any:
    """Without its prose. A field may itself be called `title` or `description`."""
    if isinstance(value, list):
        return list(map(_bare, value))
    if not isinstance(value, dict):
        return value
    kept = (key for key in value if names or key not in _PROSE)
    return {key: _bare(value[key], names=key == "properties" and not names) for key in kept}


def main(number: str) -> None:
    INTERFACES.mkdir(exist_ok=True)
    with (INTERFACES / f"{number}.json").open("x", encoding="utf-8") as file:
        json.dump(described(), file, ensure_ascii=False, separators=(",", ":"))


if __name__ == "__main__":
    main(*sys.argv[1:])
