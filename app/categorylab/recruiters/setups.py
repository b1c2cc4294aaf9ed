"""How each study recruits. These settings hold secrets, so they stay out of its definition."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from categorylab.errors import InputError
from categorylab.recruiters.interface import Recruiter
from categorylab.recruiters.plain import Plain
from categorylab.recruiters.registry import RECRUITERS
from categorylab.store import activity, recruitment
from categorylab.store.database import Connection
from categorylab.validation import Json


@dataclass(frozen=True)
class Setup:
    recruiter: Recruiter
    # The ids of studies whose participants are kept out.
    earlier_studies: list[int]
    # The latest settings for every platform that the study has used, by name. People who came
    # from one go back to it, whatever the study has moved on to.
    used: dict[str, Recruiter]

    def saved_settings(self, platform: str) -> Json:
        return self.used[platform].model_dump() if platform in self.used else {}

    def rehearsal(self, platform: str) -> Recruiter:
        """That platform's recruiter, with nothing live in it."""
        chosen, saved = RECRUITERS[platform], self.saved_settings(platform)
        # What was left empty stays so, and the rehearsal looks like the real thing.
        used = {name: value for name, value in chosen.stand_ins.items() if saved.get(name, True)}
        return chosen.model_validate(saved | used)


def of_study(connection: Connection, study_id: int) -> Setup:
    rows = recruitment.latest_by_platform(connection, study_id)
    if not rows:
        return Setup(Plain(), [], {})
    used = {row.platform: RECRUITERS[row.platform].model_validate(row.settings) for row in rows}
    return Setup(used[rows[0].platform], rows[0].earlier_studies, used)


def from_text(platform: str, typed: Mapping[str, object]) -> Recruiter:
    """From a form or a command line. Raises `ValidationError`."""
    chosen = RECRUITERS[platform]
    texts = {name: "" if value is None else str(value).strip() for name, value in typed.items()}
    optional = {name for name, field in chosen.model_fields.items() if field.default is None}
    values = {name: text for name, text in texts.items() if text or name not in optional}
    return chosen.model_validate(values, strict=False)


def save(
    connection: Connection,
    study_id: int,
    recruiter: Recruiter,
    who: str,
    earlier_studies: Iterable[int] = (),
) -> None:
    """Adds to the history and the activity log, unless nothing has changed."""
    earlier, before = sorted(set(earlier_studies)), of_study(connection, study_id)
    if earlier and not recruiter.lasting_ids:
        raise InputError(
            f"{recruiter.label} gives no id that lasts from study to study, "
            "so people from earlier studies cannot be kept out."
        )
    if study_id in earlier:
        raise InputError("A study cannot be one of its own earlier studies.")
    if (recruiter, earlier) == (before.recruiter, before.earlier_studies):
        return
    recruitment.add(connection, study_id, recruiter.name, recruiter.model_dump(), earlier, who)
    activity.record(connection, who, study_id, f"Changed recruitment settings: {recruiter.label}")
