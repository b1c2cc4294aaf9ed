"""An installation with something behind every dashboard route, and hostile text in every field."""

import re
import secrets
import socket
import threading
from contextlib import closing

import sqlalchemy as sa
from werkzeug.serving import WSGIRequestHandler, make_server

from browser_sorter import ONE_SORT
from categorylab.recruiters import lab, setups
from categorylab.reports.options import AnalysisOptions
from categorylab.store import jobs
from categorylab.store.tables import metadata
from categorylab.studies import computing, files
from categorylab.web.app import create_app
from http_participant import ONE_CELL, SHORT, Participant
from http_researcher import Researcher
from live_server import Server

# Each way out of text, an attribute or Markdown leaves something called x-evil in the page.
SHORT_HOSTILE = "\"'><x-evil>"
HOSTILE = (
    "\" x-evil=\"' x-evil='></script></textarea></title><x-evil><script>x-evil</script>"
    "[link](javascript:x-evil)"
)
HOSTILE_EMAIL = f"{SHORT_HOSTILE}@example.org"
PROLIFIC_TOKEN, SONA_TOKEN, EXIT_KEY = "prolific-token-1", "sona-token-2", "exit-key-3"
CONNECT_CODE, PROLIFIC_CODE = "CONNECTCODE4", "PROLIFICCODE5"
_SONA = f"https://school.sona-systems.com/a.aspx?experiment_id=1&credit_token={SONA_TOKEN}"
_QUESTIONS = [
    {"name": "typed", "prompt": HOSTILE, "type": "text"},
    {"name": "chosen", "prompt": HOSTILE, "type": "choice", "options": [HOSTILE, "b"]},
]


class _Quiet(WSGIRequestHandler):
    def log(self, *_):
        pass


class _Person(Participant):
    def usual_response(self):
        match self.view["type"]:
            case "questions":
                return {"answers": {"typed": HOSTILE, "chosen": HOSTILE}}
            case "comprehension":
                return {"answers": {"check": HOSTILE}}
        return super().usual_response()


