"""An export as one zip, laid out as a Psych-DS data set."""

import io
import json
import re
import zipfile
from collections import defaultdict
from collections.abc import Iterable, Iterator

from jinja2 import Template

from categorylab import __version__
from categorylab.datasets import public
from categorylab.datasets.export import Export
from categorylab.datasets.shared_columns import CODEBOOK, DESIGN
from categorylab.resources import TEMPLATES

# Beyond this many trials a file might pass 2 GB, which needs a form of zip that some tools lack.
_MOST_TRIALS_IN_PLAIN_ZIP = 50_000
_PSYCH_DS_NAME = re.compile(r"description-([a-z]+)_data$")


def plain_stem(stem: str) -> str:
    """`trials` for the name that trials.csv has in a zip. Other names stay as they are."""
    return found[1] if (found := _PSYCH_DS_NAME.search(stem)) else stem


def _path(export: Export, name: str) -> str:
    study = re.sub("[^a-z0-9]", "", export.study.name)
    return f"data/study-{study}_description-{name.removesuffix('.csv')}_data.csv"


def _description(export: Export) -> bytes:
    meanings = defaultdict[str, dict[str, list[str]]](lambda: defaultdict(list))
    for file, columns in export.tables.items():
        for column in columns:
            meanings[column.name][column.description].append(file.removesuffix(".csv"))
    variables = [
        {
            "@type": "PropertyValue",
            "name": name,
            "description": " ".join(
                f"In {', '.join(files)}: {text}" if len(texts) > 1 else text
                for text, files in texts.items()
            ),
        }
        for name, texts in meanings.items()
    ]
    fields = {
        "@context": "https://schema.org/",
        "@type": "Dataset",
        "name": export.study.definition.title,
        "description": f"The {export.kind} participants of the category-learning study "
        f"{export.study.name}, exported by categorylab {__version__}.",
        "variableMeasured": variables,
    }
    return json.dumps(fields, indent=2, ensure_ascii=False).encode()


def _readme(export: Export) -> bytes:
    source = (TEMPLATES / "export/README.md").read_text(encoding="utf-8")
    template = Template(source, trim_blocks=True, keep_trailing_newline=True)
    paths = {name: _path(export, name) for name in export.tables}
    text: str = template.render(export=export, paths=paths, public=public, version=__version__)
    return text.encode()


class _Outlet(io.RawIOBase):
    """Cannot seek, so the zip is written in one pass and can be sent as it grows."""

    def __init__(self) -> None:
        self.waiting = bytearray()

    def write(self, content: bytes) -> int:  # type: ignore[override]
        self.waiting += content
        return len(content)

    def take(self) -> Iterator[bytes]:
        if self.waiting:
            yield bytes(self.waiting)
            self.waiting.clear()


def stream_zip(export: Export) -> Iterator[bytes]:
    members: dict[str, Iterable[bytes]] = {
        "dataset_description.json": [_description(export)],
        "README.md": [_readme(export)],
        **{name: export.stream(name) for name in (CODEBOOK, DESIGN)},
        **{_path(export, name): export.stream(name) for name in export.tables},
    }
    large = sum(person.get("trials") or 0 for person in export.people) > _MOST_TRIALS_IN_PLAIN_ZIP
    outlet = _Outlet()
    with zipfile.ZipFile(outlet, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for path, chunks in members.items():
            with archive.open(path, "w", force_zip64=large) as member:
                for chunk in chunks:
                    member.write(chunk)
                    yield from outlet.take()
    yield from outlet.take()
