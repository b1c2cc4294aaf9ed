"""How a report speaks of each kind of session, so that bots never pass for people."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Wording:
    # What legends and axes call them.
    subjects: str
    # Shown on the report and on every figure, which may travel without the report.
    warning: str | None = None


WORDING = {
    "live": Wording("People"),
    "imported": Wording("People"),
    "simulated": Wording("Simulated participants", "Simulated participants, not real people"),
    "preview": Wording("Preview sessions", "Preview sessions, not study participants"),
}
