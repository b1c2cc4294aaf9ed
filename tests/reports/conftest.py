import pytest

from categorylab.tasks.classification.design import ClassificationDesign


@pytest.fixture(scope="session")
def make_design():
    def make(**changes):
        settings = {
            "type": "classification",
            "structures": [
                {"name": "all", "predictiveness": [0.9]},
                {"name": "single", "predictiveness": [0.9, 0.5]},
            ],
            "dimensions": [2, 4],
            "blocks": 2,
            "trials_per_block": 2,
        }
        return ClassificationDesign.model_validate(settings | changes)

    return make


@pytest.fixture(scope="session")
def paper_design(make_design):
    return make_design(
        structures=[
            {"name": "all", "predictiveness": [0.9]},
            {"name": "intermediate", "predictiveness": [0.9, 0.7]},
            {"name": "single", "predictiveness": [0.9, 0.5]},
        ],
        dimensions=[4, 10, 16],
        blocks=5,
        trials_per_block=20,
    )
