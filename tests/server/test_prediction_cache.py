import pytest

from categorylab.reports.options import AnalysisOptions
from categorylab.reports.sorting import predictions as report_predictions
from categorylab.reports.sorting.sample import select_sample
from categorylab.studies import computing
from categorylab_models.hbm import predictions

SMALL = {"coherence": [0.8], "shapes": [{"categories": 2, "items_per_category": 3}]}
TRIALS = 2


class Analyses:
    """Of one study, as far as the models' predictions: the rest of the report stores nothing."""

    def __init__(self, server, monkeypatch):
        self.server, self.study = server, server.study("sorting", task=SMALL)
        self.worked_out, self.most = [], None
        predicted = predictions._predicted

        def counting(*arguments):
            if len(self.worked_out) == self.most:
                raise InterruptedError
            self.worked_out.append(arguments)
            return predicted(*arguments)

        def report(task, dataset, options, _progress):
            questions = select_sample(task, dataset, include_incomplete=False).questions
            return report_predictions.predict(questions, options, lambda _: None).to_csv()

        monkeypatch.setattr(predictions, "_predicted", counting)
        monkeypatch.setattr(type(self.study.definition.task), "report", report)

    def add_bots(self, count):
        link = self.server.url + self.study.pilot_path
        self.server.run("bots", link, "--count", count, "--model", "shortcut")

    def run(self, seed=1):
        self.worked_out.clear()
        with self.server.database() as database:
            options = AnalysisOptions(seed=seed)
            return computing.analyse(database, self.study, "simulated", options, lambda *_: None)

    def versions(self):
        rows = self.server.sql("SELECT key FROM predictions WHERE study_id = ?", self.study.id)
        return [row["key"].split(":")[0] for row in rows]


@pytest.fixture
def analyses(server, monkeypatch):
    analyses = Analyses(server, monkeypatch)
    analyses.add_bots(3)
    return analyses


def test_a_new_participant_costs_only_their_own_predictions(analyses):
    first = analyses.run()
    assert len(analyses.worked_out) == 3 * TRIALS
    assert analyses.run() == first
    assert analyses.worked_out == []
    analyses.add_bots(1)
    assert analyses.run().startswith(first)
    assert len(analyses.worked_out) == TRIALS


def test_an_interrupted_analysis_goes_on_and_an_upgrade_removes_old_predictions(
    analyses, monkeypatch
):
    monkeypatch.setattr(report_predictions, "_TRIALS_PER_ROUND", 4)
    monkeypatch.setattr(computing, "_PREDICTIONS_PER_WRITE", 2)
    monkeypatch.setattr(predictions, "SOURCE_HASH", "old")
    analyses.most = 4
    with pytest.raises(InterruptedError):
        analyses.run()
    analyses.most = None
    resumed = analyses.run()
    assert len(analyses.worked_out) == 3 * TRIALS - 4

    analyses.run(seed=2)
    assert analyses.versions() == ["old"] * 2 * 3 * TRIALS
    monkeypatch.setattr(predictions, "SOURCE_HASH", "new")
    assert analyses.run() == resumed
    assert analyses.versions() == ["new"] * 3 * TRIALS
