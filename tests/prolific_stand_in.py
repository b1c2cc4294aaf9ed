"""Prolific's API on loopback, as its documentation describes it, and failing when told to."""

import json
import re
import secrets
import threading
from collections import defaultdict
from contextlib import suppress
from decimal import Decimal
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit

TOKEN = "stand-in-token-Zq81"
_REQUIRED = {"name", "description", "external_study_url", "prolific_id_option"}
_REQUIRED |= {"total_available_places", "estimated_completion_time", "reward"}
_TRANSITIONS = {
    ("UNPUBLISHED", "PUBLISH"): "ACTIVE",
    ("ACTIVE", "PAUSE"): "PAUSED",
    ("PAUSED", "START"): "ACTIVE",
    ("ACTIVE", "STOP"): "COMPLETED",
    ("PAUSED", "STOP"): "COMPLETED",
}


def new_id():
    return secrets.token_hex(12)


def error(status, detail):
    return status, {"error": {"status": status, "error_code": 1, "title": "No", "detail": detail}}


class Fault:
    """For the next `times` requests that match. With no `reply`, the line goes dead."""

    def __init__(self, pattern, reply=None, *, acts=False, hangs=False, times=1):
        self.pattern, self.reply, self.acts, self.times = pattern, reply, acts, times
        self.reached, self.go_on = threading.Event(), threading.Event()
        if not hangs:
            self.go_on.set()


class ProlificStandIn:
    def __init__(self):
        self.studies, self.submissions, self.quotes = {}, {}, {}
        # Every bonus in minor units, by person. It shows on a submission only after `catch_up`.
        self.bonuses = defaultdict(list)
        self.requests, self.faults, self._later = [], [], []
        self._lock = threading.Lock()
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.stand_in = self
        self.url = f"http://127.0.0.1:{self._server.server_port}"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=[0.02], daemon=True).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()

    def fail(self, *arguments, **options):
        self.faults.append(fault := Fault(*arguments, **options))
        return fault

    def add_study(self, **fields):
        study = {"id": new_id(), "status": "UNPUBLISHED"} | fields
        self.studies[study["id"]] = study
        return study

    def add_submission(self, study_id, status="ACTIVE", code=None):
        fields = {"study": study_id, "status": status, "code": code, "bonuses": []}
        submission = {"id": new_id(), "person": new_id()} | fields
        with self._lock:
            self.submissions[submission["id"]] = submission
        return submission

    def catch_up(self):
        """Do what Prolific does minutes after it is asked."""
        while self._later:
            self._later.pop(0)()

    def handle(self, method, target, token, body):
        line = f"{method} {target} {json.dumps(body)}"
        with self._lock:
            self.requests.append(line)
            fault = next((f for f in self.faults if f.times and re.search(f.pattern, line)), None)
            if token != f"Token {TOKEN}":
                return error(401, f"{token} is not valid")
            if fault is None or fault.acts:
                reply = self._answer(method, urlsplit(target), body)
            if fault is None:
                return reply
            fault.times -= 1
        fault.reached.set()
        fault.go_on.wait()
        return fault.reply

    def _answer(self, method, target, body):
        match [method, *target.path.removeprefix("/api/v1/").split("/")]:
            case ["POST", "studies", ""]:
                missing = {name: ["This field is required."] for name in _REQUIRED - body.keys()}
                return error(400, missing) if missing else (201, self.add_study(**body))
            case [_, "studies", study, *rest] if study in self.studies:
                return self._study(method, self.studies[study], rest, body)
            case ["GET", "submissions", ""]:
                return self._list(dict(parse_qsl(target.query)))
            case ["POST", "submissions", "bulk-approve", ""]:
                self._later.append(lambda: [*map(self._approve, body["submission_ids"])])
                return 200, "The request is being processed"
            case ["POST", "submissions", "bonus-payments", ""]:
                return self._quote(body)
            case ["GET", "submissions", submission, ""] if submission in self.submissions:
                return 200, self._detail(self.submissions[submission])
            case ["POST", "submissions", submission, "transition", ""]:
                return self._approve(submission)
            case ["POST", "bulk-bonus-payments", quote, "pay", ""] if quote in self.quotes:
                for submission, amount in self.quotes[quote]:
                    self.bonuses[submission["person"]].append(amount)
                    self._later.append(lambda s=submission, a=amount: s["bonuses"].append(a))
                return 202, "The bonuses will be paid"
        return 404, {"message": "Not found", "detail": "There is nothing here."}

    def _study(self, method, study, rest, body):
        if method == "PATCH":
            if study["status"] != "UNPUBLISHED" and (
                body.keys() != {"total_available_places"}
                or body["total_available_places"] < study["total_available_places"]
            ):
                return error(400, ["A published study can only be given more places."])
            study.update(body)
        elif rest == ["transition", ""]:
            if (study["status"], body["action"]) not in _TRANSITIONS:
                return error(400, "That transition is not allowed.")
            study["status"] = _TRANSITIONS[study["status"], body["action"]]
        return 200, dict(study)

    def _list(self, query):
        own = [each for each in self.submissions.values() if each["study"] == query["study"]]
        page, size = int(query.get("page", 1)), int(query.get("page_size", 20))
        if page > 1 and (page - 1) * size >= len(own):
            return error(404, "Invalid page.")
        results = [
            {"id": s["id"], "participant_id": s["person"], "status": s["status"]}
            | {"study_code": s["code"], "started_at": "2027-01-01T10:00:00Z"}
            for s in own[(page - 1) * size : page * size]
        ]
        following = f"{self.url}/api/v1/submissions/?page={page + 1}"
        links = {"next": {"href": following if page * size < len(own) else None}}
        return 200, {"results": results, "_links": links}

    def _detail(self, s):
        fields = {"participant": s["person"], "entered_code": s["code"], "study_id": s["study"]}
        bonuses = [float(amount) for amount in s["bonuses"]]
        return {"id": s["id"], "status": s["status"], "bonus_payments": bonuses} | fields

    def _approve(self, submission_id):
        submission = self.submissions[submission_id]
        if submission["status"] not in ("AWAITING REVIEW", "TIMED-OUT", "APPROVED"):
            return error(400, "This submission cannot be approved.")
        submission["status"] = "APPROVED"
        return 200, self._detail(submission)

    def _quote(self, body):
        own = [each for each in self.submissions.values() if each["study"] == body["study_id"]]
        known = {each[key]: each for each in own for key in ("id", "person")}
        lines = [line.split(",") for line in body["csv_bonuses"].splitlines()]
        if strangers := [who for who, _ in lines if who not in known]:
            return error(400, strangers)
        quote = new_id()
        self.quotes[quote] = [(known[who], int(Decimal(pounds) * 100)) for who, pounds in lines]
        amount = float(sum(amount for _, amount in self.quotes[quote]))
        costs = {"amount": amount, "fees": amount / 3, "vat": 0.0, "total_amount": amount * 4 / 3}
        return 201, {"id": quote} | costs


class _Handler(BaseHTTPRequestHandler):
    def _serve(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"] or 0)) or "null")
        token = self.headers["Authorization"]
        if reply := self.server.stand_in.handle(self.command, self.path, token, body):
            status, content, *headers = reply
            with suppress(ConnectionError):
                self.send_response(status)
                for header in [("Content-Type", "application/json"), *headers]:
                    self.send_header(*header)
                self.end_headers()
                self.wfile.write(
                    content if type(content) is bytes else json.dumps(content).encode()
                )

    do_GET = do_POST = do_PATCH = _serve  # noqa: N815

    def log_message(self, *_):
        pass
