"""Study files and presets."""

import inspect
import tomllib
from pathlib import Path

from pydantic import ValidationError

from categorylab.errors import InputError
from categorylab.studies.definition import Definition
from categorylab.studies.mistakes import mistakes
from categorylab.tasks.registry import TASKS
from categorylab.validation import Json, dotted

LARGEST_FILE = 500_000


def _find_presets() -> dict[str, Path | None]:
    """The files of `presets/`. A task that has none, and needs no settings, is its own preset."""
    paths = sorted(Path(__file__).with_name("presets").glob("*.toml"), key=lambda p: _about(p)[1])
    types = {path: tomllib.loads(path.read_text("utf-8"))["task"]["type"] for path in paths}
    presets: dict[str, Path | None] = {}
    for name, task in TASKS.items():
        own = {path.stem: path for path in paths if types[path] == name}
        required = [key for key, field in task.model_fields.items() if field.is_required()]
        presets |= own if own or set(required) - {"type"} else {name: None}
    return presets


def _about(path: Path) -> tuple[str, str]:
    what, source = path.read_text("utf-8").splitlines()[:2]
    return what.removeprefix("# "), source.removeprefix("# ")


# In the order in which they are offered: by task, and then by where they are from.
PRESETS = _find_presets()


def about_preset(name: str) -> tuple[str, str]:
    """What it is, and where it is from: a file's first two lines, or a task's docstring."""
    if path := PRESETS[name]:
        return _about(path)
    what, _, source = inspect.cleandoc(TASKS[name].__doc__ or name).partition("\n")
    return what.removesuffix("."), source.strip()


def load(design: str) -> Definition:
    """`design` is the name of a preset or the path of a study file."""
    path = PRESETS.get(design, Path(design))
    if path is None:
        return validate({"task": {"type": design}}, design)
    if not path.is_file():
        raise InputError(f"'{design}' is neither a file nor a preset ({', '.join(PRESETS)}).")
    with path.open("rb") as file:
        return parse(file.read(LARGEST_FILE + 1), path.name)


def parse(content: bytes, source: str, context: str | None = None) -> Definition:
    if len(content) > LARGEST_FILE:
        raise InputError(f"{source} is over the limit of {LARGEST_FILE // 1000} KB.")
    try:
        fields = tomllib.loads(content.decode("utf-8-sig"))
    except UnicodeDecodeError:
        raise InputError(f"{source} is not UTF-8 text. Save it again as UTF-8.") from None
    except (ValueError, RecursionError) as error:
        raise InputError(f"{source} is not valid TOML: {error}") from None
    return validate(fields, source, context)


def validate(fields: Json, source: str, context: str | None = None) -> Definition:
    try:
        return Definition.model_validate(fields, context=context)
    except ValidationError as error:
        found = list(mistakes(error, fields).items())[:10]
    problems = [f"{dotted(path)}: {message}" if path else message for path, message in found]
    gap = "\n  " if len(problems) > 1 else " "
    raise InputError(f"{source}:{gap}" + f";{gap}".join(problems))


def to_toml(definition: Definition) -> str:
    import tomlkit

    fields = definition.model_dump(exclude_none=True)
    fields["texts"] = {
        name: tomlkit.string(text, multiline="\n" in text.strip("\n") and "\r" not in text)
        for name, text in definition.texts.items()
    }
    return tomlkit.dumps(fields)
