"""The Python in the pages under docs/ runs, in order, beside an export."""

import ast
import re

import pytest
from click.testing import CliRunner

import manual
from categorylab.cli import main
from http_participant import Participant

# The README's runs on the wheel, and the modules that extending.md prints in tests/extending.
PAGES = [
    page
    for page in manual.PAGES
    if manual.blocks(page, "python") and page.name not in ("README.md", "extending.md")
]
# Minutes of work, or a cluster. The models' own tests make these calls, smaller.
DEAR = re.compile(r"\b(simulate_design|recover|cluster)\(")


@pytest.fixture(scope="module")
def export(server, tmp_path_factory):
    structures = [{"name": name, "predictiveness": [0.9]} for name in ("all", "single")]
    task = {"structures": structures, "dimensions": [2, 4], "timer": "off"}
    study = server.study(task=task | {"blocks": 3, "trials_per_block": 4})
    for _ in range(8):
        Participant(server, study.path).go_to("finished")
    folder = tmp_path_factory.mktemp("export")
    environment = {"CATEGORYLAB_HOME": str(server.home)} | server.environment
    done = CliRunner().invoke(main, ["export", study.name, "--out", str(folder)], env=environment)
    assert done.exit_code == 0, done.output
    return folder


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_its_python_runs(page, export, monkeypatch):
    monkeypatch.chdir(export)
    names = {}
    for block in manual.blocks(page, "python"):
        for statement in ast.parse(block).body:
            if not DEAR.search(source := ast.unparse(statement)):
                exec(source, names)
