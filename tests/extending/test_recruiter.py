"""A new platform is one module and one line."""

import csv
import io

import pytest
from pydantic import Field

from categorylab.recruiters.interface import Recruiter
from http_participant import Participant, page_config
from http_researcher import Researcher
from live_server import run_here
from paid_study import text_of

MODULE = '''"""Crowdly, which does not exist."""

from typing import ClassVar

from pydantic import Field

from categorylab.recruiters.ids import made_up_id, required_id
from categorylab.recruiters.interface import Ending, Exit, Query, Recruiter, Visitor
from categorylab.validation import Json


class Crowdly(Recruiter):
    name = "crowdly"
    label = "Crowdly"
    summary = "Reads Crowdly's ids, and sends finishers back."
    link_use = "Paste this into Crowdly as the job's address."
    texts: ClassVar[dict[str, str]] = {"crowdly_release": "Please release the job on {platform}."}
    turned_away = "crowdly_release"
    fee_percent = 20
    stand_ins: ClassVar[Json] = {"key": "rehearsal"}

    key: str = Field(pattern="^[a-z]+$", title="Job key")
    batch: int | None = Field(None, title="Batch")

    def link(self, address: str) -> str:
        return f"{address}?member=[MEMBER]&job=[JOB]"

    def visitor(self, query: Query) -> Visitor:
        return Visitor(required_id(query, "member"), required_id(query, "job"))

    def made_up_ids(self) -> dict[str, str]:
        return {"member": made_up_id(8), "job": made_up_id(8)}

    def exit(self, ending: Ending, visitor: Visitor, code: str | None) -> Exit:
        if ending != "finished":
            return Exit(self.turned_away)
        return Exit("platform_finish", self.key, f"https://crowdly.example/done/{visitor.visit}")
'''
STUDY = """
demographics = []
comprehension = []
closing = []
[task]
type = "classification"
structures = [{name = "single", predictiveness = [0.9, 0.5]}]
dimensions = [4]
timer = "off"
blocks = 1
trials_per_block = 2
[assignment]
quota = 10
[pay]
amount = 100
"""


@pytest.fixture(scope="module")
def server(copy):
    copy.add("app/categorylab/recruiters/crowdly.py", MODULE)
    line = '    "custom:Custom",\n'
    copy.edit("app/categorylab/recruiters/registry.py", line, f'{line}    "crowdly:Crowdly",\n')
    with copy.server() as running:
        yield running
        assert "Traceback" not in running.log.read_text()


def new_study(researcher, name, content):
    assert researcher.post("/new/upload", {"file": ("study.toml", content)}, name=name).is_redirect
    return f"/studies/{name}"


def test_a_new_platform_goes_the_whole_way_round(server):
    owner = Researcher(server)
    path = new_study(owner, "crowd", STUDY)
    assert "platform=crowdly" in owner.get(f"{path}/recruit").text
    offered = owner.get(f"{path}/recruit?platform=crowdly").text
    assert "/s/crowd?member=[MEMBER]&amp;job=[JOB]" in offered
    assert ('name="batch"' in offered, "None" in offered) == (True, False)
    assert owner.post(f"{path}/recruit", platform="crowdly", key="Not a key").status_code == 400
    assert owner.post(f"{path}/recruit", platform="crowdly", key="first").is_redirect
    shown = server.run("recruit", "set", "crowd", "crowdly", "key=secret").stdout
    assert "/s/crowd?member=[MEMBER]&job=[JOB]" in shown
    assert "Declines consent Please release the job on" in text_of(owner.get(f"{path}/recruit"))
    assert "crowdly_release" in owner.get(f"{path}/design").text

    checklist = text_of(owner.get(f"{path}/checklist"))
    assert "Recruitment: Crowdly" in checklist
    assert "costs $12.00, assuming a fee of 20%" in checklist
    assert "No rehearsal" in checklist
    rehearsed = Participant(server, shown.split()[-1]).go_to("finished").view
    assert (rehearsed["code"], rehearsed["exit"]["url"]) == ("rehearsal", None)
    assert "No rehearsal" not in owner.get(f"{path}/checklist").text

    owner.post(f"{path}/open")
    assert server.http.get("/s/crowd?member=[MEMBER]&job=[JOB]").status_code == 400
    assert "placeholder in place of their id" in owner.get(path).text
    last = Participant(server, "/s/crowd?member=m-17&job=j-4").go_to("finished").view
    assert (last["code"], last["exit"]["url"]) == ("secret", "https://crowdly.example/done/j-4")
    assert last["exit"]["button"] == "Back to Crowdly"
    again = page_config(server.http.get("/s/crowd?member=m-17&job=j-5"))
    assert again["refusal"].endswith("Please release the job on Crowdly.")

    assert "#1 m-17 Crowdly $1.00" in text_of(owner.get(f"{path}/pay/owed"))
    assert "1,crowdly,m-17," in owner.get(f"{path}/pay/payments.csv").text
    ids = owner.get(f"{path}/data/platform-ids.csv").content.decode("utf-8-sig")
    (row,) = csv.DictReader(io.StringIO(ids))
    assert (row["platform"], row["platform_id"], row["visit_id"]) == ("crowdly", "m-17", "j-4")
    owner.post(f"{path}/paused")
    assert "recruitment on the platform (Crowdly)" in owner.get(path).text


def test_a_study_can_translate_a_new_platforms_texts(server):
    owner = Researcher(server)
    path = new_study(owner, "menge", STUDY + '[texts]\ncrowdly_release = "Bitte freigeben."')
    owner.post(f"{path}/recruit", platform="crowdly", key="secret")
    left = server.http.post("/s/menge/leave?member=m-1&job=j-1", json={"ending": "declined"})
    assert left.json()["exit"]["message"] == "Bitte freigeben."


def test_studies_and_exports_open_where_the_platform_is_missing(server, tmp_path):
    new_study(Researcher(server), "plain", STUDY + '[texts]\npaused = "Pause."')
    server.run("bots", "plain", "--count", 2)
    server.run("export", "plain", "--kind", "simulated", "--out", tmp_path / "data")
    assert "crowdly_release" in (tmp_path / "data" / "design.toml").read_text("utf-8")

    # This process has no Crowdly.
    imported = run_here("import", tmp_path / "data", "--name", "again", home=server.home)
    assert imported.exit_code == 0, imported.output
    for name in ("plain", "again"):
        run_here("study", "file", name, "--out", tmp_path / name, home=server.home)
        written = (tmp_path / name).read_text("utf-8")
        assert ('paused = "Pause."' in written, "crowdly" in written) == (True, False)


def test_a_setting_that_no_rehearsal_could_fill_is_refused_at_once():
    with pytest.raises(TypeError, match="stand_ins needs a key"):

        class Forgetful(Recruiter):
            key: str = Field(title="Job key")


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [("link_use =", "_use =", "needs a link_use"), ('{"crowdly_', '{"lab_', "start with crowdly_")],
)
def test_a_platform_cannot_lack_a_part_or_replace_anothers_text(old, new, message):
    with pytest.raises(TypeError, match=message):
        exec(MODULE.replace(old, new), {"__name__": __name__})
