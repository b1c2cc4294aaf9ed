"""Each participant's posterior over the models."""

from typing import Any

import numpy as np
from matplotlib.figure import Figure
from matplotlib.patches import Patch

from categorylab.reports.figure_style import COLOURS, FAINT
from categorylab.reports.panels import Scale, panel_grid
from categorylab.reports.sorting.results import Results
from categorylab.tasks.sorting.model_names import MODEL_NAMES

# Hatching tells neighbours apart without their colours.
_HATCHES = ("", "//", "", "\\\\", "..", "")
_MOST_NAMED, _LONGEST_NAME = 30, 3


def trial_fit(results: Results) -> Figure:
    posterior = results.fits.each.pivot(index="participant", columns="model", values="probability")
    posterior = posterior[list(MODEL_NAMES)]
    shares = posterior.to_numpy()
    posterior = posterior.iloc[np.lexsort([-shares.max(axis=1), shares.argmax(axis=1)])]
    count, ids = len(posterior), [str(each) for each in posterior.index]

    styles: list[dict[str, Any]] = [
        {"facecolor": FAINT if model == "random" else colour, "hatch": hatch, "edgecolor": "white"}
        for model, colour, hatch in zip(MODEL_NAMES, COLOURS, _HATCHES, strict=True)
    ]
    figure, (panel,) = panel_grid(
        [""],
        columns=1,
        panel_height=2.6,
        x=Scale(f"{results.wording.subjects}, by most probable model", (0, max(count, 6)), []),
        y=Scale("Posterior probability", (0, 1), [0, 0.25, 0.5, 0.75, 1], ".2f"),
        legend=[
            Patch(label=name.label, linewidth=0, **style)
            for name, style in zip(MODEL_NAMES.values(), styles, strict=True)
        ],
        warning=results.wording.warning,
    )
    _use_full_width(figure)

    # One shape a model, however many participants there are.
    edges, below = np.arange(count + 1), np.zeros(count)
    for model, style in zip(MODEL_NAMES, styles, strict=True):
        above = below + posterior[model].to_numpy()
        panel.stairs(above, edges, baseline=below, fill=True, linewidth=0, **style)
        below = above
    if count <= _MOST_NAMED:
        panel.vlines(edges[1:-1], 0, 1, color="white", linewidth=3)
        if all(each.isascii() and len(each) <= _LONGEST_NAME for each in ids):
            panel.set_xticks(edges[:-1] + 0.5, ids)
    return figure


def _use_full_width(figure: Figure) -> None:
    """A grid keeps a lone panel narrow, which suits curves but not a row of participants."""
    (panel,) = figure.axes
    place, left = panel.get_position(), 0.075
    panel.set_position((left, place.y0, 0.98 - left, place.height))
    for text in figure.texts:
        if text.get_rotation():
            text.set_x(text.get_position()[0] - (place.x0 - left))
