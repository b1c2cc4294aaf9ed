"""Who is left out of analyses, fixed beforehand: the `[exclusions]` table of a study file."""

from categorylab.validation import StrictModel


class ExclusionRules(StrictModel):
    pass