class FurnishedLab(Server):
    """It has no runner, so only requests change its database, and no request starts slow work."""

    def start(self):
        self._no_platform = socket.socket()
        self._no_platform.bind(("127.0.0.1", 0))
        nowhere = f"http://127.0.0.1:{self._no_platform.getsockname()[1]}"
        given = dict(self.settings) | {
            "platform_stand_in": nowhere,
            "prolific_token": PROLIFIC_TOKEN,
        }
        self.app = create_app(type(self.settings)(**given))
        self._database = self.app.extensions["database"]
        self._web = make_server("127.0.0.1", self.port, self.app, True, request_handler=_Quiet)
        threading.Thread(target=self._web.serve_forever, daemon=True).start()
        self._furnish()
        self._furnished, self._written = self._contents(), threading.Event()
        with self._database.read() as connection:
            sa.event.listen(connection.engine, "commit", lambda _: self._written.set())

    def kill(self):
        self._web.shutdown()
        with closing(self._database), self._no_platform:
            self._web.server_close()

    def _contents(self):
        with self._database.read() as connection:
            return {
                table: connection.execute(sa.select(table).order_by(*table.primary_key)).all()
                for table in metadata.sorted_tables
            }

    def undo_changes(self):
        """Returns the names of the tables that had changed."""
        if not self._written.is_set():
            return []
        changed = [t.name for t, rows in self._contents().items() if rows != self._furnished[t]]
        if changed:
            with self._database.write() as connection:
                for table in reversed(self._furnished):
                    connection.execute(table.delete())
                for table, rows in self._furnished.items():
                    if rows:
                        connection.execute(table.insert(), [row._asdict() for row in rows])
        self._written.clear()
        return changed

    def _hostile_study(self, preset, task):
        texts = files.load(preset).default_texts()
        return self.study(
            preset,
            task=task,
            title=HOSTILE,
            texts=dict.fromkeys(texts, HOSTILE),
            demographics=_QUESTIONS,
            comprehension=[{"name": "check", "prompt": HOSTILE, "right": HOSTILE, "wrong": ["b"]}],
            closing=[{"name": "typed", "prompt": HOSTILE, "type": "paragraph"}, _QUESTIONS[1]],
            pay={"amount": 240, "bonus_amount": 15, "bonus_cap": 100},
        )

    def _furnish(self):
        categories = [
            {"name": SHORT_HOSTILE + key, "colour": "#7db8f0", "key": key} for key in '<"'
        ]
        study = self._hostile_study(
            "amoeba-structure", ONE_CELL | SHORT | {"categories": categories}
        )
        self.amoebas, self.sorts = study, self._hostile_study("sorting", ONE_SORT)
        self.elsewhere = self.study(task=ONE_CELL)
        self.people = {
            role: Researcher(self, study, role) for role in ("viewer", "editor", "owner")
        }
        self.people["member"] = Researcher(self, self.elsewhere, "owner")
        self.people["administrator"] = Researcher(self)
        add = "INSERT INTO members SELECT ?, researcher_id, role FROM members WHERE study_id = ?"
        self.sql(add, self.sorts.id, study.id)
        owner, path = self.people["owner"], f"/studies/{study.name}"
        self.sql("UPDATE researchers SET email = ? WHERE id = ?", HOSTILE_EMAIL, owner.id)

        self.platform_ids = []
        self._recruit()
        _Person(self, self.sorts.path).go_to("sort")
        _Person(self, study.pilot_path).go_to("finished")
        self._pay(owner, path)
        assert owner.post(f"{path}/participants/3/exclude", reason=HOSTILE).is_redirect
        assert owner.post(f"{path}/team", email=f"a{HOSTILE_EMAIL}", role="viewer").is_redirect
        self.invitation = re.search(r"/join/([\w-]+)", owner.get(f"{path}/team").text)[1]
        self.sql("UPDATE credits SET status = 'failed', problem = ?", HOSTILE)
        self.sql("UPDATE pay_states SET sync_error = ?", HOSTILE)
        self._analyse()
        upload = {"data_file": (f"{SHORT_HOSTILE}.csv", "a,b")}
        imported = owner.post("/new/import", upload, name="imported", design="amoeba-structure")
        self.import_key = imported.headers["Location"].rpartition("/")[2]
        self.sql("UPDATE jobs SET status = 'failed', message = ? WHERE status = 'queued'", HOSTILE)

    def _recruit(self):
        """Participants 1 to 7 finish: one from each platform, and a second from Prolific."""
        prolific = {"completed_code": PROLIFIC_CODE}
        for platform, settings, parameters in [
            ("sona", {"completion_url": _SONA}, ["survey_code"]),
            ("prolific", prolific, ["PROLIFIC_PID", "SESSION_ID", "STUDY_ID"]),
            ("mturk", {}, ["workerId", "assignmentId", "hitId"]),
            ("connect", {"completion_code": CONNECT_CODE}, ["participantId", "assignmentId"]),
            ("custom", {"return_url": f"https://a.example/{EXIT_KEY}{SHORT_HOSTILE}"}, ["id"]),
            ("lab", {}, ["ticket"]),
            ("prolific", prolific, ["PROLIFIC_PID", "SESSION_ID"]),
        ]:
            ids = {name: str(10**9 + secrets.randbelow(10**8) * 80) for name in parameters}
            with self._database.write() as connection:
                recruiter = setups.from_text(platform, settings)
                setups.save(connection, self.amoebas.id, recruiter, HOSTILE_EMAIL)
                if platform == "lab":
                    (ids["ticket"],) = lab.issue_tickets(connection, self.amoebas.id, 1, "a test")
            self.platform_ids += ids.values()
            query = "&".join(f"{name}={value}" for name, value in ids.items())
            link = f"{self.amoebas.path}?{query}&turkSubmitTo=https://www.mturk.com"
            person = _Person(self, link)
            # A browser's own messages can quote the address of the page.
            error = {"message": f"{HOSTILE} at {self.url}{person.url}", "source": HOSTILE}
            agent = {"User-Agent": HOSTILE}
            self.http.post(f"{person.url}/errors", json=error, headers=agent).raise_for_status()
            person.go_to("finished")

    def _pay(self, owner, path):
        theirs = self.sql("SELECT person, visit FROM identities WHERE platform = 'prolific'")
        theirs.append({"person": "neverarrived6", "visit": "neverarrived7"})
        self.platform_ids += theirs[-1].values()
        rows = [f"{each['visit']},{each['person']},APPROVED,{PROLIFIC_CODE}" for each in theirs]
        export = "\n".join(["Submission id,Participant id,Status,Completion code", *rows])
        owner.post(f"{path}/pay/export", {"export": (f"{SHORT_HOSTILE}.csv", export)})
        review = owner.post(f"{path}/pay/review", queue="direct", participant=[4, 5])
        owner.post(
            f"{path}/pay/confirm", sealed=re.search(r'"sealed" value="(.*?)"', review.text)[1]
        )

    def _analyse(self):
        options = AnalysisOptions(runs=10)
        report = computing.analyse(self._database, self.amoebas, "live", options, lambda *_: None)
        with self._database.write() as connection:
            jobs.enqueue(connection, "analysis", self.amoebas.id, "live", {})
            self.job = jobs.latest(connection, "analysis", self.amoebas.id, "live")
            jobs.take(connection, self.job.id, "a test")
            jobs.finish(connection, self.job, report)
