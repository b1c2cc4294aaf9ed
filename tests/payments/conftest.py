from functools import partial

import pytest

from http_researcher import Researcher
from live_server import Server
from paid_study import PaidStudy
from prolific_stand_in import TOKEN, ProlificStandIn


@pytest.fixture(scope="package")
def prolific():
    with ProlificStandIn() as running:
        yield running


@pytest.fixture(scope="package")
def server(tmp_path_factory, prolific):
    """With a token. A test that kills it starts it again."""
    settings = {"CATEGORYLAB_PLATFORM_STAND_IN": prolific.url, "CATEGORYLAB_PROLIFIC_TOKEN": TOKEN}
    running = Server(tmp_path_factory.mktemp("paying"), **settings)
    running.environment["CATEGORYLAB_PUBLIC_URL"] = running.url
    with running:
        yield running


@pytest.fixture
def paid_study(server, prolific):
    yield partial(PaidStudy, server, prolific, Researcher(server))
    prolific.faults.clear()
    # So that the chores leave this test's studies alone from now on.
    server.sql("UPDATE pay_states SET prolific_id = NULL")
    log = server.log.read_text()
    assert "Traceback" not in log
    assert TOKEN not in log
