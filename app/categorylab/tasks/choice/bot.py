"""One of a choice task's models, playing it."""

from random import Random

from categorylab.tasks.blocks import simulated_response
from categorylab.tasks.choice.design import ChoiceDesign
from categorylab.tasks.choice.parts import Seen
from categorylab.tasks.interface import Bot
from categorylab.validation import Json
from categorylab_models.learners import Learner


class ChoiceBot(Bot):
    def __init__(self, design: ChoiceDesign, model: str, seed: int) -> None:
        self._design, self._model, self._random = design, model, Random(seed)
        registered = model in design.learners()
        self._learner = Learner(model, len(design.features), seed) if registered else None
        self._seen: list[Seen] = []

    def respond(self, view: Json) -> Json:
        if view["type"] != "trial":
            return {}
        # A preview is not told them, and its stand-in only guesses.
        features = view.get("features", {})
        if self._learner:
            choice = self._learner.predict(self._design.bits(features))
        else:
            chances = self._design.chances(self._model, self._seen, features)
            (choice,) = self._random.choices(range(len(chances)), chances)
        self._seen.append(Seen(features, None))
        return simulated_response(choice, self._random)

    def learn(self, feedback: Json) -> None:
        features, label = self._seen[-1].features, feedback["label"]
        self._seen[-1] = Seen(features, label)
        if self._learner:
            self._learner.update(self._design.bits(features), label)
