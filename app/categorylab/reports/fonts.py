"""The figures' font: DejaVu Sans, which Matplotlib ships, so files are the same on every machine.

A PDF embeds the letters that it uses, and picking them from the font's 6,000 took longer than all
the drawing. So a copy with only the usual ones is tried first. It is kept in Matplotlib's cache.
"""

import os
from functools import cache
from pathlib import Path

import matplotlib
from matplotlib.font_manager import FontEntry, fontManager

from categorylab import __version__

FAMILIES = ["DejaVu Sans Latin", "DejaVu Sans"]
_VERSIONS = f"{__version__}-{matplotlib.__version__}"
_FILES = {400: "DejaVuSans.ttf", 700: "DejaVuSans-Bold.ttf"}
# Latin-1, dashes, quotation marks and the minus sign.
_USUAL = [*range(0x20, 0x100), *range(0x2010, 0x2027), 0x2212]


@cache
def register_fonts() -> None:
    for weight, name in _FILES.items():
        copy = Path(matplotlib.get_cachedir(), f"categorylab-{_VERSIONS}-{name}")
        if not copy.exists():
            _copy_usual_letters(Path(matplotlib.get_data_path(), "fonts", "ttf", name), copy)
        fontManager.ttflist.append(
            FontEntry(fname=str(copy), name=FAMILIES[0], weight=weight, size="scalable")
        )


def _copy_usual_letters(whole: Path, copy: Path) -> None:
    from fontTools import subset  # type: ignore[import-untyped]

    options = subset.Options(glyph_names=True, notdef_outline=True, legacy_kern=True)
    options.drop_tables += ["FFTM", "MATH"]
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=_USUAL)
    # Another process may be reading the copy, so it appears only when whole.
    partial = copy.with_suffix(f".{os.getpid()}")
    with subset.load_font(whole, options) as font:
        subsetter.subset(font)
        subset.save_font(font, partial, options)
    partial.replace(copy)
