"""What participants are told about the platform that they came from.

The server fills `{platform}` and sends each text when it is needed.
"""

from categorylab.recruiters.registry import RECRUITERS
from categorylab.studies.texts import JOINING, PAGES

_FOR_ANY = {
    "paused": "This study is paused, and is not taking participants at the moment.",
    "took_part": "You have already taken part in this study, and can do so only once.",
    "signed_up_again": "Have you signed up a second time?",
    "took_earlier": "You have taken part in a related study, so you cannot take this one.",
    "welcome_back": "You have already started this study.",
    "bad_link": "The id in this link is missing or wrong, so the study cannot start. Please go "
    "back to where you found the study and open it from there. If this happens again, tell "
    "the researcher.",
    "unverified_link": "This link could not be verified, or is too old. Please open the study "
    "again from {platform}. If this happens again, tell the researcher.",
    "no_larger_screen": "I cannot use a larger screen",
    "platform_declined": "Nothing has been recorded.",
    "unsuitable_device": "This study cannot be done on this device. Nothing has been recorded.",
    "platform_preview": "This is a preview from {platform}, and its link is in order. It goes "
    "further only while the study is open.",
    "rehearsal": "This is a rehearsal. Nothing is sent to another site, and no code is real.",
    "platform_finish": "To finish, go back to {platform}.",
    "platform_button": "Back to {platform}",
    "platform_soon": "This page will go there by itself, once you have had time to read it.",
    "platform_stay": "Stay on this page",
    "platform_code": "If you are asked for a code, use this one:",
}
TEXTS = _FOR_ANY | {name: text for each in RECRUITERS.values() for name, text in each.texts.items()}

for _each in RECRUITERS.values():
    if _unknown := {_each.turned_away, _each.go_back} - {None, *TEXTS, *JOINING, *PAGES}:
        raise TypeError(f"{_each.__name__}.texts needs {_unknown.pop()!r}.")
