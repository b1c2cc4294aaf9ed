"""The task's default texts. None before the debrief hints that only some positions matter."""

from categorylab.studies.questions import Check
from categorylab.tasks.sorting.design import SortingDesign

HOW_GROUPS_ARISE = {
    ("supervised",): "The objects come sorted, with a box around each category. Look them over.",
    ("unsupervised",): "Sort the objects into the categories that you think they belong to: drag "
    "them about, and draw a box around each group.",
    ("supervised", "unsupervised"): "In some rounds the objects come sorted, with a box around "
    "each category. In the others you sort them yourself: drag them about, and draw a box around "
    "each group that you think is a category.",
}

PRACTICE = {
    "practice_heading": "Practice: step {step} of {steps}",
    "practice_move_item": "These blank objects are for trying the controls. Drag one of them to "
    "another place.",
    "practice_draw_box": "Draw a box around one or more objects: start on an empty spot and drag "
    "across them.",
    "practice_move_box": "Drag a box by its number, or by an empty spot inside it. Its objects "
    "come along.",
    "practice_resize_box": "Drag a corner or an edge of a box to change its size.",
    "practice_delete_box": "Select a box, then press Remove box.",
    "practice_undo": "Press Undo to take that back.",
    "practice_finish": "Now put every object in exactly one box, in any way you like. Then press "
    "Continue.",
}

CONTROLS = {
    "undo": "Undo",
    "delete_box": "Remove box",
    "unboxed": "Not in a box: {count}",
    "overboxed": "In more than one box: {count}",
    "all_sorted": "Every object is in a box.",
    "too_many_boxes": "Remove a box before you draw another.",
    "keys_heading": "Using the keyboard",
    "keys": """\
Tab: pick an object or a box
Arrows: move it
Shift + arrows: resize the box
B: draw a box around the object
1 to 9: put it in that box
Delete: remove the box
Z: undo""",
}

# Read out by screen readers.
LABELS = {
    "board": "The objects and their boxes",
    "item_unboxed": "Object {item}, not in a box",
    "item_boxed": "Object {item}, in box {boxes}",
    "box": "Box {box}",
    "probe": "The object to match",
    "option": "Option {option}",
}


def default_texts(design: SortingDesign) -> dict[str, str]:
    texts = {
        "instructions": f"""\
You will see sets of objects like this one. The objects in a set belong to two or more \
**categories**.

{HOW_GROUPS_ARISE[tuple(sorted(design.supervision))]}

Then come **two questions**, with the groups still in view. Each shows an object and asks which \
of two others is in the same category. Afterwards you learn how many of the two you got right.

There are {{trials}} rounds. **Each round is a new set of objects**, with categories of its own. \
Take the time that you need, and rest between rounds if you like.""",
        "debrief": """\
This study is about how people learn what kind of thing makes a category. In each round, four of \
the eight positions were clues to an object's category, and the other four were random. We compare \
people's answers with those of a model that learns the categories, and which positions matter, at \
the same time.""",
        "example_caption": "An example object",
        "round": "Round {trial} of {trials}",
        "sort_unsupervised": "Sort these objects into categories. Drag them into groups, and draw "
        "a box around each group.",
        "sort_supervised": "These objects are already sorted: each box is one category. Look them "
        "over, then continue.",
        "question_number": "Question {question} of 2",
        "question_probe": "Look at this object.",
        "question_options": "Which of these is in the same category?",
        "question_keys": "Pick one, or press the left or right arrow key.",
        "score": "You got {right} of 2 right.",
        "score_next": "The next round has a new set of objects.",
        "score_last": "That was the last round.",
    }
    return texts | PRACTICE | CONTROLS | LABELS


def default_comprehension() -> list[Check]:
    return [
        Check(
            name="rounds",
            prompt="What does each round show?",
            right="A new set of objects, with its own categories",
            wrong=["The same objects as the round before", "New objects from the same categories"],
        ),
        Check(
            name="questions",
            prompt="What do the questions ask?",
            right="Which of two objects is in the same category as a third",
            wrong=["How many objects there were", "Which of two objects I like more"],
        ),
    ]


def contradiction(design: SortingDesign, instructions: str) -> str | None:
    true_now = HOW_GROUPS_ARISE[tuple(sorted(design.supervision))]
    if any(said in instructions for said in set(HOW_GROUPS_ARISE.values()) - {true_now}):
        return f"The instructions describe other kinds of trial. The standard text is: {true_now}"
    return None
