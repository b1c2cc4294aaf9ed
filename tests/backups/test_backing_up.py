"""A backup is whole and consistent."""

import stat
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from categorylab.backups import restoring
from categorylab.errors import InputError
from categorylab.store.database import Database
from http_participant import Participant
from http_researcher import Researcher
from installations import command, in_file, stored
from live_server import Server, wait_until


def test_a_backup_under_load_is_consistent_and_sessions_go_on_from_it(tmp_path, database_url):
    file, stop = tmp_path / "lab.sqlite", threading.Event()
    with Server(tmp_path, CATEGORYLAB_DATABASE_URL=database_url) as server:
        researcher, study = Researcher(server), server.study(task={"blocks": 20})
        people = [Participant(server, study.path).go_to("trial") for _ in range(3)]

        def play(person):
            while not stop.wait(0.005) and person.view["type"] != "finished":
                person.send()

        with ThreadPoolExecutor() as pool, server.database() as database:
            playing = pool.map(play, people)
            try:
                before = len(wait_until(lambda: server.trials(study)))
                database.back_up(file)
            finally:
                stop.set()
            list(playing)
        saved = in_file(file)
        trials = saved["classification_trials"]
        assert before <= len(trials) == sum(session.trials for session in saved["sessions"])
        assert stat.S_IMODE(file.stat().st_mode) == 0o600

        with pytest.raises(InputError, match="in use"):
            restoring.restore(file, server.settings, replace=True)
        assert researcher.is_logged_in()
        server.kill()
        assert study.name in server.run("restore", file, "--replace").stdout
        server.start()
        assert len(server.trials(study)) == len(trials)
        assert not researcher.is_logged_in()
        for person in (*people, Participant(server, study.path)):
            person.load()
            person.send()


def test_backup_copies_everything_and_overwrites_nothing_unasked(settings, tmp_path):
    file = tmp_path / "it's here?.sqlite"
    file.write_text("precious")
    assert "--replace" in command(settings, "backup", file, check=False)
    assert file.read_text() == "precious"
    before = stored(settings)
    command(settings, "backup", file, "--replace")
    assert in_file(file) == before
    with Database(settings) as database, pytest.raises(InputError, match="No such file"):
        database.back_up(tmp_path / "absent/backup")
