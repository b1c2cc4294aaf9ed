"""Short runs of the benchmarks that check correctness under faults and load."""

import subprocess
import sys
from pathlib import Path

import pytest


def benchmark(command):
    script, *options = command.split()
    path = Path(__file__).parents[1] / "benchmarks" / script
    done = subprocess.run([sys.executable, path, *options], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.mark.parametrize("options", ["--kills 4", "--kills 3 --postgres"])
def test_kills_and_lost_replies_lose_and_repeat_nothing(options):
    printed = benchmark(f"faults.py --bots 16 {options}")
    assert "servers killed" in printed
    assert "stored once" in printed


def test_a_crowd_gets_through_in_balance_while_a_researcher_works():
    printed = benchmark("launch_day.py --people 90 --stored 20 --trials 4 --pace 30")
    assert "cells of 5–5; no errors" in printed
