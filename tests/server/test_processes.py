import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from categorylab.store import jobs
from http_participant import ONE_CELL, SHORT, Participant
from live_server import Server, wait_until

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="looks at processes through /proc")


def is_running(pid):
    try:
        return "zombie" not in Path(f"/proc/{pid}/status").read_text()
    except OSError:
        return False


def enqueue(server, study, job_type, kind, **arguments):
    with server.database() as database, database.write() as connection:
        jobs.enqueue(connection, job_type, study.id, kind, arguments)


def analyse(server, study):
    enqueue(server, study, "analysis", "live", runs=100)
    return ended_job(server, study)


def ended_job(server, study):
    query = "SELECT * FROM jobs WHERE study_id = ? ORDER BY id DESC LIMIT 1"
    wait_until(lambda: server.sql(query, study.id)[0]["status"] in ("done", "failed"), 180)
    return server.sql(query, study.id)[0]


@on_linux
def test_a_killed_runner_is_replaced_and_its_job_can_be_run_again(fresh_server):
    study = fresh_server.study(task=ONE_CELL | SHORT)
    Participant(fresh_server, study.path).go_to("finished")
    enqueue(fresh_server, study, "analysis", "live")
    wait_until(lambda: fresh_server.sql("SELECT id FROM jobs WHERE status = 'running'"))
    os.kill(fresh_server.runner(), signal.SIGKILL)
    # Its successor must not wait for the lease to end.
    fresh_server.sql("UPDATE jobs SET lease_until = lease_until + 3600")
    assert "interrupted" in ended_job(fresh_server, study)["message"]
    assert analyse(fresh_server, study)["status"] == "done"
    assert len(fresh_server.sql("SELECT id FROM jobs")) == 1


@on_linux
def test_quick_jobs_get_a_runner_that_ends_with_the_server(fresh_server):
    study = fresh_server.study(task=ONE_CELL | SHORT)
    enqueue(fresh_server, study, "curves", "saved")
    ended_job(fresh_server, study)
    threads = Path(f"/proc/{fresh_server.runner()}/task").glob("*/children")
    [quick] = [int(pid) for thread in threads for pid in thread.read_text().split()]
    fresh_server.process.terminate()
    wait_until(lambda: not is_running(quick))


def test_an_analysis_with_nobody_to_analyse_says_so(server):
    job = analyse(server, server.study())
    assert job["status"] == "failed"
    assert "participant" in job["message"]


@on_linux
@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_no_process_outlives_the_server(fresh_server, ending):
    wait_until(fresh_server.runner)
    family = fresh_server.children()
    fresh_server.process.send_signal(ending)
    wait_until(lambda: not any(map(is_running, family)))
    assert "Traceback" not in fresh_server.log.read_text()


@on_linux
def test_web_workers_load_no_scientific_library(fresh_server):
    Participant(fresh_server, fresh_server.study(task=SHORT).path).go_to("finished")
    workers = fresh_server.children().keys() - {fresh_server.runner()}
    assert len(workers) >= 2
    for pid in workers:
        loaded = Path(f"/proc/{pid}/maps").read_text()
        assert not [
            name for name in ("numba", "scipy", "pandas", "matplotlib") if f"/{name}/" in loaded
        ]


def test_help_loads_no_heavy_library():
    code = "import sys, categorylab.cli; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"numpy", "flask", "sqlalchemy", "pydantic"} & set(loaded)


def test_a_taken_port_is_explained(server):
    assert "--port" in server.run("serve", "--port", server.port, check=False).stderr


def test_the_single_process_server_runs_a_session_and_its_analysis(tmp_path):
    as_on_windows = (
        "import sys; from categorylab.web import with_waitress; from categorylab.cli import main;"
        "sys.modules['categorylab.web.with_gunicorn'] = with_waitress; main()"
    )
    with Server(tmp_path, [sys.executable, "-c", as_on_windows]) as server:
        assert server.http.get("/healthz").headers["Server"] == "waitress"
        study = server.study(task=ONE_CELL | SHORT)
        Participant(server, study.path).go_to("finished")
        assert analyse(server, study)["status"] == "done"
