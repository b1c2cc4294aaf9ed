"""Serves in one process, for Windows, where gunicorn does not run."""

import threading
from collections.abc import Callable

from waitress.server import create_server

from categorylab.background.supervisor import Supervisor
from categorylab.settings import Settings
from categorylab.web.app import create_app


def serve(
    settings: Settings, host: str, port: int, workers: int, ready: Callable[[], None]
) -> None:
    server = create_server(
        create_app(settings),
        host=host,
        port=port,
        threads=4 * workers,
        connection_limit=500,
        clear_untrusted_proxy_headers=False,  # `web.proxy` decides.
    )
    threading.Thread(target=server.run, daemon=True).start()
    ready()
    Supervisor().run_forever()
