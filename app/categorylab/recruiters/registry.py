"""Every recruiter, in the order in which they are offered. A new one is a line here."""

from pkgutil import resolve_name

from categorylab.recruiters.interface import Recruiter

_CLASSES = (
    "plain:Plain",
    "prolific:Prolific",
    "sona:Sona",
    "connect:Connect",
    "mturk:MTurk",
    "lab:Lab",
    "custom:Custom",
)
_ALL: list[type[Recruiter]] = [resolve_name(f"{__package__}.{each}") for each in _CLASSES]
RECRUITERS = {recruiter.name: recruiter for recruiter in _ALL}
if len(RECRUITERS) < len(_ALL):
    raise TypeError("Each recruiter needs a name of its own.")
