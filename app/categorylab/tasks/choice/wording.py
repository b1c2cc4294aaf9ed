"""A choice task's texts, where its module gives none."""

from categorylab.studies import texts
from categorylab.tasks.choice.design import ChoiceDesign

TEXTS = {
    "instructions": """\
You will see {trials} pictures, one at a time. Decide which kind each one is.

Answer with the buttons, or with these keys: {keys}.""",
    "debrief": "This study is about how people learn categories.",
    "example_caption": "An example",
    "stimulus": "The picture to judge",
    "trial_question": "Which kind is this?",
    "right": "Correct",
    "wrong": "Incorrect",
    "feedback": "It is {category}.",
    "trial": "Trial",
    "block": "Block",
    "progress": "{done} / {total}",
    "rest_heading": "End of block {block} of {blocks}",
}
# Those that a module can reword.
NAMES = {*TEXTS, *texts.JOINING, *texts.PAGES, *texts.NOTICES}


def text_values(design: ChoiceDesign) -> dict[str, object]:
    """Any setting that is one number or word can be named too."""
    plain = {
        name: value
        for name, value in design.model_dump(exclude={"type"}).items()
        if isinstance(value, str | int | float)
    }
    return plain | {
        "trials": design.trial_count(),
        "choices": ", ".join(choice.name for choice in design.choices),
        "keys": ", ".join(f"{choice.key}\xa0=\xa0{choice.name}" for choice in design.choices),
    }
