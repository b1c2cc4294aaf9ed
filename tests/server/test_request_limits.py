from contextlib import closing
from http.client import HTTPConnection

import pytest

from http_researcher import Researcher


@pytest.mark.parametrize(
    ("path", "logged_in", "megabytes"),
    [
        ("/login", False, 1),
        ("/new/import", False, 1),
        ("/new/upload", True, 1),
        ("/new/import", True, 101),
        ("/studies/{name}/pay/export", True, 20),
        ("/studies/{name}/recruit/batch", True, 20),
    ],
)
def test_a_body_over_the_limit_is_refused_before_it_is_sent(server, path, logged_in, megabytes):
    headers = {
        "Content-Type": "multipart/form-data; boundary=x",
        "Content-Length": str(megabytes * 1_000_000 + 1),
    }
    if logged_in:
        headers["Cookie"] = f"categorylab={Researcher(server).http.cookies['categorylab']}"
    with closing(HTTPConnection("127.0.0.1", server.port, timeout=60)) as connection:
        connection.request("POST", path.format(name=server.study().name), headers=headers)
        reply = connection.getresponse()
        assert reply.status == 413
        assert f"{megabytes} MB" in reply.read().decode()
