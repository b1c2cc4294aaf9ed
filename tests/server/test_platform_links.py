import html
from concurrent.futures import ThreadPoolExecutor

import pytest
from pydantic import ValidationError

from categorylab.recruiters import exits, lab
from categorylab.recruiters.connect import Connect
from categorylab.recruiters.custom import Custom
from categorylab.recruiters.mturk import MTurk
from categorylab.recruiters.prolific import Prolific
from categorylab.recruiters.sona import Sona
from categorylab.store import sessions
from categorylab.studies import places
from http_participant import ONE_CELL, Participant, consent, page_config
from http_researcher import Researcher
from platform_stand_in import SONA_TOKEN, SONA_URL, link, prolific_ids, recruit

TINY = ONE_CELL | {"blocks": 1, "trials_per_block": 2}
CONNECT_URL = "https://connect.cloudresearch.com/participant/project/SECRET123/complete"
HIT = {"workerId": "A1", "assignmentId": "3A", "turkSubmitTo": "https://www.mturk.com"}


def study_on(server, recruiter, earlier=(), quota=50, **fields):
    study = server.study(task=TINY, assignment={"quota": quota}, **fields)
    return recruit(server, study, recruiter, earlier)


def landing(server, path):
    return page_config(server.http.get(path, follow_redirects=True))


def withdraw(person):
    return person.http.post(f"{person.url}/withdraw", json={})


def test_a_study_without_settings_ignores_ids(server):
    study = server.study(task=TINY)
    same = link(study, prolific_ids())
    endings = [Participant(server, same).go_to("finished").view for _ in range(2)]
    assert [each["code"] for each in endings] == [
        row["completion_code"] for row in server.sessions(study)
    ]
    assert "exit" not in endings[0]


@pytest.mark.parametrize(
    ("query", "alert"),
    [
        ("", "without an id"),
        ("PROLIFIC_PID=&SESSION_ID=1", "without an id"),
        ("PROLIFIC_PID=undefined&SESSION_ID=1", "without an id"),
        ("PROLIFIC_PID=1&SESSION_ID=null", "without an id"),
        ("PROLIFIC_PID={{%PROLIFIC_PID%}}&SESSION_ID={{%SESSION_ID%}}", "a placeholder"),
        ("PROLIFIC_PID=a%00b&SESSION_ID=1", "cannot be right"),
        ("PROLIFIC_PID=1&PROLIFIC_PID=2&SESSION_ID=1", "cannot be right"),
    ],
)
def test_a_bad_id_gets_a_clear_page_and_an_alert(server, researcher, query, alert):
    study = study_on(server, Prolific())
    for _ in range(5):
        assert "missing or wrong" in landing(server, f"{study.path}?{query}")["refusal"]
    assert consent(server, f"{study.path}?{query}").json()["refusal"] == "bad_link"
    assert server.sessions(study) == []
    assert len(server.sql("SELECT * FROM arrival_alerts WHERE study_id = ?", study.id)) == 1
    assert alert in researcher.get(f"/studies/{study.name}").text
    researcher.post(f"/studies/{study.name}/recruit/alerts/dismiss", token_from="/studies/new")
    assert alert not in researcher.get(f"/studies/{study.name}").text


@pytest.fixture(scope="module")
def researcher(server):
    return Researcher(server)


def test_an_id_appended_after_its_placeholder_counts(server):
    study, ids = study_on(server, Prolific()), prolific_ids()
    appended = link(study, ids).partition("?")[2]
    assert consent(server, f"{Prolific().link(study.path)}&{appended}").is_success


def test_one_person_gets_one_session_however_often_they_consent(server):
    study, ids = study_on(server, Prolific()), prolific_ids()
    with ThreadPoolExecutor(6) as pool:
        urls = set(pool.map(lambda _: consent(server, link(study, ids)).json()["url"], range(6)))
    assert len(urls) == len(server.sessions(study)) == 1
    # Their id alone, in any case, opens nothing.
    again = link(study, prolific_ids(PROLIFIC_PID=ids["PROLIFIC_PID"].upper()))
    assert "already taken part" in landing(server, again)["refusal"]
    assert "return your submission" in consent(server, again).json()["reason"]


