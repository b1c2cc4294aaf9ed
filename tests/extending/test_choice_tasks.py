"""What the base of choice tasks computes, and what it says to a module or a file that is wrong."""

import re
import runpy
from pathlib import Path
from random import Random

import numpy as np
import pandas as pd
import pytest
from pydantic import TypeAdapter, ValidationError
from scipy import integrate, stats

from categorylab.dashboard.design import typing_in
from categorylab.datasets.bundle import open_file
from categorylab.datasets.contents import read_bundle
from categorylab.datasets.given_file import GivenFile
from categorylab.errors import InputError
from categorylab.reports.choice.results import compute_results
from categorylab.reports.options import AnalysisOptions
from categorylab.reports.planning_options import RecoveryOptions
from categorylab.studies.controls import _control
from categorylab.tasks.choice import Trial, Variable, model, words
from categorylab.tasks.choice.fitting import exact_fit
from categorylab.tasks.choice.simulation import predict
from categorylab_models.fitting import fit_trials

Shapes, Lines = (
    runpy.run_path(str(Path(__file__).with_name(f"{name.lower()}.py")))[name]
    for name in ("Shapes", "Lines")
)
LINES = Lines(type="lines", blocks=2, trials_per_block=1)
HEADER = "participant,spread,trial,length,label,response,feedback\n"


def read(design, text):
    return read_bundle(open_file(GivenFile("trials.csv", text.encode())), design).dataset


def results_of(design, text, **options):
    return compute_results(design, read(design, text), AnalysisOptions(**options), lambda _: None)


def test_the_manuals_example_is_learned_better_without_noise():
    page = (Path(__file__).parents[2] / "docs/extending.md").read_text(encoding="utf-8")
    exec(re.findall(r"```python\n(.*?)```", page, re.DOTALL)[-1], module := {"__name__": __name__})
    curves = module["Dots"](type="dots").simulate(20, 1, lambda *_: None)
    last = curves.query("model == 'optimal' and block == 5").set_index("noise")["accuracy"]
    assert last.to_dict() == pytest.approx({0: 1, 0.2: 0.8}, abs=0.06)


def test_evidence_and_lapse_rate_are_those_of_plain_integration():
    generator = np.random.default_rng(1)
    predicted, responses = generator.dirichlet([0.5] * 3, 40), generator.integers(3, size=40)
    chances = predicted[range(40), responses]

    def density(lapse):
        return stats.beta.pdf(lapse, 2, 5) * np.prod((1 - lapse) * chances + lapse / 3)

    evidence, moment = (
        integrate.quad(f, 0, 1, epsabs=0)[0] for f in (density, lambda x: x * density(x))
    )
    fit = exact_fit(predicted, responses.tolist(), (2, 5))
    assert (fit.log_evidence, fit.lapse) == pytest.approx((np.log(evidence), moment / evidence))


def test_the_learners_are_fitted_as_they_are_to_amoebas():
    design = Shapes(type="shapes", blocks=1)
    trials = design.session({"problem": "IV"}, Random(1))
    rows = pd.DataFrame(
        trial.stimulus | {"trial": n, "label": trial.label, "response": trial.label ^ (n % 5 == 0)}
        for n, trial in enumerate(trials, 1)
    ).assign(participant=1, problem="IV", dimensions=3)
    rows[["feature_1", "feature_2", "feature_3"]] = [design.bits(t.stimulus) for t in trials]
    ours, theirs = (
        fits.set_index("model")[["log_evidence", "probability", "lapse"]].sort_index()
        for fits in (results_of(design, rows.to_csv(), runs=20).fits, fit_trials(rows).fits)
    )
    pd.testing.assert_frame_equal(ours, theirs)


def test_a_model_is_told_no_label_that_was_not_shown_and_no_extras():
    told = []

    class Spy(Lines):
        @model
        def spy(self, seen, features):
            told.append((list(seen), features))
            return [1, 1, 2]

    trials = [Trial({"length": n, "height": 50}, n, feedback=n == 0) for n in range(3)]
    chances = predict(Spy(type="lines"), ["spy"], trials, 1)["spy"]
    assert chances.tolist() == [[0.25, 0.25, 0.5]] * 3
    assert told[-1] == ([({"length": 0}, 0), ({"length": 1}, None)], {"length": 2})


def test_the_learners_are_left_out_where_a_trial_has_no_feedback():
    class Untaught(Shapes):
        def draw_trials(self, levels, random):
            return (t._replace(feedback=False) for t in super().draw_trials(levels, random))

    assert list(Untaught(type="shapes").models()) == ["random"]
    with pytest.raises(InputError, match="no model but Random"):
        Untaught(type="shapes").recovery("untaught", RecoveryOptions(), print)


def test_the_excluded_and_the_incomplete_are_left_out():
    rows = ["1,4,1,20,dax,dax,1,0", "1,4,2,50,wug,fep,0,0", "2,9,1,20,0,0,1,0"]
    rows += ["3,9,1,20,0,1,1,1", "3,9,2,20,0,1,0,1"]
    text = HEADER.replace("\n", ",excluded\n") + "\n".join(rows)
    results = results_of(LINES, text)
    assert results.people["outcome"].tolist() == ["finished", "missing_rows", "excluded"]
    assert results.learning_curves["accuracy"].tolist() == [1, 0]
    assert set(results_of(LINES, text, include_incomplete=True).fits["participant"]) == {1, 2}


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("1,5,1,20,0,0,1", "line 2: spread is '5'. The design has 4.0, 9.0"),
        ("1,4,1,long,0,0,1", "length is 'long'. Give a number"),
        ("1,4,1,20,0,3,1", "response is '3'. Use 0, 1 and 2, or dax, wug and fep"),
        ("1,4,3,20,0,0,1", "counts trials from 1 to 2"),
        ("1,4,1,20,0,0,", "feedback is empty"),
    ],
)
def test_a_file_that_does_not_fit_the_design_is_refused(row, message):
    with pytest.raises(InputError, match=message):
        read(LINES, HEADER + row)


