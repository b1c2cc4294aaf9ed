from functools import partial

import pytest
import sqlalchemy as sa

from categorylab.store import standings
from categorylab.store.tables.payments import dues
from categorylab.store.tables.payments import standings as copies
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
    # Whatever the test did, the copy that pages read must have kept up.
    with server.database() as database, database.write() as connection:
        kept = set(connection.execute(copies.select()))
        standings.refresh(connection, connection.scalars(sa.select(dues.c.id)).all())
        assert kept == set(connection.execute(copies.select()))
    log = server.log.read_text()
    assert "Traceback" not in log
    assert TOKEN not in log
