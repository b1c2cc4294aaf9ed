"""The kinds of participant. They never mix in an export or an analysis."""

KINDS = ("live", "preview", "simulated", "imported")
