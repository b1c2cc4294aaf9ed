"""A task is one module and one line. Two unlike ones go through the whole product."""

import io
import json
import sys
import zipfile
from pathlib import Path

import pandas as pd
import pytest
from playwright.sync_api import expect

from accessibility import serious_problems
from browser_participant import BrowserParticipant
from http_researcher import Researcher
from live_server import run, wait_until
from released_databases import unpack

SMALL = "blocks = 2\ntrials_per_block = {}\nblank_ms = 20\nfeedback_ms = {}"
DESIGNS = {
    "shapes": f'problem = ["I", "VI"]\n{SMALL.format(16, 100)}',
    "lines": f"spread = [3.0, 9.5]\n{SMALL.format(15, 100)}",
}
PAY = "[pay]\namount = 100\nbonus_amount = 1\nbonus_cap = 50"
MODELS = {"shapes": ["optimal", "rule", "limited", "random"], "lines": ["exemplar", "random"]}
FACTOR = {"shapes": "problem", "lines": "spread"}
# One process for many commands, since loading the scientific libraries is most of their cost.
COMMANDS = """
import json, sys
from categorylab.cli import main
for arguments in json.loads(sys.argv[1]):
    main(arguments, standalone_mode=False)
"""
both = pytest.mark.parametrize("task", DESIGNS)


@pytest.fixture(scope="module")
def lab(copy):
    for task in DESIGNS:
        module = Path(__file__).with_name(f"{task}.py").read_text(encoding="utf-8")
        copy.add(f"app/categorylab/tasks/{task}.py", module)
        last = '    "sorting.task:SortingTask",\n'
        copy.edit(
            "app/categorylab/tasks/registry.py", last, f'{last}    "{task}:{task.title()}",\n'
        )
    with copy.server() as server:
        yield Researcher(server)
        assert "Traceback" not in server.log.read_text()


def create(lab, name, task, settings):
    """Returns the pilot link."""
    file = {"file": ("design.toml", f'[task]\ntype = "{task}"\n{settings}\n{PAY}')}
    assert lab.post("/new/upload", name=name, files=file).is_redirect
    (study,) = lab.server.sql("SELECT pilot_secret FROM studies WHERE name = ?", name)
    return f"{lab.server.url}/pilot/{study['pilot_secret']}"


@pytest.fixture(scope="module")
def out(copy, lab):
    """Where the commands have left their files, in a folder for each task."""
    commands = []
    for task, settings in DESIGNS.items():
        link, folder = create(lab, task, task, settings), copy.folder / task
        simulated, again = "--kind simulated", f"{task}-again"
        commands += [
            f"simulate {task} --runs 30 --out {folder}/simulated.csv",
            f"bots {link} --count 4 --seed 1 --model {MODELS[task][-2]}",
            f"analyze {task} {simulated} --runs 200 --out {folder}/report",
            f"export {task} {simulated} --out {folder}/export",
            f"import {folder}/export --name {again}",
            f"export {again} {simulated} --out {folder}/export-again",
            f"recover {folder}/export/design.toml --participants 16 --out {folder}/recovery",
        ]
    arguments = json.dumps([command.split() for command in commands])
    run(
        arguments,
        home=lab.server.home,
        command=[sys.executable, "-c", COMMANDS],
        **lab.server.environment,
    )
    return copy.folder


@both
def test_every_model_is_simulated_in_every_cell(out, task):
    curves = pd.read_csv(out / task / "simulated.csv")
    assert list(curves.columns) == ["model", FACTOR[task], "block", "accuracy"]
    assert list(curves["model"].unique()) == MODELS[task]
    last = curves[curves["block"] == 5].set_index(["model", FACTOR[task]])["accuracy"]
    if task == "shapes":
        # One feature tells in problem I, and none does alone in problem II.
        assert last["optimal", "I"] > 0.95 > 0.6 > last["optimal", "II"]
    else:
        assert last["exemplar", 4] > last["exemplar", 9] > 0.6
        assert last["random", 4] == pytest.approx(1 / 3)


@both
def test_bots_are_fitted_and_the_models_recovered(out, task):
    fits = pd.read_csv(out / task / "report/trial-fit.csv")
    assert set(fits["model"]) == {*MODELS[task], *["guesser"] * (task == "shapes")}
    assert fits.groupby("participant")["probability"].sum().tolist() == pytest.approx([1] * 4, 1e-4)
    assert fits.groupby("model")["log_evidence"].sum().idxmax() == MODELS[task][-2]
    assert "Simulated participants, not real" in (out / task / "report/report.html").read_text()
    counts = pd.read_csv(out / task / "recovery/recovery.csv")
    assert set(counts["true_model"]) == set(MODELS[task])
    assert counts.query("true_model == chosen_model")["count"].sum() > counts["count"].sum() / 2


@both
def test_an_export_has_the_tasks_columns_and_comes_back_whole(out, lab, task):
    export, own = out / task / "export", {"shapes": "shade", "lines": "height"}[task]
    trials, codebook = (pd.read_csv(export / name) for name in ("trials.csv", "codebook.csv"))
    assert len(trials) == {"shapes": 4 * 32, "lines": 4 * 30}[task]
    assert trials[[FACTOR[task], own]].notna().all(axis=None)
    assert codebook.query("file == 'trials.csv'")["column"].tolist() == list(trials.columns)
    again = out / task / "export-again/trials.csv"
    assert again.read_bytes() == (export / "trials.csv").read_bytes()
    archive = zipfile.ZipFile(
        io.BytesIO(lab.get(f"/studies/{task}/data/data.zip?kind=simulated").content)
    )
    described = json.loads(archive.read("dataset_description.json"))["variableMeasured"]
    assert own in [variable["name"] for variable in described]


