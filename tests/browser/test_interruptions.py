import pytest

from browser_participant import QUICK, BrowserParticipant
from http_participant import ONE_CELL, SHORT, Participant

STEPS = "**/steps/*"
NO_QUESTIONS_FIRST = {"demographics": [], "comprehension": []}


@pytest.fixture
def short_study(server):
    return server.study(task=QUICK | SHORT | ONE_CELL, **NO_QUESTIONS_FIRST)


def marks(server, study):
    return [(row["reshown"], row["feedback_replayed"]) for row in server.trials(study)]


def test_failed_saves_are_retried_and_no_code_comes_before_them(server, short_study, person):
    person.begin(server.url + short_study.path)
    person.play(1, 5, trials_per_block=3)

    def lose_reply(route):
        route.fetch()
        route.abort()

    faults = [
        lambda route: route.fulfill(status=500, json={"refusal": "fault", "reason": "fault"}),
        lambda route: route.fulfill(status=429),
        lambda route: route.fulfill(status=200, body="<h1>Log in to the Wi-Fi</h1>"),
        lambda _route: None,  # No reply at all.
        lose_reply,
    ]
    codes_meanwhile = []

    def misbehave(route):
        if not faults:
            return route.continue_()
        codes_meanwhile.append(server.sessions(short_study)[0]["completion_code"])
        return faults.pop(0)(route)

    person.page.route(STEPS, misbehave)
    person.respond(6, choice=1)
    person.continue_from("rest")
    assert person.finish()
    assert codes_meanwhile == [None] * 5
    assert [row["response"] for row in server.trials(short_study)] == [1, 0, 1, 0, 1, 1]


def test_a_dropped_network_and_a_restart_at_trial_30_lose_nothing(own_server, person):
    study = own_server.study(task={"blank_ms": 0, "feedback_ms": 1}, **NO_QUESTIONS_FIRST)
    person.begin(own_server.url + study.path)
    person.play(1, 29)
    person.await_stimulus(30)
    person.context.set_offline(True)
    own_server.kill()
    person.respond(30)
    person.page.wait_for_selector("#notice:has-text('Waiting for the connection')")
    person.context.set_offline(False)
    own_server.start()
    person.play(31, 100)
    assert person.finish()
    assert person.page.inner_text("#notice") == ""
    rows = own_server.trials(study)
    assert [row["trial"] for row in rows] == list(range(1, 101))
    assert rows[29]["feedback_delay_ms"] > 1500


@pytest.mark.parametrize("second", ["tab", "browser"])
def test_an_older_tab_is_told_that_the_study_is_open_elsewhere(server, person, new_browser, second):
    study = server.study(task={"blank_ms": 0, "feedback_ms": 1}, **NO_QUESTIONS_FIRST)
    earlier = Participant(server, study.path)
    while len(server.trials(study)) < 38:
        earlier.send()
    person.page.goto(server.url + earlier.url)
    person.respond(39)
    person.await_stimulus(40)
    newer = BrowserParticipant(person.context if second == "tab" else new_browser())
    newer.page.goto(person.page.url)
    newer.respond(40, choice=1)
    newer.at("rest")
    stored = server.trials(study)

    person.page.bring_to_front()
    person.respond(40, choice=0)
    assert "another tab" in person.page.inner_text("main.stopped")
    assert server.trials(study) == stored
    assert (len(stored), stored[39]["response"]) == (40, 1)
    newer.page.bring_to_front()
    newer.press("Continue")
    newer.await_stimulus(41)


def test_the_personal_link_resumes_in_a_fresh_browser(server, person, new_browser):
    study = server.study(task={"blank_ms": 0, "feedback_ms": 1}, **NO_QUESTIONS_FIRST)
    person.begin(server.url + study.path)
    person.play(1, 25)
    person.await_stimulus(26)
    link, waiting = person.page.url, person.seen("stimulus")[-1]
    person.page.close()

    back = BrowserParticipant(new_browser())
    back.page.goto(link)
    back.respond(26)
    back.await_stimulus(27)
    resumed = back.seen("stimulus")[0]
    assert [resumed[key] for key in ("trial", "legs", "timer", "points")] == [
        waiting[key] for key in ("trial", "legs", "timer", "points")
    ]
    assert len(server.sessions(study)) == 1
    assert [row["trials"] for row in server.rows("interruptions", study)] == [25]


def test_a_stimulus_shown_again_is_marked_and_untimed(server, short_study, person):
    person.begin(server.url + short_study.path)
    person.respond(1)
    person.await_stimulus(2)
    person.page.reload()
    person.play(2, 6, trials_per_block=3)
    person.at("closing")
    assert marks(server, short_study)[:3] == [(0, 0), (1, 0), (0, 0)]
    again = server.trials(short_study)[1]
    assert again["rt_ms"] is None
    assert again["points"] in (0, 5)
    assert person.seen("feedback")[0]["trial"] == 2


