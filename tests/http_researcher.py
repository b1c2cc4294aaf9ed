"""A logged-in researcher, over HTTP or in a browser."""

import re
import secrets

import httpx
from werkzeug.security import generate_password_hash

from categorylab.store import members, researchers
from live_server import PASSWORD

_QUICK_HASH = generate_password_hash(PASSWORD, "pbkdf2:sha256:1")


class Researcher:
    """A new account: an administrator, unless it is given a role in a study."""

    def __init__(self, server, study=None, role=None):
        self.server = server
        self.email = f"{secrets.token_hex(4)}@example.org"
        with server.database() as database, database.write() as connection:
            account = researchers.add(
                connection,
                email=self.email,
                password_hash=_QUICK_HASH,
                login_key=secrets.token_hex(16),
                is_admin=study is None,
            )
            if role:
                members.put(connection, study.id, account.id, role)
        self.id = account.id
        self.http = httpx.Client(base_url=server.url, timeout=60)
        self.get = self.http.get
        self.post("/login", token_from="/login", email=self.email, password=PASSWORD)

    def post(self, path, /, files=None, token_from="/", **fields):
        page = self.http.get(token_from).text
        token = re.search(r'name="csrf_token"[^>]* value="([^"]+)"', page)[1]
        return self.http.post(path, data={"csrf_token": token, **fields}, files=files)

    def page(self, context, path="/"):
        """A page of a browser from the fixture `new_browser`, logged in and at `path`."""
        cookie = {"name": "categorylab", "value": self.http.cookies["categorylab"]}
        context.add_cookies([cookie | {"url": self.server.url}])
        page = context.new_page()
        page.goto(self.server.url + path)
        return page
