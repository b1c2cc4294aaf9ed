"""Amounts of money, which are whole minor units (cents, pence) wherever they are not shown."""

import re
from decimal import ROUND_CEILING, Decimal
from typing import Literal

# Each has a hundred minor units.
Currency = Literal["USD", "GBP", "EUR", "AUD", "CAD", "CHF", "CNY", "INR", "NZD", "SEK", "SGD"]
_SYMBOLS = {"USD": "$", "GBP": "£", "EUR": "€"}


def major_units(amount: int) -> Decimal:
    """Always with two decimals: 30 becomes 0.30."""
    return Decimal(amount).scaleb(-2)


def minor_units(typed: str) -> int | None:
    """2.40, 2,40 and £2.4 are all 240. None for anything else, such as the ambiguous 1,000."""
    number = typed.strip(" " + "".join(_SYMBOLS.values())).replace(",", ".")
    if not re.fullmatch(r"[0-9]{1,5}|[0-9]{0,5}\.[0-9]{1,2}", number):
        return None
    return int(Decimal(number) * 100)


def shown(amount: int, currency: str) -> str:
    symbol = _SYMBOLS.get(currency, f"{currency}\N{NO-BREAK SPACE}")
    return f"{symbol}{major_units(amount):,}"


def with_fee(amount: int, fee_percent: float) -> int:
    exact = amount * (1 + Decimal(str(fee_percent)) / 100)
    return int(exact.to_integral_value(ROUND_CEILING))
