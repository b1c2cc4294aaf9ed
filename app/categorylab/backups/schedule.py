"""Backs up at intervals, and deletes old copies so that erased data does not live on in them."""

from categorylab.errors import InputError
from categorylab.settings import Settings
from categorylab.store import backup_files, installation
from categorylab.store.backup_files import Backup
from categorylab.store.database import Connection, Database
from categorylab.store.room import LOW_BYTES

_DAY = 86_400
_REASON = "scheduled"
_PROBLEM = "backup_problem"


def keep_up(database: Database, settings: Settings, now: float) -> None:
    _expire(settings, now)
    made = _scheduled(settings)
    found = None
    if settings.backup_hours:
        if made and abs(now - made[-1].made_at) < settings.backup_hours * 3600:
            return
        try:
            _make_room(database, made)
            database.back_up(backup_files.new_path(settings.home, _REASON, now))
        except InputError as error:
            found = str(error)
    with database.read() as connection:
        if problem(connection) == found:
            return
    with database.write() as connection:
        installation.remove(connection, _PROBLEM)
        if found:
            installation.put(connection, _PROBLEM, found)


def problem(connection: Connection) -> str | None:
    """Why the last scheduled backup was not made, if it was not."""
    return installation.get(connection, _PROBLEM)


def _scheduled(settings: Settings) -> list[Backup]:
    return [each for each in backup_files.oldest_first(settings.home) if each.reason == _REASON]


def _expire(settings: Settings, now: float) -> None:
    backup_files.delete_unfinished(settings.home, now)
    earlier = [each for each in _scheduled(settings) if now - each.made_at > _DAY]
    # After a long stop, or while backups fail, this one may be the only good copy of the data.
    spared = earlier[-1:] if settings.backup_hours else []
    for backup in backup_files.oldest_first(settings.home):
        if now - backup.made_at > settings.backup_days * _DAY and backup not in spared:
            backup.delete()
    # All of the last 24 hours are kept, and before that one for each day.
    last_of_day = {each.made_at // _DAY: each for each in earlier}
    for backup in set(earlier) - set(last_of_day.values()):
        backup.delete()


def _make_room(database: Database, made: list[Backup]) -> None:
    """Older copies give way to the new one, but trials never do, and nor does the newest copy."""
    needed, older = database.size() + LOW_BYTES, made[:-1]
    if database.room.free_bytes() + sum(each.path.stat().st_size for each in older) < needed:
        raise InputError(f"It needs {needed / 1e6:,.0f} MB of free space on the server's disk.")
    for backup in older:
        if database.room.free_bytes() < needed:
            backup.delete()
