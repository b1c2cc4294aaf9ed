"""The columns that every task's export has."""

from categorylab.datasets.columns import Column

PARTICIPANTS, ANSWERS, CODEBOOK = "participants.csv", "answers.csv", "codebook.csv"
TRIALS, ERASED, DESIGN = "trials.csv", "erased.csv", "design.toml"
BESIDE_RESPONSES = (PARTICIPANTS, ANSWERS, ERASED, DESIGN)
SECTIONS = ("demographics", "comprehension", "closing")

KIND = Column("kind", "live, preview, simulated or imported.")
WHO = (
    Column("participant", "Number of the participant, in order of consent within their kind."),
    KIND,
)
EXCLUDED = Column("excluded", "1 if the participant is excluded from analyses, 0 if not.")

SESSION = (
    Column("status", "finished, active, dropped (gone idle), screened_out or stopped (by choice)."),
    Column("trials", "Number of trials stored."),
    Column("complete", "1 if the data cover every trial of the design, 0 if not."),
    Column("completion_code", "The code shown at the end."),
    Column("started_at", "Time of consent, UTC."),
    Column("finished_at", "Time the code was issued, UTC."),
    Column("interruptions", "Reloads, new tabs and returns."),
    Column("over_quota", "1 if they came back late to a full cell."),
    Column("simulated_model", "The model that a bot played."),
    Column("software_version", "Version of categorylab."),
    Column("texts_version", "Hash of the wording that they saw."),
    EXCLUDED,
    Column("excluded_by", "rule (fixed in the design) or hand. Empty if not excluded."),
    Column("exclusion_reason", "Why they are excluded."),
    Column("flags", "Signs of poor data, separated by spaces. A flag alone excludes nobody."),
)
IMPORTED_AS = Column("imported_as", "Their id in the imported file, if it is not `participant`.")

LOSSES = (
    Column("withdrew", "People of the cell who withdrew. They are in no other file."),
    Column("erased", "People of the cell whom a researcher erased. They are in no other file."),
)

ANSWER = (
    Column("section", "demographics, comprehension or closing."),
    Column("attempt", "Attempt at the comprehension check; 1 in other sections."),
    Column("question", "The question's name in the design."),
    Column("correct", "1 or 0 for a comprehension question, otherwise empty."),
    Column(
        "answer", "The answer. Text that a spreadsheet would alter has an apostrophe put first."
    ),
)
