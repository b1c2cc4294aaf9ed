"""The schema as queries see it. Only migrations change it. Times are seconds since 1970, UTC."""

from typing import Any

import sqlalchemy as sa

# The newest migration. Known here so that opening a current database need not load Alembic.
REVISION = "0001"

metadata = sa.MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "uq": "uq_%(table_name)s_%(column_0_N_name)s",
        "ix": "ix_%(table_name)s_%(column_0_N_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
    }
)


def _required(name: str, kind: Any, **options: Any) -> sa.Column[Any]:
    return sa.Column(name, kind, nullable=False, **options)


def _part_of(name: str, parent: str, **options: Any) -> sa.Column[int]:
    key = sa.ForeignKey(f"{parent}.id", ondelete="CASCADE")
    return sa.Column(name, sa.Integer, key, nullable=False, **options)


def _task_table(name: str, *columns: sa.schema.SchemaItem) -> sa.Table:
    """The export's codebook, in tasks/TASK/columns.py, says what the columns hold."""
    return sa.Table(
        name,
        metadata,
        _part_of("session_id", "sessions", primary_key=True),
        sa.Column("step", sa.Integer, primary_key=True),
        _required("received_at", sa.Double),
        *columns,
        sqlite_with_rowid=False,
    )


installation = sa.Table(
    "installation",
    metadata,
    sa.Column("name", sa.Text, primary_key=True),
    _required("value", sa.Text),
)

researchers = sa.Table(
    "researchers",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    _required("email", sa.Text, unique=True),
    _required("password_hash", sa.Text),
    # What the login cookie holds. Replacing it logs every browser out.
    _required("login_key", sa.Text, unique=True),
    _required("failed_logins", sa.Integer),
    _required("locked_until", sa.Double),
)

studies = sa.Table(
    "studies",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    _required("name", sa.Text, unique=True),
    _required("definition", sa.Text),
    _required("status", sa.Text),
    _required("pilot_secret", sa.Text, unique=True),
    _required("created_at", sa.Double),
)

sessions = sa.Table(
    "sessions",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    _part_of("study_id", "studies"),
    _required("kind", sa.Text),
    _required("participant", sa.Integer),
    _required("token", sa.Text, unique=True),
    _required("nonce", sa.Text, unique=True),
    _required("cell", sa.Text),
    _required("status", sa.Text),
    sa.Column("simulated_model", sa.Text),
    sa.Column("completion_code", sa.Text),
    _required("software_version", sa.Text),
    _required("texts_version", sa.Text),
    _required("started_at", sa.Double),
    _required("last_seen_at", sa.Double),
    sa.Column("finished_at", sa.Double),
    # A place in the cell is held until this time, or for good once every trial is stored.
    _required("place_until", sa.Double),
    _required("task_done", sa.Boolean),
    _required("over_quota", sa.Boolean),
    # The step of the plan that awaits a response, and the task's running totals.
    _required("step", sa.Integer),
    _required("tally", sa.JSON),
    _required("trials", sa.Integer),
    # The one page that may respond, and a step that an earlier page may have shown.
    sa.Column("page", sa.Text),
    sa.Column("reshown_step", sa.Integer),
    # Kept so that a repeated request gets the same reply.
    sa.Column("last_step", sa.Integer),
    sa.Column("last_feedback", sa.JSON(none_as_null=True)),
    sa.UniqueConstraint("study_id", "kind", "participant"),
)

# Apart from `sessions`, whose row is rewritten on every trial.
plans = sa.Table(
    "plans",
    metadata,
    _part_of("session_id", "sessions", primary_key=True),
    _required("plan", sa.JSON),
)

# The latest unfinished response. It counts only while the session is at its step.
drafts = sa.Table(
    "drafts",
    metadata,
    _part_of("session_id", "sessions", primary_key=True),
    _required("step", sa.Integer),
    _required("revision", sa.Integer),
    _required("content", sa.JSON),
)

interruptions = sa.Table(
    "interruptions",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    _part_of("session_id", "sessions", index=True),
    _required("step", sa.Integer),
    _required("trials", sa.Integer),
    _required("last_seen_at", sa.Double),
    _required("resumed_at", sa.Double),
)

answers = sa.Table(
    "answers",
    metadata,
    _part_of("session_id", "sessions", primary_key=True),
    sa.Column("step", sa.Integer, primary_key=True),
    sa.Column("question", sa.Text, primary_key=True),
    _required("section", sa.Text),
    _required("attempt", sa.Integer),
    _required("answer", sa.Text),
    sa.Column("correct", sa.Boolean),
)

