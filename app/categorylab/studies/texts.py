"""The words that participants see, apart from a task's own."""

import re
from collections.abc import Mapping
from functools import lru_cache

_DATA_AND_STOPPING = """\
We record your answers, how long they take, when you leave this window, any technical faults, \
and what you choose to tell us about yourself. We do not ask for your name or store your IP \
address. The data may be published and shared with other researchers, in a form that does not \
identify you.

Taking part is voluntary. You can stop at any time with the Stop button, and choose whether the \
answers that you have given are kept or deleted. If you just close the page, they are kept."""
_AGREEMENT = "By continuing, you confirm that you are at least 18 and agree to take part."

# What a study made in the dashboard starts with. It cannot open until the gaps are filled.
CONSENT_TEMPLATE = f"""\
You are invited to take part in a study of how people learn categories, run by \
[[researcher's name]] at [[institution]]. It takes about {{minutes}} minutes. You will look at \
drawings on the screen and decide which belong together. We know of no risks beyond those of \
everyday computer use.

{_DATA_AND_STOPPING} We keep the data for [[how long]].

This study was approved by [[ethics committee]], under the reference [[approval number]]. If you \
have questions, write to [[researcher's email]]. To raise a concern with someone outside the \
study, write to [[ethics committee's email]].

{_AGREEMENT}"""

JOINING = {
    "consent": f"""\
You are invited to take part in a study of how people learn categories. It takes about \
{{minutes}} minutes.

{_DATA_AND_STOPPING}

{_AGREEMENT}""",
    "agree": "I agree",
    "decline": "I do not agree",
    "declined": "Nothing has been recorded. You can close this page.",
    "consent_changed": "The information about this study has just changed. Please read it again.",
    "not_open": "This study is not taking participants at the moment.",
    "full": "This study is full. Thank you for your interest.",
    "too_small": "This window is too small for the study. Make it larger, turn your device, or "
    "open the link on a computer or tablet.",
    "started_before": "This study has already been started in this browser.",
    "resume": "Continue where I left off",
    "someone_else": "That was someone else",
}
PAGES = {
    "continue": "Continue",
    "optional": "optional",
    "answer_required": "Please answer this question.",
    "number_needed": "Please enter a whole number from {minimum} to {maximum}.",
    "decimal_mark": ".",
    "demographics_heading": "About you",
    "instructions_heading": "Instructions",
    "comprehension_heading": "Check your understanding",
    "comprehension_retry": "At least one answer was not right. Please read the instructions and "
    "try again.",
    "comprehension_attempt": "Attempt {attempt} of {attempts}",
    "screened_out": "Some of your answers about the instructions were not right, so the study "
    "ends here. Thank you for your time.",
    "closing_heading": "Almost done",
    "end_heading": "Thank you",
    "code": "Your answers are saved. Your completion code is:",
    "copy": "Copy",
    "copied": "Copied",
}
NOTICES = {
    "loading": "Loading. If nothing appears, please reload this page.",
    "needs_javascript": "This study needs JavaScript.",
    "offline": "Waiting for the connection. Keep this page open: it will go on by itself.",
    "elsewhere": "This study is now open in another tab or window. Please go on there.",
    "failed": "Something went wrong. What you did before this is saved.",
    "continue_here": "Continue here",
    "preview": "Preview",
}

# The texts that are Markdown, in the order in which they are met, with what the form calls each.
# The steps that need them bring them. The debrief, above all, must not arrive early.
MARKDOWN = {
    "consent": "Consent",
    "instructions": "Instructions",
    "instructions_timer": "Added to the instructions for those with the timer",
    "screened_out": "After the last failed comprehension check",
    "debrief": "Debrief",
    "stopped": "After stopping",
    "withdrawn": "After withdrawing",
}
PLACEHOLDER = re.compile(r"\{(\w+)\}")


def fill(text: str, values: Mapping[str, object]) -> str:
    """Replace the `{placeholders}` that have a value, and leave other braces alone."""
    return PLACEHOLDER.sub(lambda found: str(values.get(found[1], found[0])), text)


@lru_cache(maxsize=256)
def to_html(markdown: str) -> str:
    """HTML in the text stays text, and images are off because they would call other hosts."""
    from markdown_it import MarkdownIt

    return str(MarkdownIt("js-default").disable("image").render(markdown))
