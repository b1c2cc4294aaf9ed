import pytest
from pandas.testing import assert_frame_equal

from categorylab_models.distributed import cluster
from categorylab_models.planning import recover

EXPERIMENT_1 = {
    (structure, dimensions): [0.9] + [others] * (dimensions - 1)
    for structure, others in {"all": 0.9, "intermediate": 0.7, "single": 0.5}.items()
    for dimensions in (4, 10, 16)
}
SMALL = {"conditions": EXPERIMENT_1, "blocks": 2, "trials_per_block": 10, "participants": 10}


def test_a_cluster_gives_identical_results(dask_address):
    with cluster(dask_address):
        remote = recover(**SMALL)
    assert_frame_equal(remote.lapses, recover(**SMALL).lapses, check_exact=True)


@pytest.mark.parametrize(
    "bad", [{"lapse": 1.5}, {"lapse": "x"}, {"participants": 0}, {"conditions": {}}, {"blocks": 0}]
)
def test_bad_arguments_are_named(bad):
    with pytest.raises(ValueError, match=next(iter(bad))):
        recover(**SMALL | bad)
