"""The report on a classification study: Figures 3–7 of Vong et al. (2019) and their tables."""

from categorylab.reports.classification.report import build_report

__all__ = ["build_report"]
