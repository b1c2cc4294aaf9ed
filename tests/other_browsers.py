"""Debian's Firefox and WebKit, which Playwright cannot drive. Both take WebDriver's commands."""

import json
import os
import signal
import socket
import subprocess
from contextlib import contextmanager, suppress

import httpx

from live_server import wait_until


class Browser:
    """`command(name, path, body)` is called with both Marionette's name and WebDriver's path."""

    def __init__(self, command):
        self._command = command

    def open(self, url):
        self._command("Navigate", "url", {"url": url})

    def run(self, expression):
        script = {"script": f"return {expression}", "args": []}
        return self._command("ExecuteScript", "execute/sync", script)

    def wait_for(self, selector):
        wait_until(lambda: self.run(f"!!document.querySelector({json.dumps(selector)})"))
        frames = "requestAnimationFrame(() => requestAnimationFrame(arguments[0]))"
        self._command("ExecuteAsyncScript", "execute/async", {"script": frames, "args": []})

    def click(self, selector):
        self.wait_for(selector)
        self.run(f"document.querySelector({json.dumps(selector)}).scrollIntoView(false)")
        self.drag(self.point(selector, 0.5, 0.5))

    def point(self, selector, across, down):
        box = self.run(
            f"document.querySelector({json.dumps(selector)}).getBoundingClientRect().toJSON()"
        )
        return box["x"] + across * box["width"], box["y"] + down * box["height"]

    def drag(self, *points):
        first, *rest = [{"type": "pointerMove", "x": round(x), "y": round(y)} for x, y in points]
        down, up = ({"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp"))
        self._act("pointer", [first, down, *rest, up])

    def press(self, key):
        self._act("key", [{"type": kind, "value": key} for kind in ("keyDown", "keyUp")])

    def _act(self, device, actions):
        body = {"actions": [{"type": device, "id": device, "actions": actions}]}
        self._command("PerformActions", "actions", body)


@contextmanager
def _listening(arguments, port, home, **environment):
    environment = os.environ | {"HOME": str(home)} | environment
    with (home / "browser.log").open("w") as log:
        process = subprocess.Popen(
            arguments, env=environment, stdout=log, stderr=log, start_new_session=True
        )

    def connection():
        assert process.poll() is None, (home / "browser.log").read_text()
        with suppress(ConnectionRefusedError):
            return socket.create_connection(("127.0.0.1", port), timeout=120)

    try:
        with wait_until(connection, 120) as connected:
            yield connected
    finally:
        os.killpg(process.pid, signal.SIGKILL)
        process.wait()


@contextmanager
def firefox(home, port):
    # Firefox calls home unless every request but those to loopback goes to a proxy that is dead.
    preferences = {"marionette.port": port, "network.proxy.type": 1}
    for scheme in ("http", "ssl"):
        preferences |= {f"network.proxy.{scheme}": "127.0.0.1", f"network.proxy.{scheme}_port": 9}
    preferences["network.proxy.failover_direct"] = False
    lines = [f'user_pref("{name}", {json.dumps(value)});\n' for name, value in preferences.items()]
    (home / "user.js").write_text("".join(lines))
    arguments = ["firefox-esr", "--headless", "--marionette", "--profile", home]
    with _listening(arguments, port, home) as connected, connected.makefile("rb") as replies:

        def receive():
            return json.loads(
                replies.read(int(b"".join(iter(lambda: replies.read(1) or b":", b":"))))
            )

        def command(name, _path, body):
            message = json.dumps([0, 1, f"WebDriver:{name}", body]).encode()
            connected.sendall(b"%d:%s" % (len(message), message))
            _, _, error, result = receive()
            assert error is None, error
            return result.get("value")

        receive()
        command("NewSession", "", {})
        yield Browser(command)


@contextmanager
def webkit(home, port):
    screen = ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1400x1000x24"]
    with (
        _listening([*screen, "WebKitWebDriver", f"--port={port}"], port, home),
        httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=120) as driver,
    ):
        session = driver.post("/session", json={"capabilities": {}}).json()["value"]
        assert "sessionId" in session, session

        def command(_name, path, body):
            reply = driver.post(f"/session/{session['sessionId']}/{path}", json=body)
            assert reply.is_success, reply.text
            return reply.json()["value"]

        command("", "window/rect", {"width": 1300, "height": 900})
        yield Browser(command)
