"""A logged-in researcher, over HTTP or in a browser."""

import re
import secrets

import httpx
from werkzeug.security import generate_password_hash

from categorylab.store import members, researchers
from live_server import NO_TLS, PASSWORD

_QUICK_HASH = generate_password_hash(PASSWORD, "pbkdf2:sha256:1")


def csrf_token(page):
    return re.search(r'name="csrf_token"[^>]* value="([^"]+)"', page.text)[1]


class Stranger:
    """A browser that is not logged in."""

    def __init__(self, server, **options):
        self.server = server
        options = {"base_url": server.url, "verify": NO_TLS} | options
        self.http = httpx.Client(timeout=60, **options)
        self.get = self.http.get

    def post(self, path, /, files=None, token_from="/login", **fields):
        token = csrf_token(self.get(token_from))
        return self.http.post(path, data={"csrf_token": token, **fields}, files=files)

    def log_in(self, email, password=PASSWORD):
        return self.post("/login", email=email, password=password)

    def is_logged_in(self):
        return self.get("/account").status_code == 200


class Researcher(Stranger):
    """A new account: an administrator, unless it is given a study, and any role in it."""

    def __init__(self, server, study=None, role=None, **options):
        super().__init__(server, **options)
        self.email = f"{secrets.token_hex(4)}@example.org"
        with server.database() as database, database.write() as connection:
            self.id = researchers.add(
                connection,
                email=self.email,
                password_hash=_QUICK_HASH,
                login_key=secrets.token_hex(16),
                is_admin=study is None,
            ).id
            if role:
                members.put(connection, study.id, self.id, role)
        self.log_in(self.email)

    def page(self, context, path="/"):
        """A page of a browser from the fixture `new_browser`, logged in and at `path`."""
        cookie = {"name": "categorylab", "value": self.http.cookies["categorylab"]}
        context.add_cookies([cookie | {"url": self.server.url}])
        page = context.new_page()
        page.goto(self.server.url + path)
        return page
