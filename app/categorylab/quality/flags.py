"""Reasons to look at a session twice, each with its evidence. None of them rejects anyone."""

from collections.abc import Callable
from statistics import median, quantiles

from categorylab.quality.record import Record
from categorylab.reports.phrases import counted
from categorylab.studies.exclusion_rules import FAST_MS

# One or two of anything is an accident.
_FEW = 3
_LONG_RUN = 15
_LONG_AWAY_SECONDS = 60
_RELOADS = 2
# The middle half of a person's response times spans a fifth of their median or more.
_LEAST_SPREAD, _TIMES_FOR_SPREAD = 0.05, 20
# Allows for servers whose clocks differ a little.
_CLOCK_TOLERANCE_MS = 500
_UNEXPLAINED_MS = 5000


def _often(count: int, among: int) -> bool:
    return count >= _FEW and 10 * count >= among


def fast_evidence(record: Record, under_ms: int) -> str:
    fast, among = record.faster_than(under_ms), counted(len(record.times), "response")
    return f"{fast} of {among} took under {under_ms:,} ms."


def run_evidence(record: Record) -> str:
    run = record.longest_run()
    return f"Gave one answer {counted(run.length, 'time')} in a row, {run.wrong} of them wrongly."


def away_evidence(record: Record) -> str:
    times = counted(record.times_away, "time")
    return f"Left the window {times} during trials, for {_seconds_away(record):,.0f} s in all."


def reload_evidence(record: Record) -> str:
    return f"Reloaded or reopened the page {counted(record.reloads, 'time')} during the task."


def check_evidence(record: Record) -> str:
    return f"Failed {counted(record.failed_checks, 'attempt')} at the comprehension check."


def _seconds_away(record: Record) -> float:
    return float(sum(signal.away_ms for signal in record.signals_in_trials)) / 1000


def _fast(record: Record) -> str:
    often = _often(record.faster_than(FAST_MS), len(record.times))
    return fast_evidence(record, FAST_MS) if often else ""


def _long_run(record: Record) -> str:
    return run_evidence(record) if record.longest_run().length >= _LONG_RUN else ""


def _lost_focus(record: Record) -> str:
    much = record.times_away >= _FEW or _seconds_away(record) >= _LONG_AWAY_SECONDS
    return away_evidence(record) if much else ""


def _reloads(record: Record) -> str:
    return reload_evidence(record) if record.reloads >= _RELOADS else ""


def _comprehension(record: Record) -> str:
    return check_evidence(record) if record.failed_checks else ""


def _late_frames(record: Record) -> str:
    late = [signal.late_ms for signal in record.signals_in_trials if signal.late_ms]
    if not _often(len(late), len(record.choices)):
        return ""
    return (
        f"The screen changed late before {len(late)} of {len(record.choices)} responses, "
        f"typically by {median(late):,.0f} ms."
    )


def _automation(record: Record) -> str:
    if record.simulated:
        return ""
    signs = []
    if any(signal.webdriver for signal in record.signals):
        signs.append("The browser said that a program controls it.")
    scripted = sum(signal.untrusted for signal in record.signals)
    scripted += sum(step.input == "simulated" for step in record.steps)
    if scripted >= _FEW:
        signs.append(f"A script made {scripted:,} key presses or clicks.")
    if len(record.times) >= _TIMES_FOR_SPREAD:
        low, middle, high = quantiles(record.times)
        if high - low <= _LEAST_SPREAD * middle:
            signs.append(
                f"Response times hardly vary: the middle half of {len(record.times)} lie "
                f"between {low:,.0f} and {high:,.0f} ms."
            )
    return " ".join(signs)


def _clock(record: Record) -> str:
    """A step is sent only once the one before is stored, so its time must fit between the two.

    Retries and outages can only widen that gap, and only now and then. So a few times that are
    too long count, but times that are too short count only if most are.
    """
    if record.simulated:
        return ""
    excesses, unexplained = [], []
    last_step, last_received = None, record.started_at
    for step in record.steps:
        if step.rt_ms is not None:
            spare = 1000 * (step.received_at - last_received) - step.rt_ms
            if last_step == step.step - 1:
                spare -= step.lead_ms
                unexplained.append(spare - step.network_ms)
            excesses.append(-spare)
        last_step, last_received = step.step, step.received_at
    too_long = [excess for excess in excesses if excess > _CLOCK_TOLERANCE_MS]
    if len(too_long) >= _FEW:
        return (
            f"{len(too_long)} of {len(excesses)} responses arrived sooner than their reported "
            f"times allow, typically by {median(too_long) / 1000:,.1f} s."
        )
    too_short = [gap for gap in unexplained if gap > _UNEXPLAINED_MS]
    if len(too_short) >= _FEW and 2 * len(too_short) > len(unexplained):
        return (
            f"{len(too_short)} of {len(unexplained)} responses arrived far later than their "
            f"reported times explain, typically by {median(too_short) / 1000:,.1f} s."
        )
    return ""


_FLAGS: dict[str, Callable[[Record], str]] = {
    "fast": _fast,
    "long_run": _long_run,
    "lost_focus": _lost_focus,
    "reloads": _reloads,
    "comprehension": _comprehension,
    "late_frames": _late_frames,
    "automation": _automation,
    "clock": _clock,
}


def flags_in(record: Record) -> dict[str, str]:
    """The evidence for each flag that is raised, by name."""
    return {name: evidence for name, find in _FLAGS.items() if (evidence := find(record))}
