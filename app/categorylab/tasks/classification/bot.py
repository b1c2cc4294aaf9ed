"""One of the models, playing the task from what a browser is sent."""

from random import Random

from categorylab.errors import InputError
from categorylab.tasks.blocks import simulated_response
from categorylab.tasks.interface import Bot
from categorylab.validation import Json
from categorylab_models.learners import MODELS, Learner


class ClassificationBot(Bot):
    def __init__(self, model: str, seed: int) -> None:
        if model not in MODELS:
            raise InputError(f"There is no model '{model}'. Choose from {', '.join(MODELS)}.")
        self._model = model
        self._seed = seed
        self._random = Random(seed)
        self._learner: Learner | None = None

    def respond(self, view: Json) -> Json:
        if view["type"] != "trial":
            return {}
        # Like a person, it finds out how many legs there are by looking.
        self._learner = self._learner or Learner(self._model, len(view["legs"]), self._seed)
        return simulated_response(self._learner.predict(_features(view)), self._random)

    def learn(self, feedback: Json) -> None:
        assert self._learner is not None
        self._learner.update(_features(feedback), feedback["label"])


def _features(view: Json) -> list[int]:
    return [int(leg.endswith("b")) for leg in view["legs"]]
