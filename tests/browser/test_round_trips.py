import json
import re
import shutil
from urllib.parse import urlencode, urlsplit

import pytest
from playwright.sync_api import expect

from accessibility import serious_problems
from browser_participant import LOOPBACK_ONLY, QUICK, RIGHT_ANSWERS, BrowserParticipant
from categorylab.recruiters.connect import Connect
from categorylab.recruiters.custom import Custom
from categorylab.recruiters.mturk import MTurk
from categorylab.recruiters.prolific import Prolific
from categorylab.recruiters.sona import Sona
from http_participant import ONE_CELL, Participant
from http_researcher import Researcher
from platform_stand_in import (
    SONA_TOKEN,
    SONA_URL,
    link,
    prolific_ids,
    recruit,
    server_with_stand_in,
)

TINY = ONE_CELL | QUICK | {"blocks": 1, "trials_per_block": 2}
ELSEWHERE = re.compile(r"^https?://(?!127\.0\.0\.1:|localhost:)")


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with server_with_stand_in(tmp_path_factory.mktemp("platforms")) as running:
        yield running


class Recruit(BrowserParticipant):
    """Every other host is served by the stand-in, and what was asked of it is noted."""

    def __init__(self, server, context):
        super().__init__(context)
        self.server, self.sent = server, []
        context.route(ELSEWHERE, self._to_the_stand_in)

    def _to_the_stand_in(self, route):
        request = route.request
        path = urlsplit(request.url)._replace(scheme="", netloc="").geturl()
        if path != "/favicon.ico":
            self.sent.append(request)
        route.fulfill(response=route.fetch(url=self.server.stand_in.url + path))

    def on_the_platform(self, page, path):
        """Under another name than the server's, so that the browser takes it for another site."""
        site = self.server.stand_in.url.replace("127.0.0.1", "localhost")
        self.page.goto(f"{site}/{page}?{urlencode({'study': self.server.url + path})}")

    def follow(self, path):
        self.on_the_platform("listing", path)
        self.page.get_by_text("Take part").click()

    def reach_trials(self):
        self.press("I agree")
        self.continue_from("instructions")
        self.answer_check()

    def take_part(self):
        self.reach_trials()
        self.play(1, 2, trials_per_block=2)
        self.at("finished")

    def leave_by(self, label):
        self.press(label)
        self.page.wait_for_selector("text=Back on the platform")
        assert "referer" not in self.sent[-1].headers
        return self.sent[-1].url


@pytest.fixture
def person(server, new_browser):
    return Recruit(server, new_browser())


def tiny(server, recruiter=None, **fields):
    study = server.study(task=TINY, demographics=[], closing=[], **fields)
    return recruit(server, study, recruiter) if recruiter else study


def test_prolific_with_a_signed_link_that_outlives_its_signature(server, person):
    prolific, ids = Prolific(signed_link=True), prolific_ids()
    study = tiny(server, prolific)
    person.follow(link(study, server.stand_in.signed(ids, server.url + study.path)))
    person.at("consent")
    # What a reload sends now holds nothing that could expire.
    assert "prolific_token" not in person.page.url
    person.page.reload()
    person.take_part()
    assert ids["PROLIFIC_PID"] not in person.page.url
    assert person.page.inner_text("#code") == prolific.completed_code
    assert serious_problems(person.page) == []
    assert person.leave_by("Back to Prolific") == (
        f"https://app.prolific.com/submissions/complete?cc={prolific.completed_code}"
    )


def test_a_finisher_goes_back_to_prolific_unless_deciding_or_asking_to_stay(server, person):
    prolific, page = Prolific(), person.page
    study = tiny(server, prolific)
    own, an_hour = link(study, prolific_ids()), 3_600_000
    Participant(server, own).go_to("finished")
    page.clock.install()

    def reach_the_end():
        person.follow(own)
        person.press("Continue where I left off")
        person.at("finished")

    reach_the_end()
    with page.expect_event("dialog") as closing:
        page.once("dialog", lambda dialog: dialog.dismiss())
        page.close(run_before_unload=True)
    assert closing.value.type == "beforeunload"
    page.clock.fast_forward(15_000)
    person.press("Withdraw")
    page.clock.fast_forward(an_hour)
    person.press("Go back")
    person.press("Stay on this page")
    page.clock.fast_forward(an_hour)
    assert (page.inner_text("#code"), person.sent) == (prolific.completed_code, [])

    reach_the_end()
    page.clock.fast_forward(an_hour)
    page.wait_for_url(f"https://app.prolific.com/submissions/complete?cc={prolific.completed_code}")


