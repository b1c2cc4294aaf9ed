"""Takes part over HTTP, with the requests that a browser makes."""

import json
import re
import secrets

from browser_participant import RIGHT_ANSWERS

SHORT = {"blocks": 2, "trials_per_block": 3}
ONE_CELL = {
    "structures": [{"name": "single", "predictiveness": [0.9, 0.5]}],
    "dimensions": [4],
    "timer": "on",
}


def page_config(response):
    return json.loads(re.search(r'id="config">(.*?)</script>', response.text)[1])


def consent(server, link):
    page = server.http.get(link, follow_redirects=True)
    return server.http.post(page.url, json={"nonce": page_config(page)["nonce"]})


class Participant:
    def __init__(self, server, link):
        self.http = server.http
        self.url = consent(server, link).raise_for_status().json()["url"]
        self.replies = []
        self.load()

    def load(self, earlier=None):
        self.page = secrets.token_hex(8)
        claim = {"page": self.page} | ({"earlier": earlier} if earlier else {})
        return self._take(self.http.post(f"{self.url}/claim", json=claim))

    def post(self, response, step=None, **fields):
        url = f"{self.url}/steps/{self.view['step'] if step is None else step}"
        return self.http.post(url, json={"page": self.page, "response": response} | fields)

    def send(self, response=None, **fields):
        return self._take(self.post(response or self.usual_response(), **fields))

    def _take(self, response):
        assert response.status_code == 200, response.text
        reply = response.json()
        self.replies.append(reply)
        self.view = reply["next"]
        return reply

    def usual_response(self):
        match self.view["type"]:
            case "questions":
                return {"answers": {}}
            case "comprehension":
                return self.check_answers(right=True)
            case "trial":
                return {"choice": 0, "rt_ms": 1500, "input": "keyboard"}
        return {}

    def check_answers(self, right):
        return {
            "answers": {
                question["name"]: next(
                    option for option in question["options"] if (option in RIGHT_ANSWERS) == right
                )
                for question in self.view["questions"]
            }
        }

    def go_to(self, step_type, **view):
        while self.view["type"] != step_type or any(self.view.get(k) != v for k, v in view.items()):
            self.send()
        return self
