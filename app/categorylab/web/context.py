"""What a request can reach of the application that it runs in."""

from flask import current_app, request

from categorylab.settings import Settings
from categorylab.store.database import Database


def database() -> Database:
    opened: Database = current_app.extensions["database"]
    return opened


def settings() -> Settings:
    loaded: Settings = current_app.config["SETTINGS"]
    return loaded


def signing_key() -> str:
    return str(current_app.secret_key)


def public_link(path: str) -> str:
    """A link that works from other people's browsers."""
    return str(settings().public_url or request.url_root).rstrip("/") + path