def test_prolifics_other_three_codes_in_one_shared_browser(server, person):
    prolific = Prolific()
    study = tiny(server, prolific, comprehension_attempts=2)
    person.follow(link(study, prolific_ids()))
    person.press("I do not agree")
    assert person.leave_by("Back to Prolific").endswith(f"?cc={prolific.no_consent_code}")

    person.page.set_viewport_size({"width": 390, "height": 800})
    person.follow(link(study, prolific_ids()))
    person.press("I cannot use a larger screen")
    assert person.leave_by("Back to Prolific").endswith(f"?cc={prolific.unsuitable_device_code}")
    assert server.sessions(study) == []

    person.page.set_viewport_size({"width": 1280, "height": 720})
    person.follow(link(study, prolific_ids()))
    person.press("I agree")
    person.continue_from("instructions")
    wrong = ["Their size", *RIGHT_ANSWERS[1:]]
    person.answer_check(wrong)
    person.page.wait_for_selector("text=Attempt 2 of 2")
    person.answer_check(wrong)
    person.at("screened-out")
    assert "return your submission" in person.page.inner_text("main")
    assert person.leave_by("Back to Prolific").endswith(f"?cc={prolific.failed_comprehension_code}")


def test_a_personal_link_resumes_in_a_fresh_browser_and_a_shared_browser_admits_two(
    server, person, new_browser
):
    study = tiny(server, Prolific())
    own = link(study, prolific_ids())
    person.follow(own)
    person.reach_trials()
    person.respond(1)
    person.await_stimulus(2)
    legs = person.seen("stimulus")[-1]["legs"]
    person.follow(link(study, prolific_ids()))
    person.press("I agree")
    person.at("instructions")

    later = Recruit(server, new_browser())
    later.follow(own)
    later.press("Continue where I left off")
    later.await_stimulus(2)
    assert later.seen("stimulus")[0]["legs"] == legs
    assert [row["trials"] for row in server.sessions(study)] == [1, 0]
    assert [row["trials"] for row in server.rows("interruptions", study)] == [1]


def test_mturk_in_a_cross_site_frame_with_cookies_and_storage_blocked(server, browser, tmp_path):
    study = tiny(server, MTurk())
    (tmp_path / "Default").mkdir()
    blocked = {"profile": {"default_content_setting_values": {"cookies": 2}}}
    (tmp_path / "Default/Preferences").write_text(json.dumps(blocked))
    # Only the whole of Chromium has such settings.
    whole = {"executable_path": shutil.which("chromium"), "channel": "chromium"}
    with browser.browser_type.launch_persistent_context(
        tmp_path, args=[LOOPBACK_ONLY], **whole
    ) as context:
        errors = []
        context.on("weberror", lambda event: errors.append(event.error))
        worker = Recruit(server, context)
        tab = worker.page

        def open_hit(**ids):
            worker.page = tab
            worker.on_the_platform("hit", link(study, ids))
            worker.page = tab.frames[1]
            worker.page.keyboard = tab.keyboard

        open_hit(assignmentId="ASSIGNMENT_ID_NOT_AVAILABLE", hitId="3H")
        assert "Accept the HIT" in worker.page.inner_text("main.message")
        assert worker.page.get_by_role("button").count() == 0
        probe = """() => {
          try { document.cookie = "a=1; SameSite=None; Secure"; localStorage.a = 1 }
          catch (error) { return [error.name, document.cookie] }
        }"""
        assert worker.page.evaluate(probe) == ["SecurityError", ""]

        ids = {"assignmentId": "3A", "hitId": "3H", "workerId": "A1B2"}
        open_hit(**ids, turkSubmitTo="https://www.mturk.com/")
        worker.reach_trials()
        worker.respond(1)
        worker.await_stimulus(2)
        open_hit(**ids, turkSubmitTo="https://www.mturk.com/")
        worker.press("Continue where I left off")
        worker.play(2, 2, trials_per_block=2)
        assert worker.leave_by("Submit the HIT") == "https://www.mturk.com/mturk/externalSubmit"
        assert worker.sent[-1].frame is tab.frames[1]
        assert errors == []
    (session,) = server.sessions(study)
    submitted = {"assignmentId": "3A", "surveycode": session["completion_code"]}
    assert ("POST", "/mturk/externalSubmit", submitted) in server.stand_in.requests
    assert len(server.trials(study)) == 2


