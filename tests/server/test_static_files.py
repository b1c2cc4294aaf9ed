import re

import pytest

from categorylab.resources import STATIC


@pytest.fixture(scope="module")
def script(server):
    page = server.http.get(server.study().path).text
    return re.search(r'src="(/static/v-\w+/participant/landing.js)"', page)[1]


@pytest.mark.parametrize("encoding", ["br", "gzip", "identity"])
def test_a_script_arrives_whole_and_may_be_kept(server, script, encoding):
    reply = server.http.get(script, headers={"Accept-Encoding": encoding})
    assert reply.content == (STATIC / "participant/landing.js").read_bytes()
    assert reply.headers.get("Content-Encoding", "identity") == encoding
    assert "immutable" in reply.headers["Cache-Control"]


def test_nothing_else_is_served_under_a_version(server, script):
    for name in ("missing.js", "%2e%2e/%2e%2e/pyproject.toml"):
        assert server.http.get(script.replace("landing.js", name)).status_code == 404
