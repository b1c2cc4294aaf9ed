"""The table of participants, and each one's page."""

import time
from functools import partial
from math import ceil

from flask import abort, render_template, request, url_for

from categorylab.dashboard.access import chosen_kind, may, private_blueprint, this_study
from categorylab.dashboard.layout import panels, tab
from categorylab.dashboard.watch import charts
from categorylab.dashboard.watch.fits import fits_of
from categorylab.participation.outline import name_of
from categorylab.store import roster, sessions
from categorylab.studies import catalog
from categorylab.studies.definition import Definition
from categorylab.studies.flag_labels import LABELS
from categorylab.studies.tallies import STATES, cells_to_list, started_by_cell
from categorylab.validation import Json
from categorylab.web.context import database

blueprint = private_blueprint("participants")
_PER_PAGE = 50
_LONGEST_SEARCH = 200
_YES_OR_NO = {"yes": True, "no": False}
_ARGUMENTS = ("kind", "search", "status", "cell", "excluded", "flag", "sort", "order")


@blueprint.get("/studies/<name>/participants")
@tab("Participants", 50)
def table(name: str) -> str:
    study = this_study()
    chosen = roster.Selection(
        study.id,
        chosen_kind(),
        time.time(),
        search=_typed("search"),
        identifying=may("editor"),
        state=_typed("status"),
        cell=_typed("cell"),
        excluded=_YES_OR_NO.get(_typed("excluded")),
        flag=_typed("flag"),
    )
    sort = _typed("sort") if _typed("sort") in roster.SORTS else "participant"
    descending = _typed("order") != "ascending"
    with database().read() as connection:
        read = partial(
            roster.page, connection, chosen, most=_PER_PAGE, sort=sort, descending=descending
        )
        rows = read()
        # A search that finds few people is not made twice.
        total = roster.count(connection, chosen) if len(rows) == _PER_PAGE else len(rows)
        pages = max(1, ceil(total / _PER_PAGE))
        page = min(max(1, request.args.get("page", 1, type=int)), pages)
        if skip := (page - 1) * _PER_PAGE:
            rows = read(skip=skip)
        started = started_by_cell(connection, study)
        ids = [row.id for row in rows]
        return render_template(
            "dashboard/watch/participants.html",
            chosen=chosen,
            states=STATES,
            flag_labels=LABELS,
            started=started,
            cells=cells_to_list(study, started[chosen.kind]),
            rows=rows,
            flags=roster.flag_counts(connection, ids),
            outside_ids=roster.outside_ids(connection, ids) if may("editor") else {},
            paging={"page": page, "pages": pages, "skip": skip, "total": total},
            sort=sort,
            descending=descending,
            link=partial(_link, name),
        )


def _typed(argument: str) -> str:
    # PostgreSQL refuses text with a NUL in it.
    return request.args.get(argument, "").replace("\0", "").strip()[:_LONGEST_SEARCH]


def _link(name: str, **changes: object) -> str:
    """This view of the table with something changed, at its first page unless that is given."""
    values = {argument: _typed(argument) or None for argument in _ARGUMENTS} | changes
    return url_for(".table", name=name, **values)  # type: ignore[arg-type]


@blueprint.get("/studies/<name>/participants/<int:number>")
def participant(name: str, number: int) -> str:
    study, kind = this_study(), chosen_kind()
    definition = study.definition
    with database().read() as connection:
        session = sessions.numbered(connection, study.id, kind, number)
        if session is None:
            abort(404, f"This study has no {kind} participant {number}.")
        rows_of = partial(roster.rows_of, connection, session_id=session.id)
        (listed,) = roster.page(
            connection, roster.Selection(study.id, kind, time.time(), search=str(number)), most=1
        )
        steps = session.plan["steps"]
        review = definition.task.review(rows_of)
        return render_template(
            "dashboard/watch/participant.html",
            person=session,
            listed=listed,
            imported=not steps,
            step_name=lambda index: name_of(definition, steps, index).name,
            outside_id=may("editor")
            and roster.outside_ids(connection, [session.id]).get(session.id),
            neighbours=roster.neighbours(connection, session),
            review=review,
            charts=[charts.plot(chart) for chart in review.charts],
            fits=fits_of(connection, study, session),
            answers=_as_asked(rows_of("answers"), catalog.definition_for(connection, session)),
            interruptions=rows_of("interruptions"),
            others=panels("participant", connection, study, session),
        )


def _as_asked(answers: list[Json], seen: Definition) -> list[Json]:
    """In the order and the words of the questions. An imported file can have other questions."""
    asked = {
        (section, question.name): {"position": position, "prompt": question.prompt}
        for section, questions in seen.asked().items()
        for position, question in enumerate(questions)
    }
    found = [
        row
        | asked.get((row["section"], row["question"]), {"position": 0, "prompt": row["question"]})
        for row in answers
    ]
    return sorted(found, key=lambda row: (row["step"], row["position"]))
