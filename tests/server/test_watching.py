"""The overview's counts, and the table of participants."""

import re
import secrets
from html import unescape
from pathlib import Path

import pytest

from categorylab.store import identities
from http_participant import ONE_CELL, SHORT, Participant
from http_researcher import Researcher

PLATFORM_ID = "5f3a_c0ffee"


def table_in(page, element_id):
    """Each row's cells as text, by its first."""
    table = page.text.split(f'id="{element_id}"')[1].split("</table>")[0]
    rows = [re.findall(r"(?s)<t[hd]\b.*?>(.*?)</t[hd]>", row) for row in table.split("<tr>")[2:]]
    plain = [[" ".join(unescape(re.sub("<.*?>", "", c)).split()) for c in row] for row in rows]
    return {row[0]: [cell for cell in row[1:] if cell] for row in plain}


def listed(researcher, study, **query):
    page = researcher.get(f"/studies/{study.name}/participants", params=query).raise_for_status()
    return [int(number) for number in re.findall(r">#(\d+)</a>", page.text)]


def change(server, study, number, assignments):
    own = "study_id = ? AND kind = 'live' AND participant = ?"
    server.sql(f"UPDATE sessions SET {assignments} WHERE {own}", study.id, number)


@pytest.fixture(scope="module")
def study(server):
    """1 to 3 finished, 4 dropped, 5 stopped, 6 was screened out, 7 is active and 8 withdrew."""
    made = server.study(task=SHORT | ONE_CELL, assignment={"quota": 10})
    people = [Participant(server, made.path) for _ in range(8)]
    for number, minutes in enumerate([9, 2, 4], 1):
        people[number - 1].go_to("finished")
        change(server, made, number, f"started_at = finished_at - {minutes * 60}")
    people[3].go_to("rest").send()
    change(server, made, 4, "place_until = 1")
    people[4].go_to("instructions")
    people[5].go_to("comprehension")
    while people[5].view["type"] == "comprehension":
        people[5].send(people[5].check_answers(right=False))
    server.http.post(f"{people[4].url}/stop", json={}).raise_for_status()
    server.http.post(f"{people[7].url}/withdraw", json={}).raise_for_status()
    Researcher(server).post(f"/studies/{made.name}/participants/2/exclude", reason="A test")
    Participant(server, made.pilot_path).go_to("finished")
    with server.database() as database, database.write() as connection:
        identities.add(connection, server.sessions(made)[2]["id"], "custom", PLATFORM_ID)
    return made


@pytest.fixture(scope="module")
def editor(server, study):
    return Researcher(server, study, "editor")


def test_the_overview_counts_every_way_that_a_session_can_go(study, editor):
    page = editor.get(f"/studies/{study.name}")
    # Started, finished, active, dropped, screened out, stopped, erased, excluded, places.
    assert table_in(page, "cells") == {"All": ["8", "3", "1", "1", "1", "1", "1", "1", "3 of 10"]}
    assert "4 min 00 s" in page.text
    # Dropped, stopped, screened out.
    assert table_in(page, "departures") == {
        "Demographics": ["0", "0", "0"],
        "Instructions": ["0", "1", "0"],
        "Comprehension check": ["0", "0", "1"],
        "Block 1": ["0", "0", "0"],
        "Block 2": ["1", "0", "0"],
        "Closing questions": ["0", "0", "0"],
    }


def test_dropouts_who_were_replaced_show_in_their_own_cell(server):
    study = server.study(task=SHORT | ONE_CELL | {"timer": "crossed"}, assignment={"quota": 3})
    for _ in range(6):
        Participant(server, study.path)
    timed = [s["participant"] for s in server.sessions(study) if s["cell"] == "single/4/timer"]
    for number in timed[:2]:
        change(server, study, number, "place_until = 1")
    for _ in range(2):
        Participant(server, study.path).go_to("finished")
    cells = table_in(Researcher(server).get(f"/studies/{study.name}"), "cells")
    assert cells["single / 4 / timer"] == ["5", "2", "1", "2", "0", "0", "0", "3 of 3"]
    assert cells["single / 4 / no-timer"] == ["3", "0", "3", "0", "0", "0", "0", "3 of 3"]


@pytest.mark.parametrize(
    ("query", "numbers"),
    [
        ({}, [7, 6, 5, 4, 3, 2, 1]),
        ({"kind": "preview"}, [1]),
        ({"status": "dropped"}, [4]),
        ({"status": "active"}, [7]),
        ({"status": "finished", "excluded": "no"}, [3, 1]),
        ({"excluded": "yes"}, [2]),
        ({"flag": "comprehension"}, [6]),
        ({"cell": "single/4/no-timer"}, []),
        ({"search": " #3 "}, [3]),
        ({"search": "Single / 4", "status": "stopped"}, [5]),
        ({"search": "5F3A_c"}, [3]),
        ({"search": "%"}, []),
        ({"search": "9" * 30}, []),
        ({"sort": "duration", "order": "ascending"}, [2, 3, 1, 4, 5, 6, 7]),
        ({"sort": "duration"}, [1, 3, 2, 4, 5, 6, 7]),
        ({"sort": "state", "order": "ascending"}, [7, 4, 1, 2, 3, 6, 5]),
        ({"sort": "token", "page": "-4", "search": "\0"}, [7, 6, 5, 4, 3, 2, 1]),
    ],
    ids=str,
)
def test_the_table_searches_filters_and_sorts(study, editor, query, numbers):
    assert listed(editor, study, **query) == numbers


