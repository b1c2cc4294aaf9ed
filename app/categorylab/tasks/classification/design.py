"""The settings of a classification study: the `[task]` table of a study file."""

from typing import Annotated, Literal

from pydantic import AfterValidator, Field, field_validator

from categorylab.tasks.blocks import (
    BlankMs,
    Blocks,
    ButtonName,
    FeedbackMs,
    Key,
    TrialsPerBlock,
    told_apart,
)
from categorylab.validation import Slug, StrictModel, distinct, hints

LEG_KINDS = 16


class Structure(StrictModel):
    name: Slug
    # Best feature first. The last value stands for all remaining features.
    predictiveness: list[Annotated[float, Field(ge=0.5, le=1)]] = Field(
        min_length=1, max_length=LEG_KINDS
    )

    @field_validator("predictiveness")
    @classmethod
    def _best_first(cls, values: list[float]) -> list[float]:
        if values != sorted(values, reverse=True):
            raise ValueError("list the values from highest to lowest")
        return values

    def per_feature(self, dimensions: int) -> list[float]:
        return (self.predictiveness + self.predictiveness[-1:] * dimensions)[:dimensions]


class Category(StrictModel):
    name: ButtonName
    colour: str = Field(
        pattern=r"^#[0-9a-fA-F]{6}$",
        json_schema_extra=hints(kind="colour", allowed="a colour such as #7db8f0"),
    )
    key: Key


class ClassificationDesign(StrictModel):
    type: Literal["classification"]
    structures: list[Structure] = Field(
        min_length=1,
        max_length=12,
        title="Category structures",
        description="Predictiveness is how often a leg agrees with the category, from 0.5 (no "
        "clue) to 1 (always). List it from the best leg down: the last number stands for all "
        "the other legs.",
        json_schema_extra=hints(row="structure"),
    )
    dimensions: Annotated[
        list[Annotated[int, Field(ge=1, le=LEG_KINDS)]], AfterValidator(distinct)
    ] = Field(
        min_length=1,
        title="Numbers of legs",
        description="From 1 to 16. Each is crossed with each structure.",
    )
    timer: Literal["on", "off", "crossed"] = Field(
        "crossed",
        description="With the timer, a right answer earns a point for each second left.",
        json_schema_extra=hints(
            choices={"crossed": "For half of participants", "on": "For all", "off": "For none"}
        ),
    )
    blocks: Blocks = 5
    trials_per_block: TrialsPerBlock = 20
    blank_ms: BlankMs = 1000
    feedback_ms: FeedbackMs = 3000
    timer_ms: int = Field(
        10_000, ge=1000, le=600_000, title="Timer lasts", json_schema_extra=hints(unit="ms")
    )
    points_correct: int = Field(5, ge=1, le=1000, title="Points for a right answer")
    variant_mapping: Literal["random", "fixed"] = Field(
        "random",
        title="Which form of a leg points to which category",
        description="Each leg has a plainer and a more marked form. If the marked forms all point "
        "to one category, overall darkness becomes a clue.",
        json_schema_extra=hints(
            heading="Categories",
            wide=True,
            choices={
                "random": "A coin decides, for each leg and participant",
                "fixed": "Marked forms point to the second, as in the paper",
            },
        ),
    )
    categories: Annotated[list[Category], AfterValidator(told_apart)] = Field(
        [
            Category(name="bivimia", colour="#7db8f0", key="F"),
            Category(name="lorifen", colour="#8a3fb0", key="J"),
        ],
        min_length=2,
        max_length=2,
        title="Names, colours and keys",
        description="The first category’s button is on the left, in every language. A Latin "
        "letter works whatever alphabet the keyboard is set to.",
        json_schema_extra=hints(row="category"),
    )

    @field_validator("structures")
    @classmethod
    def _structures_differ(cls, structures: list[Structure]) -> list[Structure]:
        distinct([structure.name for structure in structures], "structure names")
        return structures

    @property
    def trials(self) -> int:
        return self.blocks * self.trials_per_block

    def structure(self, name: str) -> Structure:
        return next(structure for structure in self.structures if structure.name == name)

    def conditions(self) -> dict[tuple[str, int], list[float]]:
        """Each feature's predictiveness, by structure and number of features."""
        return {
            (structure.name, dimensions): structure.per_feature(dimensions)
            for structure in self.structures
            for dimensions in self.dimensions
        }
