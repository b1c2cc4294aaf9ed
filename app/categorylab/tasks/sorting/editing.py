"""The task's part in the Design tab: see `tasks.editing`."""

from random import Random

from categorylab.reports.options import Progress
from categorylab.studies.questions import Check
from categorylab.tasks.sorting import views, wording
from categorylab.tasks.sorting.design import Shape
from categorylab.tasks.sorting.task import SortingTask
from categorylab.validation import Json

TEXT_GROUPS = {
    "The practice": list(wording.PRACTICE),
    "The sorting controls": list(wording.CONTROLS),
    "For screen readers": list(wording.LABELS),
}
SCREENS = {"sort": "The items", "choice": "A question"}
PREDICTED_FROM = {"supervision", "coherence", "shapes"}


def worded_differently(task: SortingTask) -> list[SortingTask]:
    return [
        task.model_copy(update={"supervision": list(levels)}) for levels in wording.HOW_GROUPS_ARISE
    ]


def contradiction(task: SortingTask, instructions: str, _checks: list[Check]) -> str | None:
    true_now = wording.HOW_GROUPS_ARISE[tuple(sorted(task.supervision))]
    if any(said in instructions for said in set(wording.HOW_GROUPS_ARISE.values()) - {true_now}):
        return f"The instructions describe other kinds of trial. The standard text is: {true_now}"
    return None


def conditions(task: SortingTask) -> list[str]:
    return list(task.preview_conditions().values())


def specimen(task: SortingTask, condition: int, screen: str, random: Random) -> Json:
    supervised, coherence, categories, items = task.conditions()[condition]
    alone = {
        "supervision": ["supervised" if supervised else "unsupervised"],
        "coherence": [coherence],
        "shapes": [Shape(categories=categories, items_per_category=items)],
        "trials": 1,
    }
    setup, steps = task.model_copy(update=alone).plan("everyone", random)
    step = next(step for step in steps if step["type"] == screen)
    # Questions come after sorting, so they are shown beside a perfect sort.
    (trial,) = setup["trials"]
    layout = views.starting_layout(trial | {"condition": {"supervised": True}})
    return {"type": screen} | task.show(step, setup, {"layout": layout.model_dump()}, False)


def predicted_figure(task: SortingTask, progress: Progress) -> bytes:
    from categorylab.reports.sorting.predicted import predicted_figure

    return predicted_figure(task, progress)
