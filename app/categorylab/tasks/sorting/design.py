"""The settings of a sorting study: the `[task]` table of a study file."""

from typing import Annotated, Literal, NamedTuple, Self

from pydantic import AfterValidator, Field, model_validator

from categorylab.validation import StrictModel, distinct, hints
from categorylab_models.stimuli.sorting import MAX_CATEGORIES

# Any more leave no room on the board to sort them in.
MOST_ITEMS = 24
MOST_TRIALS = 200


class Shape(StrictModel):
    categories: int = Field(ge=2, le=MAX_CATEGORIES)
    items_per_category: int = Field(ge=2, le=MOST_ITEMS // 2, title="Items in each")

    @model_validator(mode="after")
    def _fits_the_board(self) -> Self:
        if self.categories * self.items_per_category > MOST_ITEMS:
            raise ValueError(f"a trial can have at most {MOST_ITEMS} items")
        return self


class Condition(NamedTuple):
    supervised: bool
    coherence: float
    categories: int
    items_per_category: int


class SortingDesign(StrictModel):
    type: Literal["sorting"]
    supervision: Annotated[
        list[Literal["supervised", "unsupervised"]], Field(min_length=1), AfterValidator(distinct)
    ] = Field(
        ["supervised", "unsupervised"],
        title="Kinds of trial",
        json_schema_extra=hints(
            choices={
                "supervised": "Supervised: the items come sorted",
                "unsupervised": "Unsupervised: the participant sorts them",
            }
        ),
    )
    coherence: Annotated[list[Annotated[float, Field(ge=0, le=1)]], AfterValidator(distinct)] = (
        Field(
            min_length=1,
            max_length=MOST_TRIALS,
            title="Levels of coherence",
            description="How often an item keeps its category’s character on a feature that "
            "matters, from 0 to 1.",
            json_schema_extra=hints(wide=True),
        )
    )
    shapes: Annotated[list[Shape], AfterValidator(distinct)] = Field(
        min_length=1,
        max_length=MOST_TRIALS,
        title="Sets of items",
        description=f"Each is crossed with each kind of trial and level of coherence. A set has "
        f"at most {MOST_ITEMS} items.",
        json_schema_extra=hints(row="set"),
    )
    trials: int | None = Field(
        None,
        ge=1,
        le=MOST_TRIALS,
        title="Number of trials",
        description="Leave it empty for one of each condition.",
        json_schema_extra=hints(heading="Trials"),
    )
    practice: bool = Field(True, title="Start with a practice of the controls")
    blank_ms: int = Field(
        500, ge=0, le=60_000, title="Blank before a question", json_schema_extra=hints(unit="ms")
    )

    @model_validator(mode="after")
    def _not_too_long(self) -> Self:
        if (count := len(self.supervision) * len(self.coherence) * len(self.shapes)) > MOST_TRIALS:
            raise ValueError(f"these levels make {count} conditions; the limit is {MOST_TRIALS}")
        return self

    def conditions(self) -> list[Condition]:
        """Every combination of levels. All of them vary within participants."""
        return [
            Condition(level == "supervised", coherence, shape.categories, shape.items_per_category)
            for level in self.supervision
            for coherence in self.coherence
            for shape in self.shapes
        ]

    def trial_count(self) -> int:
        return self.trials or len(self.conditions())
