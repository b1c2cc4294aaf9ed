"""A study that pays, with participants from the Prolific stand-in and a researcher to pay them."""

import html
import re

from categorylab.recruiters import setups
from categorylab.recruiters.prolific import Prolific
from http_participant import ONE_CELL, Participant

# Two right answers earn 30, which Prolific would read as thirty pounds if it were sent as it is.
PAY = {"currency": "GBP", "amount": 240, "bonus_amount": 15, "bonus_cap": 100}


def text_of(page):
    return " ".join(html.unescape(re.sub(r"<[^>]+>", " ", page.text)).split())


def sealed_in(page):
    found = re.search(r'name="sealed" value="([^"]+)"', page.text)
    assert found, text_of(page)
    return found[1]


def pasted_from(page):
    found = re.search(r'id="to-paste"[^>]*>([^<]*)<', page.text)
    return found[1].splitlines() if found else []


class PaidStudy:
    def __init__(self, server, prolific, owner, *, api=True, pay=PAY, quota=20, **fields):
        self.server, self.prolific, self.owner = server, prolific, owner
        self.study = server.study(
            task=ONE_CELL | {"blocks": 1, "trials_per_block": 2},
            assignment={"quota": quota},
            **{"pay": pay, "demographics": [], "comprehension": [], "closing": []} | fields,
        )
        self.path, self.recruiter = f"/studies/{self.study.name}/pay", Prolific()
        with server.database() as database, database.write() as connection:
            setups.save(connection, self.study.id, self.recruiter, "test")
        self.theirs = prolific.add_study(
            status="ACTIVE",
            reward=240,
            total_available_places=quota,
            external_study_url=self.recruiter.link(server.url + self.study.path),
        )
        if api:
            assert "Disconnect" in self.post("/prolific/connect", study=self.theirs["id"]).text

    def get(self, page="", by=None):
        return (by or self.owner).get(self.path + page)

    def post(self, page, by=None, **fields):
        """The page that it leads to."""
        by = by or self.owner
        reply = by.post(self.path + page, **fields)
        assert reply.status_code in (200, 303), text_of(reply)
        return by.get(reply.headers["Location"]) if reply.is_redirect else reply

    def arrive(self, study=None):
        """A submission, with the `participant` here and their `number`."""
        submission = self.prolific.add_submission(study or self.theirs["id"])
        ids = f"PROLIFIC_PID={submission['person']}&SESSION_ID={submission['id']}"
        submission["participant"] = Participant(self.server, f"{self.study.path}?{ids}")
        submission["number"] = self.server.sessions(self.study)[-1]["participant"]
        return submission

    def play(self, participant, right=2):
        """Every trial, of which the first so many are answered rightly."""
        participant.go_to("trial")
        [plan] = self.server.sql(
            "SELECT plan FROM plans JOIN sessions ON id = session_id WHERE token = ?",
            participant.url.rpartition("/")[2],
        )
        for trial, label in enumerate(re.findall(r'"label": ?(\d)', plan["plan"])):
            choice = int(label) if trial < right else 1 - int(label)
            participant.send({"choice": choice, "rt_ms": 1500, "input": "keyboard"})
        participant.send()  # The block's summary.

    def finisher(self, status="AWAITING REVIEW", right=2, study=None, **fields):
        submission = self.arrive(study)
        self.play(submission["participant"], right)
        submission.update({"status": status, "code": self.recruiter.completed_code} | fields)
        return submission

    def review(self, queue, *people, by=None, **fields):
        numbers = [each["number"] for each in people]
        return self.post("/review", by, queue=queue, participant=numbers, **fields)

    def confirm(self, review, by=None):
        return self.post("/confirm", by, sealed=sealed_in(review))

    def decide(self, verdict, *people):
        numbers = [each["number"] for each in people]
        return self.post(f"{self.last_payment()}/decide", verdict=verdict, participant=numbers)

    def last_payment(self):
        query = "SELECT max(id) AS id FROM payment_batches WHERE study_id = ?"
        return f"/payments/{self.server.sql(query, self.study.id)[0]['id']}"

    def wait_for_prolific(self):
        """As if the minutes in which it may still pay had passed."""
        self.prolific.catch_up()
        self.server.sql(
            "UPDATE payment_batches SET settles_at = 0 WHERE study_id = ?", self.study.id
        )

    def received(self, *people):
        return [self.prolific.bonuses[each["person"]] for each in people]

    def states(self, part="bonus"):
        """By participant, as the downloaded records give them."""
        header, *rows = (line.split(",") for line in self.get("/payments.csv").text.splitlines())
        return [row[header.index(f"{part}_state")] for row in rows]

    def export(self):
        rows = [
            f"{s['id']},{s['person']},{s['status']},{s['code'] or ''},31"
            for s in list(self.prolific.submissions.values())
            if s["study"] == self.theirs["id"]
        ]
        return "\n".join(["Submission id,Participant id,Status,Completion code,Age", *rows])

    def upload(self, content=None):
        return self.post("/export", files={"export": ("export.csv", content or self.export())})

    def disagreements(self):
        """The ids on the reconciliation page, by section."""
        sections = re.findall(
            r'<section[^>]* id="(\w+)"(.*?)</section>', self.get("/reconcile").text, re.S
        )
        return {kind: set(re.findall(r"<code[^>]*>(\w+)<", body)) for kind, body in sections}
