import os
import shutil
import sqlite3
import time
from contextlib import closing
from pathlib import Path

import pytest

from categorylab.checkup import folder, probe
from categorylab.checkup.server import proxies
from categorylab.settings import Settings
from categorylab.store import backup_files, installation
from categorylab.store.database import Database
from http_researcher import Researcher
from live_server import Server, run_here


def doctor(home, **settings):
    """Each topic's level and text."""
    environment = {f"CATEGORYLAB_{k.upper()}": str(v) for k, v in settings.items()}
    result = run_here("doctor", home=home, **environment)
    lines = [line.split(maxsplit=1) for line in result.stdout.splitlines()]
    assert (result.exit_code != 0) == any(level == "fault" for level, _ in lines)
    return {rest.partition(":")[0]: f"{level} {rest.partition(': ')[2]}" for level, rest in lines}


def faults(report):
    return {topic for topic, finding in report.items() if finding.startswith("fault")}


@pytest.fixture
def home(tmp_path):
    """An installation that has never been served."""
    Database(Settings(home=tmp_path / "data"), create=True).close()
    return tmp_path / "data"


def test_it_creates_nothing(tmp_path, home):
    before = {path: path.stat().st_mtime_ns for path in tmp_path.rglob("*") if path.is_file()}
    assert faults(doctor(tmp_path / "elsewhere")) == {"Database", "Folder"}
    assert faults(doctor(home)) == {"Backups", "Runner", "Account", "Address"}
    assert {p: p.stat().st_mtime_ns for p in tmp_path.rglob("*") if p != home} == before


@pytest.mark.parametrize(("revision", "advice"), [("0001", "Restart"), ("9999", "Upgrade")])
def test_a_database_of_another_release_is_named_and_left_alone(home, revision, advice):
    with closing(sqlite3.connect(home / "categorylab.sqlite")) as database, database:
        database.execute("UPDATE alembic_version SET version_num = ?", [revision])
    content = (home / "categorylab.sqlite").read_bytes()
    assert advice in doctor(home)["Database"]
    assert (home / "categorylab.sqlite").read_bytes() == content


def test_damage_is_found(home):
    with (home / "categorylab.sqlite").open("r+b") as file:
        file.seek(-8192, os.SEEK_END)
        file.write(b"\xff" * 8192)
    assert "categorylab restore" in doctor(home)["Database"]


def test_an_open_folder_a_full_disk_and_old_backups_are_faults(home, monkeypatch):
    backup_files.new_path(home, "scheduled", time.time() - 8 * 3600).touch(0o644)
    assert "Permissions" not in faults(doctor(home))
    home.chmod(0o755)
    assert "chmod 700" in doctor(home)["Permissions"]
    assert doctor(home)["Backups"].startswith("fault")
    assert doctor(home, backup_hours=12)["Backups"].startswith("ok")
    assert doctor(home, backup_hours=0)["Backups"].startswith("warning")
    monkeypatch.setattr(folder, "LOW_BYTES", 2 * shutil.disk_usage(home).total)
    assert "Make room" in doctor(home)["Disk"]


@pytest.mark.parametrize(
    ("place", "level"),
    [("/srv", "ok"), ("/my home/a", "fault"), ("/my home/local/a", "ok"), ("/mnt/a", "fault")],
)
def test_network_file_systems_are_recognised(place, level):
    mounts = [r"/ ext4", r"/my\040home nfs4", r"/my\040home/local xfs", "/mnt fuse.sshfs"]
    listing = "\n".join(f"device {mount} rw 0 0" for mount in mounts)
    assert folder.file_system(Path(place), listing).level == level


@pytest.mark.parametrize(
    ("trusted", "added", "advice"),
    [(1, 1, "as configured"), (0, 1, "PROXIES=1"), (1, 2, "PROXIES=2"), (2, 1, "can forge")],
)
def test_proxies_are_counted(trusted, added, advice):
    chain = ["192.0.2.1", *["127.0.0.1"] * added]
    answer = probe.Answer(
        heartbeat=0,
        public_url=None,
        proxies=trusted,
        forwarded_for=chain,
        believed_address=chain[-trusted] if trusted else "127.0.0.1",
        open_files=None,
    )
    assert advice in proxies(answer).text


def test_it_tells_its_own_server_from_others(server, tmp_path, home):
    Researcher(server)
    report = doctor(server.home, database_url=server.database_url or "", backup_hours=0)
    assert faults(report) == set()
    assert report["Address"].startswith("warning")

    with Database(Settings(home=home)) as database, database.write() as connection:
        installation.secret(connection, "signing_key")
    assert "not as this installation" in doctor(home, public_url=server.url)["Address"]
    with server.database() as database:
        database.back_up(tmp_path / "categorylab.sqlite")
    with Database(Settings(home=tmp_path)) as database, database.write() as connection:
        installation.put(connection, "heartbeat", "1")
    assert "a copy of this database" in doctor(tmp_path)["Address"]


def test_a_badly_served_installation_on_postgresql(tmp_path, postgres):
    few_files = ["sh", "-c", 'ulimit -n 1024; exec "$@"', "sh", *Server(tmp_path).command]
    url = postgres.new_database()
    server = Server(tmp_path, few_files, CATEGORYLAB_DATABASE_URL=url, CATEGORYLAB_PROXIES="1")
    server.environment["CATEGORYLAB_PUBLIC_URL"] = server.url
    with server:
        report = doctor(server.home, database_url=url)
    assert "not encrypted" in report["Address"]
    assert "can forge" in report["Proxies"]
    assert "LimitNOFILE" in report["Open files"]
    assert faults(report) == {"Backups", "Address", "Proxies", "Open files", "Account"}
    assert "cannot be reached" in doctor(server.home, database_url=url)["Address"]
    assert "cannot be used" in doctor(server.home, database_url=f"{url}_missing")["Database"]
