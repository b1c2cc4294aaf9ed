"""What to know about pay before a study opens."""

from collections.abc import Iterator

from categorylab.payments import costs
from categorylab.store.database import Connection
from categorylab.studies.catalog import Study
from categorylab.studies.checklist_item import Item

_PAGE = "pay.overview"


def checklist_items(connection: Connection, study: Study) -> Iterator[Item]:
    pay = study.definition.pay
    if not pay.is_set:
        if costs.on_prolific(connection, study):
            yield Item("warning", "No pay is set, so its cost and hourly rate are unknown.", _PAGE)
        return
    cost = costs.cost(connection, study)
    total = f"{'at most ' if cost.cap else ''}{pay.shown(cost.total(cost.cap))}"
    fee = f"assuming a fee of {cost.fee_percent:g}%" if cost.fee_percent else "before any fee"
    yield Item("ok", f"{pay.summary()} Filling every place costs {total}, {fee}.", _PAGE)
    if warning := costs.low_rate_warning(connection, study):
        yield Item("warning", warning, _PAGE)
