import html

import pytest

from categorylab.errors import InputError
from categorylab.recruiters import mturk_batch, setups
from categorylab.recruiters.mturk import MTurk
from categorylab.recruiters.prolific import Prolific
from categorylab.recruiters.registry import RECRUITERS
from http_participant import ONE_CELL, Participant, consent
from http_researcher import Researcher
from platform_stand_in import SONA_URL, link, prolific_ids, recruit

TINY = ONE_CELL | {"blocks": 1, "trials_per_block": 2}
NEEDED = {
    "prolific": Prolific().model_dump(exclude={"signed_link"}),
    "sona": {"completion_url": f" {SONA_URL} "},
    "connect": {"completion_code": "AB12"},
    "mturk": {"hit": "external question"},
    "custom": {"parameter": "rid"},
}


def setup_of(server, study):
    with server.database() as database, database.read() as connection:
        return setups.of_study(connection, study.id)


def test_every_platform_can_be_chosen_and_the_history_keeps_each(server):
    study, researcher = server.study(), Researcher(server)
    tab = f"/studies/{study.name}/recruit"
    for name in reversed(RECRUITERS):
        assert researcher.get(tab, params={"platform": name}).is_success
        for _ in range(2):
            saved = researcher.post(tab, token_from=tab, platform=name, **NEEDED.get(name, {}))
            assert saved.status_code == 302
        page, recruiter = html.unescape(researcher.get(tab).text), setup_of(server, study).recruiter
        assert recruiter.name == name
        assert all(paste.value in page for paste in recruiter.pastes(server.url + study.path))
    assert page.count(f">{researcher.email}</td>") == len(RECRUITERS)
    assert SONA_URL not in str(server.sql("SELECT what FROM activity"))
    assert researcher.get(tab, params={"platform": "other"}).status_code == 400


def test_earlier_studies_are_chosen_among_those_that_one_can_see(server):
    hidden = server.study()
    study = recruit(server, server.study(), Prolific(), [hidden])
    editor, tab = Researcher(server, study, "editor"), f"/studies/{study.name}/recruit"
    assert hidden.name not in editor.get(tab).text
    fields = {"token_from": tab, "platform": "prolific"} | NEEDED["prolific"]
    assert editor.post(tab, earlier=hidden.name, **fields).status_code == 400
    assert editor.post(tab, **fields).status_code == 302
    assert setup_of(server, study).earlier_studies == [hidden.id]
    Researcher(server).post(tab, **fields)
    assert setup_of(server, study).earlier_studies == []


def test_the_command_line_sets_the_same_things(server):
    study, earlier = server.study(), server.study()
    start = ["recruit", "set", study.name]
    shown = server.run(*start, "prolific", "completed_code=C1ABC", "--exclude", earlier.name).stdout
    assert "C1ABC" in shown
    assert consent(server, link(study, prolific_ids())).is_success
    assert setup_of(server, study).earlier_studies == [earlier.id]
    assert "cannot be kept out" in server.run(*start, "lab", check=False).stderr
    server.run(*start, "lab", "--exclude-none")
    first, second = server.run("recruit", "links", study.name, "--count", 2).stdout.split()
    assert Participant(server, first).url != Participant(server, second).url


@pytest.fixture(scope="module")
def workers(server):
    study = recruit(server, server.study(task=TINY), MTurk(hit="survey link"))
    people = {name: Participant(server, link(study, {"workerId": name})) for name in "ABCDEF"}
    codes = {name: people[name].go_to("finished").view["code"] for name in "ABCDF"}
    server.http.post(f"{people['F'].url}/withdraw", json={}).raise_for_status()
    return study, codes


def checked(server, study, content):
    with server.database() as database, database.read() as connection:
        return mturk_batch.check(connection, study.id, content, "Batch.csv")


@pytest.mark.parametrize(
    "saved",
    [
        str.encode,
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: text.replace(",", ";").lower().encode("cp1252"),
        lambda text: (text + "\n,,,\n" + text).replace(",", "\t").encode(),
    ],
)
def test_a_batch_file_is_checked_however_it_was_saved(server, workers, saved):
    study, codes = workers
    rows = [
        ("A", codes["A"], ""),
        ("B", f" code: {codes['B'].lower()} ", ""),
        ("X", codes["A"], "participant 1, who came with another id"),
        ("A", codes["A"], "already submitted it, on line 2"),
        ("C", "{}", "this worker did finish"),
        ("E", "", "started and did not finish"),
        ("F", codes["F"], "withdrew"),
        ("Y", "GUESS", "nobody came with this worker’s id"),
    ]
    text = "Title,AssignmentId,WorkerId,Answer.surveycode,Approve,Reject\n"
    text += "".join(f'"Café",3A{n},{row[0]},"{row[1]}"\n' for n, row in enumerate(rows))
    batch = checked(server, study, saved(text))
    for found, (worker, _, problem) in zip(batch.rows, rows, strict=True):
        assert (found.worker, bool(found.problem)) == (worker, bool(problem))
        assert problem in found.problem
    assert [row.person for row in batch.unlisted] == ["D"]


def test_a_code_from_a_plain_link_is_doubted_when_two_workers_give_it(server):
    study = server.study(task=TINY)
    one, two = (Participant(server, study.path).go_to("finished").view["code"] for _ in range(2))
    content = f"WorkerId,Answer.surveycode\nA,{one}\nB,{two}\nC,{one}\n".encode()
    assert [row.problem for row in checked(server, study, content).rows] == [
        "The same code is on line 4.",
        "",
        "The same code is on line 2.",
    ]
    with pytest.raises(InputError, match="no column named WorkerId"):
        checked(server, study, b"Answer.surveycode,other\n1,2\n")
