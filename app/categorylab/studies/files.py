"""Study files and presets."""

import tomllib
from pathlib import Path

from pydantic import ValidationError

from categorylab.errors import InputError
from categorylab.studies.definition import Definition
from categorylab.studies.mistakes import mistakes
from categorylab.validation import Json, dotted

LARGEST_FILE = 500_000
# In the order in which they are offered.
PRESETS = {
    name: Path(__file__).with_name("presets") / f"{name}.toml"
    for name in ("amoeba-structure", "amoeba-predictiveness", "sorting")
}


def about_preset(name: str) -> tuple[str, str]:
    """Its first two lines: what it is, and where it is from."""
    what, source = PRESETS[name].read_text(encoding="utf-8").splitlines()[:2]
    return what.removeprefix("# "), source.removeprefix("# ")


def load(design: str) -> Definition:
    """`design` is the name of a preset or the path of a study file."""
    path = PRESETS.get(design, Path(design))
    if not path.is_file():
        raise InputError(f"'{design}' is neither a file nor a preset ({', '.join(PRESETS)}).")
    with path.open("rb") as file:
        return parse(file.read(LARGEST_FILE + 1), path.name)


def parse(content: bytes, source: str) -> Definition:
    if len(content) > LARGEST_FILE:
        raise InputError(f"{source} is over the limit of {LARGEST_FILE // 1000} KB.")
    try:
        fields = tomllib.loads(content.decode("utf-8-sig"))
    except UnicodeDecodeError:
        raise InputError(f"{source} is not UTF-8 text. Save it again as UTF-8.") from None
    except (ValueError, RecursionError) as error:
        raise InputError(f"{source} is not valid TOML: {error}") from None
    return validate(fields, source)


def validate(fields: Json, source: str) -> Definition:
    try:
        return Definition.model_validate(fields)
    except ValidationError as error:
        found = list(mistakes(error, fields).items())[:10]
    problems = [f"{dotted(path)}: {message}" if path else message for path, message in found]
    raise InputError(f"{source}: {'; '.join(problems)}")


def to_toml(definition: Definition) -> str:
    import tomlkit

    fields = definition.model_dump(exclude_none=True)
    fields["texts"] = {
        name: tomlkit.string(text, multiline="\n" in text.strip("\n") and "\r" not in text)
        for name, text in definition.texts.items()
    }
    return tomlkit.dumps(fields)
