"""Two servers, with nothing in common but PostgreSQL, behind the nginx that we ship."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from types import SimpleNamespace

import httpx
import pytest

from categorylab.store import backup_files, jobs
from categorylab.studies import files
from http_participant import SHORT, Participant, consent
from http_researcher import Researcher
from live_proxy import Nginx
from live_server import Server, wait_until
from postgres import DATABASE_PASSWORD, Postgres


@pytest.fixture(scope="module")
def postgres():
    with Postgres(log_statement="mod", fsync="off") as running:
        yield running


@pytest.fixture(scope="module")
def servers(postgres, tmp_path_factory):
    shared = {"CATEGORYLAB_DATABASE_URL": postgres.new_database(), "CATEGORYLAB_BACKUP_HOURS": "6"}
    pair = [Server(tmp_path_factory.mktemp("server"), afresh=True, **shared) for _ in range(2)]
    with ExitStack() as stack:
        # Both wait for the empty database, so they set it up at the same moment.
        postgres.stop()
        for server in pair:
            server.start(wait=False)
            stack.push(server)
        for server in pair:
            wait_until(lambda server=server: "Waiting for the database" in server.log.read_text())
        postgres.start()
        for server in pair:
            wait_until(server.healthy)
        yield pair
    for log in (server.log.read_text() for server in pair):
        assert "Traceback" not in log
        assert DATABASE_PASSWORD not in log


@pytest.fixture(scope="module")
def front(servers):
    with Nginx().before(*servers) as proxy:
        options = {"base_url": proxy.url, "verify": proxy.trust(), "timeout": 60}
        with httpx.Client(**options) as http:
            yield SimpleNamespace(http=http)


def test_starting_together_makes_one_installation(servers):
    first, second = (server.setup_link().rpartition("/")[2] for server in servers)
    assert first == second
    demos = servers[0].sql("SELECT name FROM studies WHERE name LIKE 'demo-%'")
    assert len(demos) == len(files.PRESETS)
    for server in servers:
        wait_until(lambda server=server: backup_files.oldest_first(server.home))


def test_they_share_one_quota_and_one_balance(servers, front):
    for quota, people, sizes in [(2, 50, [2] * 18), (9, 27, [1] * 9 + [2] * 9)]:
        study = servers[0].study(assignment={"quota": quota})
        with ThreadPoolExecutor(25) as pool:
            replies = list(pool.map(consent, [front] * people, [study.path] * people))
        assert sum(reply.status_code == 200 for reply in replies) == sum(sizes)
        cells = Counter(session["cell"] for session in servers[1].sessions(study))
        assert sorted(cells.values()) == sizes


def test_a_session_and_a_login_pass_from_one_to_the_other(servers):
    study, researcher = servers[0].study(task=SHORT), Researcher(servers[0])
    person = Participant(servers[0], study.path)
    while person.view["type"] != "finished":
        person.http = servers[len(person.replies) % 2].http
        person.send()
    assert len(servers[0].trials(study)) == 6

    cookies = dict(researcher.http.cookies)
    assert httpx.get(f"{servers[1].url}/account", cookies=cookies).status_code == 200
    researcher.post("/logout", token_from="/")
    assert httpx.get(f"{servers[1].url}/account", cookies=cookies).status_code == 302


def test_each_job_is_taken_once(servers, postgres):
    study = servers[0].study()
    with servers[0].database() as database, database.write() as connection:
        for number in range(20):
            jobs.enqueue(connection, "analysis", study.id, f"kind {number}", {})
    wait_until(lambda: len(servers[0].sql("SELECT id FROM jobs WHERE status = 'failed'")) == 20)
    assert postgres.log.read_text().count("runner=") == 20


def test_they_outlast_a_crash_of_postgres(servers, front, postgres):
    study = servers[0].study(task=SHORT)
    person = Participant(front, study.path).go_to("trial")
    person.send()
    runners = [server.runner() for server in servers]
    postgres.stop(crash=True)
    try:
        for server in servers:
            person.http = server.http
            reply = person.post(person.usual_response())
            assert (reply.status_code, "refusal" in reply.json()) == (503, False)
            assert server.http.get("/healthz").status_code == 503
            page = server.http.get(person.url)
            assert (page.status_code, "Refresh" in page.headers) == (503, True)
        assert "cannot be reached" in servers[0].run("study", "open", "x", check=False).stderr
    finally:
        postgres.start()
    person.http = front.http
    person.send()
    # Nobody notices a restart between two requests.
    postgres.restart()
    person.go_to("finished")
    assert len(servers[0].trials(study)) == 6
    assert [server.runner() for server in servers] == runners
