"""Which models are compared, written as R formulas. Every model has participant intercepts."""

from collections.abc import Iterable
from typing import NamedTuple

BLOCK = "block"
EVERYONE = "everyone"

# One variable for a main effect, two for an interaction.
Term = tuple[str, ...]


class Comparison(NamedTuple):
    numerator: str
    denominator: str
    # Set where only one structure's participants take part.
    structure: str | None = None

    @property
    def subset(self) -> str:
        if self.structure is None:
            return EVERYONE
        return f"{EVERYONE} (structure)" if self.structure == EVERYONE else self.structure


_ON_EVERYONE = {
    "block": Comparison("block", "participant"),
    "structure": Comparison("structure + block", "block"),
    "learning-rate": Comparison("structure * block", "structure + block"),
    "dimensions": Comparison("dimensions + block", "block"),
    "dimensions-given-structure": Comparison("structure + dimensions + block", "structure + block"),
    "dimensions-or-structure": Comparison("dimensions + block", "structure + block"),
    "interaction": Comparison("structure * dimensions + block", "structure + dimensions + block"),
    "dimensions-and-interaction": Comparison("structure * dimensions + block", "structure + block"),
    "timer": Comparison("timer + block", "block"),
    "timer-given-conditions": Comparison(
        "structure * dimensions + timer + block", "structure * dimensions + block"
    ),
}


def named_comparisons(structures: Iterable[str]) -> dict[str, Comparison]:
    """Every comparison for a design with these structures, by name."""
    within = {
        f"dimensions-in-{structure}": _ON_EVERYONE["dimensions"]._replace(structure=structure)
        for structure in structures
    }
    return _ON_EVERYONE | within


def find_comparison(name: str, structures: Iterable[str]) -> Comparison:
    known = named_comparisons(structures)
    if not isinstance(name, str) or name not in known:
        raise ValueError(f"unknown comparison {name!r}; choose from {', '.join(known)}")
    return known[name]


def terms_of(formula: str) -> list[Term]:
    """The terms besides the participant intercepts; `a * b` stands for a, b and both together."""
    terms: list[Term] = []
    for part in formula.split(" + "):
        variables = tuple(part.split(" * "))
        terms += [(variable,) for variable in variables if variable != "participant"]
        if len(variables) > 1:
            terms.append(variables)
    return terms


def tested_variables(comparison: Comparison) -> set[str]:
    """Those in any term that only one of the two models has."""
    terms = set(terms_of(comparison.numerator)) ^ set(terms_of(comparison.denominator))
    return {variable for term in terms for variable in term}
