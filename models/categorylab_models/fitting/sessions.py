"""A table of trials, checked and split into one session for each participant."""

import hashlib
from collections.abc import Hashable, Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from categorylab_models.arguments import MAX_FEATURES, MAX_SIMULATED_TRIALS
from categorylab_models.simulation.replay import Bits
from categorylab_models.tables import require_columns

_COLUMNS = ["participant", "dimensions", "trial", "label", "response"]
FEATURES = [f"feature_{number}" for number in range(1, MAX_FEATURES + 1)]


@dataclass(frozen=True)
class Session:
    """What one participant saw and answered, in order. `features` is (trials, dimensions)."""

    features: Bits
    labels: Bits
    responses: Bits

    def __len__(self) -> int:
        return len(self.labels)

    def stream(self, seed: int, *purpose: object) -> np.uint64:
        """Random numbers of this session's own, whatever its owner is called or analysed with."""
        digest = hashlib.blake2b(" ".join(map(str, (seed, *purpose))).encode(), digest_size=8)
        for values in (self.features, self.labels, self.responses):
            digest.update(values.tobytes())
        return np.uint64(int.from_bytes(digest.digest()))


def split_sessions(trials: pd.DataFrame) -> dict[Hashable, Session]:
    """In order of first appearance. Rows may come in any order."""
    require_columns("trials", trials, _COLUMNS)
    if trials["participant"].isna().any():
        raise ValueError("trials has a row with no participant")
    numbers = trials.reindex(columns=[*_COLUMNS[1:], *FEATURES]).apply(
        pd.to_numeric, errors="coerce"
    )
    values = numbers.to_numpy(float, na_value=np.nan)
    groups = trials.groupby("participant", sort=False, observed=True).indices
    sessions = {}
    for participant, rows in sorted(groups.items(), key=lambda group: group[1][0]):
        try:
            sessions[participant] = _session(values[rows])
        except ValueError as error:
            raise ValueError(f"participant {participant}: {error}") from None
    return sessions


def join_sessions(sessions: Sequence[Session]) -> pd.DataFrame:
    """The table that `split_sessions` reads, with participants and trials counted from 1."""
    columns = [*_COLUMNS, *FEATURES]
    values = np.full((sum(map(len, sessions)), len(columns)), np.nan)
    start = 0
    for participant, session in enumerate(sessions, start=1):
        trials, dimensions = session.features.shape
        own = [
            *np.broadcast_arrays(participant, dimensions, np.arange(1, trials + 1)),
            session.labels,
            session.responses,
            *session.features.T,
        ]
        values[start : start + trials, : len(own)] = np.column_stack(own)
        start += trials
    return pd.DataFrame(values, columns=columns).astype(dict.fromkeys(_COLUMNS, int))


def _session(rows: NDArray[np.float64]) -> Session:
    if len(rows) > MAX_SIMULATED_TRIALS:
        raise ValueError(
            f"at most {MAX_SIMULATED_TRIALS:,} trials can be fitted, not {len(rows):,}"
        )
    dimensions, trial, labels, responses, *features = rows[np.argsort(rows[:, 1])].T
    if dimensions[0] not in range(1, MAX_FEATURES + 1) or np.any(dimensions != dimensions[0]):
        raise ValueError(f"dimensions must be one whole number from 1 to {MAX_FEATURES}")
    if not (np.isfinite(trial).all() and np.all(np.diff(trial) > 0)):
        raise ValueError("every trial must have a number of its own")
    shown = [_bits(FEATURES[index], features[index], trial) for index in range(int(dimensions[0]))]
    return Session(
        np.column_stack(shown), _bits("label", labels, trial), _bits("response", responses, trial)
    )


def _bits(name: str, values: NDArray[np.float64], trial: NDArray[np.float64]) -> Bits:
    wrong = (values != 0) & (values != 1)
    if wrong.any():
        raise ValueError(f"{name} must be 0 or 1, and on trial {trial[wrong][0]:g} it is not")
    return values.astype(np.uint8)
