from concurrent.futures import ThreadPoolExecutor

from categorylab.payments import syncing
from categorylab.recruiters.plain import Plain
from categorylab.settings import Settings
from http_researcher import Researcher
from paid_study import sealed_in, text_of
from platform_stand_in import recruit
from prolific_stand_in import TOKEN, error

ADVERT = {"description": "Legs <3\n\nHave fun", "minutes": 12, "places": 30, "project": "a" * 24}


def drafts_of(paid):
    return [s for s in paid.prolific.studies.values() if s.get("internal_name") == paid.study.name]


def quota_of(paid):
    [row] = paid.server.sql("SELECT definition FROM studies WHERE id = ?", paid.study.id)
    return type(paid.study.definition).model_validate_json(row["definition"]).assignment.quota


def test_a_draft_is_made_once_then_published_paused_and_resumed(paid_study, server):
    paid, administrators = paid_study(api=False), [Researcher(server) for _ in range(3)]
    with ThreadPoolExecutor(3) as pool:
        [*pool.map(lambda by: paid.post("/prolific/draft", by, **ADVERT), administrators)]
    [draft] = drafts_of(paid)
    assert (draft["reward"], draft["description"]) == (240, "<p>Legs &lt;3</p><p>Have fun</p>")
    assert draft["external_study_url"] == paid.theirs["external_study_url"]
    actions = {code["code"]: code["actions"][0]["action"] for code in draft["completion_codes"]}
    assert actions.pop(paid.recruiter.completed_code) == "MANUALLY_REVIEW"
    assert [*actions.values()] == ["REQUEST_RETURN"] * 3

    draft["reward"] = 100
    assert (
        "differs from this study in its reward"
        in paid.post("/prolific/review", action="publish").text
    )
    paid.post("/prolific/update")
    review = paid.post("/prolific/review", action="publish")
    assert "Publish for £95.98" in text_of(review)  # 30 × 2.40 × 1.333
    assert draft["status"] == "UNPUBLISHED"
    paid.post("/prolific/confirm", sealed=sealed_in(review))
    assert (draft["status"], quota_of(paid)) == ("ACTIVE", 30)
    paid.post("/prolific/halt")
    assert draft["status"] == "PAUSED"
    paid.post("/prolific/confirm", sealed=sealed_in(paid.post("/prolific/review", action="resume")))
    assert draft["status"] == "ACTIVE"


def test_a_draft_that_may_have_been_made_is_not_asked_for_again(paid_study, prolific):
    paid = paid_study(api=False)
    prolific.fail("POST /api/v1/studies/ ", error(400, {"project": ["No such project."]}))
    refused = paid.post("/prolific/draft", **ADVERT)
    assert "No such project" in refused.text
    assert "Have fun" in refused.text
    prolific.fail("POST /api/v1/studies/ ", acts=True)
    assert "not known whether Prolific made it" in paid.post("/prolific/draft", **ADVERT).text
    assert "may still be making" in paid.post("/prolific/disconnect").text
    paid.post("/prolific/draft", **ADVERT)
    [draft] = drafts_of(paid)
    address = f"https://app.prolific.com/researcher/workspaces/studies/{draft['id']}/submissions"
    assert "Publish…" in paid.post("/prolific/connect", study=address).text


def test_places_are_added_once_and_the_quota_makes_room(paid_study, prolific):
    paid = paid_study(quota=2)
    paid.finisher()
    paid.finisher("RETURNED")  # Prolific fills this place again, and here it stays taken.
    review = paid.post("/prolific/review", action="add_places", more=3)
    assert "Add places for £9.60" in text_of(review)
    prolific.fail("PATCH", error(400, "Too little money"))
    assert "Too little money" in paid.post("/prolific/confirm", sealed=sealed_in(review)).text
    assert quota_of(paid) == 2
    for _ in range(2):
        paid.post("/prolific/confirm", sealed=sealed_in(review))
    assert (paid.theirs["total_available_places"], quota_of(paid)) == (5, 6)


def test_nobody_is_recruited_for_a_study_that_is_not_open(paid_study, server):
    paid = paid_study()
    server.sql("UPDATE studies SET status = 'closed' WHERE id = ?", paid.study.id)
    assert "still sending people" in paid.owner.get(paid.path.removesuffix("/pay")).text
    paid.post("/prolific/halt")
    assert "Open the study here first" in paid.post("/prolific/review", action="resume").text


def test_the_token_reaches_only_a_study_that_leads_here_and_only_owners_spend(paid_study, server):
    paid, other = paid_study(api=False), paid_study(api=False)
    refused = paid.post("/prolific/connect", study=other.theirs["id"])
    assert "does not send its participants to" in refused.text
    assert "24 characters" in paid.post("/prolific/connect", study="../users/me").text
    owner, editor = (Researcher(server, paid.study, role) for role in ("owner", "editor"))
    for page in ("/prolific/connect", "/prolific/draft"):
        assert owner.post(paid.path + page, study=paid.theirs["id"], **ADVERT).status_code == 403
    spending = ("/review", "/confirm", "/unlock", "/prolific/review", "/prolific/confirm")
    assert {editor.post(paid.path + page).status_code for page in spending} == {403}


def test_a_study_in_another_currency_is_not_connected(paid_study):
    """Once people have started, the currency is fixed, and nobody could be paid from here."""
    paid = paid_study(api=False)
    paid.theirs["currency_code"] = "USD"
    assert "Prolific pays in USD" in paid.post("/prolific/connect", study=paid.theirs["id"]).text


def test_a_second_study_on_prolific_gets_room_for_all_of_its_own_places(paid_study, prolific):
    paid = paid_study(quota=1)
    paid.finisher()
    paid.post("/check")
    paid.post("/prolific/disconnect")
    second = prolific.add_study(**{k: v for k, v in paid.theirs.items() if k != "id"})
    second["status"] = "PAUSED"
    paid.post("/prolific/connect", study=second["id"])
    paid.post("/prolific/confirm", sealed=sealed_in(paid.post("/prolific/review", action="resume")))
    assert quota_of(paid) == 2


def test_nobody_is_recruited_whose_link_would_not_be_accepted(paid_study, server):
    paid = paid_study(api=False)
    paid.post("/prolific/draft", **ADVERT)
    [draft] = drafts_of(paid)
    draft["is_external_study_url_secure"] = False
    recruit(server, paid.study, paid.recruiter.model_copy(update={"signed_link": True}))
    assert "in its signing of links" in paid.post("/prolific/review", action="publish").text
    recruit(server, paid.study, Plain())
    assert "Choose Prolific on the Recruit" in paid.post("/prolific/review", action="publish").text
    draft["status"] = "ACTIVE"
    paid.post("/check")
    assert "recruits another way" in paid.owner.get(paid.path.removesuffix("/pay")).text


def test_a_study_whose_task_is_gone_holds_up_no_others_sync(paid_study, server):
    gone, other = paid_study().study, paid_study().study
    settings = Settings(home=server.home, prolific_token=TOKEN)
    change = "UPDATE studies SET definition = replace(definition, ?, ?) WHERE id = ?"
    server.sql(change, '"type":"classification"', '"type":"gone"', gone.id)
    try:
        with server.database() as database:
            links = syncing.links_of(database, settings, [gone.id, other.id])
            assert [link.study.id for link in links] == [other.id]
    finally:
        server.sql(change, '"type":"gone"', '"type":"classification"', gone.id)
