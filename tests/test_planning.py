"""`recover` and `power`, as commands."""

from itertools import product
from random import Random

import pandas as pd
import pytest

from categorylab.errors import InputError
from categorylab.reports.planning_options import parse_pay, parse_sizes
from categorylab.studies import files
from http_participant import ONE_CELL
from live_server import run

SMALL_SORTING = """
[task]
type = "sorting"
coherence = [0.8]
shapes = [{ categories = 2, items_per_category = 3 }]
trials = 3
"""


@pytest.fixture
def command(tmp_path):
    def with_output(*arguments, **options):
        return run(*arguments, "--out", tmp_path / "out", home=tmp_path / "home", **options)

    return with_output


def test_likelihood_recovers_the_papers_models_far_better_than_rmse(command, tmp_path):
    command("recover", "amoeba-structure", "--lapse", 0.1)
    table = pd.read_csv(tmp_path / "out/recovery.csv")
    assert list(table) == ["method", "true_model", "chosen_model", "count"]
    assert table.groupby("method")["count"].sum().to_dict() == {"likelihood": 1800, "rmse": 1800}
    right = table.query("true_model == chosen_model").groupby("method")["count"].sum() / 1800
    assert right["likelihood"] >= 0.93
    assert right["rmse"] == pytest.approx(0.71, abs=0.03)
    lapses = pd.read_csv(tmp_path / "out/lapse-recovery.csv")
    assert lapses["recovered_lapse"].median() == pytest.approx(0.1, abs=0.03)
    assert set(table.groupby(["method", "true_model"])["count"].sum()) == {450}
    report = (tmp_path / "out/report.html").read_text()
    assert f"for {right['likelihood']:.0%} of" in report
    assert "Simulated participants, not real people" in report
    assert (tmp_path / "out/recovery.pdf").read_bytes().startswith(b"%PDF")


def test_a_sorting_design_is_simulated_and_recovered(command, tmp_path):
    design = tmp_path / "small.toml"
    design.write_text(SMALL_SORTING)
    run("simulate", design, "--out", tmp_path / "curves.csv", home=tmp_path / "home")
    assert pd.read_csv(tmp_path / "curves.csv")["accuracy"].between(0.6, 1).tolist() == [True] * 4
    command("recover", design, "--participants", 12)
    assert (
        pd.read_csv(tmp_path / "out/recovery.csv").groupby("true_model")["count"].sum().eq(2).all()
    )
    assert "no power analysis" in command("power", design, check=False).stderr


def test_power_gives_each_outcome_and_the_cost(command, tmp_path):
    sizes = ["--sizes", "18, 100", "--repeats", 25, "--comparison", "structure"]
    command(
        "power", "amoeba-structure", *sizes, "--pay", "2.10", "--currency", "gbp", "--fee", 33.3
    )
    table = pd.read_csv(tmp_path / "out/power.csv", dtype={"cost": str})
    assert table["participants"].tolist() == [18, 108]
    assert table["cost"].tolist() == ["50.39", "302.33"]  # Rounded up to the penny.
    assert table["above_10"][0] < table["above_10"][1] == 1
    assert "£302.33" in (tmp_path / "out/report.html").read_text()


def test_a_pilot_of_guessers_takes_the_power_away(server, tmp_path):
    # From a seed: by chance, a pilot of guessers can show an effect, which power then follows.
    random = Random(1)
    cells = product(["all", "intermediate", "single"], [4, 10, 16], range(10))
    rows = [
        f"{person},simulated,{structure},{legs},{trial},{random.randrange(2)}\n"
        for person, (structure, legs, _) in enumerate(cells, 1)
        for trial in range(1, 101)
    ]
    file = tmp_path / "guessers.csv"
    file.write_text("".join(["participant,kind,structure,dimensions,trial,correct\n", *rows]))
    server.run("import", file, "--design", "amoeba-structure", "--name", "guessers")
    options = ["--comparison", "structure", "--sizes", 90, "--repeats", 25, "--out", tmp_path]
    server.run("power", "amoeba-structure", "--pilot", "guessers", "--kind", "simulated", *options)
    assert pd.read_csv(tmp_path / "power.csv")["above_10"].item() < 0.5
    assert "90 complete simulated participants" in (tmp_path / "report.html").read_text()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["recover", "--lapse", "10"], "lapse rate must be from 0 to 1"),
        (["recover", "--lapse", "nan"], "lapse rate must be from 0 to 1"),
        (["recover", "--cluster", " "], "cluster cannot be used"),
        (["power", "--comparison", "timer"], "Use interaction, dimensions"),
        (["power", "--sizes", "90000"], "sample size must be"),
    ],
)
def test_a_mistake_is_explained_and_writes_nothing(command, tmp_path, arguments, message):
    assert message in command(*arguments, "amoeba-structure", check=False).stderr
    assert list(tmp_path.iterdir()) == []


def test_amounts_are_read_as_typed_or_refused():
    assert [parse_pay(text) for text in ("2", " 2.4", "2,40", "0.07", "")] == [
        200,
        240,
        240,
        7,
        None,
    ]
    assert parse_sizes("90, 180;1200 ") == [90, 180, 1200]
    for parse, text in [(parse_pay, "1,000"), (parse_pay, "-1"), (parse_sizes, "90,1,500")]:
        with pytest.raises(InputError, match=text):
            parse(text)


def test_a_design_offers_only_comparisons_that_it_can_make():
    task = files.load("amoeba-structure").task
    assert next(iter(task.comparisons())) == "interaction"
    assert not {"timer", "block", "learning-rate"} & task.comparisons().keys()
    assert task.model_validate(task.model_dump() | ONE_CELL).comparisons() == {}
