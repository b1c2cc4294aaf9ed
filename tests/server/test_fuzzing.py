"""Nothing that is sent causes a 500 or changes what it should not."""

import json
from random import Random

from hypothesis import given
from hypothesis import strategies as st

from categorylab.participation.playing import play
from categorylab.store import sessions
from damage import AWKWARD, SEEDED, damaged
from http_participant import ONE_CELL, SHORT, Participant, consent, page_config
from live_server import Server

TASKS = {
    "amoeba-structure": ONE_CELL | {"blocks": 1, "trials_per_block": 2},
    "sorting": {"coherence": [0.8], "shapes": [{"categories": 2, "items_per_category": 2}]},
}
EXTRAS = {"signals": {"away": 1, "away_ms": 5.5, "late_ms": 0, "untrusted": 0, "webdriver": False}}


def post(server, path, body):
    content = body if isinstance(body, bytes) else json.dumps(body)
    # The server hangs up after refusing a long body unread.
    headers = {"Connection": "close"} if len(content) > 10_000 else {}
    reply = server.http.post(path, content=content, headers=headers)
    assert reply.status_code < 500, (path, body)
    return reply


def test_a_damaged_response_is_taken_or_changes_nothing(tmp_path, database_url):
    random, outcomes = Random(1), set()

    def take_part(study):
        url = consent(server, study.path).json()["url"]

        def stored():
            with database.read() as connection:
                return sessions.by_token(connection, url.rpartition("/")[2])

        def send(step, body):
            path = f"{url}/claim" if step is None else f"{url}/steps/{step}"
            if body.get("response") == {"answers": {}}:
                body["response"] = {"answers": {"country" if step == 0 else "comment": "x"}}
            before = stored()
            for _ in range(8):
                spoilt = damaged(body if step is None else body | EXTRAS, random)
                reply = post(server, path, spoilt)
                outcomes.add(reply.status_code)
                if reply.is_success:
                    break
                assert reply.json()["refusal"]
                assert stored() == before
            # Either it is the first to count, or it is a repeat.
            return post(server, path, body).raise_for_status().json()

        play(send, study.definition, study.definition.task.stand_in(1))

    server = Server(tmp_path, CATEGORYLAB_DATABASE_URL=database_url)
    with server, server.database() as database:
        for preset, rows_a_trial in (("amoeba-structure", 1), ("sorting", 2)):
            study = server.study(preset, task=TASKS[preset])
            for _ in range(8):
                take_part(study)
            trials = sum(int(row["trials"]) for row in server.exported(study, "participants.csv"))
            assert len(server.exported(study, "trials.csv")) == rows_a_trial * trials > 0
    assert {200, 400} <= outcomes


def test_noise_at_any_address_changes_nothing(server):
    study = server.study(task=SHORT)
    person = Participant(server, study.path).go_to("trial")
    before = server.snapshot(study)
    ends = [
        "claim",
        "steps/0",
        f"steps/{person.view['step']}",
        "steps/3/draft",
        "steps/" + "9" * 30,
    ]
    paths = [study.path, study.pilot_path, "/s/%00", "/p/%00/claim", "/pilot/%ff", "/p/x/withdraw"]
    paths += [f"{person.url}/{end}" for end in ends]
    names = st.sampled_from(["cell", "via", "PROLIFIC_PID", "workerId", "turkSubmitTo", "id"])

    @SEEDED
    @given(
        st.sampled_from(paths),
        st.binary(max_size=40) | st.just(b"[" * 100_000) | st.sampled_from(AWKWARD),
        st.dictionaries(names, st.text(max_size=30), max_size=3),
    )
    def send(path, body, query):
        assert post(server, path, body).is_client_error
        assert server.http.get(path, params=query).status_code < 500

    send()
    assert server.snapshot(study) == before


def test_one_participants_token_opens_nothing_of_anothers(server):
    study = server.study(task=SHORT)
    victim, other = (Participant(server, study.path) for _ in range(2))
    victim.send({"answers": {"country": "Ruritania"}})
    victim.go_to("finished")
    before = server.sessions(study)[0], server.trials(study)
    token = victim.url.rpartition("/")[2]

    other.go_to("finished")
    seen = json.dumps([other.replies, page_config(server.http.get(other.url))])
    assert not any(secret in seen for secret in (token, "Ruritania", victim.view["code"]))
    for guess in (
        token[:-1],
        token.swapcase(),
        token[:8] + "%25",
        before[0]["id"],
        before[0]["nonce"],
    ):
        assert server.http.get(f"/p/{guess}").status_code == 404
        assert server.http.post(f"/p/{guess}/withdraw", json={}).status_code == 404
    server.http.post(f"{other.url}/withdraw", json={}).raise_for_status()
    assert (*server.sessions(study), server.trials(study)) == before
