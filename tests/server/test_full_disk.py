import resource
import subprocess
import sys
from contextlib import contextmanager, suppress

import pytest

from accessibility import serious_problems
from categorylab.store import jobs
from categorylab.store.room import RESERVE_BYTES
from http_participant import SHORT, Participant
from http_researcher import Researcher
from live_server import Server, wait_until

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs tmpfs or prlimit")
FULL = "disk is full"
HEARTBEAT = "SELECT value FROM installation WHERE name = 'heartbeat'"


@pytest.fixture
def small_disk(tmp_path):
    home = tmp_path / "data"
    home.mkdir()
    mount = ["mount", "-t", "tmpfs", "-o", "size=48m", "categorylab-test", home]
    if subprocess.run(mount, capture_output=True).returncode:
        pytest.skip("mounting is not allowed here; the test with a file size limit covers this")
    yield home
    subprocess.run(["umount", "--lazy", home], check=True)


@contextmanager
def filled(disk):
    with suppress(OSError), (disk / "filler").open("wb", buffering=0) as filler:
        while True:
            filler.write(bytes(65_536))
    yield
    (disk / "filler").unlink()


@contextmanager
def no_file_can_be_written(server):
    def limit(size):
        for pid in server.children():
            resource.prlimit(pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

    limit(4096)
    yield
    limit(resource.RLIM_INFINITY)


def has_its_reserve(server):
    reserve = server.home / "reserved-space"
    return reserve.exists() and reserve.stat().st_size >= RESERVE_BYTES


def send(person):
    """As a browser does: returns false if it has to try again."""
    reply = person.post(person.usual_response())
    if reply.status_code == 503:
        assert "refusal" not in reply.json()
        return False
    person.view = reply.raise_for_status().json()["next"]
    return True


def run_into_it(server, study, person, researcher):
    while send(person):
        assert person.view["type"] != "finished"
    stored = server.snapshot(study)
    assert not any(send(person) for _ in range(10))
    assert server.snapshot(study) == stored
    researcher.http.cookies.clear()
    researcher.log_in(researcher.email)
    for path in ("/", f"/studies/{study.name}"):
        assert FULL in researcher.get(path).text


def goes_on(server, study, person, researcher):
    wait_until(lambda: send(person))
    person.go_to("finished")
    assert len(server.trials(study)) == 6
    assert FULL not in researcher.get("/").text
    assert server.sql("PRAGMA integrity_check") == [{"integrity_check": "ok"}]
    assert "Traceback" not in server.log.read_text()


def test_a_disk_that_fills_up(small_disk, tmp_path, browser):
    with Server(tmp_path, CATEGORYLAB_DATABASE_URL="", CATEGORYLAB_BACKUP_HOURS="6") as server:
        study, researcher = server.study(task=SHORT), Researcher(server)
        person = Participant(server, study.path).go_to("trial")
        wait_until(lambda: "backup was not made" in researcher.get("/").text)
        assert "MB left" in researcher.get("/").text
        wait_until(lambda: has_its_reserve(server))
        with filled(small_disk):
            run_into_it(server, study, person, researcher)
            with browser.new_context() as context:
                assert serious_problems(researcher.page(context)) == []

            server.kill()
            server.sql("DELETE FROM installation WHERE name LIKE 'last %'")  # All chores are due.
            server.start()
            heartbeat = server.sql(HEARTBEAT)
            with server.database() as database, database.write() as connection:
                jobs.enqueue(connection, "analysis", study.id, "live", {})
            wait_until(lambda: FULL in server.sql("SELECT message FROM jobs")[0]["message"])
            server.run("backup", tmp_path / "elsewhere.sqlite")
            run_into_it(server, study, person, researcher)
            # So the wait counts as an outage, and costs nobody their place.
            assert server.sql(HEARTBEAT) == heartbeat
        goes_on(server, study, person, researcher)


def test_writes_that_fail_although_the_disk_shows_room(tmp_path):
    with Server(tmp_path, CATEGORYLAB_DATABASE_URL="") as server:
        study, researcher = server.study(task=SHORT), Researcher(server)
        person = Participant(server, study.path).go_to("trial")
        wait_until(lambda: has_its_reserve(server))
        with no_file_can_be_written(server):
            run_into_it(server, study, person, researcher)
        goes_on(server, study, person, researcher)
