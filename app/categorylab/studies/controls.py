"""A definition's fields as a person meets them: in the form, and in a message about a mistake."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any

from categorylab.studies.definition import Definition
from categorylab.validation import Json

_BOUNDS = {
    "minimum": "at least",
    "exclusiveMinimum": "above",
    "maximum": "at most",
    "exclusiveMaximum": "below",
}


@dataclass(frozen=True)
class Control:
    # A JSON Schema type, or: choice, constant, colour, table (of values by any name), or money
    # (cents or pence, which the form shows as 2.40).
    kind: str
    title: str
    help: str
    # Completes "use …".
    allowed: str
    default: Any = None
    optional: bool = False
    fields: Mapping[str, "Control"] = field(default_factory=dict)
    item: "Control | None" = None
    fewest: int = 0
    most: int | None = None
    # The rest, like `kind` and `allowed`, can be set with `validation.hints`.
    choices: Mapping[Any, str] = field(default_factory=dict)
    # In place of `allowed`, where the form and the study file differ.
    allowed_in_form: str = ""
    # Whether it stays open once the design is frozen.
    editable: bool = False
    unit: str = ""
    wide: bool = False
    # The section of the form, for a top-level field; a heading to put above it; a row's noun.
    section: str = "Title and language"
    heading: str = ""
    row: str = "row"
    # A sibling's name, and the value of it with which this field applies.
    shown_if: tuple[str, str] | None = None

    def child(self, key: str | int) -> "Control | None":
        return self.item or self.fields.get(str(key))


@lru_cache(maxsize=8)
def controls_for(task_type: str) -> Control:
    """Of the whole definition. With an unknown type of task, `task` has no fields."""
    schema = Definition.model_json_schema()
    task = schema["properties"]["task"]
    chosen = task["discriminator"]["mapping"].get(task_type)
    schema["properties"]["task"] = {"title": task["title"]} | (
        {"$ref": chosen} if chosen else {"type": "object"}
    )
    return _control("", schema, schema["$defs"])


def _control(name: str, schema: Json, known: Json) -> Control:
    if "anyOf" in schema:
        (present,) = (option for option in schema["anyOf"] if option.get("type") != "null")
        outer = {key: schema[key] for key in schema if key != "anyOf"}
        return replace(_control(name, present | outer, known), optional=True)
    if "$ref" in schema:
        # A class's name and docstring are for programmers.
        target = known[schema["$ref"].rpartition("/")[2]] | {"title": "", "description": ""}
        schema = target | schema
    inner = schema.get("items") or schema.get("additionalProperties")
    item = _control(name, inner, known) if isinstance(inner, dict) else None
    if item and item.kind == "boolean":
        # A factor that is on, off, or both.
        item = replace(item, kind="choice", choices={True: "Yes", False: "No"})
    kind = "constant" if "const" in schema else "choice" if "enum" in schema else schema["type"]
    plain = name.replace("_", " ")
    control = Control(
        kind="table" if kind == "object" and item else kind,
        title=plain.capitalize()
        if schema.get("title", "") in ("", plain.title())
        else schema["title"],
        help=schema.get("description", ""),
        allowed=_allowed(kind, schema, item),
        default=schema.get("const", schema.get("default")),
        fields={
            key: _control(key, each, known) for key, each in schema.get("properties", {}).items()
        },
        item=item,
        fewest=schema.get("minItems", 0),
        most=schema.get("maxItems"),
        choices=item.choices if item else {value: str(value) for value in schema.get("enum", [])},
    )
    return replace(control, **schema.get("hints", {}))


def _allowed(kind: str, schema: Json, item: Control | None) -> str:
    match kind:
        case "choice" | "constant":
            *others, last = map(repr, schema.get("enum") or [schema["const"]])
            return f"{', '.join(others)} or {last}" if others else last
        case "integer" | "number":
            noun = "a whole number" if kind == "integer" else "a number"
            given = {key: f"{schema[key]:,.10g}" for key in _BOUNDS if key in schema}
            if given.keys() == {"minimum", "maximum"}:
                return f"{noun} from {given['minimum']} to {given['maximum']}"
            limits = " and ".join(f"{_BOUNDS[key]} {value}" for key, value in given.items())
            return f"{noun} that is {limits}" if limits else noun
        case "string":
            return f"text of {_span(schema.get('minLength'), schema.get('maxLength'))} characters"
        case "array":
            each = f", each {item.allowed}" if item and not item.fields else ""
            return f"a list of {_span(schema.get('minItems'), schema.get('maxItems'))}{each}"
    return "true or false" if kind == "boolean" else "a table"


def _span(fewest: int | None, most: int | None) -> str:
    if most is None:
        return f"{fewest or 0} or more"
    if fewest == most:
        return str(most)
    return f"{fewest} to {most:,}" if fewest else f"up to {most:,}"
