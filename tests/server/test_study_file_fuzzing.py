"""Whatever is written in a study file, it is refused or can be run."""

from contextlib import suppress
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from categorylab.errors import InputError
from categorylab.participation import steps
from categorylab.studies import files
from categorylab.studies.catalog import stored_definition
from damage import SEEDED, damaged


@pytest.mark.parametrize("preset", files.PRESETS)
def test_a_damaged_study_is_refused_or_can_be_stored_and_run(preset):
    valid = files.load(preset).spelled_out().model_dump() | {"texts": {"consent": "Do you agree?"}}
    random, outcomes = Random(1), set()
    for turn in range(600):
        fields = (
            damaged(valid, random) if turn % 2 else valid | {"task": damaged(valid["task"], random)}
        )
        try:
            definition = files.validate(fields, "test")
        except InputError:
            outcomes.add("refused")
            continue
        outcomes.add("taken")
        stored = stored_definition(definition.spelled_out().model_dump_json())
        assert files.parse(files.to_toml(stored).encode(), "test").wording == definition.wording
        plan = steps.draw_plan(stored, next(iter(stored.task.cells())), Random(1))
        for step in range(plan["task_start"] + 1):
            session = {"step": step, "plan": plan, "tally": {}, "reshown_step": None}
            assert steps.view(stored, session | {"kind": "live"})["step"] == step
    assert outcomes == {"refused", "taken"}


def test_damaged_toml_is_read_or_refused():
    valid = files.to_toml(files.load("sorting")).encode()

    @SEEDED
    @given(st.integers(0, len(valid)), st.integers(0, 30), st.binary(max_size=6))
    def check(start, cut, added):
        with suppress(InputError):
            assert files.parse(valid[:start] + added + valid[start + cut :], "test").task.cells()

    check()
