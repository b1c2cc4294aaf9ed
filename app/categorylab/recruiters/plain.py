"""One link for everyone, with no ids."""

from categorylab.recruiters.interface import Recruiter


class Plain(Recruiter):
    name = "plain"
    label = "Plain link"
    summary = (
        "One link for everyone. Each finisher gets a code of their own. "
        "Nothing stops a person from taking part twice."
    )
    link_use = "Give this to participants."
    remote = False
