import time

import pytest

from categorylab.backups import schedule
from categorylab.settings import Settings
from categorylab.store import backup_files, inspection
from categorylab.store.database import Database
from categorylab.store.room import LOW_BYTES
from categorylab.store.tables import REVISION

HOUR, DAY = 3600, 86_400
NOW = (time.time() // DAY + 1) * DAY


@pytest.fixture
def settings(tmp_path):
    return Settings(home=tmp_path, database_url=None, backup_hours=6, backup_days=3)


@pytest.fixture
def database(settings):
    with Database(settings, create=True) as opened:
        opened.room.free_bytes = lambda: 2 * LOW_BYTES
        yield opened


def hours_old(settings, now):
    return [(now - each.made_at) / HOUR for each in backup_files.oldest_first(settings.home)]


def test_copies_are_made_when_due_thinned_and_expired(database, settings):
    for hour in range(0, 5 * 24 + 1, 3):
        schedule.keep_up(database, settings, NOW + hour * HOUR)
    assert hours_old(settings, NOW + 5 * DAY) == [54, 30, 24, 18, 12, 6, 0]
    newest = backup_files.oldest_first(settings.home)[-1].path
    assert inspection.of_file(newest) == (newest, REVISION, [])


def test_with_the_schedule_off_all_our_files_still_expire_and_no_others(database, settings):
    for reason in ("scheduled", "replaced", "before-upgrade-from-0001"):
        file = backup_files.new_path(settings.home, reason, NOW)
        file.touch()
    backup_files.logs_of(file)[0].touch()
    (file.parent / ".unfinished-backup-killed").mkdir()
    (file.parent / "mine.sqlite").touch()
    settings.backup_hours = 0
    schedule.keep_up(database, settings, NOW + 3 * DAY)
    assert hours_old(settings, NOW) == [0, 0, 0]
    schedule.keep_up(database, settings, NOW + 3 * DAY + 1)
    assert [path.name for path in file.parent.iterdir()] == ["mine.sqlite"]


def test_old_copies_give_way_to_a_new_one_but_the_room_for_trials_does_not(database, settings):
    def problem():
        with database.read() as connection:
            return schedule.problem(connection)

    def used():
        return sum(each.path.stat().st_size for each in backup_files.oldest_first(settings.home))

    for hour in (0, 6, 12):
        schedule.keep_up(database, settings, NOW + hour * HOUR)
    database.room.free_bytes = lambda: 1000
    schedule.keep_up(database, settings, NOW + 18 * HOUR)
    assert hours_old(settings, NOW + 18 * HOUR) == [18, 12, 6]
    assert "MB of free space" in problem()

    disk = LOW_BYTES + database.size() + used() - 1
    database.room.free_bytes = lambda: disk - used()
    schedule.keep_up(database, settings, NOW + 18 * HOUR)
    assert hours_old(settings, NOW + 18 * HOUR) == [12, 6, 0]
    assert problem() is None


def test_a_long_stop_or_failing_backups_do_not_expire_the_last_good_copy(database, settings):
    for hour in (0, 6):
        schedule.keep_up(database, settings, NOW + hour * HOUR)
    database.room.free_bytes = lambda: 1000
    schedule.keep_up(database, settings, NOW + 6 * HOUR + 10 * DAY)
    assert hours_old(settings, NOW + 6 * HOUR) == [0]

    # The first new copy may be of an empty database, made where the real one was lost.
    database.room.free_bytes = lambda: 2 * LOW_BYTES
    later = NOW + 6 * HOUR + 20 * DAY
    for moment in (later, later + HOUR):
        schedule.keep_up(database, settings, moment)
    assert hours_old(settings, later) == [20 * 24, 0]
    schedule.keep_up(database, settings, later + DAY + HOUR)
    assert hours_old(settings, later + DAY + HOUR) == [25, 0]
