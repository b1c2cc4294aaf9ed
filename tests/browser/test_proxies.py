"""The shipped proxy configurations, for real, at the root of a host and under a path."""

import re
import socket
from types import SimpleNamespace
from urllib.parse import urlsplit

import httpx
import pytest

from browser_participant import QUICK, BrowserParticipant
from categorylab.checkup.server import check
from categorylab.store import backup_files
from categorylab.web.app import create_app
from http_participant import ONE_CELL
from http_researcher import Researcher, csrf_token
from live_proxy import Caddy, Nginx
from live_server import PASSWORD, Server, wait_until
from postgres import free_port

PREFIX = "/lab/study"
both = pytest.mark.parametrize("program", [Nginx, Caddy])


def behind_a_proxy(folder, prefix):
    port = free_port()
    public = f"https://localhost:{port}{prefix}/"
    settings = {"PUBLIC_URL": public, "PROXIES": "1", "BACKUP_HOURS": "6"}
    with Server(folder, **{f"CATEGORYLAB_{k}": v for k, v in settings.items()}) as server:
        server.proxy = lambda program: program(prefix, port).before(server)
        yield server
        assert "Traceback" not in server.log.read_text()


@pytest.fixture(scope="module")
def under_a_path(tmp_path_factory):
    yield from behind_a_proxy(tmp_path_factory.mktemp("path"), PREFIX)


@pytest.fixture(scope="module")
def at_the_root(tmp_path_factory):
    yield from behind_a_proxy(tmp_path_factory.mktemp("root"), "")


def researcher_behind(proxy, server):
    return Researcher(server, base_url=proxy.url, verify=proxy.trust())


def watched(context, seen):
    context.on("request", lambda request: seen.append((request.url, 200)))
    context.on("response", lambda response: seen.append((response.url, response.status)))
    return context


def own_links(page):
    """Wherever the page could lead on this machine, including the links that it shows."""
    found = page.evaluate(
        """[...document.querySelectorAll("a, form, img, link, script, input, [formaction]")]
        .flatMap((e) => [e.href, e.src, e.getAttribute("action"), e.getAttribute("formaction"),
                         /^http/.test(e.value) && e.value])
        .filter((url) => url && typeof url === "string")
        .map((url) => new URL(url, location).href)"""
    )
    return {url for url in found if urlsplit(url).hostname in ("localhost", "127.0.0.1")}


@both
def test_everything_keeps_the_public_host_and_path(under_a_path, new_browser, program):
    server, seen = under_a_path, []
    study = server.study(task=ONE_CELL | QUICK | {"blocks": 1, "trials_per_block": 2})
    with server.proxy(program) as proxy:
        person = BrowserParticipant(watched(new_browser(ignore_https_errors=True), seen))
        person.reach_task(f"{proxy.url}{study.path}?source=a-platform-id")
        person.play(1, 2, trials_per_block=2)
        assert person.finish()
        assert len(server.trials(study)) == 2
        assert person.context.cookies() == []

        page = watched(new_browser(ignore_https_errors=True), seen).new_page()
        page.goto(f"{proxy.url}/studies/{study.name}/team")
        page.get_by_label("Email address").fill(researcher_behind(proxy, server).email)
        page.get_by_label("Password").fill(PASSWORD)
        page.get_by_role("button", name="Log in").click()
        page.get_by_label("Their email address").fill("guest@example.org")
        page.get_by_role("button", name="Make an invitation link").click()
        invitation = page.get_by_label("Send this link").input_value()
        assert invitation.startswith(f"{proxy.url}/join/")

        links = set()
        for url in set(page.eval_on_selector_all("nav a", "(all) => all.map((a) => a.href)")):
            page.goto(url)
            links |= own_links(page)
        assert proxy.url + study.pilot_path in links
        page.get_by_role("button", name="Log out").click()
        page.get_by_role("button", name="Log in").wait_for()

        assert [url for url in links if not url.startswith(f"{proxy.url}/")] == []
        requests = [(url, status) for url, status in seen if not url.startswith(("data:", "blob:"))]
        assert [(u, s) for u, s in requests if s >= 400 or not u.startswith(f"{proxy.url}/")] == []
        assert {
            (each["name"], each["path"], each["secure"], each["httpOnly"], each["sameSite"])
            for each in page.context.cookies()
        } == {(name, PREFIX, True, True, "Lax") for name in ("categorylab", "categorylab-browser")}

        with httpx.Client(verify=proxy.trust(), follow_redirects=True) as client:
            assert client.get(proxy.url).url == f"{proxy.url}/login"
            assert client.get(f"{proxy.url}/admin//accounts").url.path == f"{PREFIX}/login"
        logs = proxy.logs() + server.log.read_text()
        token = server.sessions(study)[0]["token"]
        assert [each for each in (token, "a-platform-id", invitation[-20:]) if each in logs] == []


@both
def test_a_failing_proxy_logs_the_failure_and_nothing_about_the_visitor(program):
    visitor = "127.0.0.77"
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        with program().before(SimpleNamespace(port=closed.getsockname()[1])) as proxy:
            transport = httpx.HTTPTransport(verify=proxy.trust(), local_address=visitor)
            path, headers = "/p/a-secret?PROLIFIC_PID=a-secret", {"Referer": "/p/a-secret"}
            with httpx.Client(transport=transport, headers=headers) as client:
                upgrade = client.get(f"http://localhost:{proxy.plain_port}{path}")
                assert re.fullmatch(r"https://localhost[:\d]*/p/.*", upgrade.headers["Location"])
                assert client.get(f"http://localhost:{proxy.port}{path}").status_code == 400
                assert client.post(proxy.url + path, content=bytes(50_000)).status_code == 502
            wait_until(lambda: re.search(r'POST 502|"status":502', proxy.logs()))
            assert "a-secret" not in proxy.logs()
            assert visitor not in proxy.logs()


@both
def test_the_doctor_is_content_and_the_largest_upload_arrives(at_the_root, program):
    server = at_the_root
    app = create_app(server.settings)
    limits = {
        name: getattr(view, "largest_request", 0) for name, view in app.view_functions.items()
    }
    endpoint = max(limits, key=limits.get)
    path = app.url_map.bind("").build(endpoint, {"name": server.study().name}, "POST")
    with server.proxy(program) as proxy:
        researcher = researcher_behind(proxy, server)
        wait_until(lambda: backup_files.oldest_first(server.home))
        report = server.run("doctor", SSL_CERT_FILE=str(proxy.folder / proxy.certificate)).stdout
        assert "answers as this installation, over HTTPS" in report
        assert {line.split()[0] for line in report.splitlines()} == {"ok"}
        assert any("certificate" in each.text for each in check(server.settings))

        # The token comes last, so a reply that accepts it has read the whole body.
        token = csrf_token(researcher.get("/"))
        parts = {"padding": ("a", bytes(limits[endpoint] - 1000)), "csrf_token": (None, token)}
        reply = researcher.http.post(path, files=parts)
        assert reply.status_code == researcher.post(path).status_code
        assert "Nothing was changed" not in reply.text
