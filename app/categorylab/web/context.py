"""What a request can reach of the application that it runs in."""

from flask import current_app, request

from categorylab.store.database import Database


def database() -> Database:
    opened: Database = current_app.extensions["database"]
    return opened


def signing_key() -> str:
    return str(current_app.secret_key)


def public_link(path: str) -> str:
    """A link that works from other people's browsers."""
    return str(current_app.config["PUBLIC_URL"] or request.url_root).rstrip("/") + path
