"""Between a definition's values and what is typed into the form.

Whatever cannot be read is passed on as it is, for the definition to refuse in its own words.
"""

import re
from typing import Any

from categorylab.studies.amounts import major_units, minor_units
from categorylab.studies.controls import Control

_WHOLE = re.compile(r"-?(\d{1,18}|\d{1,3}(,\d{3}){1,5})")
# A comma can be the decimal mark, except where it could as well stand for thousands.
_DECIMAL = re.compile(r"(?!-?[1-9]\d{0,2},\d{3}$)-?(\d{1,18}[.,]?|\d{0,18}[.,]\d+)(e-\d{1,3})?")


def is_numeric(control: Control) -> bool:
    return control.kind in ("integer", "number")


def shown(control: Control, value: Any) -> Any:
    """What the form holds, and sends back if nobody touches it."""
    item = control.item
    if control.kind == "object":
        return {name: shown(each, value[name]) for name, each in _asked(control).items()}
    if control.kind == "table":
        return {name: re.sub(r"\r\n?", "\n", text) for name, text in value.items()}
    if control.kind == "boolean":
        return value
    if value is None:
        return ""
    if control.kind == "money":
        return str(major_units(value))
    if item is None:
        text = re.sub(r"[\r\n]+", " ", str(value))
        text = text.removesuffix(".0") if control.kind == "number" else text
        return text.lower() if control.kind == "colour" else text
    entries = [shown(item, each) for each in value]
    if item.kind == "choice":
        return [choice for choice in map(str, control.choices) if choice in entries]
    return entries if item.fields else (", " if is_numeric(item) else "\n").join(entries)


def read(control: Control, typed: Any) -> Any:
    if isinstance(typed, dict) and control.kind == "object":
        return {
            name: read(each, typed[name])
            for name, each in _asked(control).items()
            if name in typed
            and (not each.shown_if or typed.get(each.shown_if[0]) == each.shown_if[1])
        }
    if control.kind == "array" and control.item:
        entries = _entries(control.item, typed) if isinstance(typed, str) else typed
        return (
            [read(control.item, each) for each in entries] if isinstance(entries, list) else typed
        )
    if not isinstance(typed, str):
        return typed
    typed = typed.strip()
    if control.optional and not typed:
        return None
    if control.kind == "money" and (amount := minor_units(typed or "0")) is not None:
        return amount
    if control.kind == "integer" and _WHOLE.fullmatch(typed):
        return int(typed.replace(",", ""))
    if control.kind == "number" and _DECIMAL.fullmatch(typed):
        return float(typed.replace(",", "."))
    return next((choice for choice in control.choices if str(choice) == typed), typed)


def _asked(control: Control) -> dict[str, Control]:
    return {name: each for name, each in control.fields.items() if each.kind != "constant"}


def _entries(item: Control, typed: str) -> list[str]:
    if not is_numeric(item):
        return [line for line in typed.splitlines() if line.strip()]
    # In "0,9 0,5" the commas are decimal marks.
    commas_separate = item.kind == "integer" or "." in typed
    return [
        each for each in re.split(r"[\s;,]" if commas_separate else r",?[\s;]|,$", typed) if each
    ]
