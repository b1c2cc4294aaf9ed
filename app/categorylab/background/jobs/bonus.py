"""Finds what a study's bonus would pay each kind of participant in each cell."""

import json

from categorylab.background.jobs import Files
from categorylab.payments.costs import FORECAST_FILE
from categorylab.reports.options import Progress
from categorylab.store.database import Database, Row
from categorylab.studies.catalog import Study


def run(database: Database, study: Study, job: Row, progress: Progress) -> Files:
    pay = study.definition.pay
    by_cell: dict[str, dict[str, int]] = {}
    for prospect in study.definition.task.prospects(progress):
        each = prospect.points_each if pay.bonus_for == "points" else 1
        # Averaged after the cap, which takes more from some people than from others.
        bonuses = [p * pay.bonus(right * each) for right, p in enumerate(prospect.chances)]
        by_cell.setdefault(prospect.cell, {})[prospect.player] = round(sum(bonuses))
    return {FORECAST_FILE: json.dumps(by_cell).encode()}
