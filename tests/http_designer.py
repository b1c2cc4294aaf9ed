"""Edits a study's design over HTTP, with the requests that the Design tab's script makes."""

import re

from categorylab.studies import catalog
from http_researcher import Researcher, csrf_token


def named(server, name):
    with server.database() as database, database.read() as connection:
        return catalog.named(connection, name)


def current(server, study):
    return named(server, study.name).definition


class Designer(Researcher):
    def open(self, study):
        self.path = f"/studies/{study.name}/design"
        self.form = self.get(self.path)
        self.version = int(re.search(r'data-version="(\d+)"', self.form.text)[1])
        self.study = study
        return self

    def send(self, values, to="", **more):
        body = {"version": self.version, "values": values} | more
        headers = {"X-CSRFToken": csrf_token(self.form)}
        return self.http.post(self.path + to, json=body, headers=headers)

    def save(self, values, **more):
        reply = self.send(values, **more)
        assert reply.status_code == 200, reply.text
        self.open(self.study)
        return current(self.server, self.study)

    def problems(self, values):
        reply = self.send(values)
        assert reply.status_code == 400, reply.text
        return {".".join(map(str, path)): message for path, message in reply.json()["problems"]}

    def upload(self, content, **fields):
        """Returns the page that follows."""
        fields = {"version": self.version} | fields
        self.post(f"{self.path}/upload", files={"file": ("a.toml", content)}, **fields)
        return self.open(self.study).form.text
