import re

import matplotlib
import pandas as pd
import pytest

from categorylab import __version__
from categorylab.datasets.dataset import Dataset
from categorylab.errors import InputError
from report_files import build, prose, table, words

FIGURES = ["learning-curves.svg", "learning-curves-models.svg", "model-fit.svg", "best-fit.svg"]
OBSERVED = [
    "bayes-factors",
    "bayes-factors-left-out",
    "estimates",
    "incomplete-participants",
    "incomplete-check",
    "learning-curves",
    "model-fit",
    "best-fit",
    "best-fit-counts",
    "participant-counts",
]
# Each person's cell, and whether each answer so far was right. Blocks are of two trials.
PEOPLE = {
    1: ("all", 4, [1, 1, 1, 1]),
    2: ("all", 4, [0, 1, 1, 0]),
    3: ("all", 4, [0, 0, 1]),
    4: ("single", 2, [1]),
    5: ("single", 2, []),
}
STATUS = {2: "active", 3: "dropped", 4: "active", 5: "screened_out"}


def study(people=PEOPLE, kind="live", source="pilot"):
    participants = pd.DataFrame(
        [(who, kind, structure, size) for who, (structure, size, _) in people.items()],
        columns=["participant", "kind", "structure", "dimensions"],
    )
    participants["status"] = participants["participant"].map(STATUS).fillna("finished")
    trials = pd.DataFrame(
        [
            (who, index // 2 + 1, index + 1, correct)
            for who, (_, _, answers) in people.items()
            for index, correct in enumerate(answers)
        ],
        columns=["participant", "block", "trial", "correct"],
    )
    return Dataset(source, participants, trials)


@pytest.fixture(scope="module")
def files(make_design):
    return build(make_design(), study(), seed=42)


def test_writes_the_page_four_figures_and_their_tables(files):
    tables = [f"{name}.csv" for name in [*OBSERVED, "model-curves", "confusion"]]
    pdfs = [name.replace(".svg", ".pdf") for name in FIGURES]
    assert sorted(files) == sorted(["report.html", *FIGURES, *pdfs, *tables])
    assert "no trial-level fits, because the trials do not give both the label" in prose(files)
    assert f"categorylab {__version__} from live sessions, with seed 42 and 200" in prose(files)


def test_incomplete_participants_are_left_out_and_counted(files):
    assert table(files, "participant-counts").to_numpy().tolist() == [
        ["all", 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, "live"],
        ["all", 4, 3, 1, 2, 0, 1, 0, 0, 0, 0, 2, 0, 0, "live"],
        ["single", 2, 2, 2, 0, 1, 0, 1, 0, 0, 0, 0, 0, 0, "live"],
        ["single", 4, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, "live"],
    ]
    reasons = table(files, "incomplete-participants").set_index("participant")["reason"]
    assert reasons.to_dict() == {3: "dropped", 4: "active", 5: "screened_out"}
    assert table(files, "learning-curves")["accuracy"].tolist() == [0.75, 0.75]
    assert "1 failed the comprehension check, 1 dropped out, and 1 had yet to" in prose(files)
    assert "These 3 are left out." in prose(files)


def test_included_incomplete_participants_give_their_whole_blocks(make_design):
    files = build(make_design(), study(), include_incomplete=True)
    curves = table(files, "learning-curves")
    assert curves[["participants", "accuracy"]].to_numpy().tolist() == [[3, 0.5], [2, 0.75]]
    assert table(files, "best-fit")["blocks"].tolist() == [2, 2, 1]
    assert "leaves out 2 with no whole block" in prose(files)


def test_each_participant_is_counted_under_their_closest_model(files):
    assert table(files, "best-fit")["model"].tolist() == ["optimal", "random"]
    counts = table(files, "best-fit-counts")
    assert len(counts) == 4 * 4
    assert counts[counts["participants"] > 0].to_numpy().tolist() == [
        ["all", 4, "optimal", 1, 0.5, "live"],
        ["all", 4, "random", 1, 0.5, "live"],
    ]
    assert "Optimal, Random are each the closest model for 1 participant" in prose(files)


@pytest.mark.parametrize(
    ("who", "include_incomplete", "message"),
    [
        ([], False, "pilot has no participants"),
        ([5], True, "1 participant started, but nobody has finished a block of 2 trials"),
        ([4, 5], False, "2 participants started, but nobody has finished a block"),
        ([3, 4], False, "nobody has all 2 blocks.*--include-incomplete"),
    ],
)
def test_says_why_there_is_nobody_to_analyse(make_design, who, include_incomplete, message):
    dataset = study({number: PEOPLE[number] for number in who})
    with pytest.raises(InputError, match=message):
        build(make_design(), dataset, include_incomplete=include_incomplete)


def test_kinds_never_mix(make_design):
    dataset = study()
    dataset.participants.loc[0, "kind"] = "simulated"
    with pytest.raises(InputError, match="mixes live and simulated"):
        build(make_design(), dataset)


@pytest.mark.parametrize(
    ("kind", "warning"),
    [("simulated", "Simulated participants, not real"), ("preview", "Preview sessions, not study")],
)
def test_sessions_that_are_not_data_are_marked_everywhere(make_design, files, kind, warning):
    marked = build(make_design(), study(kind=kind))
    assert warning in prose(marked)
    for name in FIGURES:
        assert warning in words(marked[name])
        assert "People" not in words(marked[name])
        assert warning not in words(files[name])
    for name in OBSERVED:
        assert (table(marked, name)["kind"] == kind).all()


def test_the_same_input_gives_the_same_bytes(make_design, files):
    dataset = study()
    shuffled = Dataset(dataset.source, dataset.participants[::-1], dataset.responses[::-1])
    with matplotlib.rc_context({"axes.grid": True}):
        assert build(make_design(), shuffled, seed=42) == files
    assert build(make_design(), dataset, seed=43)["model-curves.csv"] != files["model-curves.csv"]


def test_users_text_stays_text(make_design):
    files = build(make_design(), study({"=1+1": PEOPLE[1]}, source="<script>a</script>"))
    assert table(files, "best-fit")["participant"].tolist() == ["'=1+1"]
    assert b"<h1>&lt;script&gt;a&lt;/script&gt;</h1>" in files["report.html"]
    assert b"<script" not in files["report.html"]


def test_one_participant_in_one_block_has_no_interval_or_correlation(make_design):
    structures = [{"name": "all", "predictiveness": [0.9]}]
    design = make_design(structures=structures, dimensions=[1], blocks=1)
    files = build(design, study({1: ("all", 1, [0, 0])}), runs=1)
    assert table(files, "learning-curves")[["low", "high"]].isna().all(axis=None)
    assert table(files, "model-fit")["correlation"].isna().all()
    assert "0% correct in block 1" in prose(files)
    assert not re.search(r"\b(nan|None)\b", prose(files))
    assert "No effect can be tested, because there is only one participant." in prose(files)
    assert table(files, "bayes-factors").empty
    assert not any("nan" in words(files[name]) for name in FIGURES)


def test_many_numbers_of_features_are_spread_over_panels(make_design):
    files = build(make_design(dimensions=list(range(1, 10))), study(), runs=5)
    assert "all, 4–6 features" in words(files["learning-curves.svg"])
    assert words(files["learning-curves.svg"]).count("No participants") == 5
    assert words(files["learning-curves-models.svg"]).count("(n = 0)") == 17


def test_the_page_shows_its_figures_and_asks_for_nothing(browser, files, tmp_path):
    path = tmp_path / "report.html"
    path.write_bytes(files["report.html"])
    with browser.new_context(viewport={"width": 390, "height": 800}) as context:
        page, requests = context.new_page(), []
        page.on("request", lambda request: requests.append(request.url))
        page.goto(path.as_uri())
        assert [url for url in requests if not url.startswith("data:")] == [path.as_uri()]
        assert page.evaluate("[...document.images].filter(image => image.naturalWidth).length") == 4
        assert page.evaluate("document.documentElement.scrollWidth") == 390
