"""The look that all figures share, and saving them."""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import matplotlib
from matplotlib.figure import Figure

from categorylab.reports.fonts import FAMILIES, register_fonts

INK = "#1d2733"
MUTED = "#5b6673"
FAINT = "#e6e9ed"
WARNING = "#9a3412"
# Okabe and Ito's palette, without the yellow that vanishes on white.
BLUE, VERMILION, GREEN, PINK = "#0072b2", "#d55e00", "#009e73", "#cc79a7"
COLOURS = (BLUE, VERMILION, GREEN, PINK, "#e69f00", "#56b4e9")
_MARKERS = "os^DvPX<"

_STYLE: dict[Any, Any] = {
    # Text stays text: smaller, searchable and editable. `to_svg` names fonts that readers have.
    "svg.fonttype": "none",
    "font.family": FAMILIES,
    "svg.hashsalt": "categorylab",
    # TrueType, since journals refuse the default Type 3 fonts.
    "pdf.fonttype": 42,
    "font.size": 10.5,
    "text.color": INK,
    "text.parse_math": False,
    "axes.edgecolor": MUTED,
    "axes.linewidth": 0.7,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.titlesize": 11,
    # A fixed place saves measuring every panel to find one.
    "axes.titley": 1.0,
    "xtick.color": MUTED,
    "ytick.color": MUTED,
    "xtick.labelsize": 9.5,
    "ytick.labelsize": 9.5,
    "xtick.major.size": 3,
    "ytick.major.size": 0,
    "legend.frameon": False,
    "legend.columnspacing": 1.4,
    "legend.handlelength": 2.6,
    "lines.linewidth": 1.6,
    "lines.markersize": 5.5,
}


@contextmanager
def figure_style() -> Iterator[None]:
    """Draw and save inside this. The user's own matplotlibrc has no effect."""
    register_fonts()
    with matplotlib.rc_context():
        matplotlib.rcdefaults()
        matplotlib.rcParams.update(_STYLE)
        yield


def series_style(index: int) -> dict[str, Any]:
    """Up to 16 series, told apart by shape and fill as well as by colour."""
    colour = COLOURS[index % len(COLOURS)]
    return {
        "color": colour,
        "marker": _MARKERS[index % len(_MARKERS)],
        "markerfacecolor": colour if index < len(_MARKERS) else "white",
    }


def figure_files(name: str, figure: Figure) -> dict[str, bytes]:
    """`name`.svg for the page and for editing, and `name`.pdf for a manuscript."""
    return {f"{name}.svg": to_svg(figure), f"{name}.pdf": to_pdf(figure)}


def to_pdf(figure: Figure) -> bytes:
    file = io.BytesIO()
    figure.savefig(file, format="pdf", metadata={"CreationDate": None, "Creator": None})
    return file.getvalue()


def to_svg(figure: Figure) -> bytes:
    file = io.BytesIO()
    figure.savefig(file, format="svg", metadata={"Date": None, "Creator": None})
    # All narrower than DejaVu Sans, so whatever fitted still does.
    return file.getvalue().replace(
        ", ".join(map(repr, FAMILIES)).encode(), b"Helvetica, Arial, sans-serif"
    )
