import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
import sqlalchemy as sa

from categorylab.settings import Settings
from categorylab.store import installation
from categorylab.store.database import Database
from categorylab.store.group_commit import GroupCommit
from live_server import wait_until


@pytest.fixture
def database(tmp_path):
    with Database(Settings(home=tmp_path), create=True) as opened:
        yield opened


def stored(database, name):
    with database.read() as connection:
        return installation.get(connection, name)


def write_together(database, names):
    """Each name's future, and the number of commits. A name that starts with "bad" fails."""
    group, commits = GroupCommit(database), []

    def request(name):
        def work(connection):
            installation.put(connection, name, (installation.get(connection, name) or "") + "x")
            if name.startswith("bad"):
                raise ValueError(name)
            return {"name": name}

        reply = group.write(work)
        assert stored(database, name) == "x", "answered before it was committed, or done twice"
        return reply

    def count(_connection):
        if threading.current_thread() is not threading.main_thread():
            commits.append(1)

    with ThreadPoolExecutor(len(names)) as pool, database.write() as connection:
        sa.event.listen(connection, "commit", count)
        futures = {name: pool.submit(request, name) for name in names}
        wait_until(lambda: len(group._waiting) == len(names))
    return futures, len(commits)


def test_requests_that_wait_together_share_a_commit_and_get_their_own_replies(database):
    futures, commits = write_together(database, "abcdefgh")
    assert [future.result()["name"] for future in futures.values()] == list("abcdefgh")
    assert commits == 1


def test_a_request_that_fails_leaves_nothing_and_harms_no_other(database):
    futures, _ = write_together(database, ["a", "bad-1", "b", "bad-2", "c"])
    for name in ("bad-1", "bad-2"):
        with pytest.raises(ValueError, match=name):
            futures[name].result()
        assert stored(database, name) is None
    assert [futures[name].result()["name"] for name in "abc"] == list("abc")
