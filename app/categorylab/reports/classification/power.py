"""The report on how many participants a comparison needs, and what they cost."""

from typing import Any

import pandas as pd
from matplotlib.figure import Figure

from categorylab.datasets.dataset import Dataset
from categorylab.errors import InputError
from categorylab.reports.classification.sample import select_sample
from categorylab.reports.figure_style import FAINT, figure_files, figure_style, series_style
from categorylab.reports.kinds import WORDING
from categorylab.reports.options import Progress
from categorylab.reports.page import render_page
from categorylab.reports.panels import WIDTH, mark
from categorylab.reports.planning_options import HOURLY_PAY, PowerOptions
from categorylab.reports.progress import StageProgress, Stages
from categorylab.reports.tables import to_csv
from categorylab.studies.amounts import major_units, shown, with_fee
from categorylab.tasks.classification.claims import testable_claims
from categorylab.tasks.classification.design import ClassificationDesign
from categorylab_models import planning, statistics

_PER_CONDITION = (5, 10, 20, 30, 50, 75, 100)
_OUTCOMES = {"above_10": "BF above 10", "below_tenth": "BF below 1/10", "neither": "Neither"}
_FITTING, _SIMULATING = "Fitting the pilot", "Simulating studies"


def power_report(
    design: ClassificationDesign,
    source: str,
    minutes: float,
    options: PowerOptions,
    pilot: tuple[ClassificationDesign, Dataset] | None,
    progress: Progress,
) -> dict[str, bytes]:
    claims, conditions = testable_claims(design), design.conditions()
    if not claims:
        raise InputError("Power needs a design with at least two conditions and two blocks.")
    comparison = options.comparison or next(iter(claims))
    if comparison not in claims:
        raise InputError(
            f"Power cannot be simulated for '{comparison}' in this design. Use {', '.join(claims)}."
        )

    stages = Stages(progress, {_FITTING: 1 if pilot else 0, _SIMULATING: 10})
    mixture, fitted = planning.default_mixture(), None
    if pilot:
        mixture, fitted = _pilot_mixture(*pilot, comparison, options.seed, stages.begin(_FITTING))
    try:
        table = planning.power(
            conditions,
            blocks=design.blocks,
            trials_per_block=design.trials_per_block,
            comparison=comparison,
            sample_sizes=options.sizes or [each * len(conditions) for each in _PER_CONDITION],
            mixture=mixture,
            repeats=options.repeats,
            seed=options.seed,
            progress=stages.begin(_SIMULATING),
        )
    except ValueError as error:
        raise InputError(f"Power cannot be simulated: {error}.") from None

    pay = round(HOURLY_PAY[options.currency] * minutes / 60) if options.pay is None else options.pay
    costs = [with_fee(int(people) * pay, options.fee_percent) for people in table["participants"]]
    table = table.assign(
        cost=pd.Series(map(major_units, costs)), currency=options.currency, comparison=comparison
    )
    with figure_style():
        figures = figure_files("power", _curves(table, claims[comparison]))
    page = render_page(
        "report/power.html",
        source=source,
        options=options,
        kind="simulated",
        wording=WORDING["simulated"],
        figures=figures,
        claim=claims[comparison],
        rows=table.assign(cost=[shown(cost, options.currency) for cost in costs]).to_dict(
            "records"
        ),
        pay=shown(pay, options.currency),
        minutes=minutes,
        pilot=fitted,
        mixture=mixture.to_dict("records"),
    )
    tables = {"power.csv": to_csv(table), "mixture.csv": to_csv(mixture)}
    return {"report.html": page} | figures | tables


def _pilot_mixture(
    design: ClassificationDesign,
    pilot: Dataset,
    comparison: str,
    seed: int,
    progress: StageProgress,
) -> tuple[pd.DataFrame, dict[str, Any]]:
    sample = select_sample(design, pilot, include_incomplete=False)
    mixture = planning.mixture_from_pilot(
        sample.blocks,
        design.conditions(),
        blocks=design.blocks,
        trials_per_block=design.trials_per_block,
        seed=seed,
        progress=progress,
    )
    described = {"source": pilot.source, "participants": sample.size, "kind": sample.kind}
    try:
        own = statistics.bayes_factor(sample.blocks, comparison, seed=seed).log10_bf
    except ValueError:  # The pilot's design or size cannot support it.
        own = None
    return mixture, described | {"log10_bf": own}


def _curves(table: pd.DataFrame, claim: str) -> Figure:
    figure = Figure(figsize=(WIDTH, 4.8))
    mark(figure, WORDING["simulated"].warning)
    panel = figure.add_axes((0.08, 0.12, 0.89, 0.64))
    for index, (outcome, label) in enumerate(_OUTCOMES.items()):
        panel.plot(table["participants"], table[outcome], label=label, **series_style(index))
    panel.set(xlabel="Participants", ylabel="Share of studies", ylim=(-0.03, 1.03))
    panel.set_xlim(left=0)
    panel.grid(axis="y", color=FAINT)
    panel.legend(
        ncols=3, loc="lower center", bbox_to_anchor=(0.5, 1), title=f"Evidence for {claim}"
    )
    return figure
