"""The manual names all that a user can set, and nothing that is not there."""

import re

import click
import pandas as pd
import pytest

import manual
from categorylab.cli import main
from categorylab.recruiters.registry import RECRUITERS
from categorylab.settings import Settings
from categorylab.studies import files
from categorylab.studies.definition import Definition
from categorylab_models.statistics import bayes_factor
from manual import CHECKOUT, PAGES, README
from shared_data import real_data

TEXTS = [manual.text(page) for page in PAGES]
MANUAL = "\n".join(TEXTS)
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def commands_under(name, command):
    yield name, command
    for word, inner in getattr(command, "commands", {}).items():
        yield from commands_under(f"{name} {word}", inner)


COMMANDS = dict(commands_under("categorylab", main))


def options(command):
    return [each for each in command.params if isinstance(each, click.Option)]


def mentions(text, name):
    return re.search(rf"(?<![\w-]){re.escape(name)}(?![\w-])", text) is not None


def test_every_command_is_documented_and_each_option_on_a_page_with_it():
    missing = []
    for name, command in COMMANDS.items():
        about = "\n".join(text for text in TEXTS if mentions(text, name))
        wanted = [name, *(each.opts[0] for each in options(command) if not each.hidden)]
        missing += [(name, each) for each in wanted if not mentions(about, each)]
    assert missing == []


@each_page
def test_its_commands_and_their_options_exist(page):
    printed = [*manual.blocks(page), *re.findall(r"`(categorylab [^`]+)`", manual.text(page))]
    for line in re.findall(r"(?<![\w/-])categorylab [a-z][^#&\n]*", "\n".join(printed)):
        name, *words = line.split()
        while words and isinstance(COMMANDS[name], click.Group):
            name = f"{name} {words.pop(0)}"
            assert name in COMMANDS, line
        known = {flag for each in options(COMMANDS[name]) for flag in each.opts}
        assert set(re.findall(r"--[a-z-]+", line)) <= known | {"--help"}, line


def test_help_cuts_no_summary_short():
    for name, command in COMMANDS.items():
        page = command.get_help(click.Context(command, terminal_width=78))
        assert "..." not in page.partition("Commands:")[2], name


def test_every_environment_variable_is_documented():
    names = {f"CATEGORYLAB_{name.upper()}" for name in Settings.model_fields}
    for path in [*CHECKOUT.glob("app/**/*.py"), *CHECKOUT.glob("models/**/*.py")]:
        read = r'(?:envvar=|getenv\(|os\.environ\[|os\.environ\.get\()"(\w+)"(?!\] = )'
        names.update(re.findall(read, manual.text(path)))
    assert [name for name in names if not mentions(MANUAL, name)] == []


def test_every_field_of_a_study_file_and_setting_of_a_platform_is_documented():
    schema = Definition.model_json_schema()
    tables = [schema, *schema["$defs"].values()]
    names = {name for table in tables for name in table.get("properties", ())}
    names.update(name for recruiter in RECRUITERS.values() for name in recruiter.model_fields)
    assert {"quota", "predictiveness", "items_per_category", "prompt"} < names
    assert [name for name in names if not re.search(rf"`\[*{name}\]*[`=]", MANUAL)] == []


def test_the_example_study_files_load():
    examples = [block for page in PAGES for block in manual.blocks(page, "toml")]
    types = {files.parse(example.encode(), "example").task.type for example in examples}
    assert types == {"classification", "sorting"}


def test_the_readme_lists_every_page():
    assert [
        page.name for page in PAGES[1:] if f"(docs/{page.name})" not in manual.text(README)
    ] == []


def anchors(page):
    headings = re.findall(r"^#+ (.+)", manual.text(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@each_page
def test_links_lead_somewhere(page):
    for file, anchor in re.findall(r'(?:\]\(|src=")([^)#":]*)#?([^)":]*)[)"]', manual.text(page)):
        target = page.parent / (file or page.name)
        assert target.exists(), file
        assert not anchor or anchor in anchors(target), f"{file}#{anchor}"


@pytest.mark.parametrize("experiment", [1, 2])
def test_the_bayes_factors_that_we_print_beside_the_papers_are_what_we_get(experiment):
    blocks = pd.read_csv(real_data(f"experiment-{experiment}-blocks.csv"))
    page = manual.text(CHECKOUT / "docs/reproducing.md").replace("−", "-")
    rows = re.findall(rf"^\| {experiment} \| `([\w-]+)` \|.*\| (\S+) \|$", page, re.MULTILINE)
    assert len(rows) >= 6
    for comparison, printed in rows:
        log10_bf, error = bayes_factor(blocks, comparison, seed=1)
        assert abs(log10_bf - float(printed)) <= 0.005 + 4 * error, comparison
