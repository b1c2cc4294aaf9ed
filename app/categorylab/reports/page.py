"""Fills a report's template. The page loads nothing and runs nothing."""

import base64
from collections.abc import Callable
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from categorylab import __version__
from categorylab.reports import phrases
from categorylab.resources import TEMPLATES


def render_page(template: str, **context: Any) -> bytes:
    environment = Environment(
        loader=FileSystemLoader(TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {"svg_uri": _svg_uri, "png_uri": _png_uri, **phrases.FILTERS}
    environment.globals |= {"figure_number": _numbering(), "table_number": _numbering()}
    page = environment.get_template(template).render(version=__version__, **context)
    # A file name that is not UTF-8 reaches Python with surrogates in it.
    return page.encode(errors="replace")


def _numbering() -> Callable[[str], int]:
    """Numbers names in order of first mention, so that one left out leaves no gap."""
    numbers: dict[str, int] = {}
    return lambda name: numbers.setdefault(name, len(numbers) + 1)


def _png_uri(png: bytes) -> str:
    return "data:image/png;base64," + base64.b64encode(png).decode()


def _svg_uri(svg: bytes) -> str:
    # As images, the figures keep their ids and styles to themselves.
    return "data:image/svg+xml;base64," + base64.b64encode(svg).decode()