def test_feedback_cut_short_by_a_reload_is_replayed(server, person):
    study = server.study(task=SHORT | {"blank_ms": 0, "feedback_ms": 3000}, **NO_QUESTIONS_FIRST)
    person.begin(server.url + study.path)
    person.respond(1)
    person.await_phase("feedback", 1)
    (before,) = person.seen("feedback")
    person.page.reload()
    person.respond(2)
    person.await_phase("feedback", 2)
    assert person.seen("feedback")[0] == before
    assert marks(server, study) == [(0, 1), (0, None)]


def test_reloading_with_an_unsent_response_gives_no_second_try(server, short_study, person):
    person.begin(server.url + short_study.path)
    person.await_stimulus(1)
    person.page.route(STEPS, lambda route: route.abort())
    person.respond(1, choice=1)
    person.page.wait_for_selector("#notice:has-text('Waiting')")
    person.page.goto("about:blank")
    person.page.unroute(STEPS)
    assert server.trials(short_study) == []
    person.page.go_back()
    person.await_stimulus(2)
    (row,) = server.trials(short_study)
    assert (row["response"], row["reshown"]) == (1, 0)
    assert row["rt_ms"] is not None
    assert [shown["trial"] for shown in person.seen("stimulus")] == [2]


def test_the_study_link_offers_to_resume_even_once_the_study_is_full(server, person):
    study = server.study(task=ONE_CELL, assignment={"quota": 2})
    person.consent(server.url + study.path)
    person.at("demographics")
    person.page.goto(server.url + study.path)
    person.press("That was someone else")
    person.press("I agree")
    person.continue_from("demographics")
    person.at("instructions")
    person.page.goto(server.url + study.path)
    person.press("Continue where I left off")
    person.at("instructions")
    assert [row["step"] for row in server.sessions(study)] == [0, 1]


def test_consenting_again_after_a_lost_reply_takes_no_second_place(server, short_study, person):
    link = server.url + short_study.path
    person.page.goto(link)

    def lose_reply(route):
        if route.request.method == "GET":
            return route.continue_()
        route.fetch()
        return route.abort()

    person.page.route(link, lose_reply)
    person.press("I agree")
    person.page.wait_for_selector("#notice:has-text('Waiting')")
    person.page.reload()
    person.page.unroute(link)
    person.press("I agree")
    person.at("instructions")
    assert len(server.sessions(short_study)) == 1


def test_an_older_tab_shows_nothing_new_while_a_newer_one_is_loading(server, person):
    study = server.study(task=SHORT | {"blank_ms": 0, "feedback_ms": 4000}, **NO_QUESTIONS_FIRST)
    newer, claims = BrowserParticipant(person.context), []
    newer.page.route("**/claim", lambda route: claims.append(route))
    person.begin(server.url + study.path)
    person.respond(1)
    person.await_phase("feedback", 1)
    newer.page.goto(person.page.url)
    person.at("stopped")
    assert [shown["trial"] for shown in person.seen("stimulus")] == [1]
    claims[0].continue_()
    newer.await_stimulus(2)


@pytest.mark.parametrize("storage", ["works", "blocked"])
def test_an_unsent_response_survives_reloads_whose_replies_are_lost(
    server, short_study, person, storage
):
    page = person.page
    if storage == "blocked":
        page.add_init_script("Object.defineProperty(window, 'localStorage', { get() { throw 0 } })")
    person.begin(server.url + short_study.path)
    person.await_stimulus(1)
    page.route(STEPS, lambda route: route.abort())
    person.respond(1, choice=1)
    page.wait_for_selector("#notice:has-text('Waiting')")
    page.route("**/claim", lambda route: (route.fetch(), route.abort()))
    page.reload()
    page.wait_for_selector("#notice:has-text('Waiting')")
    page.reload()
    # A script that is loading just as the routes are lifted never arrives.
    page.wait_for_selector("#notice:has-text('Waiting')")
    page.unroute_all(behavior="wait")
    person.await_stimulus(2)
    (row,) = server.trials(short_study)
    assert (row["response"], row["reshown"]) == (1, 0)


def test_a_finisher_gets_their_code_again_from_the_study_link(server, short_study, person):
    person.begin(server.url + short_study.path)
    person.play(1, 6, trials_per_block=3)
    code = person.finish()
    person.page.goto(server.url + short_study.path)
    person.press("Continue where I left off")
    assert person.page.inner_text("#code") == code


def test_a_script_that_fails_to_arrive_leaves_advice_not_a_blank_page(server, short_study, person):
    person.page.route("**/pages.js", lambda route: route.abort(), times=1)
    person.consent(server.url + short_study.path)
    person.page.wait_for_url("**/p/*")
    assert "reload" in person.page.inner_text("main")
    person.page.reload()
    person.at("instructions")