@pytest.mark.parametrize(
    ("status", "says"), [("open", "full"), ("paused", "paused"), ("closed", "not taking")]
)
def test_newcomers_are_told_what_to_do_and_others_can_resume(server, status, says):
    study = study_on(server, Prolific(), quota=1)
    own = link(study, prolific_ids())
    first = Participant(server, own).go_to("trial")
    first.send()
    server.sql("UPDATE studies SET status = ? WHERE id = ?", status, study.id)
    newcomer = link(study, prolific_ids())
    refusal = landing(server, newcomer)["refusal"]
    assert says in refusal
    assert "return your submission" in refusal
    assert consent(server, newcomer).json()["reason"] == refusal
    back = Participant(server, own)
    assert (back.url, back.view["step"]) == (first.url, first.view["step"])


def test_a_place_given_back_goes_to_another_and_its_holder_still_gets_the_code(server):
    prolific = Prolific()
    study = study_on(server, prolific, quota=1)
    own = link(study, prolific_ids())
    Participant(server, own).go_to("trial")
    with server.database() as database, database.write() as connection:
        places.give_back(connection, server.sessions(study)[0]["id"])
    Participant(server, link(study, prolific_ids()))
    assert Participant(server, own).go_to("finished").view["code"] == prolific.completed_code
    assert [row["over_quota"] for row in server.sessions(study)] == [1, 0]


def test_people_go_back_where_they_came_from_after_the_study_moves_on(server):
    prolific = Prolific()
    study = study_on(server, prolific)
    own = link(study, prolific_ids())
    Participant(server, own)
    recruit(server, study, Custom())
    assert Participant(server, own).go_to("finished").view["code"] == prolific.completed_code
    assert consent(server, link(study, prolific_ids())).json()["refusal"] == "bad_link"


def test_earlier_studies_keep_people_out_even_after_they_withdrew(server):
    first, unrelated = study_on(server, Prolific()), study_on(server, Prolific())
    stayed, withdrew, other = prolific_ids(), prolific_ids(), prolific_ids()
    Participant(server, link(first, stayed))
    assert withdraw(Participant(server, link(first, withdrew))).is_success
    assert consent(server, link(first, withdrew)).json()["refusal"] == "took_part"
    Participant(server, link(unrelated, other))
    Participant(server, f"{first.pilot_path}?via=prolific&{link(first, other).partition('?')[2]}")
    second = study_on(server, Prolific(), [first])
    for ids in (stayed, withdrew):
        assert "related study" in consent(server, link(second, ids)).json()["reason"]
    assert consent(server, link(second, other)).is_success


def test_resuming_by_a_guessable_id_takes_away_withdrawal(server):
    def may_withdraw(study):
        with server.database() as database, database.read() as connection:
            return exits.may_withdraw(
                connection, sessions.numbered(connection, study.id, "live", 1)
            )

    for recruiter, ids in [(Prolific(), prolific_ids()), (Custom(), {"id": "7"})]:
        study = study_on(server, recruiter)
        own = link(study, ids)
        body = {"nonce": landing(server, own)["nonce"]}
        assert server.http.post(own, json=body).json() == server.http.post(own, json=body).json()
        assert "/p/" not in server.http.get(own).text
        assert may_withdraw(study)
        back = Participant(server, own).go_to("trial")
        assert may_withdraw(study) == withdraw(back).is_success == (recruiter.name == "prolific")


def test_resuming_by_a_guessable_id_shows_no_answer_to_a_question(server):
    asked = [{"name": "why", "prompt": "Why?", "type": "text"}]
    own = link(study_on(server, Custom(), demographics=asked), {"id": "7"})
    Participant(server, own).send({"answers": {"why": "A private reason"}})
    guesser = Participant(server, own).go_to("finished")
    assert "private" not in str(guesser.replies) + server.http.get(guesser.url).text