def test_everyone_is_either_flagged_or_not(study, editor):
    flagged, rest = listed(editor, study, flag="any"), listed(editor, study, flag="none")
    assert 6 in flagged
    assert 7 in rest
    assert sorted(flagged + rest) == [1, 2, 3, 4, 5, 6, 7]


def test_a_viewer_can_neither_see_nor_search_for_codes_and_platform_ids(server, study, editor):
    viewer, code = Researcher(server, study, "viewer"), server.sessions(study)[2]["completion_code"]
    for secret in (code, PLATFORM_ID):
        assert listed(editor, study, search=secret) == [3]
        assert listed(viewer, study, search=secret) == []
        for path in ("participants", "participants/3"):
            assert secret in editor.get(f"/studies/{study.name}/{path}").text
            assert secret not in viewer.get(f"/studies/{study.name}/{path}").text


def test_pages_of_the_table_hold_everyone_once_and_keep_the_order(server):
    study, editor = server.study(task=SHORT), Researcher(server)
    for _ in range(53):
        Participant(server, study.path)
    first = editor.get(f"/studies/{study.name}/participants?sort=cell&order=ascending")
    second = editor.get(unescape(re.search(r'href="([^"]+)">Next<', first.text)[1]))
    rows = [*table_in(first, "participants").items(), *table_in(second, "participants").items()]
    assert sorted(int(number[1:]) for number, _ in rows) == list(range(1, 54))
    assert [row[0] for _, row in rows] == sorted(row[0] for _, row in rows)
    assert "51 to 53 of 53" in second.text


def test_imported_participants_have_pages_with_neither_legs_nor_trials(server, tmp_path):
    file, name = tmp_path / "blocks.csv", f"imported-{secrets.token_hex(4)}"
    rows = [f"ada,all,4,{block},0.{block + 4}" for block in range(1, 6)] + ["bob,all,4,1,0.5"]
    file.write_text("\n".join(["participant,structure,dimensions,block,accuracy", *rows]))
    server.run("import", file, "--design", "amoeba-structure", "--name", name)
    editor = Researcher(server)
    page = editor.get(f"/studies/{name}/participants/1?kind=imported").raise_for_status()
    assert len(re.search(r'<polyline points="(.*?)"', page.text)[1].split()) == 5
    assert "The file had no single trials" in page.text
    overview = editor.get(f"/studies/{name}?kind=imported")
    assert table_in(overview, "cells")["structure all / dimensions 4"][:2] == ["2", "1"]
    assert sum(map(int, table_in(overview, "departures")["Block 2"])) == 1


def test_an_imported_sort_without_layouts_is_shown_as_groups(server):
    folder, name = Path(__file__).parents[1] / "released/0001/sorts", secrets.token_hex(4)
    server.run("import", folder / "trials.csv", "--design", folder / "design.toml", "--name", name)
    page = Researcher(server).get(f"/studies/{name}/participants/1?kind=simulated")
    assert 'aria-label="Group 1"' in page.text
    assert "does not say which characters" in page.text
    assert "data-replay" not in page.text


def test_a_participants_page_shows_their_own_fits_and_can_ask_for_more(server, study, editor):
    path = f"/studies/{study.name}/participants/1"
    assert "once the study has been analysed" in editor.get(path).text
    server.sql(
        "INSERT INTO jobs (type, study_id, kind, arguments, status, progress, message, created_at) "
        "VALUES ('analysis', ?, 'live', '{}', 'done', 1, '', 0)",
        study.id,
    )
    fits = b"participant,model,log_evidence,probability,lapse\n"
    fits += b"11,rule,-1,1,0\n1,random,-6.2,0.1,\n1,rule,-4,0.9,0.25\n"
    server.sql(
        "INSERT INTO job_files (job_id, name, content) "
        "SELECT id, 'trial-fit.csv', ? FROM jobs WHERE study_id = ?",
        fits,
        study.id,
    )
    assert list(table_in(editor.get(path), "fits").items()) == [
        ("Rule", ["0.900", "-4.0", "0.25"]),
        ("Random", ["0.100", "-6.2", "–"]),
    ]
    assert "They are not in" in editor.get(f"/studies/{study.name}/participants/3").text
    # A kind with nobody in it, so that no analysis really runs.
    sent = editor.post(f"/studies/{study.name}/analysis?kind=imported", participant=1)
    assert sent.headers["location"] == f"{path}?kind=imported#fits"


def test_the_list_of_studies_counts_each_kind_apart(server):
    study = server.study(task=ONE_CELL | SHORT)
    Participant(server, study.path).go_to("finished")
    for link in (study.path, study.path, study.path, study.pilot_path, study.pilot_path):
        Participant(server, link)
    _, dropped, *_, bot = server.sessions(study)
    server.sql("UPDATE sessions SET place_until = 0 WHERE id = ?", dropped["id"])
    server.sql("UPDATE sessions SET kind = 'simulated' WHERE id = ?", bot["id"])
    page = Researcher(server, study, "viewer").get("/").text
    cells = re.findall(r'<td class="number.*?>\s*(.*?)\s*</td>', page, re.DOTALL)
    assert cells == ["1 of 50", "2", "1 simulated"]
