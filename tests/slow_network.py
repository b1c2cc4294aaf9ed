"""Chromium's own network emulation."""


class SlowNetwork:
    """Adds `latency` milliseconds to each of the page's requests, and counts what comes back."""

    def __init__(self, page, latency):
        self.bytes_received = 0
        devtools = page.context.new_cdp_session(page)
        devtools.on("Network.loadingFinished", self._count)
        devtools.send("Network.enable")
        unlimited = {"offline": False, "downloadThroughput": -1, "uploadThroughput": -1}
        devtools.send("Network.emulateNetworkConditions", unlimited | {"latency": latency})

    def _count(self, event):
        self.bytes_received += event["encodedDataLength"]
