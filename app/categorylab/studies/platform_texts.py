"""What participants are told about the platform that they came from.

The server fills `{platform}` and sends each text when it is needed.
"""

TEXTS = {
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
    "prolific_return": "Please go back to Prolific and return your submission. "
    "A return is not a rejection.",
    "connect_return": "Please go back to Connect and return the project.",
    "mturk_accept": "This is a preview. Accept the HIT to take part.",
    "mturk_return": "Please return the HIT on Mechanical Turk. A return is not a rejection.",
    "mturk_submit": "Submit the HIT",
    "mturk_worker_id": "Your Mechanical Turk worker ID (letters and digits only)",
    "mturk_paste_code": "To finish, paste this code into the HIT and submit it.",
    "sona_cancel": "Please cancel your sign-up on SONA, or write to the researcher named there.",
    "sona_ask": "Please write to the researcher named on SONA about your credit.",
    "sona_waiting": "Your credit is being sent to SONA.",
    "sona_delayed": "SONA has not answered yet. We will keep trying to grant your credit, so you "
    "can close this page.",
    "sona_granted": "Your credit has been granted on SONA. You can close this page.",
    "sona_failed": "Your credit could not be granted automatically. Please send this code to the "
    "researcher named on SONA.",
    "lab_tell": "Please tell the researcher.",
    "custom_go_on": "Please continue to the next page.",
}
