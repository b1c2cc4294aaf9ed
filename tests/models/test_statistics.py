import pandas as pd
import pytest

from categorylab_models.statistics import block_accuracy, learning_curves

pytestmark = pytest.mark.filterwarnings("error")

BLOCKS = pd.DataFrame(
    [
        (1, "all", 4, 1, 0.5),
        (1, "all", 4, 2, 0.9),
        (2, "all", 4, 1, 0.6),
        (3, "all", 4, 1, 0.7),
        (4, "single", 4, 1, 1.0),
    ],
    columns=["participant", "structure", "dimensions", "block", "accuracy"],
)


def test_intervals_are_students_t_over_participants():
    first = learning_curves(BLOCKS).iloc[0]
    margin = 4.302653 * 0.1 / 3**0.5
    assert first.tolist() == pytest.approx(["all", 4, 1, 3, 0.6, 0.6 - margin, 0.6 + margin])


def test_one_participant_has_a_mean_and_no_interval():
    alone = learning_curves(BLOCKS).iloc[1:]
    assert alone["accuracy"].tolist() == [0.9, 1.0]
    assert alone[["low", "high"]].isna().all(axis=None)


@pytest.mark.parametrize("by", [(), ("dimensions",)])
def test_curves_pool_over_what_is_not_named(by):
    curves = learning_curves(BLOCKS, by=by)
    assert list(curves) == [*by, "block", "participants", "accuracy", "low", "high"]
    assert curves["participants"].tolist() == [4, 1]


def test_nobody_gives_an_empty_table_with_the_usual_columns():
    curves = learning_curves(pd.DataFrame(columns=BLOCKS.columns))
    assert curves.empty
    assert list(curves) == list(learning_curves(BLOCKS))


def test_trials_give_whole_blocks_of_those_who_are_not_excluded():
    trials = pd.DataFrame(
        {
            "participant": [1, 1, 1, 2, 2, 3, 3],
            "block": [1, 1, 2, 1, 1, 1, 1],
            "correct": [1, 0, 1, 1, 1, 0, 0],
            "excluded": [0, 0, 0, 0, 0, 1, 1],
        }
    ).assign(structure="all", dimensions=4, timer=None)
    blocks = block_accuracy(trials)
    assert blocks[["participant", "block", "accuracy"]].to_numpy().tolist() == [
        [1, 1, 0.5],
        [2, 1, 1],
    ]
    assert learning_curves(blocks.assign(excluded=[1, 0]))["accuracy"].tolist() == [1]
    with pytest.raises(ValueError, match="block_accuracy"):
        learning_curves(trials)
