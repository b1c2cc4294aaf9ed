"""Numbers and lists as a sentence shows them. Each function is also a filter in the templates."""

import math
from collections.abc import Callable, Iterable
from typing import Any, Literal

Direction = Literal["for", "against", "neither"]

# The least Bayes factor for each of Lee and Wagenmakers' labels for Jeffreys's scale.
_STRENGTHS = ((100, "extreme"), (30, "very strong"), (10, "strong"), (3, "moderate"))
_SUPERSCRIPTS = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def whole(number: float) -> str:
    return f"{number:,.0f}"


def decimals(value: float, places: int) -> str:
    # `z` drops the sign of what rounds to zero.
    return "–" if math.isnan(value) else f"{value:z.{places}f}".replace("-", "−")


def percent(share: float) -> str:
    return "–" if math.isnan(share) else f"{share:.0%}"


def probability(value: float) -> str:
    """Two decimals, without rounding to certainty."""
    return "<\xa00.01" if value < 0.005 else ">\xa00.99" if value >= 0.995 else decimals(value, 2)


def listed(items: Iterable[object], conjunction: str = "and") -> str:
    words = [str(item) for item in items]
    return f" {conjunction} ".join([", ".join(words[:-1]), words[-1]] if words[1:] else words)


def sentence(phrase: str) -> str:
    """With a capital first letter, and the rest as it is."""
    return phrase[:1].upper() + phrase[1:]


def interval(low: float, high: float, places: int = 2) -> str:
    return f"{decimals(low, places)}\xa0to\xa0{decimals(high, places)}"


def bayes_factor(log10_bf: float) -> str:
    """Two significant figures, as 0.30, 17 or 5.8 × 10⁷⁷, however far beyond a float's range."""
    for least, _ in _STRENGTHS:
        # 2.99 must not read as the 3 at which evidence becomes moderate.
        if math.log10(0.98 * least) < log10_bf < math.log10(least):
            return f"{math.floor(100 * 10**log10_bf) / 100:.2f}"
    exponent = math.floor(log10_bf)
    mantissa = round(10 ** (log10_bf - exponent), 1)
    if mantissa == 10:
        mantissa, exponent = 1, exponent + 1
    if -3 <= exponent <= 3:
        return f"{mantissa * 10.0**exponent:,.{max(0, 1 - exponent)}f}"
    return f"{mantissa:.1f}\xa0×\xa010{str(exponent).translate(_SUPERSCRIPTS)}"


def stated_bayes_factor(log10_bf: float) -> str:
    """For the side that it favours: BF₁₀ for the effect, BF₀₁ for its absence."""
    return f"BF{'₁₀' if log10_bf >= 0 else '₀₁'}\xa0=\xa0{bayes_factor(abs(log10_bf))}"


def strength(log10_bf: float) -> str:
    """How strong the evidence is, whichever way it points."""
    reached = (name for least, name in _STRENGTHS if abs(log10_bf) >= math.log10(least))
    return next(reached, "inconclusive")


def direction(log10_bf: float) -> Direction:
    if strength(log10_bf) == "inconclusive":
        return "neither"
    return "for" if log10_bf > 0 else "against"


def evidence(log10_bf: float) -> str:
    """As in "strong evidence against", or "inconclusive evidence about"."""
    way = direction(log10_bf)
    return f"{strength(log10_bf)} evidence {'about' if way == 'neither' else way}"


_FOR_TEMPLATES: tuple[Callable[..., Any], ...] = (
    *(counted, whole, decimals, percent, probability, listed, sentence, interval),
    *(bayes_factor, stated_bayes_factor, strength, direction, evidence),
)
FILTERS = {function.__name__: function for function in _FOR_TEMPLATES}
