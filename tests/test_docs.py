import re
from pathlib import Path

import pytest

from categorylab.cli import main
from categorylab.settings import Settings
from categorylab.studies import files

CHECKOUT = Path(__file__).parents[1]
PAGES = [CHECKOUT / "README.md", *sorted(CHECKOUT.glob("docs/*.md"))]
MANUAL = "\n".join(page.read_text(encoding="utf-8") for page in PAGES)


def test_every_command_and_setting_is_documented():
    commands = [*main.commands, *(f"study {name}" for name in main.commands["study"].commands)]
    names = [f"categorylab {command}" for command in commands]
    names += [f"CATEGORYLAB_{name.upper()}" for name in Settings.model_fields]
    assert [name for name in names if name not in MANUAL] == []


def test_the_example_study_files_load():
    examples = re.findall(r"```toml\n(.*?)```", MANUAL, re.DOTALL)
    types = {files.parse(example.encode(), "example").task.type for example in examples}
    assert types == {"classification", "sorting"}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r'(?:\]\(|src=")([^)#":]+)[)#"]', page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
