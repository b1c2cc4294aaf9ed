"""Starts the runner, and starts it again whenever it dies."""

import subprocess
import sys
import time


class Supervisor:
    def __init__(self, *arguments: str) -> None:
        # -P: a researcher's own files in the current folder must not be imported.
        module = "categorylab.background.runner"
        self._command = [sys.executable, "-P", "-m", module, *arguments]
        self._process: subprocess.Popen[bytes] | None = None

    def keep_alive(self) -> None:
        if self._process is None or self._process.poll() is not None:
            self._process = subprocess.Popen(self._command, stdin=subprocess.PIPE)

    def stop(self) -> None:
        if self._process is not None:
            self._process.terminate()
            self._process.wait()

    def run_forever(self) -> None:
        try:
            while True:
                self.keep_alive()
                time.sleep(1)
        finally:
            self.stop()
