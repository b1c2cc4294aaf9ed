"""What every recruiter offers. An instance is one study's settings for one platform.

Reading any study file loads every recruiter, for its texts. So each imports the store, which is
slow to load, only in the methods that use it.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar, Literal, NamedTuple

from categorylab.validation import Json, StrictModel

if TYPE_CHECKING:
    from categorylab.settings import Settings
    from categorylab.store.database import Connection, Database

# The first two come before consent. The others are a session's status.
Ending = Literal[
    "declined", "unsuitable_device", "screened_out", "stopped", "withdrawn", "finished"
]
# A link's parameters, each with every value that it was given.
Query = Mapping[str, Sequence[str]]


@dataclass(frozen=True)
class Visitor:
    person: str
    # The platform's id for this visit. Resuming needs it too.
    visit: str | None = None
    details: Json | None = None
    # From the platform's own preview or sandbox, and so not a participant.
    testing: bool = False


@dataclass(frozen=True)
class Exit:
    """What a participant is given at an ending."""

    # The name of a text.
    text: str | None = None
    code: str | None = None
    url: str | None = None
    # With these, the browser posts a form to `url`.
    fields: Mapping[str, str] | None = None
    # Whether a rehearsal may really go to `url`.
    harmless: bool = False
    # Whether the text will change, so that the page should ask again.
    pending: bool = False


class Paste(NamedTuple):
    """Something that the researcher copies to the platform."""

    label: str
    value: str
    where: str


class Recruiter(StrictModel):
    """Its fields, with their titles and descriptions, are the form on the Recruit tab."""

    name: ClassVar[str]
    label: ClassVar[str]
    summary: ClassVar[str]
    # What to do with `link`.
    link_use: ClassVar[str]
    # What it tells participants, by names that start with its own. A study can reword them.
    texts: ClassVar[dict[str, str]] = {}
    # The text for someone who cannot take part or go on.
    turned_away: ClassVar[str | None] = None
    # The text of the button that leads to an exit's `url`.
    go_back: ClassVar[str] = "platform_button"
    # Whether a person has the same id in every study.
    lasting_ids: ClassVar[bool] = False
    # Whether people come from another site, and so need a public address.
    remote: ClassVar[bool] = True
    # What the platform adds to pay, for estimates of cost.
    fee_percent: ClassVar[float] = 0
    # A rehearsal has these in place of every setting that is secret or required.
    stand_ins: ClassVar[Json] = {}

    @classmethod
    def __pydantic_init_subclass__(cls, **_options: object) -> None:
        for name, field in cls.model_fields.items():
            if field.is_required() and name not in cls.stand_ins:
                raise TypeError(f"{cls.__name__}.stand_ins needs a {name}, for rehearsals.")
        for name in ("name", "label", "summary", "link_use"):
            if not hasattr(cls, name):
                raise TypeError(f"{cls.__name__} needs a {name}.")
        if not all(name.startswith(f"{cls.name}_") for name in cls.texts):
            raise TypeError(f"{cls.__name__}.texts need names that start with {cls.name}_.")

    def link(self, address: str) -> str | None:
        """What the platform is given, from the study's address. None if each person has one."""
        return address

    def pastes(self, address: str) -> list[Paste]:
        link = self.link(address)
        return [Paste("Study link", link, self.link_use)] if link else []

    def visitor(self, query: Query) -> Visitor | None:
        """None where links carry no id. Raises `BadLinkError`."""
        return None

    def made_up_ids(self) -> dict[str, str]:
        """Parameters such as the platform would add, for a rehearsal."""
        return {}

    def guessable(self, visitor: Visitor) -> bool:
        """Whether someone else could have made up this link."""
        return visitor.visit is None

    def check(self, connection: Connection, study_id: int, visitor: Visitor) -> None:
        """Raises `BadLinkError` for a live newcomer whose id is well formed and yet no good."""

    def signature_parameter(self) -> str | None:
        """If newcomers' links must be signed."""
        return None

    def verify(self, query: Query, address: str, database: Database, settings: Settings) -> None:
        """Raises `BadLinkError` unless the platform signed this link. It may call the platform."""

    def exit(self, ending: Ending, visitor: Visitor, code: str | None) -> Exit:
        """`code` is the session's own completion code."""
        return Exit(code=code) if ending == "finished" else Exit(self.turned_away)

    def on_task_done(self, connection: Connection, session: Json, person: str | None) -> None:
        """In the transaction that stores a live session's last trial."""

    def outcome(self, connection: Connection, session: Json) -> Exit | None:
        """How what `on_task_done` began has turned out. It replaces `exit`."""
        return None
