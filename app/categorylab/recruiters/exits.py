"""How a session ends on the platform that it came from."""

from categorylab.recruiters import setups
from categorylab.recruiters.interface import Ending, Exit, Recruiter, Visitor
from categorylab.store import identities
from categorylab.store.database import Connection, Row
from categorylab.studies.definition import Definition
from categorylab.studies.texts import fill
from categorylab.validation import Json


def on_task_done(connection: Connection, session: Json) -> None:
    if session["kind"] == "live" and (identity := identities.of_session(connection, session["id"])):
        recruiter = setups.of_study(connection, session["study_id"]).used[identity.platform]
        recruiter.on_task_done(connection, session, identity.person)


def view(connection: Connection, definition: Definition, session: Json) -> Json:
    """Added to the last step's view, each time that it is sent."""
    identity = identities.of_session(connection, session["id"])
    if identity is None or identity.person is None:
        return {}
    setup, live = setups.of_study(connection, session["study_id"]), session["kind"] == "live"
    recruiter = setup.used[identity.platform] if live else setup.rehearsal(identity.platform)
    visitor = Visitor(identity.person, identity.visit, identity.details)
    # Whoever stops or withdraws after the last trial is still owed their pay.
    ending: Ending = "finished" if session["finished_at"] else session["status"]
    way_out = recruiter.exit(ending, visitor, session["completion_code"])
    if live and ending == "finished":
        way_out = recruiter.outcome(connection, session) or way_out
    sent = shown(way_out, recruiter, definition, live=live)
    if ending == "finished" and sent["exit"]["url"]:
        # A platform times out whoever does not come back, so their page goes there by itself.
        notice = words("platform_soon", recruiter, definition)
        sent["exit"] |= {"soon": notice, "stay": words("platform_stay", recruiter, definition)}
    return sent


def shown(way_out: Exit, recruiter: Recruiter, definition: Definition, *, live: bool) -> Json:
    """An exit as the browser is sent it."""
    follows = live or way_out.harmless
    return {
        "code": way_out.code,
        "exit": {
            "message": words(way_out.text, recruiter, definition),
            "button": words(recruiter.go_back if way_out.url else None, recruiter, definition),
            "url": way_out.url if follows else None,
            "fields": way_out.fields,
            "pending": way_out.pending,
            "rehearsal": words(None if follows else "rehearsal", recruiter, definition),
        },
    }


def words(text: str | None, recruiter: Recruiter, definition: Definition) -> str:
    return fill(definition.wording[text], {"platform": recruiter.label}) if text else ""


def may_withdraw(connection: Connection, session: Row) -> bool:
    """Not once the session has been handed to someone who showed only a guessable id."""
    identity = identities.of_session(connection, session.id)
    return identity is None or not identity.resumed_by_guessable_id
