"""What a participant's browser may send."""

from typing import Annotated

from pydantic import Field

from categorylab.validation import Json, Milliseconds, Slug, StrictModel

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


class Signals(StrictModel):
    """What the page noticed since the step before."""

    # Times that it was hidden or lost the focus, and for how long in all.
    away: int = Field(0, ge=0, le=10**9)
    away_ms: Milliseconds = 0
    # How long after it was due the latest display came, if that is enough to matter.
    late_ms: Milliseconds = 0
    # Presses that a script made.
    untrusted: int = Field(0, ge=0, le=10**9)
    webdriver: bool = False


class Submission(StrictModel):
    page: PageId
    response: Json
    # Of the step before, whose feedback had not ended when that step was sent.
    feedback_timing: Json | None = None
    signals: Signals | None = None


class Draft(StrictModel):
    page: PageId
    # Rises with every change, so that a request that was held up cannot undo a later one.
    revision: int = Field(ge=1, le=10**9)
    content: Json


class Answers(StrictModel):
    answers: dict[str, str]


class BrowserError(StrictModel):
    message: str = Field(min_length=1, max_length=1000)
    source: str = Field("", max_length=1000)
