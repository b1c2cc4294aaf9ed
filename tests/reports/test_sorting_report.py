import html
import io
import re
from dataclasses import replace
from xml.etree import ElementTree

import pandas as pd
import pytest

from categorylab import __version__
from categorylab.errors import InputError
from categorylab.reports.options import AnalysisOptions
from categorylab.reports.sorting import build_report
from categorylab.reports.sorting.confusion import simulate_confusion
from categorylab.reports.sorting.fits import fit_models
from categorylab.reports.sorting.predictions import predict
from categorylab.reports.sorting.sample import select_sample
from categorylab.tasks.sorting.encoding import decode_item, decode_items, decode_numbers
from categorylab_models import hbm
from sorting_data import make_dataset, make_design, stopped

DESIGN = make_design(coherence=[0.6, 1.0])
FIGURES = ["overview", "sort-quality", "category-shapes", "trial-fit"]
SIMULATED = "Simulated participants, not real people"
# Most tests' participants see the same trials, so the models run on each only once.
CACHE = {}


def build(dataset, design=DESIGN, progress=lambda share, step: None, **options):
    options = AnalysisOptions(**{"runs": 10, "seed": 42, "cache": CACHE} | options)
    return build_report(design, dataset, options, progress)


def table(files, name):
    return pd.read_csv(io.BytesIO(files[f"{name}.csv"]))


def page_text(files):
    body = files["report.html"].decode().split("<body>")[1]
    text = " ".join(html.unescape(re.sub(r"<[^>]*>", "", body)).split())
    assert not re.search(r"\b(nan|None|inf)\b", text)
    return text


@pytest.fixture(scope="module")
def dataset():
    """Three finish, with a sure advantage of supervision. The fourth shows the opposite."""

    def chance_right(row):
        if row["participant"] == 4:
            return 1 - row["supervised"]
        return (
            row["supervised"] or row["trial"] == 5 or (row["participant"], row["trial"]) == (1, 6)
        )

    everyone = make_dataset(DESIGN, [1, 2, 3, 4, 5], chance_right, kind="simulated")
    return stopped(stopped(everyone, 4, 7, "dropped"), 5, 0, "screened_out")


@pytest.fixture(scope="module")
def steps():
    return []


@pytest.fixture(scope="module")
def files(dataset, steps):
    return build(dataset, progress=lambda *step: steps.append(step))


def test_the_page_stands_alone_and_says_how_it_was_made(files):
    page, text = files["report.html"].decode(), page_text(files)
    assert re.findall(r'(?:src|href)="(?!data:)|<script', page) == []
    assert page.count("<img") == len(FIGURES)
    assert all(files[f"{name}.pdf"].startswith(b"%PDF") for name in FIGURES)
    assert f"categorylab {__version__} from simulated sessions, with seed 42" in text
    assert re.search(r"analysed data: [0-9a-f]{64}", text)
    assert "had 60% or 100% coherence, and showed 2 × 2 or 3 × 2 items" in text


def test_results_are_stated_with_their_numbers(files):
    # The differences are 1/2, 3/4 and 3/4.
    assert (
        "Accuracy was 100.0% on supervised trials and 33.3% on unsupervised trials. The difference "
        "of 66.7 points (95% CI 30.8 to 102.5) was significant, t(2) = 8.00, p = 0.008, one-tailed."
    ) in page_text(files)
    tests = table(files, "tests").set_index(["test", "source"])
    assert tests.loc["supervision", "tails"].to_dict() == {"participants": 1, "model": 2}


def test_simulated_participants_are_marked_everywhere(files):
    for name in FIGURES:
        assert SIMULATED in ElementTree.fromstring(files[f"{name}.svg"]).itertext()
    captions = re.findall(r"<caption>.*?</caption>", files["report.html"].decode(), re.DOTALL)
    assert captions
    assert all(SIMULATED in caption for caption in captions)
    for name in (name.removesuffix(".csv") for name in files if name.endswith(".csv")):
        assert set(table(files, name)["kind"]) == {"simulated"}


def test_the_model_is_run_on_the_trials_that_each_participant_saw(files, dataset):
    rows = table(files, "predictions").merge(dataset.responses)
    assert len(rows) == 3 * 16 * len(hbm.SORTING_MODELS)
    # With categories to go on, the answers are exact.
    exact = rows.query(
        "participant == 2 and (model == 'own_sort' or model == 'hbm' and supervised)"
    )
    assert len(exact) == 24
    for row in exact.itertuples():
        chances = hbm.choice_probabilities(
            decode_items(row.items),
            int(row.probe_item) - 1 if row.order == 1 else decode_item(row.probe),
            [decode_item(row.option_1), decode_item(row.option_2)],
            categories=decode_numbers(row.groups),
        )
        assert row.p_correct == pytest.approx(chances[row.right_option - 1], abs=1e-5)
        odds = [p / (1 - p) for p in (row.p_same_1, row.p_same_2)]
        assert odds[0] / sum(odds) == pytest.approx(chances[0], abs=1e-3)

    shown = table(files, "accuracy-supervision").query("source == 'model'")
    expected = rows.query("model == 'hbm'").groupby("supervision")["p_correct"].mean()
    assert shown["accuracy"].tolist() == pytest.approx(expected.tolist(), abs=1e-5)


