import io
from xml.etree import ElementTree

import matplotlib
import pandas as pd
import pytest

from categorylab import __version__
from categorylab.datasets.dataset import Dataset
from categorylab.errors import InputError
from categorylab.reports.classification import build_report
from categorylab.reports.options import AnalysisOptions
from categorylab.tasks.classification.reading import read_file
from shared_data import real_data

FIGURES = ["learning-curves.svg", "learning-curves-models.svg", "model-fit.svg", "best-fit.svg"]
OBSERVED = ["learning-curves", "model-fit", "best-fit", "best-fit-counts", "participant-counts"]
# Each person's cell, and whether each answer so far was right. Blocks are of two trials.
PEOPLE = {
    1: ("all", 4, [1, 1, 1, 1]),
    2: ("all", 4, [0, 1, 1, 0]),
    3: ("all", 4, [0, 0, 1]),
    4: ("single", 2, [1]),
    5: ("single", 2, []),
}


def study(people=PEOPLE, kind="live", source="pilot"):
    participants = pd.DataFrame(
        [(who, kind, structure, size) for who, (structure, size, _) in people.items()],
        columns=["participant", "kind", "structure", "dimensions"],
    )
    trials = pd.DataFrame(
        [
            (who, index // 2 + 1, index + 1, correct)
            for who, (_, _, answers) in people.items()
            for index, correct in enumerate(answers)
        ],
        columns=["participant", "block", "trial", "correct"],
    )
    return Dataset(source, participants, trials)


def build(design, dataset, progress=lambda share, step: None, **options):
    return build_report(design, dataset, AnalysisOptions(**{"runs": 200} | options), progress)


def table(files, name):
    return pd.read_csv(io.BytesIO(files[f"{name}.csv"]))


def words(svg):
    return " ".join(" ".join(ElementTree.fromstring(svg).itertext()).split())


def page_text(files):
    return " ".join(files["report.html"].decode().split())


@pytest.fixture(scope="module")
def files(make_design):
    return build(make_design(), study(), seed=42)


def test_writes_the_page_four_figures_and_their_tables(files):
    tables = [f"{name}.csv" for name in [*OBSERVED, "model-curves", "confusion"]]
    pdfs = [name.replace(".svg", ".pdf") for name in FIGURES]
    assert sorted(files) == sorted(["report.html", *FIGURES, *pdfs, *tables])
    assert f"categorylab {__version__} from live sessions, with seed 42 and 200" in page_text(files)


def test_incomplete_participants_are_left_out_and_counted(files):
    assert table(files, "participant-counts").to_numpy().tolist() == [
        ["all", 2, 0, 0, 0, "live"],
        ["all", 4, 3, 1, 2, "live"],
        ["single", 2, 2, 2, 0, "live"],
        ["single", 4, 0, 0, 0, "live"],
    ]
    assert table(files, "learning-curves")["accuracy"].tolist() == [0.75, 0.75]
    assert "3 participants had not finished and are left out" in page_text(files)


def test_included_incomplete_participants_give_their_whole_blocks(make_design):
    files = build(make_design(), study(), include_incomplete=True)
    curves = table(files, "learning-curves")
    assert curves[["participants", "accuracy"]].to_numpy().tolist() == [[3, 0.5], [2, 0.75]]
    assert table(files, "best-fit")["blocks"].tolist() == [2, 2, 1]
    assert "leaves out 2 with no whole block" in page_text(files)


def test_each_participant_is_counted_under_their_closest_model(files):
    assert table(files, "best-fit")["model"].tolist() == ["optimal", "random"]
    counts = table(files, "best-fit-counts")
    assert len(counts) == 4 * 4
    assert counts[counts["participants"] > 0].to_numpy().tolist() == [
        ["all", 4, "optimal", 1, 0.5, "live"],
        ["all", 4, "random", 1, 0.5, "live"],
    ]
    assert "Optimal, Random</b> are each the closest model for 1 participant" in page_text(files)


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
    assert warning in page_text(marked)
    for name in FIGURES:
        assert warning in words(marked[name])
        assert "People" not in words(marked[name])
        assert warning not in words(files[name])
    for name in OBSERVED:
        assert set(table(marked, name)["kind"]) == {kind}


def test_the_same_input_gives_the_same_bytes(make_design, files):
    dataset = study()
    shuffled = Dataset(dataset.source, dataset.participants[::-1], dataset.responses[::-1])
    with matplotlib.rc_context({"axes.grid": True}):
        assert build(make_design(), shuffled, seed=42) == files
    assert build(make_design(), dataset, seed=43)["model-curves.csv"] != files["model-curves.csv"]


def test_users_text_stays_text(make_design):
    files = build(make_design(), study({"=1+1": PEOPLE[1]}, source="<script>a</script>"))
    assert table(files, "best-fit")["participant"].tolist() == ["'=1+1"]
    assert "<h1>&lt;script&gt;a&lt;/script&gt;</h1>" in page_text(files)
    assert "<script" not in page_text(files)


def test_progress_only_moves_forward(make_design):
    shares = []
    build(make_design(), study(), lambda share, step: shares.append(share))
    assert shares == sorted(shares)
    assert (shares[0], shares[-1]) == (0, 1)


def test_one_participant_in_one_block_has_no_interval_or_correlation(make_design):
    structures = [{"name": "all", "predictiveness": [0.9]}]
    design = make_design(structures=structures, dimensions=[1], blocks=1)
    files = build(design, study({1: ("all", 1, [0, 0])}), runs=1)
    assert table(files, "learning-curves")[["low", "high"]].isna().all(axis=None)
    assert table(files, "model-fit")["correlation"].isna().all()
    assert "<b>0%</b> correct in block 1" in page_text(files)
    assert ">nan<" not in page_text(files)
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


def test_the_pilots_dropouts_are_counted(paper_design):
    dataset = read_file(real_data("experiment-1-pilot-trials.csv"), paper_design)
    for include_incomplete, analysed in [(False, 40), (True, 43)]:
        files = build(paper_design, dataset, include_incomplete=include_incomplete)
        totals = table(files, "participant-counts")[["started", "incomplete", "analysed"]].sum()
        assert totals.tolist() == [45, 5, analysed]
