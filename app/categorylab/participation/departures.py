"""Where people leave a study."""

import time
from collections import Counter

from categorylab.participation.outline import outline
from categorylab.store import counts
from categorylab.store.database import Connection
from categorylab.studies.catalog import Study


def departures(connection: Connection, study: Study, kind: str) -> dict[str, Counter[str]]:
    """How many dropped, stopped or were screened out at each stage. Empty if nobody has."""
    groups = counts.departures(connection, study.id, kind, time.time())
    if not groups:
        return {}
    steps = outline(study.definition)[:-1]
    found: dict[str, Counter[str]] = {step.stage: Counter() for step in steps}
    first_steps = {step.trial: step for step in reversed(steps)}
    for step, trials, state, people in groups:
        if kind == "imported" or (trials and not step):
            # A file says only how many trials someone did.
            left_at = first_steps.get(trials + 1, steps[-1])
        else:
            left_at = steps[min(step, len(steps) - 1)]
        found[left_at.stage][state] += people
    return found