def test_a_single_use_link_starts_one_session(server, researcher):
    study, other = study_on(server, lab.Lab()), study_on(server, lab.Lab())
    with server.database() as database, database.write() as connection:
        codes = lab.issue_tickets(connection, study.id, 3, "test")
    first, second, _ = (lab.ticket_link(study.path, code) for code in codes)
    assert Participant(server, first).url == Participant(server, first).url
    assert withdraw(Participant(server, second)).is_success
    assert consent(server, second).json()["refusal"] == "took_part"
    for wrong in (study.path, first[:-1], lab.ticket_link(other.path, codes[2])):
        assert consent(server, wrong).json()["refusal"] == "bad_link"
    assert researcher.get(f"/studies/{study.name}/recruit/links.csv").text.split()[1:] == [
        f"1,{server.url}{first},1,1",
        "2,,1,",
        f"3,{server.url}{study.path}?ticket={codes[2]},0,",
    ]


def test_a_platforms_own_preview_is_not_a_participant(server, researcher):
    prolific = Prolific()
    study = study_on(server, prolific, quota=1)
    for session_id in ("0h3g8vh3kfb2", "0k1z9qq2m7aa"):
        ids = prolific_ids(PROLIFIC_PID="a" * 24, SESSION_ID=session_id)
        view = Participant(server, link(study, ids)).go_to("finished").view
        assert prolific.completed_code not in str(view)
    assert [row["kind"] for row in server.sessions(study)] == ["preview"] * 2
    assert "stored as previews" in researcher.get(f"/studies/{study.name}").text
    draft = study_on(server, prolific, opened=False)
    assert "link is in order" in consent(server, link(draft, ids)).json()["reason"]

    study = study_on(server, MTurk())
    sandbox = link(study, HIT | {"turkSubmitTo": "https://workersandbox.mturk.com"})
    way_out = Participant(server, sandbox).go_to("finished").view["exit"]
    assert way_out["url"] == "https://workersandbox.mturk.com/mturk/externalSubmit"
    assert server.sessions(study)[0]["kind"] == "preview"


@pytest.mark.parametrize(
    ("recruiter", "secrets"),
    [
        (Prolific(completed_code="SECRET1", no_consent_code="SECRET2"), ["SECRET1", "SECRET2"]),
        (Sona(completion_url=SONA_URL), [SONA_TOKEN]),
        (Connect(redirect_url=CONNECT_URL, completion_code="SECRET4"), ["SECRET123", "SECRET4"]),
        (Custom(return_url="https://example.org/SECRET5"), ["SECRET5"]),
        (MTurk(), ["externalSubmit"]),
        (lab.Lab(), []),
    ],
    ids=lambda each: getattr(each, "name", ""),
)
def test_a_rehearsal_shows_and_spends_nothing_live(server, recruiter, secrets):
    study = study_on(server, recruiter, opened=False)
    page = server.http.get(f"{study.pilot_path}?via={recruiter.name}", follow_redirects=True)
    person = Participant(server, str(page.url)).go_to("finished")
    leaving = page.url.copy_with(path=f"{study.pilot_path}/leave")
    declined = server.http.post(leaving, json={"ending": "declined"}).raise_for_status()
    for_bots = server.http.get(page.url, headers={"Accept": "application/json"})
    seen = page.text + str(person.replies) + declined.text + for_bots.text
    assert [secret for secret in secrets if secret in seen] == []
    assert person.view["exit"]["url"] is None
    (session,) = server.sessions(study)
    assert session["kind"] == "preview"
    assert server.sql("SELECT * FROM credits WHERE study_id = ?", study.id) == []


def test_any_platform_can_be_rehearsed_without_settings(server):
    study = server.study(task=TINY, opened=False)
    for via in ("prolific", "mturk", "sona", "connect", "lab", "custom"):
        assert consent(server, f"{study.pilot_path}?via={via}").is_success
    assert server.http.get(f"{study.pilot_path}?via=other").status_code == 400


