"""Prolific's API. Amounts are minor units here; only `bonus_lines` writes major ones."""

from collections.abc import Iterable, Sequence
from itertools import count
from typing import Annotated, TypeVar

from pydantic import AliasChoices, AliasPath, BaseModel, Field, StringConstraints, ValidationError

from categorylab.recruiters.prolific_http import ProlificError, ProlificHttp
from categorylab.studies.amounts import major_units
from categorylab.validation import Json

# Prolific's advice for one bonus payment.
MOST_AT_ONCE = 200
# Ids go into paths and into lines of a bonus list.
ID_PATTERN = r"^[0-9A-Za-z]{1,64}$"
_Id = Annotated[str, StringConstraints(pattern=ID_PATTERN, to_lower=True)]
_Reply = TypeVar("_Reply", bound=BaseModel)


class _Answer(BaseModel, defer_build=True):
    """Unlike what we are sent by browsers, it may have fields that we do not read."""


class Submission(_Answer):
    """A list and a single submission spell the same fields differently."""

    id: _Id
    person: _Id = Field(validation_alias=AliasChoices("participant_id", "participant"))
    status: str
    code: str | None = Field(None, validation_alias=AliasChoices("study_code", "entered_code"))
    bonus_payments: list[int] = []


class _Page(_Answer):
    results: list[Submission]
    following: str | None = Field("", validation_alias=AliasPath("_links", "next", "href"))


class ProlificStudy(_Answer):
    id: _Id
    status: str
    external_study_url: str | None = None
    is_external_study_url_secure: bool | None = None
    reward: int
    total_available_places: int
    currency_code: str | None = None
    completion_codes: list[Json] | None = None


class Quote(_Answer):
    """A bonus payment that is set up, and not yet paid."""

    id: str = Field(pattern=r"^[\w-]{1,64}$")
    amount: int
    total_amount: float


def bonus_lines(amounts: Iterable[tuple[str, int]]) -> str:
    """From ids and minor units. Prolific reads 30 as thirty pounds."""
    return "\n".join(f"{person},{major_units(amount)}" for person, amount in amounts)


def _read(model: type[_Reply], content: object) -> _Reply:
    try:
        return model.model_validate(content)
    except ValidationError:
        message = "Prolific’s answer was not in the form expected."
        raise ProlificError(message, had_no_effect=False) from None


class Prolific(ProlificHttp):
    def create_draft(self, fields: Json) -> ProlificStudy:
        return _read(ProlificStudy, self.once("POST", "/studies/", json=fields))

    def study(self, study_id: str) -> ProlificStudy:
        return _read(ProlificStudy, self.retrying("GET", f"/studies/{study_id}/"))

    def change(self, study_id: str, fields: Json) -> None:
        self.retrying("PATCH", f"/studies/{study_id}/", json=fields)

    def transition(self, study_id: str, action: str) -> None:
        self.once("POST", f"/studies/{study_id}/transition/", json={"action": action})

    def submissions(self, study_id: str) -> list[Submission]:
        found: dict[str, Submission] = {}
        query = {"study": study_id, "ordering": "started_at", "page_size": 100}
        for number in count(1):
            try:
                content = self.retrying("GET", "/submissions/", params=query | {"page": number})
            except ProlificError as error:
                if error.status == 404 and number > 1:
                    break
                raise
            page, before = _read(_Page, content), len(found)
            found |= {submission.id: submission for submission in page.results}
            # The link itself is never followed, so the token goes nowhere else.
            if page.following is None or len(found) == before:
                break
        return list(found.values())

    def submission(self, submission_id: str) -> Submission:
        return _read(Submission, self.retrying("GET", f"/submissions/{submission_id}/"))

    def approve(self, submission_id: str) -> None:
        path = f"/submissions/{submission_id}/transition/"
        self.retrying("POST", path, json={"action": "APPROVE"})

    def approve_all(self, submission_ids: Sequence[str]) -> None:
        """Prolific does it afterwards, so only a later list says who is approved."""
        self.retrying("POST", "/submissions/bulk-approve/", json={"submission_ids": submission_ids})

    def quote(self, study_id: str, amounts: Iterable[tuple[str, int]]) -> Quote:
        fields = {"study_id": study_id, "csv_bonuses": bonus_lines(amounts)}
        return _read(Quote, self.retrying("POST", "/submissions/bonus-payments/", json=fields))

    def pay(self, quote_id: str) -> None:
        """Pays again each time that it is called."""
        self.once("POST", f"/bulk-bonus-payments/{quote_id}/pay/")
