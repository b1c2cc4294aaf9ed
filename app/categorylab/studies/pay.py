"""What participants are paid: the `[pay]` table of a study file."""

from categorylab.validation import StrictModel

TEXTS: dict[str, str] = {}


class Pay(StrictModel):
    def text_values(self) -> dict[str, object]:
        """What `{placeholders}` in texts stand for."""
        return {}

    def statement(self, wording: dict[str, str]) -> str:
        """Markdown that is added to the instructions."""
        return ""