def test_codes_and_ids_reach_neither_viewers_nor_early_pages_nor_the_log(server, researcher):
    prolific, ids = Prolific(), prolific_ids()
    study = study_on(server, prolific)
    person = Participant(server, link(study, ids)).go_to("finished")
    pages = [server.http.get(path) for path in (link(study, prolific_ids()), person.url)]
    assert {page.headers["Referrer-Policy"] for page in pages} == {"no-referrer"}
    viewer, base = Researcher(server, study, "viewer"), f"/studies/{study.name}"
    assert viewer.get(f"{base}/recruit").status_code == 403
    pages += [viewer.get(base).raise_for_status(), viewer.get(f"{base}/participants/1")]
    seen = "".join(page.text for page in pages) + str(person.replies[:-1]) + server.log.read_text()
    assert [each for each in [*prolific.codes().values(), *ids.values()] if each in seen] == []
    assert prolific.link(server.url + study.path) in html.unescape(viewer.get(base).text)
    assert ids["PROLIFIC_PID"] in researcher.get(f"{base}/participants/1").text


@pytest.mark.parametrize(
    "origin",
    [
        "https://example.org",
        "https://www.mturk.com.example.org",
        "https://www.mturk.com@example.org",
        "http://www.mturk.com",
        "//www.mturk.com",
        "javascript:void(0)",
        ["https://www.mturk.com", "https://example.org"],
    ],
)
def test_mturk_submits_to_its_own_origins_only(server, origin):
    study = study_on(server, MTurk())
    address = server.http.build_request("GET", study.path, params=HIT | {"turkSubmitTo": origin})
    assert consent(server, str(address.url)).json()["refusal"] == "bad_link"


def test_no_parameter_changes_where_a_participant_goes(server):
    study = study_on(server, Custom(return_url="https://survey.example.org/{id}"))
    extra = dict.fromkeys(["return_url", "next", "redirect", "turkSubmitTo"], "https://example.net")
    view = Participant(server, link(study, {"id": "a@example.net"} | extra)).go_to("finished").view
    assert view["exit"]["url"] == "https://survey.example.org/a%40example.net"
    assert consent(server, link(study, {"id": "//example.net"})).json()["refusal"] == "bad_link"
    odd = f"{study.pilot_path}?via=custom&_external=1&_scheme=ftp&_anchor=x"
    assert server.http.get(odd).headers["Location"].startswith(f"{study.pilot_path}?")


@pytest.mark.parametrize(
    ("recruiter", "settings"),
    [
        (Custom, {"return_url": "https://{id}.example.org/"}),
        (Custom, {"return_url": "https://example.org{id}"}),
        (Custom, {"return_url": "javascript:void(0)"}),
        (Custom, {"return_url": "https://example.org/{name}"}),
        (Custom, {"parameter": "via"}),
        (Sona, {"completion_url": SONA_URL.replace("https", "http")}),
        (Sona, {"completion_url": SONA_URL.replace(".com/", ".com.example.org/")}),
        (Sona, {"completion_url": SONA_URL.replace(".com/", ".com@example.org/")}),
        (Sona, {"completion_url": SONA_URL.partition("&")[0]}),
        (Connect, {}),
        (Connect, {"redirect_url": "https://example.org/cloudresearch.com/"}),
        (Connect, {"redirect_url": CONNECT_URL, "screen_out_url": CONNECT_URL}),
        (Prolific, {"completed_code": "SAME", "no_consent_code": "same"}),
    ],
)
def test_unsafe_settings_are_refused(recruiter, settings):
    with pytest.raises(ValidationError):
        recruiter(**settings)


def test_connect_keeps_its_redirect_from_those_who_fail_the_check(server):
    study = study_on(server, Connect(redirect_url=CONNECT_URL))
    person = Participant(server, link(study, {"participantId": "1"})).go_to("comprehension")
    while person.view["type"] == "comprehension":
        person.send(person.check_answers(right=False))
    assert person.view["exit"]["url"] is None
    assert "return the project" in person.view["exit"]["message"]
