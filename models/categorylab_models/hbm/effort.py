"""How long the chains run."""

from dataclasses import dataclass
from functools import cached_property
from math import ceil

from categorylab_models.arguments import checked_integer

BATCHES_PER_CHAIN = 8
_FEWEST_SWEEPS, _MOST_SWEEPS = 2 * BATCHES_PER_CHAIN, 1_000_000
_MOST_CHAINS = 16
# Stages of the warm-up, as shares of the first run.
_WARM_UP_SHARES = (0.1, 0.1, 0.3)


@dataclass(frozen=True)
class Effort:
    """When to stop. Sweeps are per chain, and errors are Monte Carlo standard errors."""

    first_sweeps: int = 256
    most_sweeps: int = 60_000
    error: float = 0.005
    # Fits use the log odds, which can still be vague when a probability near 1 is precise.
    log_odds_error: float = 0.1
    r_hat: float = 1.05
    chains: int = 4
    # Stop in any case once all options but one have less than this probability between them.
    negligible: float = 0.0

    def __post_init__(self) -> None:
        checked_integer("most_sweeps", self.most_sweeps, _FEWEST_SWEEPS, _MOST_SWEEPS)
        checked_integer("first_sweeps", self.first_sweeps, _FEWEST_SWEEPS, self.most_sweeps)
        checked_integer("chains", self.chains, 1, _MOST_CHAINS)

    @property
    def warm_up(self) -> list[int]:
        """Sweeps that are thrown away, in stages."""
        return [ceil(share * self.first_sweeps) for share in _WARM_UP_SHARES]

    @cached_property
    def lengths(self) -> list[int]:
        """The sweeps after which to check: whole batches, and a sixth more each time."""
        batches = [self.first_sweeps // BATCHES_PER_CHAIN]
        longest = self.most_sweeps // BATCHES_PER_CHAIN
        while batches[-1] < longest:
            batches.append(min(batches[-1] + ceil(batches[-1] / 6), longest))
        return [batch * BATCHES_PER_CHAIN for batch in batches]


FULL = Effort()
# For answers that are averaged with many others, or that only decide a coin toss.
QUICK = Effort(
    first_sweeps=48, most_sweeps=6_000, error=0.05, log_odds_error=0.5, r_hat=1.2, negligible=1e-4
)
