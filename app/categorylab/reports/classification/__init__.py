"""The report on a classification study: Figures 3–7 of Vong et al. (2019) and their tables."""

from typing import TYPE_CHECKING

from categorylab_models.lazy_exports import lazy_getattr

if TYPE_CHECKING:
    from categorylab.reports.classification.report import build_report

__all__ = ["build_report"]

# Power and the design form's curves need little of what the whole report imports.
__getattr__ = lazy_getattr(__name__, {"build_report": "report"})
