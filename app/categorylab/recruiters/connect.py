"""CloudResearch Connect."""

import re
from typing import Annotated, ClassVar, Self

from pydantic import AfterValidator, Field, model_validator

from categorylab.recruiters.ids import made_up_id, optional_id, required_id
from categorylab.recruiters.interface import Ending, Exit, Query, Recruiter, Visitor
from categorylab.validation import Json


def _at_connect(url: str) -> str:
    if url and not re.fullmatch(r"https://([a-z0-9-]+\.)+cloudresearch\.com/[!-~]*", url):
        raise ValueError(
            "copy all of it from Connect. It starts https://connect.cloudresearch.com/"
        )
    return url


Address = Annotated[str, Field(max_length=500), AfterValidator(_at_connect)]


class Connect(Recruiter):
    name = "connect"
    label = "CloudResearch Connect"
    summary = "Reads Connect’s ids from the link, and sends finishers back to the project."
    link_use = "Paste this into Connect as the project’s URL. Connect adds the ids itself."
    texts: ClassVar[dict[str, str]] = {
        "connect_return": "Please go back to Connect and return the project.",
    }
    turned_away = "connect_return"
    lasting_ids = True
    stand_ins: ClassVar[Json] = {
        "redirect_url": "https://connect.cloudresearch.com/complete",
        "completion_code": "REHEARSAL",
        "screen_out_url": "https://connect.cloudresearch.com/partial",
    }

    redirect_url: Address = Field(
        "", title="Redirect URL", description="From the project’s completion settings."
    )
    completion_code: str = Field(
        "",
        max_length=60,
        title="Completion code",
        description="If the project uses a fixed code. Give this, the redirect URL, or both.",
    )
    screen_out_url: Address = Field(
        "",
        title="URL for failed comprehension",
        description="Optional: that of a Partial Complete. Without it, people are asked to return.",
    )

    @model_validator(mode="after")
    def _can_be_completed(self) -> Self:
        if not (self.redirect_url or self.completion_code):
            raise ValueError("give the project’s redirect URL or its completion code")
        if self.screen_out_url and self.screen_out_url == self.redirect_url:
            raise ValueError("failed comprehension must not lead to the finishers’ redirect URL")
        return self

    def visitor(self, query: Query) -> Visitor:
        return Visitor(
            required_id(query, "participantId").upper(),
            optional_id(query, "assignmentId"),
            {"project": optional_id(query, "projectId")},
        )

    def made_up_ids(self) -> dict[str, str]:
        names = ("participantId", "assignmentId", "projectId")
        return {name: made_up_id(32).upper() for name in names}

    def exit(self, ending: Ending, visitor: Visitor, code: str | None) -> Exit:
        if ending == "finished":
            return Exit("platform_finish", self.completion_code or None, self.redirect_url or None)
        if ending == "screened_out" and self.screen_out_url:
            return Exit("platform_finish", url=self.screen_out_url)
        return Exit(self.turned_away)
