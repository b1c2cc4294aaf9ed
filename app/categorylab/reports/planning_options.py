"""How recovery and power are to be run. The command line and the dashboard both come here."""

import re
from dataclasses import dataclass

from categorylab.errors import InputError
from categorylab.studies.amounts import minor_units

# An hour's pay in minor units, where none is given: Prolific's recommendation, and $12 as euros.
HOURLY_PAY = {"USD": 1200, "GBP": 900, "EUR": 1200}


def _require_between(name: str, value: float | None, least: float, most: float) -> None:
    if value is not None and not least <= value <= most:
        raise InputError(f"{name} must be from {least:,} to {most:,}, not {value}.")


@dataclass(frozen=True)
class RecoveryOptions:
    lapse: float = 0.1
    # In all. None stands for the task's own default.
    participants: int | None = None
    seed: int = 1

    def __post_init__(self) -> None:
        _require_between("The lapse rate", self.lapse, 0, 1)
        _require_between("The number of participants", self.participants, 10, 100_000)


@dataclass(frozen=True)
class PowerOptions:
    # None stands for the first that the design offers.
    comparison: str | None = None
    # Whole studies. None stands for a range that suits the design.
    sizes: list[int] | None = None
    repeats: int = 200
    # For each participant, in minor units.
    pay: int | None = None
    currency: str = "USD"
    fee_percent: float = 0
    seed: int = 1

    def __post_init__(self) -> None:
        _require_between("The number of sample sizes", len(self.sizes or []), 0, 20)
        for size in self.sizes or []:
            _require_between("A sample size", size, 2, 20_000)
        _require_between("The number of repeats", self.repeats, 1, 100_000)
        _require_between("The fee", self.fee_percent, 0, 200)


def parse_sizes(text: str | None) -> list[int] | None:
    if not text or text.isspace():
        return None
    parts = re.split(r"[\s,;]+", text.strip(" ,;"))
    # "1,000" splits into a part with a leading zero, and "1,500" into a size of 1. Both fail.
    if not all(re.fullmatch(r"[1-9][0-9]{0,8}", part) and part != "1" for part in parts):
        raise InputError(
            f"Give sample sizes as in 90,180,1200, without thousands separators, not '{text}'."
        )
    return [int(part) for part in parts]


def parse_pay(text: str | None) -> int | None:
    if not text or text.isspace():
        return None
    if (amount := minor_units(text)) is None:
        raise InputError(f"Give the pay as an amount such as 2.40, not '{text}'.")
    return amount