@pytest.mark.parametrize("choice", [-1, 3, "dax"])
def test_only_one_of_the_choices_is_a_response(choice):
    setup, steps = LINES.plan("4.0", Random(1))
    with pytest.raises(ValidationError, match="choice"):
        LINES.score(steps[0], setup, {}, False, {"choice": choice, "rt_ms": 1, "input": "mouse"})


@pytest.mark.parametrize(
    ("trials", "message"),
    [
        ([Trial({"length": 1, "height": 1}, 0)], "only 1 trials, but the blocks need 100"),
        ([Trial({"length": 1, "height": 1}, 3)], "label is 3, but choices are 0 to 2"),
        ([Trial({"length": 1}, 0)], "'height', 'length'. are declared"),
        ([Trial({"length": 1, "height": 0.5}, 0)], "height is 0.5"),
    ],
)
def test_trials_that_are_not_as_declared_fail_with_the_design(trials, message):
    class Wrong(Lines):
        def draw_trials(self, levels, random):
            return trials

    with pytest.raises(ValidationError, match=message):
        Wrong(type="lines")


def test_a_module_cannot_take_a_shared_column_or_drop_a_shared_limit():
    with pytest.raises(TypeError, match="'status' is taken"):

        class Clashing(Lines):
            extras = (Variable("status", "", str),)

    with pytest.raises(TypeError, match="blocks: Blocks"):

        class Unlimited(Lines):
            blocks: int = 3


def variant(**members):
    return type("Variant", (Lines,), members | {"__module__": __name__})


@pytest.mark.parametrize(
    ("members", "message"),
    [
        ({"extras": Variable("height", "", int)}, "needs a comma"),
        ({"extras": (Variable("height", "", [1, 2]),)}, "must be a tuple"),
        ({"wording": {"debriefing": "It was a trick."}}, "'debriefing'"),
        ({"score": model(lambda *_: [1, 1, 1])}, "'score' is taken"),
        ({"random": model(lambda *_: [1, 1, 1])}, "'random' is taken"),
    ],
)
def test_a_mistaken_declaration_fails_as_the_module_loads(members, message):
    with pytest.raises(TypeError, match=message):
        variant(**members)


@pytest.mark.parametrize(
    ("members", "message"),
    [
        ({"picture": lambda _, stimulus: [words(stimulus["word"])]}, "KeyError.*tasks.py, line"),
        ({"picture": lambda *_: words("one")}, "must return a list"),
        ({"picture": lambda *_: [words("red", style="fill: red")]}, "ignore style"),
        ({"picture": lambda *_: [words("one", x=Random().random())]}, "changes by chance"),
        ({"draw_trials": lambda _, levels, random: levels["spraed"]}, "KeyError.'spraed'"),
    ],
)
def test_code_that_would_strand_a_participant_fails_with_the_design(members, message):
    with pytest.raises(ValidationError, match=message):
        variant(**members)(type="lines")


@pytest.mark.parametrize("weights", [None, [1, 1], [1, -1, 1], [0, 0, 0], {0: 1, 1: 1, 2: 1}])
def test_bad_weights_are_refused_in_plain_words(weights):
    design = variant(exemplar=model(lambda *_: weights))(type="lines")
    with pytest.raises(InputError, match="exemplar must give 3 weights"):
        design.chances("exemplar", [], {})


def test_values_that_differ_only_in_letter_case_stay_apart():
    class Letters(Lines):
        features = (Variable("length", "", ("ab", "AB")),)

        def draw_trials(self, levels, random):
            return [Trial({"length": "ab", "height": 1}, 0)] * 2

        def picture(self, stimulus):
            return [words(stimulus["length"])]

    design = Letters(type="lines", blocks=2, trials_per_block=1)
    rows = read(design, HEADER + "1,4,1,ab,0,0,1\n1,4,2,AB,0,0,1").responses
    assert rows["length"].tolist() == ["ab", "AB"]
    with pytest.raises(InputError, match="length is 'Ab'"):
        read(design, HEADER + "1,4,1,Ab,0,0,1")


def test_the_instructions_show_no_item_of_a_test():
    def draw_trials(*_):
        return [Trial({"length": n, "height": 1}, 0, feedback=n == 0) for n in range(100)]

    design = variant(draw_trials=draw_trials)(type="lines")
    assert design.plan("4.0", Random(1)).setup["example"]["length"] == 0


def test_only_long_words_shrink():
    sizes = [words(text)["attributes"]["font-size"] for text in ("Käse", "字" * 20)]
    assert sizes == ["10", "4.8"]


def test_a_factor_of_true_and_false_goes_through_the_form():
    control = _control("masked", TypeAdapter(list[bool]).json_schema(), {})
    assert typing_in.read(control, typing_in.shown(control, [True, False])) == [True, False]
