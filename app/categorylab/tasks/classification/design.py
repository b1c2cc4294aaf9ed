"""The settings of a classification study: the `[task]` table of a study file."""

from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, field_validator, model_validator

from categorylab.validation import Slug, StrictModel, distinct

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
    name: str = Field(min_length=1, max_length=20)
    colour: str = Field(pattern=r"^#[0-9a-fA-F]{6}$")
    key: str = Field(pattern=r"^\S$")


class ClassificationDesign(StrictModel):
    type: Literal["classification"]
    structures: list[Structure] = Field(min_length=1, max_length=12)
    dimensions: Annotated[
        list[Annotated[int, Field(ge=1, le=LEG_KINDS)]],
        Field(min_length=1),
        AfterValidator(distinct),
    ]
    timer: Literal["on", "off", "crossed"] = "crossed"
    blocks: int = Field(5, ge=1, le=20)
    trials_per_block: int = Field(20, ge=1, le=100)
    blank_ms: int = Field(1000, ge=0, le=60_000)
    feedback_ms: int = Field(3000, ge=1, le=60_000)
    timer_ms: int = Field(10_000, ge=1000, le=600_000)
    points_correct: int = Field(5, ge=1, le=1000)
    variant_mapping: Literal["random", "fixed"] = "random"
    categories: list[Category] = Field(
        [
            Category(name="bivimia", colour="#7db8f0", key="F"),
            Category(name="lorifen", colour="#8a3fb0", key="J"),
        ],
        min_length=2,
        max_length=2,
    )

    @model_validator(mode="after")
    def _nothing_ambiguous(self) -> Self:
        distinct([structure.name for structure in self.structures], "structure names")
        distinct([category.name.lower() for category in self.categories], "category names")
        distinct([category.key.lower() for category in self.categories], "category keys")
        return self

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
