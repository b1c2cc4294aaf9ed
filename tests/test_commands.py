"""What a newcomer meets at the command line."""

from unittest import mock

import pytest
from click.testing import CliRunner

from categorylab.cli import main
from categorylab.studies import files


def command(home, *arguments, exit_code=0, **environment):
    environment = {"CATEGORYLAB_HOME": str(home)} | environment
    done = CliRunner().invoke(
        main, list(map(str, arguments)), env=environment, catch_exceptions=False
    )
    assert done.exit_code == exit_code, done.output
    return done


def test_help_names_every_preset(tmp_path):
    shown = command(tmp_path, "study", "create", "--help").output.replace("-\n  ", "-")
    assert [name for name in files.PRESETS if name not in shown] == []


def test_a_study_is_written_out_to_be_translated_and_made_again(server, tmp_path):
    def study(*arguments, **options):
        return command(server.home, "study", *arguments, **options, **server.environment)

    original, file = server.study(), tmp_path / "study.toml"
    study("file", original.name, "--out", file)
    assert files.load(str(file)) == original.definition
    translation = file.read_text("utf-8").replace('language = "en"', 'language = "de"')
    file.write_text(translation, "utf-8")
    assert "exists" in study("file", original.name, "--out", file, exit_code=1).stderr
    remarks = study("create", file, "--name", f"{original.name}-de").stderr
    assert "still in English" in remarks
    assert "No server" not in remarks


def test_a_study_made_away_from_the_server_says_why_its_link_leads_nowhere(tmp_path):
    done = command(tmp_path / "data", "study", "create", "sorting", "--name", "astray")
    assert "No server has used this database" in done.stderr
    assert "English" not in done.stderr


@pytest.mark.parametrize("name", ["analyze", "export", "simulate", "recover", "power"])
def test_heavy_commands_give_way_to_participants_before_they_start(tmp_path, name):
    with mock.patch("os.nice") as nice:
        command(tmp_path, name, "missing", "--out", tmp_path / "out", exit_code=1)
    nice.assert_called_once_with(19)
