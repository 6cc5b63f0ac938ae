"""A snapshot of what each kind of record stores, which fails when one changes with no upgrader."""

import json
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from games.engine import Record

Schema = dict[str, Any]
LIMITS = ("minimum", "maximum", "minLength", "maxLength", "minItems", "maxItems", "pattern")


def snapshot(kinds: Mapping[str, type[Record]]) -> dict[str, Schema]:
    return {
        kind: {"id": shape.only_id(), "versions": shape.versions.now, "fields": _fields(shape)}
        for kind, shape in sorted(kinds.items())
    }


def unreadable_after(old: Mapping[str, Schema], new: Mapping[str, Schema]) -> Iterator[str]:
    """Each way in which what was stored as `old` could not be read as `new`."""
    for kind, was in old.items():
        now = new.get(kind)
        if now is None or now["id"] != was["id"]:
            yield f"{kind} is gone, or is no longer stored where it was."
        elif not any(version > was["versions"].get(k, 1) for k, version in now["versions"].items()):
            yield from (
                f"{kind} {change}. Add an upgrader."
                for change in _losses(was["fields"], now["fields"])
            )


def hold_to_snapshot(kinds: Mapping[str, type[Record]], path: Path) -> None:
    """A change that loses nothing rewrites the file, and fails once so that it gets committed."""
    new = snapshot(kinds)
    old = json.loads(path.read_text(encoding="utf-8")) if path.exists() else {}
    broken = list(unreadable_after(old, new))
    assert not broken, "\n".join(broken)
    if old != new:
        path.write_text(json.dumps(new, indent=1) + "\n", encoding="utf-8")
        raise AssertionError(f"{path.name} has been written, and nothing is lost. Commit it.")


def _losses(was: Mapping[str, str], now: Mapping[str, str]) -> Iterator[str]:
    for path in was.keys() | now.keys():
        old, new = (
            set(fields[path].split(" | ")) if path in fields else set() for fields in (was, now)
        )
        demands = {fact for fact in new - old if fact.startswith("must ")}
        holder = path.rpartition(".")[0]
        if lost := {fact for fact in old - new if not fact.startswith("must ")}:
            if not (lost <= {f for f in old if f.startswith('"')} and "string" in new):
                yield f"no longer takes {', '.join(sorted(lost))} at {path}"
        elif demands and (not holder or holder in was):
            yield f"now says that {path} {', '.join(sorted(demands))}"


def _fields(shape: type[Record]) -> dict[str, str]:
    schema = shape.model_json_schema()
    facts: dict[str, set[str]] = {}
    for path, fact in _facts(schema, schema.get("$defs", {}), "", ()):
        facts.setdefault(path.lstrip("."), set()).add(fact)
    return {path: " | ".join(sorted(found)) for path, found in sorted(facts.items()) if path}


def _facts(
    schema: Schema, named: Schema, path: str, within: tuple[str, ...]
) -> Iterator[tuple[str, str]]:
    if (name := schema.get("$ref", "").rpartition("/")[2]) and name not in within:
        yield from _facts(named[name], named, path, (*within, name))
    for option in schema.get("anyOf", ()):
        yield from _facts(option, named, path, within)
    values = schema.get("enum", [schema["const"]] if "const" in schema else [])
    yield from ((path, json.dumps(value)) for value in values)
    if "type" in schema and not values:
        yield path, str(schema.get("format", schema["type"]))
    yield from ((path, f"must keep {limit} {schema[limit]}") for limit in LIMITS if limit in schema)
    yield from ((f"{path}.{field}", "must be given") for field in schema.get("required", ()))
    inside = {
        **schema.get("properties", {}),
        **{str(at): one for at, one in enumerate(schema.get("prefixItems", ()))},
        "*": schema.get("items") or schema.get("additionalProperties"),
        "(keys)": schema.get("propertyNames"),
    }
    for key, inner in inside.items():
        if isinstance(inner, dict):
            yield from _facts(inner, named, f"{path}.{key}", within)