@both
def test_the_dashboard_offers_it_and_shows_its_studies(out, lab, task):
    assert {"shapes": "Eight shapes in two", "lines": "Lines of three"}[task] in lab.get(
        "/new"
    ).text
    assert lab.post("/new", preset=task, name=f"new-{task}").is_redirect
    for tab in ("", "/design", "/pilot", "/planning", "/participants", "/results", "/pay", "/data"):
        assert lab.get(f"/studies/{task}{tab}?kind=simulated").status_code == 200, tab
    assert lab.get(f"/studies/{task}-again/participants/1?kind=simulated").status_code == 200
    preview = lab.post(f"/studies/{task}/pilot/preview", step=5)
    assert preview.headers["Location"].startswith("/p/")


def test_the_runner_analyses_predicts_and_forecasts_bonuses(out, lab):
    assert lab.post("/studies/lines/analysis?kind=simulated").is_redirect
    lab.get("/studies/lines/design/curves")
    lab.post("/studies/lines/pay/forecast")
    query = "SELECT type, status FROM jobs WHERE status IN ('done', 'failed')"
    wait_until(lambda: len(lab.server.sql(query)) >= 3)
    assert {(job["type"], job["status"]) for job in lab.server.sql(query)} == {
        (job, "done") for job in ("analysis", "curves", "bonus")
    }
    assert "learning-curves-models.svg" in lab.get("/studies/lines/results?kind=simulated").text
    assert "Log evidence" in lab.get("/studies/lines/participants/1?kind=simulated").text


def test_trials_that_a_release_stored_export_as_they_did(lab, tmp_path):
    release = Path(__file__).parents[1] / "released/0003"
    home = unpack(release, tmp_path / "data/categorylab.sqlite").parent
    settings = lab.server.environment | {"CATEGORYLAB_DATABASE_URL": ""}
    run("export", "lines", "--kind", "simulated", "--out", tmp_path / "out", home=home, **settings)
    then, now = map(pd.read_csv, (release / "lines-trials.csv", tmp_path / "out/trials.csv"))
    pd.testing.assert_frame_equal(now[then.columns], then)


@pytest.fixture
def context(browser):
    errors = []
    with browser.new_context(viewport={"width": 720, "height": 520}) as made:
        made.on("weberror", lambda event: errors.append(event.error))
        made.on("console", lambda m: "Content Security" in m.text and errors.append(m.text))
        yield made
    assert errors == []


@both
def test_a_person_takes_it_in_a_browser_and_is_seen_on_the_dashboard(lab, context, task):
    name, keys = f"{task}-short", {"shapes": "fjjf", "lines": "hgfh"}[task]
    person, replies = BrowserParticipant(context), []
    page = person.page = context.new_page()
    page.on("response", lambda reply: "/steps/" in reply.url and replies.append(reply.json()))
    rule = "[exclusions]\nfast_percent = 100\nfast_ms = 60000"
    person.consent(create(lab, name, task, f"{SMALL.format(2, 100)}\n{rule}"))
    person.continue_from("demographics")
    page.wait_for_selector("figure .picture")
    person.continue_from("instructions")
    drawn = []
    for trial, key in enumerate(keys, 1):
        showing = f".stage[data-phase=stimulus]:has(#status-trial:text-is('{trial} / 4'))"
        page.wait_for_selector(showing)
        if trial == 2:
            page.reload()
            page.wait_for_selector(showing)
            assert serious_problems(page) == []
        drawn.append(page.inner_html(".picture"))
        person.await_frames()
        page.keyboard.press(key)
        if trial % 2 == 0:
            person.continue_from("rest")
    assert person.finish()

    rows = lab.server.sql(
        "SELECT t.* FROM choice_trials t JOIN sessions s ON s.id = session_id "
        "JOIN studies ON studies.id = study_id WHERE name = ? ORDER BY trial",
        name,
    )
    taught = [True, True, *[task == "shapes"] * 2]
    assert [row["response"] for row in rows] == {"shapes": [0, 1, 1, 0], "lines": [2, 1, 0, 2]}[
        task
    ]
    assert [row["rt_ms"] is None for row in rows] == [False, True, False, False]
    assert [row["feedback_ms"] is not None for row in rows] == taught
    labels = [reply["feedback"]["label"] for reply in replies if reply["feedback"]]
    assert labels == [row["label"] for row in rows if row["feedback"]]
    views = [reply["next"] for reply in replies if reply["next"]["type"] == "trial"]
    assert {field for view in views for field in view} == {"step", "type", "picture", "status"}

    page = lab.page(context, f"/studies/{name}/participants/1?kind=preview")
    expect(page.locator(".picture")).to_have_count(2)
    assert "3 of 3 responses took under 60,000 ms" in page.inner_text("body")
    assert [each.inner_html() for each in page.locator(".picture").all()] == drawn[:2]
    page.goto(f"{lab.server.url}/studies/{name}/design")
    expect(page.frame_locator("#specimen iframe").locator(".picture")).to_be_attached()
