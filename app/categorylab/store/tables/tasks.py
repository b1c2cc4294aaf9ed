"""Each task's responses."""

import sqlalchemy as sa

from categorylab.store.tables.base import metadata, part_of, required


def _task_table(name: str, *columns: sa.schema.SchemaItem) -> sa.Table:
    """The export's codebook, in tasks/TASK/columns.py, says what the columns hold.

    Only what every imported file has is required. An imported row's `step` merely orders it.
    """
    return sa.Table(
        name,
        metadata,
        part_of("session_id", "sessions", primary_key=True),
        sa.Column("step", sa.Integer, primary_key=True),
        sa.Column("received_at", sa.Double),
        *columns,
        sqlite_with_rowid=False,
    )


def _how_displayed() -> list[sa.schema.SchemaItem]:
    return [
        sa.Column("input", sa.Text),
        sa.Column("reshown", sa.Boolean),
        sa.Column("stimulus_px", sa.Integer),
        sa.Column("blank_intended_ms", sa.Integer),
        sa.Column("blank_ms", sa.Double),
        sa.Column("stimulus_ms", sa.Double),
        sa.Column("feedback_delay_ms", sa.Double),
        sa.Column("feedback_intended_ms", sa.Integer),
        sa.Column("feedback_ms", sa.Double),
        sa.Column("feedback_replayed", sa.Boolean),
    ]


classification_trials = _task_table(
    "classification_trials",
    required("block", sa.Integer),
    required("trial", sa.Integer),
    sa.Column("features", sa.Text),
    sa.Column("legs", sa.Text),
    sa.Column("positions", sa.Text),
    sa.Column("label", sa.Integer),
    sa.Column("response", sa.Integer),
    required("correct", sa.Boolean),
    sa.Column("rt_ms", sa.Double),
    sa.Column("points", sa.Integer),
    *_how_displayed(),
)

# Imported from files that have no trials.
classification_blocks = _task_table(
    "classification_blocks", required("block", sa.Integer), required("accuracy", sa.Double)
)

sorting_sorts = _task_table(
    "sorting_sorts",
    required("trial", sa.Integer),
    required("supervised", sa.Boolean),
    required("coherence", sa.Double),
    required("categories", sa.Integer),
    required("items_per_category", sa.Integer),
    required("items", sa.Text),
    sa.Column("coherent_features", sa.Text),
    required("true_categories", sa.Text),
    required("groups", sa.Text),
    sa.Column("adjusted_rand_index", sa.Double),
    sa.Column("characters", sa.Text),
    sa.Column("sort_ms", sa.Double),
    sa.Column("moves", sa.Integer),
    sa.Column("moves_stored", sa.Integer),
    sa.Column("item_px", sa.Integer),
    sa.Column("reshown", sa.Boolean),
    sa.UniqueConstraint("session_id", "trial"),
)

sorting_layouts = _task_table(
    "sorting_layouts",
    sa.Column("piece", sa.Text, primary_key=True),
    sa.Column("number", sa.Integer, primary_key=True),
    required("trial", sa.Integer),
    sa.Column("start_x", sa.Integer),
    sa.Column("start_y", sa.Integer),
    required("x", sa.Integer),
    required("y", sa.Integer),
    sa.Column("width", sa.Integer),
    sa.Column("height", sa.Integer),
    sa.Column("box", sa.Integer),
)

sorting_moves = _task_table(
    "sorting_moves",
    sa.Column("line", sa.Integer, primary_key=True),
    required("trial", sa.Integer),
    required("move", sa.Integer),
    required("action", sa.Text),
    required("start_ms", sa.Double),
    required("end_ms", sa.Double),
    required("input", sa.Text),
    required("piece", sa.Text),
    required("number", sa.Integer),
    sa.Column("x", sa.Integer),
    sa.Column("y", sa.Integer),
    sa.Column("width", sa.Integer),
    sa.Column("height", sa.Integer),
)

sorting_questions = _task_table(
    "sorting_questions",
    required("trial", sa.Integer),
    required("question", sa.Integer),
    required("order", sa.Integer),
    sa.Column("probe_item", sa.Integer),
    required("probe", sa.Text),
    required("option_1", sa.Text),
    required("option_2", sa.Text),
    required("right_option", sa.Integer),
    required("response", sa.Integer),
    required("correct", sa.Boolean),
    sa.Column("rt_ms", sa.Double),
    sa.Column("input", sa.Text),
    sa.Column("reshown", sa.Boolean),
)

# Of every `ChoiceTask`. `stimulus` holds the task's own columns, by name.
choice_trials = _task_table(
    "choice_trials",
    required("block", sa.Integer),
    required("trial", sa.Integer),
    required("stimulus", sa.JSON),
    required("label", sa.Integer),
    required("response", sa.Integer),
    required("correct", sa.Boolean),
    required("feedback", sa.Boolean),
    sa.Column("rt_ms", sa.Double),
    *_how_displayed(),
)