classification_trials = _task_table(
    "classification_trials",
    _required("block", sa.Integer),
    _required("trial", sa.Integer),
    _required("features", sa.Text),
    _required("legs", sa.Text),
    _required("positions", sa.Text),
    _required("label", sa.Integer),
    _required("response", sa.Integer),
    _required("correct", sa.Boolean),
    sa.Column("rt_ms", sa.Double),
    _required("points", sa.Integer),
    _required("input", sa.Text),
    _required("reshown", sa.Boolean),
    sa.Column("stimulus_px", sa.Integer),
    _required("blank_intended_ms", sa.Integer),
    sa.Column("blank_ms", sa.Double),
    sa.Column("stimulus_ms", sa.Double),
    sa.Column("feedback_delay_ms", sa.Double),
    _required("feedback_intended_ms", sa.Integer),
    sa.Column("feedback_ms", sa.Double),
    sa.Column("feedback_replayed", sa.Boolean),
)

sorting_sorts = _task_table(
    "sorting_sorts",
    _required("trial", sa.Integer),
    _required("supervised", sa.Boolean),
    _required("coherence", sa.Double),
    _required("categories", sa.Integer),
    _required("items_per_category", sa.Integer),
    _required("items", sa.Text),
    _required("coherent_features", sa.Text),
    _required("true_categories", sa.Text),
    _required("groups", sa.Text),
    sa.Column("adjusted_rand_index", sa.Double),
    _required("characters", sa.Text),
    sa.Column("sort_ms", sa.Double),
    _required("moves", sa.Integer),
    _required("moves_stored", sa.Integer),
    sa.Column("item_px", sa.Integer),
    _required("reshown", sa.Boolean),
    sa.UniqueConstraint("session_id", "trial"),
)

sorting_layouts = _task_table(
    "sorting_layouts",
    sa.Column("piece", sa.Text, primary_key=True),
    sa.Column("number", sa.Integer, primary_key=True),
    _required("trial", sa.Integer),
    sa.Column("start_x", sa.Integer),
    sa.Column("start_y", sa.Integer),
    _required("x", sa.Integer),
    _required("y", sa.Integer),
    sa.Column("width", sa.Integer),
    sa.Column("height", sa.Integer),
    sa.Column("box", sa.Integer),
)

sorting_moves = _task_table(
    "sorting_moves",
    sa.Column("line", sa.Integer, primary_key=True),
    _required("trial", sa.Integer),
    _required("move", sa.Integer),
    _required("action", sa.Text),
    _required("start_ms", sa.Double),
    _required("end_ms", sa.Double),
    _required("input", sa.Text),
    _required("piece", sa.Text),
    _required("number", sa.Integer),
    sa.Column("x", sa.Integer),
    sa.Column("y", sa.Integer),
    sa.Column("width", sa.Integer),
    sa.Column("height", sa.Integer),
)

sorting_questions = _task_table(
    "sorting_questions",
    _required("trial", sa.Integer),
    _required("question", sa.Integer),
    _required("order", sa.Integer),
    sa.Column("probe_item", sa.Integer),
    _required("probe", sa.Text),
    _required("option_1", sa.Text),
    _required("option_2", sa.Text),
    _required("right_option", sa.Integer),
    _required("response", sa.Integer),
    _required("correct", sa.Boolean),
    sa.Column("rt_ms", sa.Double),
    _required("input", sa.Text),
    _required("reshown", sa.Boolean),
)

# Models' predictions for a study's trials, by a hash of their inputs. Safe to empty.
predictions = sa.Table(
    "predictions",
    metadata,
    _part_of("study_id", "studies", primary_key=True),
    sa.Column("key", sa.Text, primary_key=True),
    _required("content", sa.LargeBinary),
)

jobs = sa.Table(
    "jobs",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    _required("type", sa.Text),
    sa.Column("study_id", sa.Integer, sa.ForeignKey("studies.id", ondelete="CASCADE"), index=True),
    sa.Column("kind", sa.Text),
    _required("arguments", sa.JSON),
    _required("status", sa.Text, index=True),
    _required("progress", sa.Double),
    _required("message", sa.Text),
    _required("created_at", sa.Double),
    sa.Column("lease_until", sa.Double),
    # Ids appear in links to results, so a deleted job's id must not come round again.
    sqlite_autoincrement=True,
)

job_files = sa.Table(
    "job_files",
    metadata,
    _part_of("job_id", "jobs", primary_key=True),
    sa.Column("name", sa.Text, primary_key=True),
    _required("content", sa.LargeBinary),
)