def test_the_fit_follows_the_answers_and_the_lapse_prior():
    dataset = make_dataset(DESIGN, [1, 2], lambda row: row["participant"] == 1)
    questions = select_sample(DESIGN, dataset, include_incomplete=False).questions
    predictions = predict(questions, AnalysisOptions(seed=42, cache=CACHE), lambda share: None)

    def fit(**options):
        return fit_models(predictions, AnalysisOptions(**options), lambda share: None).each

    fits = fit().set_index(["participant", "model"])
    assert fits.loc[(1, "random"), "probability"] < 0.01
    assert fits.loc[2, "probability"].idxmax() == "random"
    lapsing = fit(lapse_prior=(20, 1)).query("model == 'hbm'")
    assert fits.loc[(1, "hbm"), "lapse"] < 0.3 < 0.8 < lapsing["lapse"].min()


def test_incomplete_participants_are_counted_and_their_effect_is_told(files):
    text = page_text(files)
    assert (
        "2 participants had not finished (1 dropped out and 1 screened out). They are left" in text
    )
    assert "With them put back, the conclusion changes for" in text
    assert table(files, "incomplete-check").iloc[0].tolist() == [
        *["supervision", "significant and positive", "not significant", True, "simulated"]
    ]
    assert set(table(files, "trial-fit")["participant"]) == {1, 2, 3}


def test_included_incomplete_participants_give_the_answers_they_have(dataset, files):
    included = build(dataset, include_incomplete=True)
    assert table(included, "accuracy-supervision")["questions"].tolist()[:2] == [32, 30]
    assert "That leaves out 1 with no answers. With them left out, the" in page_text(included)
    assert included["incomplete-check.csv"] == files["incomplete-check.csv"]


def test_the_confusion_check_recognises_a_model_that_is_unlike_the_others(files):
    shares = table(files, "confusion").set_index(["true_model", "chosen_model"])["share"]
    assert shares.groupby("true_model").sum().tolist() == pytest.approx([1] * 6, abs=1e-5)
    # The report's ten runs are too few to be sure of more.
    options = AnalysisOptions(runs=100, seed=42)
    shares = simulate_confusion(table(files, "predictions"), options, lambda share: None).shares
    assert shares.loc["random"].idxmax() == "random"
    assert shares.loc["hbm", "random"] < shares.loc["hbm", "hbm"]


def test_progress_moves_forward_in_small_steps(files, steps):
    shares = pd.Series([share for share, _ in steps])
    assert (shares.iloc[0], shares.iloc[-1]) == (0, 1)
    assert shares.diff().dropna().between(0, 0.1).all()


def test_the_same_data_in_another_order_give_the_same_bytes_from_the_cache(dataset, files):
    class Full(dict):
        def __setitem__(self, key, value):
            raise AssertionError("a prediction was made again")

    turned = replace(
        dataset, participants=dataset.participants[::-1], responses=dataset.responses[::-1]
    )
    assert build(turned, cache=Full(CACHE)) == files


def test_one_participant_gets_means_but_no_tests_and_predictions_in_doubt_are_marked(monkeypatch):
    def predict_with_doubt(*arguments, predict=hbm.predict, **options):
        rows = predict(*arguments, **options)
        return rows.assign(converged=(rows["trial"] != 7) | (rows["model"] != "hbm"))

    monkeypatch.setattr(hbm, "predict", predict_with_doubt, raising=False)
    files = build(make_dataset(DESIGN, [1], lambda row: 1, lambda truth, _: [1] * len(truth)))
    text = page_text(files)
    assert "With one participant there are no intervals and no tests." in text
    assert "Accuracy was 100.0% on supervised trials" in text
    assert table(files, "tests")["left_out"].notna().all()
    assert b"No such sorts" in files["sort-quality.svg"]
    assert SIMULATED not in text

    assert "2 of the model's 16 predictions did not converge." in text
    assert table(files, "predictions").query("converged == 0")["trial"].tolist() == [8, 8]
    assert table(files, "trial-fit")["unconverged"].tolist() == [2, 0, 0, 0, 0, 0]


def test_a_design_with_one_condition_leaves_out_what_it_cannot_show_and_text_stays_text():
    design = make_design(shapes=[(2, 2)], coherence=[0.8], supervision=["supervised"], trials=1)
    files = build(make_dataset(design, ["=1+1", "$a^$"], source="<i>pilot</i>"), design)
    text = page_text(files)
    assert {name for name in files if name.endswith(".svg")} == {"overview.svg", "trial-fit.svg"}
    assert "Left out, because coherence does not vary in the data: Coherence;" in text
    assert "Does coherence matter?" not in text
    # Without a sort, the two make the same predictions.
    assert "often cannot tell these models apart" in text
    assert "HBM and Own sort (50%)" in text
    assert "<i>pilot</i>" in text
    assert set(table(files, "trial-fit")["participant"]) == {"'=1+1", "$a^$"}


@pytest.mark.parametrize(
    ("trials", "message"), [(3, "--include-incomplete"), (0, "nobody has answered a question")]
)
def test_nobody_to_analyse_is_explained(trials, message):
    with pytest.raises(InputError, match=message):
        build(stopped(make_dataset(DESIGN, [1]), 1, trials, "active"))
