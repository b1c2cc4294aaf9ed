import operator
import os
import socket
import sys
from functools import partial

import numpy as np
import pytest

from categorylab_models import simulate
from categorylab_models.distributed import cluster, run_tasks


def test_results_come_in_order_with_progress():
    shares = []
    assert run_tasks(operator.neg, iter(range(4)), shares.append) == [0, -1, -2, -3]
    assert shares == [0.25, 0.5, 0.75, 1]


def test_no_tasks_are_done_at_once():
    shares = []
    assert run_tasks(operator.neg, [], shares.append) == []
    assert shares == [1]


def test_a_tasks_error_reaches_the_caller():
    with pytest.raises(ValueError, match="invalid literal"):
        run_tasks(int, ["1", "x"])


def test_no_address_means_this_process():
    with cluster(None):
        assert run_tasks(operator.call, [os.getpid]) == [os.getpid()]


def test_a_cluster_gives_the_same_results_from_another_process(dask_address, monkeypatch):
    monkeypatch.setenv("NUMBA_NUM_THREADS", "1")  # A limit here is none on the cluster.
    function, tasks = partial(simulate, "rule", seed=1, runs=50), [[0.9, 0.5], [0.7], [0.6] * 9]
    shares = []
    with cluster(dask_address):
        remote = run_tasks(function, tasks, shares.append)
        assert run_tasks(operator.call, [os.getpid]) != [os.getpid()]
    assert run_tasks(operator.call, [os.getpid]) == [os.getpid()]
    np.testing.assert_array_equal(remote, run_tasks(function, tasks))
    assert shares[-1] == 1


def test_an_address_that_does_not_answer_is_named():
    pytest.importorskip("distributed")
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{silent.getsockname()[1]}"
        with pytest.raises(ValueError, match=address), cluster(address, timeout=0.3):
            pass


def test_an_empty_address_is_refused():
    with pytest.raises(ValueError, match="empty"), cluster(" "):
        pass


def test_without_dask_the_error_says_what_to_install(dask_address, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(ValueError, match=r"categorylab\[dask\]"), cluster(dask_address):
        pass
