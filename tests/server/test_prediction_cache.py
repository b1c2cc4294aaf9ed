from categorylab.reports.options import AnalysisOptions
from categorylab.studies import computing
from categorylab_models.hbm import rivals

SMALL = {"coherence": [0.8], "shapes": [{"categories": 2, "items_per_category": 3}]}


def test_a_new_participant_costs_only_their_own_predictions(server, monkeypatch):
    study = server.study("sorting", task=SMALL)
    computed, predict = [], rivals.PREDICTORS["hbm"]

    def counting(*arguments):
        computed.append(arguments)
        return predict(*arguments)

    monkeypatch.setitem(rivals.PREDICTORS, "hbm", counting)

    def analyse():
        computed.clear()
        with server.database() as database:
            options = AnalysisOptions(runs=5)
            return computing.analyse(database, study, "simulated", options, lambda *_: None)

    server.run("bots", server.url + study.pilot_path, "--count", 3)
    first = analyse()
    for_three = len(computed)
    assert analyse() == first
    assert computed == []
    server.run("bots", server.url + study.pilot_path, "--count", 1)
    analyse()
    assert 0 < len(computed) <= for_three / 2