def test_an_mturk_survey_link_from_worker_id_to_checked_batch(server, person, new_browser):
    study = tiny(server, MTurk(hit="survey link"))
    person.follow(study.path)
    person.page.get_by_label("worker ID").fill(" a1b2c3 ")
    assert serious_problems(person.page) == []
    person.press("Continue")
    person.take_part()
    code = person.page.inner_text("#code")
    batch = f"WorkerId,Answer.surveycode\nA1B2C3,{code}\nA9,{code}\n".encode()
    page = Researcher(server).page(new_browser(), f"/studies/{study.name}/recruit")
    page.set_input_files("#file", {"name": "Batch.csv", "mimeType": "text/csv", "buffer": batch})
    page.get_by_role("button", name="Check codes").click()
    page.wait_for_selector("text=1 in order, 1 to look at")
    assert serious_problems(page) == []


def test_sona_shows_the_credit_and_keeps_its_token(server, person):
    study = tiny(server, Sona(completion_url=SONA_URL))
    own = link(study, {"survey_code": "30039"})
    person.follow(own)
    person.take_part()
    person.page.wait_for_selector("text=Your credit has been granted")
    assert server.stand_in.to("/WebstudyCredit") == [
        {"experiment_id": "123", "credit_token": SONA_TOKEN, "survey_code": "30039"}
    ]
    # Their own browser remembers the session, so coming back is not taken for a guess.
    person.follow(own)
    person.press("Continue where I left off")
    person.at("finished")
    guessed = "SELECT 1 FROM identities WHERE person = '30039' AND resumed_by_guessable_id"
    assert server.sql(guessed) == []
    assert person.sent == []


def test_connect(server, person):
    back = "https://connect.cloudresearch.com/participant/project/AB12CD34EF/complete"
    study = tiny(server, Connect(redirect_url=back))
    person.follow(link(study, {"participantId": "0A1B", "assignmentId": "2C", "projectId": "3-d"}))
    person.take_part()
    assert person.leave_by("Back to CloudResearch Connect") == back


def test_a_survey_tool_gets_its_id_back(server, person):
    back = "https://survey.example.org/next?who={id}&code={code}"
    study = tiny(server, Custom(parameter="rid", return_url=back))
    person.follow(link(study, {"rid": "R_1+a@b"}))
    person.take_part()
    code = server.sessions(study)[0]["completion_code"]
    assert person.leave_by("Continue") == (
        f"https://survey.example.org/next?who=R_1%2Ba%40b&code={code}"
    )


def test_a_researcher_chooses_a_platform_rehearses_it_and_then_makes_lab_links(
    server, person, new_browser
):
    study = tiny(server)
    page = Researcher(server).page(new_browser(), f"/studies/{study.name}/recruit")
    page.get_by_role("link", name="Prolific").click()
    page.get_by_label("Code for completed").fill("no good")
    page.get_by_role("button", name="Recruit this way").click()
    expect(page.get_by_role("alert")).to_contain_text("4 to 40 letters")
    expect(page.get_by_label("Code for completed")).to_have_value("no good")
    page.get_by_label("Code for completed").fill("C1ABCDEF")
    page.get_by_role("button", name="Recruit this way").click()
    expect(page.get_by_label("Study link")).to_have_value(
        f"{server.url}{study.path}?PROLIFIC_PID={{{{%PROLIFIC_PID%}}}}"
        "&STUDY_ID={{%STUDY_ID%}}&SESSION_ID={{%SESSION_ID%}}"
    )
    assert serious_problems(page) == []

    person.page.goto(server.url + page.get_by_text("Rehearse the round trip").get_attribute("href"))
    person.take_part()
    assert person.page.inner_text("#code") == "REHEARSALCOMPLETED"
    assert person.page.get_by_role("button", name="Back to Prolific").is_disabled()

    page.get_by_role("link", name="Single-use links").click()
    page.get_by_role("button", name="Recruit this way").click()
    page.get_by_role("button", name="Make links").click()
    person.page.goto(page.inner_text("#tickets tbody td:nth-child(2)"))
    assert serious_problems(page) == []
    person.take_part()
    assert [(row["kind"], row["status"]) for row in server.sessions(study)] == [
        ("preview", "finished"),
        ("live", "finished"),
    ]
    assert person.sent == []
