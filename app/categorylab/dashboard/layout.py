"""The tabs of a study's pages, and the panels that one concern adds to another's page."""

from collections import defaultdict
from collections.abc import Callable
from datetime import UTC, datetime
from typing import Literal

from flask import Blueprint, current_app
from markupsafe import Markup

from categorylab.dashboard.access import View, chosen_kind, may, researcher, role_needed
from categorylab.web.context import public_link

# A panel returns rendered HTML, or "". It is called with:
#   alerts:       (connection, study), at the top of the overview
#   overview:     (connection, study, kind)
#   participant:  (connection, study, session), the session as `store.sessions.numbered` gives it
#   recruit:      (connection, study, setup), on the Recruit tab, for what one platform adds
#   installation: (connection), at the top of the list of studies
Slot = Literal["alerts", "overview", "participant", "recruit", "installation"]

blueprint = Blueprint("layout", __name__)
for _function in (public_link, may, researcher, chosen_kind):
    blueprint.add_app_template_global(_function)
_tabs: dict[Callable[..., object], tuple[int, str]] = {}
_panels: defaultdict[Slot, list[tuple[int, Callable[..., str]]]] = defaultdict(list)


def tab(label: str, order: int) -> Callable[[View], View]:
    """Goes under the route's decorator. It is current on every page of the same blueprint."""

    def register(view: View) -> View:
        _tabs[view] = (order, label)
        return view

    return register


def panel(slot: Slot, order: int) -> Callable[[Callable[..., str]], Callable[..., str]]:
    def register(render: Callable[..., str]) -> Callable[..., str]:
        _panels[slot].append((order, render))
        return render

    return register


def panels(slot: Slot, *arguments: object) -> Markup:
    in_order = sorted(_panels[slot], key=lambda each: each[0])
    return Markup("".join(render(*arguments) for _, render in in_order))


@blueprint.app_template_global()
def tabs() -> list[tuple[str, str]]:
    """The endpoint and label of each that the researcher may open."""
    found = sorted(
        (*_tabs[view], endpoint)
        for endpoint, view in current_app.view_functions.items()
        if view in _tabs and may(role_needed(endpoint, "GET"))
    )
    return [(endpoint, label) for _, label, endpoint in found]


@blueprint.app_template_filter()
def utc(seconds: float) -> str:
    return f"{datetime.fromtimestamp(seconds, UTC):%Y-%m-%d %H:%M} UTC"
