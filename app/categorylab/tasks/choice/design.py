"""What a choice task's module declares, and the checks that it has done so properly."""

import math
from abc import abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from itertools import islice, product
from random import Random
from typing import Any, ClassVar, Self

from pydantic import GetJsonSchemaHandler, ValidationInfo, field_validator, model_validator

from categorylab.datasets.columns import Column
from categorylab.errors import InputError
from categorylab.reports.phrases import sentence
from categorylab.tasks.blocks import BlankMs, Blocks, FeedbackMs, TrialsPerBlock
from categorylab.tasks.choice import mistakes
from categorylab.tasks.choice.drawing import Shape, require_shapes
from categorylab.tasks.choice.parts import Choice, Choices, Seen, Trial, Variable
from categorylab.tasks.interface import Task
from categorylab.validation import Json, distinct

RANDOM = "random"
_MOST_CELLS = 200


class ChoiceDesign(Task):
    blocks: Blocks = 5
    trials_per_block: TrialsPerBlock = 20
    blank_ms: BlankMs = 500
    feedback_ms: FeedbackMs = 1500
    choices: Choices = [Choice(name="dax", key="F"), Choice(name="wug", key="J")]  # noqa: RUF012

    # What models know of a stimulus.
    features: ClassVar[Sequence[Variable]] = ()
    # What else is exported of it, or needed to draw it.
    extras: ClassVar[Sequence[Variable]] = ()
    # Standard texts, by name: above all `instructions` and `debrief`, in Markdown.
    wording: ClassVar[Mapping[str, str]] = {}
    # The methods that are marked `@model`.
    own_models: ClassVar[Sequence[str]] = ()

    @abstractmethod
    def draw_trials(self, levels: Json, random: Random) -> Iterable[Trial]:
        """One session's, in the cell with those levels. It may go on for ever."""

    @abstractmethod
    def picture(self, stimulus: Json) -> Sequence[Shape]:
        """The same every time: whatever is random belongs in the stimulus."""

    @classmethod
    def __pydantic_init_subclass__(cls, **options: Any) -> None:
        cls.factors = [
            Column(name, field.description or "")
            for name, field in cls.model_fields.items()
            if field.json_schema_extra == {"between": True}
        ]
        heading = " / ".join(factor.name.replace("_", " ") for factor in cls.factors)
        cls.cell_heading = heading.capitalize() or Task.cell_heading
        members = {name: each for base in cls.__mro__[::-1] for name, each in vars(base).items()}
        cls.own_models = [name for name, each in members.items() if hasattr(each, "is_model")]

        found = list(mistakes.in_declarations(cls, ChoiceDesign.model_fields))
        for name in cls.own_models:
            inherited = [getattr(base, name) for base in cls.__bases__ if hasattr(base, name)]
            if name == RANDOM or not all(hasattr(each, "is_model") for each in inherited):
                found.append(f"{name!r} is taken. Give the model another name.")
        if found:
            raise TypeError(f"{cls.__name__}: {' '.join(found)}")

    @classmethod
    def __get_pydantic_json_schema__(cls, core_schema: Any, handler: GetJsonSchemaHandler) -> Json:
        """The form starts with the task's own fields."""
        schema = handler.resolve_ref_schema(handler(core_schema))
        for name in ChoiceDesign.model_fields:
            schema["properties"][name] = schema["properties"].pop(name)
        return schema

    @field_validator("*")
    @classmethod
    def _levels_differ(cls, value: Any, info: ValidationInfo) -> Any:
        if any(factor.name == info.field_name for factor in cls.factors):
            # As an imported file is read.
            distinct([str(level).strip().casefold() for level in value])
        return value

    @model_validator(mode="after")
    def _can_be_run(self) -> Self:
        """So that settings which the module cannot meet fail in the form, and not at consent."""
        count = math.prod(len(getattr(self, factor.name)) for factor in self.factors)
        if count > _MOST_CELLS:
            raise ValueError(f"the factors make over {_MOST_CELLS} cells. Use fewer levels")
        if len(self.cells()) < count:
            raise ValueError("two cells would have one name. Take the / out of the levels")
        with mistakes.explained():
            _ = self.always_gives_feedback
        return self

    def cells(self) -> dict[str, Json]:
        names = [factor.name for factor in self.factors]
        return {
            "/".join(map(str, levels)) or "everyone": dict(zip(names, levels, strict=True))
            for levels in product(*(getattr(self, name) for name in names))
        }

    def preview_conditions(self) -> dict[str, str]:
        """Also each cell's title in a report."""
        return {
            cell: sentence(", ".join(f"{k.replace('_', ' ')} {v}" for k, v in own.items()) or cell)
            for cell, own in self.cells().items()
        }

    def trial_count(self) -> int:
        return self.blocks * self.trials_per_block

    @property
    def variables(self) -> list[Variable]:
        return [*self.features, *self.extras]

    @property
    def predictors(self) -> list[str]:
        """The columns of its own that an analysis needs."""
        return [each.name for each in self.factors] + [each.name for each in self.features]

    def session(self, levels: Json, random: Random) -> list[Trial]:
        """What `draw_trials` gives, checked."""
        variables, options, count = self.variables, range(len(self.choices)), self.trial_count()
        names, trials = {each.name for each in variables}, []
        for stimulus, label, feedback in islice(self.draw_trials(dict(levels), random), count):
            if stimulus.keys() != names:
                raise ValueError(
                    f"a trial has {sorted(stimulus)}, but {sorted(names)} are declared"
                )
            if label not in options:
                raise ValueError(
                    f"a trial's label is {label!r}, but choices are 0 to {options[-1]}"
                )
            values = {each.name: each.checked(stimulus[each.name]) for each in variables}
            trials.append(Trial(values, int(label), bool(feedback)))
        if len(trials) < count:
            raise ValueError(f"the task has only {len(trials)} trials, but the blocks need {count}")
        return trials

    def drawable_session(self, levels: Json, random: Random) -> list[Trial]:
        """With its pictures tried too, so that nobody is stranded halfway."""
        trials = self.session(levels, random)
        for trial in trials:
            require_shapes(picture := self.picture(trial.stimulus))
            if picture != self.picture(trial.stimulus):
                raise ValueError(
                    "a picture changes by chance. Draw that in draw_trials, as an extra"
                )
        return trials

    @cached_property
    def always_gives_feedback(self) -> bool:
        """To judge by one session in each cell."""
        sessions = [self.drawable_session(levels, Random(0)) for levels in self.cells().values()]
        return all(trial.feedback for trials in sessions for trial in trials)

    def features_of(self, stimulus: Json) -> Json:
        return {feature.name: stimulus[feature.name] for feature in self.features}

    def learners(self) -> list[str]:
        """The registered learners need two categories, two-valued features and every label."""
        from categorylab_models.arguments import MAX_FEATURES
        from categorylab_models.learners import MODELS

        sizes = {isinstance(each.values, tuple) and len(each.values) for each in self.features}
        binary = sizes == {2} and len(self.features) <= MAX_FEATURES and len(self.choices) == 2
        apply = binary and self.always_gives_feedback
        return [name for name in MODELS if apply and name not in (RANDOM, *self.own_models)]

    def bits(self, features: Json) -> list[int]:
        """As the learners take them."""
        return [
            each.values.index(features[each.name])
            for each in self.features
            if isinstance(each.values, tuple)
        ]

    def chances(self, model: str, seen: Sequence[Seen], features: Json) -> list[float]:
        """Of each choice, under Random or one of the task's own models."""
        count = len(self.choices)
        own = model in self.own_models
        given = getattr(self, model)(seen, features) if own else [1.0] * count
        # A dict would pass for its keys.
        weights = list(given) if isinstance(given, Iterable) and not isinstance(given, dict) else []
        if len(weights) != count or min(weights) < 0 or not 0 < (total := sum(weights)) < math.inf:
            raise InputError(
                f"The model {model} must give {count} weights, none negative and not all 0, "
                f"but gave {given}."
            )
        return [weight / total for weight in weights]
