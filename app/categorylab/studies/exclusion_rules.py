"""Who is left out of analyses, fixed beforehand: the `[exclusions]` table of a study file."""

from pydantic import Field

from categorylab.validation import StrictModel

FAST_MS = 300
_OFF = "0 turns the rule off."


class ExclusionRules(StrictModel):
    accuracy_below_percent: int = Field(
        0,
        ge=0,
        le=100,
        title="Accuracy below (%)",
        description="Over the whole task, for those who complete it. With two choices, chance is "
        f"50. {_OFF}",
    )
    fast_percent: int = Field(
        0,
        ge=0,
        le=100,
        title="Very fast responses (%)",
        description=f"Exclude if at least this share of responses is very fast. {_OFF}",
    )
    fast_ms: int = Field(
        FAST_MS,
        ge=1,
        le=60_000,
        title="Very fast means under (ms)",
        description="For the rule on very fast responses.",
    )
    same_answer_run: int = Field(
        0,
        ge=0,
        le=2000,
        title="Same answer in a row",
        description=f"Exclude for a run this long, of which a third or more was wrong. {_OFF}",
    )
    times_away: int = Field(
        0,
        ge=0,
        le=1000,
        title="Times away from the window",
        description=f"Exclude for leaving it this often during trials. {_OFF}",
    )
    reloads: int = Field(
        0,
        ge=0,
        le=1000,
        title="Reloads",
        description=f"Exclude for this many reloads or returns during the task. {_OFF}",
    )
    failed_checks: int = Field(
        0,
        ge=0,
        le=9,
        title="Failed comprehension attempts",
        description=f"Exclude those who passed only after failing this many times. {_OFF}",
    )
    late_frames: bool = Field(
        False,
        title="Exclude for late frames",
        description="Everyone whose screen often showed things late.",
    )
    automation: bool = Field(
        False,
        title="Exclude for signs of automation",
        description="Everyone whose browser or presses seem to be driven by a program.",
    )
    clock: bool = Field(
        False,
        title="Exclude for impossible response times",
        description="Everyone whose response times the server’s clock contradicts.",
    )

    def in_words(self) -> list[str]:
        """Those that are on. Each completes "anyone who"."""
        words = {
            "accuracy_below_percent": "completed the task with under {}% correct",
            "fast_percent": f"gave at least {{}}% of responses in under {self.fast_ms:,} ms",
            "same_answer_run": "gave one answer {} or more times in a row (a third or more wrong)",
            "times_away": "left the window {} or more times during trials",
            "reloads": "reloaded the page {} or more times during the task",
            "failed_checks": "failed {} or more attempts at the comprehension check",
            "late_frames": "had a screen that often changed late",
            "automation": "showed signs of automation",
            "clock": "had response times that the server’s clock contradicted",
        }
        return [
            text.format(value) for name, text in words.items() if (value := getattr(self, name))
        ]
