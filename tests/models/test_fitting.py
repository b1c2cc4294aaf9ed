from pathlib import Path

import numpy as np
import pandas as pd
import pytest

from categorylab_models import simulate_conditions, simulate_runs
from categorylab_models.fitting import best_fit, model_fit, rmse_confusion
from categorylab_models.learners import MODELS
from shared_data import real_data

pytestmark = pytest.mark.filterwarnings("error")

REFERENCE = Path(__file__).parents[1] / "reference"

CURVES = pd.DataFrame(
    [
        (model, structure, 4, block, accuracy)
        for model, curve in {"rule": (0.6, 0.7, 0.8), "random": (0.49, 0.5, 0.51)}.items()
        for structure in ("all", "single")
        for block, accuracy in enumerate(curve, start=1)
    ],
    columns=["model", "structure", "dimensions", "block", "accuracy"],
)


def people(curves, structure="all", dimensions=4):
    return pd.DataFrame(
        [
            (participant, structure, dimensions, block, accuracy)
            for participant, curve in enumerate(curves, start=1)
            for block, accuracy in enumerate(curve, start=1)
        ],
        columns=["participant", "structure", "dimensions", "block", "accuracy"],
    )


def reference(name, experiment):
    table = pd.read_csv(REFERENCE / name)
    return table[table["experiment"] == experiment]


@pytest.mark.parametrize("experiment", [1, 2])
def test_model_fit_matches_the_reference_on_real_people(experiment, paper_curves):
    blocks = pd.read_csv(real_data(f"experiment-{experiment}-blocks.csv"))
    fit = model_fit(blocks, paper_curves)
    both = reference("model-fit.csv", experiment).merge(fit, on=["model", "structure"])
    assert len(both) == 9
    assert (both["rmse_x"] - both["rmse_y"]).abs().max() < 0.003


@pytest.mark.parametrize("experiment", [1, 2])
def test_best_fit_counts_match_the_reference_on_real_people(experiment, paper_curves):
    blocks = pd.read_csv(real_data(f"experiment-{experiment}-blocks.csv"))
    counts = best_fit(blocks, paper_curves)["model"].value_counts()
    expected = reference("best-fit-counts.csv", experiment).set_index("model")["participants"]
    assert counts.to_dict() == pytest.approx(expected.to_dict(), abs=15)


def test_model_fit_by_hand():
    fit = model_fit(people([(0.4, 0.9, 0.7), (0.6,)]), CURVES)  # Means 0.5, 0.9, 0.7.
    assert list(fit) == ["model", "structure", "rmse", "correlation"]
    assert fit[["model", "structure"]].to_numpy().tolist() == [["rule", "all"], ["random", "all"]]
    assert fit["rmse"].tolist() == pytest.approx(np.sqrt([0.06 / 3, 0.2 / 3]))
    assert fit["correlation"].tolist() == pytest.approx([0.5, np.nan], nan_ok=True)


@pytest.mark.parametrize("curves", [[(0.7,)], [(0.7, 0.7, 0.7)], [(0.1, 0.3), (0.2, 0.0)]])
def test_flat_data_have_no_correlation(curves):
    assert model_fit(people(curves), CURVES)["correlation"].isna().all()


def test_best_fit_uses_the_blocks_each_participant_has():
    blocks = people([(0.6, 0.7, 0.5), (0.45,), (0.6, np.nan, 0.8)]).sample(frac=1, random_state=1)
    fit = best_fit(blocks, CURVES)
    assert list(fit) == [
        *("participant", "structure", "dimensions", "model", "rmse"),
        *("rmse_rule", "rmse_random"),
    ]
    assert fit["participant"].tolist() == [1, 2, 3]
    assert fit["model"].tolist() == ["random", "random", "rule"]
    assert fit["rmse"].tolist() == pytest.approx([np.sqrt(0.05 / 3), 0.05, 0])
    assert fit["rmse_rule"].tolist() == pytest.approx([np.sqrt(0.09 / 3), 0.15, 0])


@pytest.mark.parametrize("fit", [model_fit, best_fit])
def test_nobody_gives_an_empty_table_with_the_usual_columns(fit):
    table = fit(people([]), CURVES)
    assert table.empty
    assert list(table) == list(fit(people([(0.5,)]), CURVES))


@pytest.mark.parametrize("fit", [model_fit, best_fit])
def test_categorical_columns_with_empty_cells_change_nothing(fit):
    blocks = people([(0.6, 0.7, 0.5), (0.45,)])
    categorical = blocks.astype({"structure": pd.CategoricalDtype(["single", "all"])})
    pd.testing.assert_frame_equal(fit(categorical, CURVES), fit(blocks, CURVES))


@pytest.mark.parametrize("fit", [model_fit, best_fit])
def test_data_outside_the_curves_are_refused(fit):
    with pytest.raises(ValueError, match="block 1 of structure 'all' with 10 dimensions"):
        fit(people([(0.5,)], dimensions=10), CURVES)


def test_confusion_counts_what_best_fit_chooses():
    conditions = {("single", 3): [0.9, 0.5, 0.5], ("all", 2): [0.8, 0.8]}
    settings = {"seed": 2, "blocks": 3, "trials_per_block": 10}
    curves = simulate_conditions(conditions, runs=2000, **settings)
    confusion = rmse_confusion(conditions, curves, runs=50, **settings)
    assert list(confusion) == ["true_model", "chosen_model", "count"]

    expected = {(true, chosen): 0 for true in MODELS for chosen in MODELS}
    for true in MODELS:
        for condition, predictiveness in conditions.items():
            learners = people(simulate_runs(true, predictiveness, runs=50, **settings), *condition)
            for chosen in best_fit(learners, curves)["model"]:
                expected[true, chosen] += 1
    assert confusion.set_index(["true_model", "chosen_model"])["count"].to_dict() == expected
