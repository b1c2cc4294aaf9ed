"""An id under any name and an address to go on to, for chaining with a survey tool."""

import re
from typing import Annotated, ClassVar
from urllib.parse import quote

from pydantic import AfterValidator, Field, field_validator

from categorylab.recruiters.ids import made_up_id, required_id
from categorylab.recruiters.interface import Ending, Exit, Query, Recruiter, Visitor
from categorylab.studies.texts import fill
from categorylab.validation import Json

# Our own links use these.
_TAKEN = ("via", "cell", "proof")


def _with_fixed_host(url: str) -> str:
    # The host ends before any placeholder, so no id can change it.
    if url and not re.fullmatch(r"https?://[A-Za-z0-9.-]+(:[0-9]{1,5})?([/?#][^\s\\]*)?", url):
        raise ValueError(
            "give a whole address without spaces, such as https://survey.example.org/next?id={id}"
        )
    if set(re.findall(r"\{(.*?)\}", url)) - {"id", "code"}:
        raise ValueError("the only placeholders are {id} and {code}")
    return url


Address = Annotated[str, Field(max_length=2000), AfterValidator(_with_fixed_host)]


class Custom(Recruiter):
    name = "custom"
    label = "Survey tool or panel"
    summary = "Takes an id from Qualtrics or any other site, and can send people on with it."
    link_use = "Have the other site send people here, with its id for them in place of {id}."
    texts: ClassVar[dict[str, str]] = {
        "custom_go_on": "Please continue to the next page.",
    }
    go_back = "continue"
    lasting_ids = True
    stand_ins: ClassVar[Json] = dict.fromkeys(["return_url", "early_url"], "https://example.org/")

    parameter: str = Field("id", title="Name of the id in the link")
    return_url: Address = Field(
        "",
        title="Where finishers go",
        description="Optional. {id} becomes their id, and {code} their completion code.",
    )
    early_url: Address = Field(
        "",
        title="Where others go",
        description="Optional. For those who decline, have too small a screen, fail the "
        "comprehension check, stop or withdraw. {id} becomes their id.",
    )

    @field_validator("parameter")
    @classmethod
    def _is_free(cls, name: str) -> str:
        if not re.fullmatch(r"[A-Za-z][A-Za-z0-9_-]{0,39}", name) or name in _TAKEN:
            raise ValueError(f"use up to 40 letters, digits, - and _, and not {', '.join(_TAKEN)}")
        return name

    def link(self, address: str) -> str:
        return f"{address}?{self.parameter}={{id}}"

    def visitor(self, query: Query) -> Visitor:
        return Visitor(required_id(query, self.parameter))

    def made_up_ids(self) -> dict[str, str]:
        return {self.parameter: made_up_id(12)}

    def exit(self, ending: Ending, visitor: Visitor, code: str | None) -> Exit:
        url = self.return_url if ending == "finished" else self.early_url
        if not url:
            return Exit(code=code)
        values = {"id": quote(visitor.person, safe=""), "code": code or ""}
        return Exit("custom_go_on", code, fill(url, values))
