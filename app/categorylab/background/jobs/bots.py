"""Fills a study with simulated participants."""

import time
from typing import NamedTuple

from categorylab.background.jobs import Files
from categorylab.participation import rehearsal
from categorylab.participation.playing import Request, Requests, draw_bots, following, requests
from categorylab.refusals import RefusedError
from categorylab.reports.options import Progress
from categorylab.store import jobs
from categorylab.store.database import Connection, Database, Row
from categorylab.studies.catalog import Study
from categorylab.validation import Json
from categorylab_models.parallel import map_on_all_cores

# They share each commit. Few enough that no participant's trial waits long for the write lock.
_TOGETHER = 10


class _Player(NamedTuple):
    token: str
    session: Requests


def run(database: Database, study: Study, job: Row, progress: Progress) -> Files:
    model, count = job.arguments["model"], job.arguments["count"]

    def still_wanted(connection: Connection) -> bool:
        """Clearing the pilot data or changing the design deletes the job, and its sessions."""
        return jobs.latest(connection, job.type, study.id, job.kind, status="running") is not None

    bots = draw_bots(study.definition, model, count, None)
    for done in range(0, count, _TOGETHER):
        progress(done / count, f"{done} of {count} simulated participants have finished")
        players = []
        for bot in bots[done : done + _TOGETHER]:
            with database.write() as connection:
                if not still_wanted(connection):
                    return {}
                token = rehearsal.join(connection, study, model=model)
            players.append(_Player(token, requests(study.definition, bot)))
        _play_together(database, players)
    with database.write() as connection:
        if job.arguments["analyse"] and still_wanted(connection):
            jobs.enqueue(connection, "analysis", study.id, job.kind, {})
    return {}


def _play_together(database: Database, players: list[_Player]) -> None:
    """Leaves the database alone for at least half the time, in which the bots think."""
    waiting = {player: next(player.session) for player in players}
    while waiting:
        start = time.monotonic()
        with database.write() as connection:
            replies = {
                player: reply
                for player, request in waiting.items()
                if (reply := _deliver(connection, player, request))
            }
        # The wait for the lock counts too, so a busier server is given more room.
        resume = 2 * time.monotonic() - start
        thought = map_on_all_cores(
            lambda each: following(each[0].session, each[1]), replies.items()
        )
        waiting = {player: ask for player, ask in zip(replies, thought, strict=True) if ask}
        time.sleep(max(0, resume - time.monotonic()))


def _deliver(connection: Connection, player: _Player, request: Request) -> Json | None:
    try:
        return rehearsal.deliver(connection, player.token, *request)
    except RefusedError as refusal:
        # Their session was cleared or erased in mid-play.
        if refusal.name != "unknown_link":
            raise
        return None
