"""The sorting task's exported columns, as stored. `encoding` writes and reads those of text.

Items, features, categories, boxes and options are numbered from 1. Feature values run from 0.
"""

from categorylab.datasets.columns import Column

_LIST = r"\[[0-9]{1,2}( [0-9]{1,2})*\]"
_CHARACTER = "([1-9]|[1-7][0-9]|80)"

_TRIAL = Column("trial", "Trial, from 1. The practice is not stored.", key=True)
_RESHOWN = Column("reshown", "1 if it was, or may have been, on screen before a reload.")
_INPUT = Column("input", "How it was done: keyboard, mouse, touch, pen, assistive or simulated.")

_SORT = (
    _TRIAL,
    Column("supervised", "1 if the items came in their true groups, 0 if the person sorted them."),
    Column("coherence", "Chance, 0 to 1, that an item keeps its category's value on a feature."),
    Column("categories", "Number of true categories."),
    Column("items_per_category", "Number of items in each true category."),
    Column(
        "items",
        "Item 1, 2 and so on, each a v and its value on features 1-8. Features 1-4 are the "
        "quadrants and 5-8 the circles, each top left, top right, bottom left, bottom right.",
        pattern="v[0-7]{8}( v[0-7]{8})*",
    ),
    Column(
        "coherent_features",
        "The four features that follow the categories, in brackets.",
        pattern=_LIST,
    ),
    Column("true_categories", "The category of item 1, 2 and so on, in brackets.", pattern=_LIST),
    Column("groups", "The box that item 1, 2 and so on ended in, in brackets.", pattern=_LIST),
    Column("adjusted_rand_index", "Agreement of groups with true_categories. Empty if supervised."),
)

# trials.csv: one row a question, with all that an analysis needs of its trial.
QUESTIONS = (
    *_SORT,
    Column("question", "1 for the question asked first, 2 for the other.", key=True),
    Column("order", "1 if the probe is one of the items, 2 if all its values are new."),
    Column("probe_item", "Which item the probe is. Empty for second order."),
    Column("probe", "The probe's values, written as in items."),
    Column("option_1", "The values of the option on the left, written as in items."),
    Column("option_2", "The values of the option on the right, written as in items."),
    Column("right_option", "The option, 1 or 2, that shares the probe's coherent features."),
    Column("response", "The option chosen, 1 or 2."),
    Column("correct", "1 if response equals right_option, 0 if not."),
    Column("rt_ms", "From the question's first frame to the press. Empty if reshown."),
    _INPUT,
    _RESHOWN,
)

# sorts.csv: one row a trial.
SORTS = (
    *_SORT,
    Column(
        "characters",
        "The characters, 1-80, that stood for values 0-9 of feature 1, then of feature 2 and so "
        "on, in brackets.",
        pattern=rf"\[{_CHARACTER}( {_CHARACTER}){{79}}\]",
    ),
    Column("sort_ms", "From the items' first frame to Continue. Empty if reshown."),
    Column("moves", "Number of moves made."),
    Column("moves_stored", "Number of those in moves.csv: all, unless the limit was reached."),
    Column("item_px", "Side of an item on screen at Continue, in CSS pixels."),
    _RESHOWN,
)

_PIECE = (
    Column("piece", "item or box.", key=True, pattern="item|box"),
    Column("number", "Number of the item, or the number shown on the box.", key=True),
)
_SIZE = (
    Column("width", "Width of a box. Empty for an item, which is 112 square."),
    Column("height", "Height of a box. Empty for an item."),
)

# layouts.csv: one row for each item and box of a trial.
LAYOUTS = (
    _TRIAL,
    *_PIECE,
    Column("start_x", "As x, at the start. Empty for a box that the participant drew."),
    Column("start_y", "As y, at the start. Empty for a box that the participant drew."),
    Column("x", "An item's centre or a box's left edge at the end, from 0 (left) to 1000."),
    Column("y", "An item's centre or a box's top edge at the end, from 0 (top) to 680."),
    *_SIZE,
    Column("box", "The box that holds an item's centre. Empty for a box."),
)

# moves.csv: one row for each item and box that a move changed.
MOVES = (
    _TRIAL,
    Column(
        "move",
        "Move, from 1 in each trial. It has a row for each item and box it changed.",
        key=True,
    ),
    Column("action", "move_item, draw_box, move_box, resize_box, delete_box or undo."),
    Column("start_ms", "From the items' first frame to the press, leaving out any reload."),
    Column("end_ms", "The same, to the release."),
    _INPUT,
    *_PIECE,
    Column("x", "As in layouts.csv, after the move. Empty for a box that it removed."),
    Column("y", "As in layouts.csv, after the move. Empty for a box that it removed."),
    *_SIZE,
)
