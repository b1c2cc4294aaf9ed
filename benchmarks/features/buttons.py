"""What a researcher does on the dashboard. Each function sets the scene and returns the act."""

import re
from collections.abc import Callable
from functools import partial
from typing import Any

from categorylab.participation.outline import outline
from features.lab import Lab

Act = Callable[[], object]


class NotOfferedError(Exception):
    """The interface does not take so many participants."""


def _press_and_wait(lab: Lab, path: str, **fields: Any) -> None:
    """Until the page shows the job's result, and any report in it has come."""
    page, seen = lab.press(path, **fields), [""]

    def is_shown() -> bool:
        seen[0] = lab.get(page).text
        return "data-busy" not in seen[0]

    lab.await_job(is_shown)
    for report in re.findall(r'"([^"]+/report\.html)"', seen[0])[-1:]:
        lab.get(report)


def create(lab: Lab) -> Act:
    upload = {"file": ("design.toml", lab.design_file.read_bytes())}
    return lambda: lab.get(lab.press("/new/upload", files=upload, name=lab.new_name()))


def preview_design(lab: Lab) -> Act:
    return partial(lab.get, f"/studies/{lab.new_study().name}/design/preview")


def predict(lab: Lab) -> Act:
    path = f"/studies/{lab.new_study().name}/design/curves"

    def act() -> None:
        lab.await_job(lambda: lab.get(path).json()["status"] not in ("queued", "running"))
        lab.get(lab.get(path).json()["figure"])

    return act


def preview_last_step(lab: Lab) -> Act:
    path = f"/studies/{lab.new_study().name}/pilot"
    last = len(outline(lab.design.definition)) - 1

    def act() -> None:
        session = lab.press(f"{path}/preview", step=last)
        assert session.startswith("/p/"), session
        lab.get(session)

    return act


def bots(lab: Lab) -> Act:
    path, task = f"/studies/{lab.new_study().name}/pilot", lab.design.definition.task
    if lab.size > int(re.findall(r'id="count"[^>]* max="(\d+)"', lab.get(path).text)[0]):
        raise NotOfferedError
    return partial(_press_and_wait, lab, path, model=task.default_model, count=lab.size)


def download(file: str, lab: Lab) -> Act:
    return partial(lab.get, f"/studies/{lab.study.name}/{file}")


def import_zip(lab: Lab) -> Act:
    upload = {"data_file": ("data.zip", lab.archive.read_bytes())}
    fields = {"files": upload, "design": "own", "name": lab.new_name()}
    return partial(_press_and_wait, lab, "/new/import", **fields)


def analyse(lab: Lab) -> Act:
    return partial(_press_and_wait, lab, f"/studies/{lab.study.name}/analysis")


def recover(lab: Lab) -> Act:
    fields = {"recovery-lapse": 0.1, "recovery-submit": "on"}
    return partial(_press_and_wait, lab, f"/studies/{lab.study.name}/planning", **fields)


def power(lab: Lab) -> Act:
    fields = {"comparison": "interaction", "pilot": "", "currency": "USD", "fee": 0, "submit": "on"}
    named = {f"power-{name}": value for name, value in fields.items()}
    return partial(_press_and_wait, lab, f"/studies/{lab.study.name}/planning", **named)


def forecast_bonuses(lab: Lab) -> Act:
    return partial(_press_and_wait, lab, f"/studies/{lab.new_study().name}/pay/forecast")


def erase(lab: Lab) -> Act:
    last = lab.server.sessions(lab.study)[-1]["participant"]
    return lambda: lab.get(lab.press(f"/studies/{lab.study.name}/participants/{last}/erase"))
