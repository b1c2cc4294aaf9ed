"""The report on a sorting study: Figures 3–5 of Perfors and Tenenbaum (2009), tests and fits."""

from categorylab.reports.sorting.report import build_report

__all__ = ["build_report"]
