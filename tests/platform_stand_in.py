"""Stands in, on loopback, for the platforms' sites, SONA's credit service and Prolific's keys."""

import html
import json
import secrets
import threading
import time
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlencode, urlsplit

import jwt
from cryptography.hazmat.primitives.asymmetric import rsa

from categorylab.recruiters import setups
from live_server import Server

SONA_TOKEN = "9185d436e5f94b1581b0918162f6d7e8"
SONA_URL = (
    "https://school.sona-systems.com/webstudy_credit.aspx"
    f"?experiment_id=123&credit_token={SONA_TOKEN}&survey_code=XXXX"
)
_SONA_REPLY = """<WebstudyCreditResponse xmlns="http://schemas.sona-systems.com/">
<WebstudyCreditResult xmlns:a="http://schemas.datacontract.org/2004/07/emsdotnet.sonasystems"
 xmlns:i="http://www.w3.org/2001/XMLSchema-instance">{}</WebstudyCreditResult>
</WebstudyCreditResponse>"""
GRANTED = _SONA_REPLY.format(
    '<a:Errors i:nil="true"/><a:Result><a:credit_status>G</a:credit_status></a:Result>'
)


def sona_error(text):
    errors = f'<a:Errors xmlns:b="urn:arrays"><b:string>{text}</b:string></a:Errors>'
    return _SONA_REPLY.format(errors + '<a:Result i:nil="true"/>')


def recruit(server, study, recruiter, earlier=()):
    with server.database() as database, database.write() as connection:
        setups.save(connection, study.id, recruiter, "test", [each.id for each in earlier])
    return study


def prolific_ids(**changed):
    names = ("PROLIFIC_PID", "STUDY_ID", "SESSION_ID")
    return {name: secrets.token_hex(12) for name in names} | changed


def link(study, ids):
    return f"{study.path}?{urlencode(ids)}"


class StandIn(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        # Each request's method, path, and parameters or form fields.
        self.requests = []
        # By survey code: the status and body that SONA answers with, if not success.
        self.sona = {}
        self.keys = {"first": rsa.generate_private_key(65537, 2048)}
        self.keys_are_served = True

    def to(self, ending):
        return [fields for _, path, fields in self.requests if path.endswith(ending)]

    def signed(self, ids, audience, /, kid="first", key=None, **claims):
        now = int(time.time())
        usual = {"iss": "https://www.prolific.com", "iat": now, "exp": now + 120, "aud": audience}
        usual |= {"sub": ids["SESSION_ID"], "prolific": ids | {"workspace_id": "1"}}
        token = jwt.encode(usual | claims, key or self.keys[kid], "RS256", {"kid": kid})
        return ids | {"prolific_token": token}

    def reply(self, path, fields):
        if path == "/services/SonaAPI.svc/WebstudyCredit":
            return self.sona.get(fields["survey_code"], (200, GRANTED))
        if path == "/.well-known/study/jwks.json":
            as_jwk = jwt.algorithms.RSAAlgorithm.to_jwk
            keys = [as_jwk(key.public_key(), True) | {"kid": kid} for kid, key in self.keys.items()]
            return (200, json.dumps({"keys": keys})) if self.keys_are_served else (503, "")
        target = html.escape(fields.get("study", ""))
        if path == "/hit":
            return 200, f'<iframe src="{target}" width="1100" height="720"></iframe>'
        if path == "/listing":
            return 200, f'<a href="{target}">Take part</a>'
        return 200, "<h1>Back on the platform</h1>"


class _Handler(BaseHTTPRequestHandler):
    def answer(self):
        url = urlsplit(self.path)
        form = self.rfile.read(int(self.headers.get("Content-Length", 0))).decode()
        fields = dict(parse_qsl(form or url.query))
        self.server.requests.append((self.command, url.path, fields))
        status, body = self.server.reply(url.path, fields)
        self.send_response(status)
        self.send_header("Content-Type", "text/html")
        self.end_headers()
        self.wfile.write(body.encode())

    do_GET = do_POST = answer  # noqa: N815

    def log_message(self, *_):
        pass


@contextmanager
def server_with_stand_in(folder):
    with StandIn() as stand_in:
        threading.Thread(target=stand_in.serve_forever, args=[0.02], daemon=True).start()
        try:
            with Server(folder, CATEGORYLAB_PLATFORM_STAND_IN=stand_in.url) as server:
                server.stand_in = stand_in
                yield server
                log = server.log.read_text()
                assert "Traceback" not in log, log
                assert SONA_TOKEN not in log
        finally:
            stand_in.shutdown()
