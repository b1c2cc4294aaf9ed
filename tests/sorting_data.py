"""Small sorting designs, and data sets in the export's format with answers as a test wants them."""

from random import Random

import pandas as pd

from categorylab.datasets.dataset import Dataset
from categorylab.tasks.sorting.design import SortingDesign
from categorylab.tasks.sorting.encoding import encode_item, encode_items, encode_numbers
from categorylab_models.stimuli.sorting import draw_sorting_trial


def make_design(shapes=((2, 2), (3, 2)), **changes):
    shapes = [{"categories": count, "items_per_category": size} for count, size in shapes]
    settings = {"type": "sorting", "coherence": [0.6, 0.8, 1.0], "shapes": shapes}
    return SortingDesign.model_validate(settings | changes)


def questions(design, participant, chance_right, sort):
    """A whole session. Its data sets depend only on the design and the participant."""
    random = Random(f"answers of {participant}")
    for number, condition in enumerate(design.conditions(), 1):
        seed = Random(f"{participant} {condition}").getrandbits(31)
        trial = draw_sorting_trial(*condition[2:], condition.coherence, seed)
        truth = [category + 1 for category in trial.categories]
        groups = truth if condition.supervised else sort(truth, random)
        for asked, question in enumerate(trial.questions, 1):
            row = {
                "participant": participant,
                "trial": number,
                **condition._replace(supervised=int(condition.supervised))._asdict(),
                "items": encode_items(trial.items),
                "true_categories": encode_numbers(truth),
                "groups": encode_numbers(groups),
                "question": asked,
                "order": question.order,
                "probe_item": None if question.order == 2 else question.probe_index + 1,
                "probe": encode_item(question.probe),
                "option_1": encode_item(question.options[0]),
                "option_2": encode_item(question.options[1]),
                "right_option": question.right + 1,
            }
            correct = random.random() < chance_right(row)
            response = question.right + 1 if correct else 2 - question.right
            yield row | {"response": response, "correct": int(correct)}


def sometimes_misplace(truth, random):
    share = random.choice([0, 0, 0.3, 1])
    return [random.choice(truth) if random.random() < share else label for label in truth]


def make_dataset(
    design, ids, chance_right=lambda row: 0.8, sort=sometimes_misplace, kind="live", source="pilot"
):
    rows = [row for who in ids for row in questions(design, who, chance_right, sort)]
    people = pd.DataFrame({"participant": list(ids), "kind": kind, "status": "finished"})
    return Dataset(source, people, pd.DataFrame(rows).assign(kind=kind))


def stopped(dataset, participant, after_trials, status):
    people, rows = dataset.participants.copy(), dataset.responses
    people.loc[people["participant"] == participant, "status"] = status
    kept = (rows["participant"] != participant) | (rows["trial"] <= after_trials)
    return Dataset(dataset.source, people, rows[kept])
