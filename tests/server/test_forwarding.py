import pytest

from categorylab.settings import Settings
from categorylab.web.app import create_app
from http_researcher import Researcher

FORWARDED = {
    "X-Forwarded-Host": "lab.example.org",
    "X-Forwarded-Proto": "https",
    "X-Forwarded-Prefix": "/forged",
}


def client(server, **settings):
    app = create_app(Settings(home=server.home, database_url=server.database_url, **settings))
    return app.test_client()


def test_forwarded_headers_are_ignored_by_default(server):
    study = server.study()
    headers = FORWARDED | {"SCRIPT_NAME": "/studies"}
    page = Researcher(server).get(f"/studies/{study.name}", headers=headers)
    assert f'"{server.url}{study.path}"' in page.text
    assert "/forged" not in page.text


@pytest.mark.parametrize(
    ("settings", "address"),
    [
        ({"proxies": 1}, "https://lab.example.org"),
        ({"proxies": 1, "public_url": "https://ours.example/a/"}, "https://ours.example/a"),
    ],
)
def test_a_trusted_proxy_names_the_host_unless_the_public_url_does(server, settings, address):
    browser = client(server, **settings)
    assert (
        browser.get("/admin//accounts", headers=FORWARDED).location == f"{address}/admin/accounts"
    )
    assert "; Secure" in browser.get("/login", headers=FORWARDED).headers["Set-Cookie"]


@pytest.mark.parametrize("prefix", ["/s", "/studies", "/static", "/login"])
def test_a_prefix_may_be_spelled_like_one_of_our_own_paths(server, prefix):
    study, browser = server.study(), client(server, public_url=f"https://ours.example{prefix}")
    for sent in ("", prefix):
        assert browser.get(sent + study.path).status_code == 200
        assert browser.head(f"{sent}/static/icon.svg").status_code == 200
        login = browser.get(f"{sent}/studies/{study.name}").location
        assert login == f"{prefix}/login?next=/studies/{study.name}"
