"""Serves with gunicorn, whose main process also keeps the background runner alive."""

import gc
import logging
import resource
from collections.abc import Callable
from typing import Any

from gunicorn.app.base import BaseApplication
from gunicorn.arbiter import Arbiter

from categorylab.background.supervisor import Supervisor
from categorylab.settings import Settings
from categorylab.web.app import blueprints, create_app

_MOST_FILES = 10_240
_FILES_OF_OUR_OWN = 200


def _raise_file_limit() -> int:
    """Each participant keeps a connection open, and the usual limit of 1,024 is soon reached."""
    _, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    limit = _MOST_FILES if hard == resource.RLIM_INFINITY else min(hard, _MOST_FILES)
    resource.setrlimit(resource.RLIMIT_NOFILE, (limit, hard))
    return limit


def _without_tokens_or_addresses(record: logging.LogRecord) -> bool:
    if str(record.msg).startswith("Error handling request"):
        record.msg, record.args = "Error handling request", ()
    return not str(record.msg).startswith("Invalid request")


def serve(
    settings: Settings, host: str, port: int, workers: int, ready: Callable[[], None]
) -> None:
    logging.getLogger("gunicorn.error").addFilter(_without_tokens_or_addresses)
    runner = Supervisor()
    options = {
        "bind": f"[{host}]:{port}" if ":" in host else f"{host}:{port}",
        "workers": workers,
        "worker_class": "gthread",
        # A download or a slow connection holds one, and trials that wait share a commit.
        "threads": 32,
        "worker_connections": _raise_file_limit() - _FILES_OF_OUR_OWN,
        # Longer than a trial, so that a participant's connection is set up once.
        "keepalive": 30,
        "graceful_timeout": 5,
        # Whose headers to believe is for `web.proxy` to decide.
        "forwarded_allow_ips": "",
        "loglevel": "warning",
        "control_socket_disable": True,
        "when_ready": lambda _arbiter: ready(),
        "on_exit": lambda _arbiter: runner.stop(),
    }

    class Application(BaseApplication):
        def load_config(self) -> None:
            for name, value in options.items():
                self.cfg.set(name, value)

        def load(self) -> Any:
            return create_app(settings)  # In each worker, after the fork.

    class SupervisingArbiter(Arbiter):
        def manage_workers(self) -> None:  # Called about once a second.
            super().manage_workers()
            runner.keep_alive()

    # Loaded before the fork, the code is shared, and a worker that is killed is back sooner.
    blueprints()
    gc.freeze()
    SupervisingArbiter(Application()).run()
