import pytest

from categorylab.background import lane
from categorylab.settings import Settings
from categorylab.store import jobs
from categorylab.store.database import Database


@pytest.fixture
def database(tmp_path, database_url):
    with Database(
        Settings(home=tmp_path, database_url=database_url or None), create=True
    ) as opened:
        with opened.write() as connection:
            jobs.enqueue(connection, "analysis", None, "live", {})
        yield opened


def sql(database, statement):
    with database.write() as connection:
        result = connection.exec_driver_sql(statement)
        return result.scalars().all() if result.returns_rows else None


def lose_the_lease(database):
    sql(database, "UPDATE jobs SET lease_until = 0")
    lane.Lane(database, "another machine").renew()


@pytest.mark.parametrize(
    ("meanwhile", "left"),
    [(lambda database: sql(database, "DELETE FROM jobs"), []), (lose_the_lease, ["failed"])],
    ids=["deleted", "lease lost"],
)
def test_a_job_that_is_no_longer_ours_stores_nothing(
    database, monkeypatch, caplog, meanwhile, left
):
    def finishes(_progress):
        return {"report.html": b"late"}

    def reports_progress(progress):
        progress(0.5, "Half")
        pytest.fail("It should have been stopped")

    for ending in (finishes, reports_progress, lambda _: 1 / 0):

        def job(_database, _job, progress, ending=ending):
            meanwhile(database)
            return ending(progress)

        monkeypatch.setattr(lane, "run_job", job)
        assert lane.Lane(database, "ours").run_next()
        assert sql(database, "SELECT status FROM jobs") == left
        assert sql(database, "SELECT name FROM job_files") == []
        sql(database, "DELETE FROM jobs")
        with database.write() as connection:
            jobs.enqueue(connection, "analysis", None, "live", {})
    assert "failed" not in caplog.text


def test_a_live_job_is_left_alone_and_a_quick_one_does_not_wait_for_it(database, monkeypatch):
    slow, quick = lane.Lane(database, "slow"), lane.Lane(database, "quick", quick=True)

    def job(_database, job, _progress):
        if job.type == "analysis":
            with database.write() as connection:
                jobs.enqueue(connection, "curves", None, "saved", {})
            other = lane.Lane(database, "another machine")
            for each in (slow, quick, other):
                each.renew()
            assert not other.run_next()
            assert quick.run_next()
        return {job.type: b""}

    monkeypatch.setattr(lane, "run_job", job)
    assert not quick.run_next()
    assert slow.run_next()
    assert sql(database, "SELECT status FROM jobs") == ["done", "done"]
