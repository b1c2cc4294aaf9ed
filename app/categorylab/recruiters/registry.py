"""Every recruiter, in the order in which they are offered."""

from categorylab.recruiters.connect import Connect
from categorylab.recruiters.custom import Custom
from categorylab.recruiters.interface import Recruiter
from categorylab.recruiters.lab import Lab
from categorylab.recruiters.mturk import MTurk
from categorylab.recruiters.plain import Plain
from categorylab.recruiters.prolific import Prolific
from categorylab.recruiters.sona import Sona

_ALL: list[type[Recruiter]] = [Plain, Prolific, Sona, Connect, MTurk, Lab, Custom]
RECRUITERS = {recruiter.name: recruiter for recruiter in _ALL}
