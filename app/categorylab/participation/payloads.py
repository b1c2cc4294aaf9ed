"""What a participant's browser may send."""

from typing import Annotated

from pydantic import Field

from categorylab.validation import Json, Slug, StrictModel

PageId = Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{8,64}$")]


class Consent(StrictModel):
    nonce: str = Field(max_length=200)


class PilotConsent(Consent):
    simulated_model: Slug | None = None


class EarlierPages(StrictModel):
    """What the browser remembers from before a reload."""

    pages: list[PageId] = Field(max_length=20)
    # A step that it put on screen and got no response to.
    unanswered_step: int | None


class Claim(StrictModel):
    page: PageId
    earlier: EarlierPages = EarlierPages(pages=[], unanswered_step=None)


class Submission(StrictModel):
    page: PageId
    response: Json
    # Of the step before, whose feedback had not ended when that step was sent.
    feedback_timing: Json | None = None


class Draft(StrictModel):
    page: PageId
    # Rises with every change, so that a request that was held up cannot undo a later one.
    revision: int = Field(ge=1, le=10**9)
    content: Json


class Answers(StrictModel):
    answers: dict[str, str]
