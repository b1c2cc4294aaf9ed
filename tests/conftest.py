import shutil
from unittest import mock

import pytest
from playwright.sync_api import expect, sync_playwright

from browser_participant import LOOPBACK_ONLY
from categorylab.background.tuning import tune_process
from live_server import Server
from postgres import Postgres


def pytest_addoption(parser):
    parser.addoption("--postgres", action="store_true", help="Put every server on PostgreSQL.")


def pytest_configure():
    tune_process()
    expect.set_options(timeout=30_000)  # As long as Playwright's actions wait.


def pytest_collection_modifyitems(items):
    """Browsers wait and models compute, so their files are mixed, to keep the cores busy.

    The server's files are many and short. Left until last, they let workers end together.
    """

    def place(item):
        folder = item.path.parent.name
        mixed = folder in ("browser", "models", "tests")
        return (folder == "server", "" if mixed else folder, item.path.name)

    items.sort(key=place)


@pytest.fixture(scope="session")
def postgres():
    """Shared. A test that stops PostgreSQL starts it again."""
    # Only a power cut would tell the difference.
    with Postgres(fsync="off") as running:
        yield running


@pytest.fixture(scope="session", autouse=True)
def _default_database(request):
    if request.config.getoption("--postgres"):
        Server.default_postgres = request.getfixturevalue("postgres")


@pytest.fixture(scope="session", autouse=True)
def _keep_priority():
    """Commands that are run in this process would otherwise lower its priority for good."""
    with mock.patch("os.nice"):
        yield


@pytest.fixture(scope="session", autouse=True)
def _fork_commands():
    with mock.patch("live_server.FORK_COMMANDS", True):
        yield


@pytest.fixture(params=["sqlite", "postgres"])
def database_url(request):
    """Runs a test on both: the value of CATEGORYLAB_DATABASE_URL for an empty database."""
    return request.getfixturevalue("postgres").new_database() if request.param == "postgres" else ""


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        # Without Debian's, `make test` has installed Playwright's own.
        shell = shutil.which("chromium-headless-shell")
        chromium = playwright.chromium.launch(executable_path=shell, args=[LOOPBACK_ONLY])
        yield chromium
        chromium.close()


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """Shared, with a study of its own for each test."""
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running
        assert "Traceback" not in running.log.read_text()


@pytest.fixture
def own_server(tmp_path):
    """For tests that need a first start, or that kill it."""
    with Server(tmp_path) as running:
        yield running


@pytest.fixture
def fresh_server(tmp_path):
    """Not forked, for tests of its processes."""
    with Server(tmp_path, afresh=True) as running:
        yield running
