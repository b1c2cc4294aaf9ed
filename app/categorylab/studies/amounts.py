"""Amounts of money, which are whole minor units (cents, pence) wherever they are not shown."""

from decimal import ROUND_CEILING, Decimal
from typing import Literal

# Each has a hundred minor units.
Currency = Literal["USD", "GBP", "EUR", "AUD", "CAD", "CHF", "CNY", "INR", "NZD", "SEK", "SGD"]
_SYMBOLS = {"USD": "$", "GBP": "£", "EUR": "€"}


def major_units(amount: int) -> Decimal:
    """Always with two decimals: 30 becomes 0.30."""
    return Decimal(amount).scaleb(-2)


def shown(amount: int, currency: str) -> str:
    symbol = _SYMBOLS.get(currency, f"{currency}\N{NO-BREAK SPACE}")
    return f"{symbol}{major_units(amount):,}"


def with_fee(amount: int, fee_percent: float) -> int:
    exact = amount * (1 + Decimal(str(fee_percent)) / 100)
    return int(exact.to_integral_value(ROUND_CEILING))
