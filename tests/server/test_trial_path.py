"""What is served ahead of Flask: responses to steps, and static files."""

import time

import pytest

from categorylab.participation import progress
from categorylab.store.failures import UnavailableError
from categorylab.web import static_files
from categorylab.web.app import create_app
from http_participant import ONE_CELL, SHORT, Participant


@pytest.fixture(scope="module")
def client(server):
    """A second application on the server's database, in this process, where calls can be seen."""
    app = create_app(server.settings)
    with app.extensions["database"]:
        yield app.test_client()


@pytest.mark.parametrize(
    ("page", "failure", "status"),
    [("another-page", None, 409), (None, UnavailableError("No."), 503), (None, KeyError(), 500)],
)
def test_a_step_that_fails_is_tried_once_and_can_be_sent_again(
    server, client, monkeypatch, page, failure, status
):
    study = server.study(task=ONE_CELL | SHORT)
    person = Participant(server, study.path).go_to("trial")
    url, tries, respond = f"{person.url}/steps/{person.view['step']}", [], progress.respond
    body = {"page": person.page, "response": person.usual_response()}

    def fail_at_first(*arguments):
        tries.append(1)
        reply = respond(*arguments)
        if failure and len(tries) == 1:
            raise failure
        return reply

    monkeypatch.setattr(progress, "respond", fail_at_first)
    failed = client.post(url, json=body | {"page": page or person.page})
    assert (failed.status_code, len(tries), server.trials(study)) == (status, 1, [])
    assert failed.json["reason"]
    assert client.post(url, json=body).status_code == 200
    assert len(server.trials(study)) == 1


@pytest.mark.parametrize("in_checkout", [True, False])
def test_only_a_checkout_reads_its_static_files_again(client, monkeypatch, tmp_path, in_checkout):
    monkeypatch.setattr(static_files, "STATIC", tmp_path)
    monkeypatch.setattr(static_files, "IN_CHECKOUT", in_checkout)
    static_files._files_at.cache_clear()
    served = []
    for second, content in enumerate(["first", "second"]):
        (tmp_path / "a.js").write_text(content)
        with monkeypatch.context() as clock:
            clock.setattr(time, "monotonic", lambda second=second: second)
            served.append(client.get("/static/v-00000000/a.js").text)
    static_files._files_at.cache_clear()
    assert served == ["first", "second" if in_checkout else "first"]
