import re

import httpx
import pytest

from categorylab.settings import Settings
from categorylab.web.app import create_app
from live_server import EMAIL, PASSWORD


def submit(client, path, **fields):
    token = re.search(r'name="csrf_token"[^>]* value="([^"]+)"', client.get(path).text)[1]
    return client.post(path, data={"csrf_token": token, **fields})


def is_logged_in(client):
    return client.get("/").status_code == 200


@pytest.fixture
def researcher(own_server):
    with httpx.Client(base_url=own_server.url) as client:
        submit(client, own_server.setup_link(), email=EMAIL, password=PASSWORD, repeated=PASSWORD)
        assert is_logged_in(client)
        yield client


def test_the_setup_link_works_once_and_logins_survive_a_restart(own_server, researcher):
    assert own_server.http.get(own_server.setup_link()).status_code == 404
    assert own_server.http.get("/setup/ü").status_code == 404
    own_server.kill()
    own_server.start()
    assert "/setup/" not in own_server.log.read_text()
    assert is_logged_in(researcher)
    assert PASSWORD not in str(own_server.sql("SELECT * FROM researchers"))


def test_no_two_installations_share_a_secret(server, own_server):
    query = "SELECT value FROM installation WHERE name = 'signing_key'"
    assert server.sql(query) != own_server.sql(query)


def test_guessing_locks_the_account_and_a_new_password_logs_everyone_out(own_server, researcher):
    stranger = own_server.http
    for _ in range(5):
        assert "do not match" in submit(stranger, "/login", email=EMAIL, password="guess").text
    assert "Too many" in submit(stranger, "/login", email=EMAIL, password=PASSWORD).text
    assert not is_logged_in(stranger)

    own_server.run("password", EMAIL, stdin="another password\n" * 2)
    assert not is_logged_in(researcher)
    submit(researcher, "/login", email=EMAIL.upper(), password="another password")
    assert is_logged_in(researcher)


def test_a_form_from_another_site_changes_nothing(own_server, researcher):
    study = own_server.study(opened=False)
    assert researcher.post(f"/studies/{study.name}/open").status_code == 400
    assert (
        own_server.sql("SELECT status FROM studies WHERE id = ?", study.id)[0]["status"] == "draft"
    )


def test_every_dashboard_route_turns_a_stranger_away(server):
    study = server.study()
    app = create_app(Settings(home=server.home))
    public = ("participant.", "account.", "static", "bootstrap.", "healthz")
    private = [rule for rule in app.url_map.iter_rules() if not rule.endpoint.startswith(public)]
    assert len(private) >= 8
    values = {"name": study.name, "file": "trials.csv", "status": "closed", "job_id": 1}
    with httpx.Client(base_url=server.url) as stranger:
        token = re.search(r'name="csrf_token"[^>]* value="([^"]+)"', stranger.get("/login").text)[1]
        for rule in private:
            path = rule.build(values, append_unknown=False)[1]
            for method in rule.methods & {"GET", "POST"}:
                reply = stranger.request(method, path, headers={"X-CSRFToken": token})
                assert reply.headers.get("Location") == "/login", (method, path)
