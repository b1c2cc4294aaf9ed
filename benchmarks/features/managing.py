"""Looking after a study that has people in it."""

import re
from functools import partial

from harness import sealed_in

from categorylab.recruiters.prolific import Prolific
from categorylab.studies import files
from features.buttons import Act
from features.lab import Lab
from features.meter import Runs


def _press(lab: Lab, page: str, expected: str, **fields: object) -> None:
    """A refusal redirects too, so only the page that follows shows that the work was done."""
    shown = lab.get(lab.press(f"/studies/{lab.study.name}/{page}", **fields)).text
    assert expected in shown, re.findall(r'role="alert".*?</div>', shown, re.S)


def reword(lab: Lab) -> Act:
    page = lab.get(f"/studies/{lab.study.name}/design").text
    version = re.findall(r'name="version" value="(\d+)"', page)[0]
    reworded = lab.study.definition.replacing(title=lab.new_name())
    upload = {"file": ("design.toml", files.to_toml(reworded))}
    return partial(_press, lab, "design/upload", "Saved: ", files=upload, version=version)


def exclude(lab: Lab) -> Act:
    sessions = lab.server.sessions(lab.study)
    number = next(each["participant"] for each in sessions if not each["excluded_by"])
    return partial(_press, lab, f"participants/{number}/exclude", "is excluded", reason="Timed")


def reconcile(lab: Lab) -> Act:
    """With an export from Prolific that lists everyone."""
    people = lab.server.sql(
        "SELECT visit, person, task_done FROM identities JOIN sessions ON id = session_id "
        "WHERE study_id = ?",
        lab.study.id,
    )
    endings = ("RETURNED,", f"AWAITING REVIEW,{Prolific.stand_ins['completed_code']}")
    rows = [f"{each['visit']},{each['person']},{endings[each['task_done']]}" for each in people]
    export = "\n".join(["Submission id,Participant id,Status,Completion code", *rows])
    return partial(_press, lab, "pay/export", "was read", files={"export": ("export.csv", export)})


def list_bonuses(lab: Lab) -> Act:
    """A page of those owed, up to a third of the study, so that some are left for the warm run."""
    path = f"/studies/{lab.study.name}/pay"
    owed = re.findall(r'name="participant" value="(\d+)"', lab.get(f"{path}/owed?queue=bonus").text)
    ticked = {"queue": "bonus", "participant": owed[: lab.size // 3]}

    def act() -> None:
        review = lab.researcher.post(f"{path}/review", **ticked)
        _press(lab, "pay/confirm", "now on this list", sealed=sealed_in(review))

    return act


def erase_ids(lab: Lab) -> Runs:
    """Once, since a second run would find none."""
    lab.server.run("study", "close", lab.study.name)
    yield lab.command("erase", "ids", lab.study.name, "--yes")
