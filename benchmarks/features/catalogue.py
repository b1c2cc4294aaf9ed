"""Every feature and interface, in the order of running: those that change the data come last."""

from functools import partial
from typing import NamedTuple

from features import buttons, managing, pages
from features.designs import DESIGNS
from features.interfaces import Way, command, compiling, dashboard, helping, python, serving


class Feature(NamedTuple):
    # Its first word selects it.
    name: str
    through: str
    runs: Way
    tasks: tuple[str, ...] = tuple(DESIGNS)

    @property
    def group(self) -> str:
        return self.name.split()[0].strip(",")


_LEARNING, _SORTING = ("classification",), ("sorting",)
# These need the compiled models.
MODELLING = {"bots", "previews", "simulate", "recover", "power", "analyze", "pay"}


def _call(name: str, call: str) -> Feature:
    return Feature(name, f"`{call}()`", python(call), _SORTING if "hbm." in call else _LEARNING)


_EXPORT = "export {lab.study.name} --out {new}"
_RECRUIT = "recruit set {empty.name} prolific --exclude {lab.study.name}"

WITHOUT_DATA = [
    Feature("start-up, slowest `--help`", "command", helping, _LEARNING),
    Feature("start-up, `serve`", "command", serving, _LEARNING),
    Feature("compile", "Python", compiling),
    Feature("create", "command", command("study create design.toml --name {new}")),
    Feature("create", "page", dashboard(buttons.create)),
    Feature("previews, design", "page", dashboard(buttons.preview_design)),
    Feature("previews, last step", "page", dashboard(buttons.preview_last_step)),
    Feature("previews, predictions", "page", dashboard(buttons.predict, job=True)),
    Feature("simulate", "command", command("simulate design.toml --out {new}.csv")),
    _call("simulate", "simulate_conditions"),
    _call("simulate", "hbm.simulate_design"),
    _call("simulate", "hbm.choice_probabilities"),
    Feature("recover", "command", command("recover design.toml --out {new}")),
    Feature("recover", "page", dashboard(buttons.recover, job=True)),
    _call("recover", "recover"),
    _call("recover", "hbm.recover"),
    Feature("power", "command", command("power design.toml --out {new}"), _LEARNING),
    Feature("power", "page", dashboard(buttons.power, job=True), _LEARNING),
    _call("power", "power"),
    Feature("pay, forecast", "page", dashboard(buttons.forecast_bonuses, job=True)),
]

WITH_DATA = [
    Feature("export folder", "command", command(_EXPORT)),
    Feature("export zip", "command", command(f"{_EXPORT}.zip")),
    Feature("export zip", "page", dashboard(partial(buttons.download, "data/data.zip"))),
    Feature("export public", "command", command(f"{_EXPORT}.zip --public")),
    Feature("export public", "page", dashboard(partial(buttons.download, "data/public.zip"))),
    Feature("backup", "command", command("backup {new}.sqlite")),
    Feature("restore", "command", command("restore {lab.backup}", CATEGORYLAB_HOME="{new}")),
    Feature("doctor", "command", command("doctor")),
    Feature("analyze file", "command", command("analyze {lab.archive} --out {new}")),
    Feature("analyze study", "command", command("analyze {lab.study.name} --out {new}")),
    Feature("analyze study", "page", dashboard(buttons.analyse, job=True)),
    _call("analyze", "best_fit"),
    _call("analyze", "bayes_factors"),
    _call("analyze", "fit_trials"),
    _call("analyze", "hbm.predict"),
    _call("analyze", "hbm.fit_participants"),
    Feature("pages, slowest", "page", pages.of_the_study),
    Feature("pages of a pilot beside it, slowest", "page", pages.of_a_pilot_beside_it),
    Feature("reword", "page", dashboard(managing.reword)),
    Feature("exclude", "page", dashboard(managing.exclude)),
    Feature("recruit, keeping these people out", "command", command(_RECRUIT)),
    Feature("pay, reconcile", "page", dashboard(managing.reconcile)),
    Feature("pay, list bonuses", "page", dashboard(managing.list_bonuses)),
    Feature("pay, records", "page", dashboard(partial(buttons.download, "pay/payments.csv"))),
    Feature("erase", "command", command("erase participant {lab.study.name} {turn} --yes")),
    Feature("erase", "page", dashboard(buttons.erase)),
    Feature("erase ids", "command", managing.erase_ids),
    Feature("import", "command", command("import {lab.archive} --name {new}")),
    Feature("import", "page", dashboard(buttons.import_zip, job=True)),
    Feature("bots", "command", command("bots {empty.name} --count {lab.size} --seed {turn}")),
    Feature("bots", "page", dashboard(buttons.bots, job=True)),
]

GROUPS = list(dict.fromkeys(feature.group for feature in WITHOUT_DATA + WITH_DATA))
