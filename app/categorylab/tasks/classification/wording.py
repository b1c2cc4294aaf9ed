"""The task's default texts, true to the design that they are made for."""

from categorylab.studies.questions import Check
from categorylab.tasks.classification.design import ClassificationDesign

_NO_RULE = "No one simple rule always works"
# The best legs of the paper. A better one may not mislead a participant even once.
_BEST_FALLIBLE_LEG = 0.9


def _has_reliable_leg(design: ClassificationDesign) -> bool:
    return any(each.predictiveness[0] > _BEST_FALLIBLE_LEG for each in design.structures)


def _debrief(design: ClassificationDesign) -> str:
    if len(design.dimensions) == 1:
        return (
            "This study is about how people learn categories: which features they come to rely "
            "on, and how quickly. Any clues to an amoeba's kind were in its legs."
        )
    return """\
This study is about how people learn categories, and whether having more features to look at \
makes that easier or harder. Some of the legs were clues to an amoeba's kind. The number of legs, \
and how good the clues were, can differ from one participant to the next."""


def default_texts(design: ClassificationDesign) -> dict[str, str]:
    difficulty = "At first you will have to guess."
    if not _has_reliable_leg(design):
        difficulty = f"**{_NO_RULE}, so this will be hard.** {difficulty}"
    return {
        "instructions": f"""\
You will learn to tell two similar kinds of amoeba apart: **{{first_category}}** and \
**{{second_category}}**. They differ in their **legs**.

You will see {{trials}} amoebas, one at a time. Decide which kind each one is, and you will be \
told the right answer. {difficulty}

Answer with the buttons, or with the **{{first_key}}** key for {{first_category}} and the \
**{{second_key}}** key for {{second_category}}.

A right answer earns {{points}} points. A wrong answer earns none, and costs none.""",
        "instructions_timer": """\
A green bar on the right drains over {timer_seconds} seconds. A right answer earns one more point \
for each whole second left. You can still answer once the bar is empty.""",
        "debrief": _debrief(design),
        "example_caption": "An example amoeba",
        "amoeba": "An amoeba",
        "trial_question": "Which kind is this?",
        "right": "Correct",
        "wrong": "Incorrect",
        "feedback": "It is {category}. +{earned} points",
        "trial": "Trial",
        "block": "Block",
        "accuracy": "Accuracy",
        "points": "Points",
        "progress": "{done} / {total}",
        "percent": "{number}%",
        "rest_heading": "End of block {block} of {blocks}",
    }


def text_values(design: ClassificationDesign) -> dict[str, object]:
    first, second = design.categories
    return {
        "first_category": first.name,
        "second_category": second.name,
        "first_key": first.key,
        "second_key": second.key,
        "trials": design.trials,
        "blocks": design.blocks,
        "points": design.points_correct,
        "timer_seconds": design.timer_ms / 1000,
    }


def default_comprehension(design: ClassificationDesign) -> list[Check]:
    legs = Check(
        name="legs",
        prompt="What tells the two kinds of amoeba apart?",
        right="Their legs",
        wrong=["Their size", "How they move"],
    )
    rule = Check(
        name="rule",
        prompt="Is there one simple rule that always gives the right answer?",
        right="No, and the task will be hard",
        wrong=["Yes, and I will be told it", "Yes, and I have to find it"],
    )
    points = Check(
        name="points",
        prompt="What happens to your points after a wrong answer?",
        right="They stay the same",
        wrong=["They go down", "They go up"],
    )
    return [legs, points] if _has_reliable_leg(design) else [legs, rule, points]


def contradiction(
    design: ClassificationDesign, instructions: str, checks: list[Check]
) -> str | None:
    # The check keeps its name in translation, where the sentence cannot be recognised.
    denied = _NO_RULE in instructions or any(check.name == "rule" for check in checks)
    if not (denied and _has_reliable_leg(design)):
        return None
    return (
        "One leg now gives the right answer always, or nearly always. Make sure that neither "
        "the instructions nor the comprehension check “rule” says that no simple rule works."
    )
