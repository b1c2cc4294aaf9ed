"""The slowest dashboard page. Routes are walked, so a new page is timed without being listed."""

from collections.abc import Iterator
from functools import partial

from categorylab.studies.catalog import Study
from categorylab.web.app import create_app
from features.lab import Lab
from features.meter import Runs

_REPEATS = 3
_PILOT = 10
_TABLE_VIEWS = (
    "sort=duration&order=ascending",
    "sort=trials",
    "page=100",
    "search=7",
    "search=5f3a",
    "status=dropped",
    "excluded=yes",
    "flag=any",
)


def of_the_study(lab: Lab) -> Runs:
    return _slowest(lab, lab.study)


def of_a_pilot_beside_it(lab: Lab) -> Runs:
    return _slowest(lab, lab.new_study(_PILOT))


def _slowest(lab: Lab, study: Study) -> Runs:
    lab.restart()
    cold, warm = [], []
    for path in _paths(lab, study):
        kinds: list[str] = []
        visit = partial(_visit, lab, path, kinds)
        first = lab.in_dashboard(visit)
        if kinds[0].startswith("text/html"):
            remark = path.replace(study.name, "NAME")
            again = sorted(lab.in_dashboard(visit) for _ in range(_REPEATS))[_REPEATS // 2]
            cold.append(first._replace(remark=remark))
            warm.append(again._replace(remark=remark))
    for runs in (cold, warm):
        yield max(runs)._replace(remark=f"{max(runs).remark}, of {len(runs)}")


def _visit(lab: Lab, path: str, kinds: list[str]) -> None:
    reply = lab.researcher.get(path)
    assert reply.status_code < 500, f"{path} failed"
    kinds.append(reply.headers["Content-Type"] if reply.status_code == 200 else "")


def _paths(lab: Lab, study: Study) -> Iterator[str]:
    """Of the routes that take nothing but what a study has. Downloads and jobs have their rows."""
    app = create_app(lab.server.settings)
    app.extensions["database"].close()
    finisher = next(each for each in lab.server.sessions(study) if each["task_done"])
    known = {"name": study.name, "number": 1, "texts_version": study.definition.texts_version}
    for rule in app.url_map.iter_rules():
        is_ours = ".dashboard." in app.view_functions[rule.endpoint].__module__
        is_timed_apart = "." in rule.rule or rule.rule.endswith("/curves")
        if is_timed_apart or not is_ours or "GET" not in (rule.methods or ()):
            continue
        if rule.arguments <= known.keys():
            person = {"number": finisher["participant"]} if "/participants/" in rule.rule else {}
            values = {name: (known | person)[name] for name in rule.arguments}
            yield (path := app.url_map.bind("").build(rule.endpoint, values))
            if rule.endpoint == "participants.table":
                yield from (f"{path}?{view}" for view in _TABLE_VIEWS)
