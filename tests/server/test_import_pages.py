"""Importing through the dashboard, and the pages of an imported study."""

import re

import pytest

from categorylab.datasets.bundle import open_path
from given_files import import_bundle
from http_researcher import Researcher
from live_server import wait_until
from small_files import BLOCKS, DESIGN, RELEASED, TRIALS, given


def upload(researcher, content, name, file="data.csv", design="amoeba-structure"):
    files = {"data_file": (file, content)}
    return researcher.post("/new/import", files=files, name=name, design=design)


def outcome(researcher, reply):
    def ended():
        page = researcher.get(reply.headers["Location"]).text
        return "data-busy" not in page and page

    return wait_until(ended)


def test_the_dashboard_imports_a_large_upload_for_its_owner_and_keeps_no_copy(server):
    other = server.study()
    owner, colleague = (Researcher(server, other, "viewer") for _ in range(2))
    padded = "".join(
        f"{line},{'x' * 600_000 if n else 'notes'}\n" for n, line in enumerate(BLOCKS.splitlines())
    )
    reply = upload(owner, padded.encode(), "uploaded", design=f"study:{other.name}")
    assert "1 imported participant" in outcome(owner, reply)
    assert server.sql("SELECT part FROM upload_parts") == []
    assert "0.55" in owner.get("/studies/uploaded/data/blocks.csv?kind=imported").text
    for path in (reply.headers["Location"], "/studies/uploaded/data"):
        assert colleague.get(path).status_code == 404

    assert "already a study named" in upload(owner, BLOCKS.encode(), "uploaded").text
    assert "Only a zip holds" in upload(owner, BLOCKS.encode(), "new", design="own").text
    hidden = f"study:{server.study().name}"
    assert upload(owner, BLOCKS.encode(), "new", design=hidden).status_code == 200
    assert server.sql("SELECT part FROM upload_parts") == []


@pytest.mark.parametrize("source", [BLOCKS, TRIALS, "amoebas", "sorts"], ids=range(4))
def test_every_tab_and_participant_page_of_an_imported_study_opens(server, source):
    released = "\n" not in source
    bundle = open_path(RELEASED / source) if released else given(source)
    with server.database() as database:
        name = f"tabs-{len(source)}"
        study, _ = import_bundle(database, bundle, name, None if released else DESIGN)
    researcher, session = Researcher(server), server.sessions(study)[0]
    kind = f"?kind={session['kind']}"
    tabs = set(
        re.findall(
            rf'href="(/studies/{name}[\w/-]*)', researcher.get(f"/studies/{name}{kind}").text
        )
    )
    assert len(tabs) > 5
    for path in (*tabs, f"/studies/{name}/participants/{session['participant']}"):
        assert researcher.get(path + kind).status_code == 200, path
