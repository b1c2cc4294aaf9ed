"""The flags that a session can have, by name. `quality.flags` raises them."""

LABELS = {
    "fast": "Very fast responses",
    "long_run": "Long run of one answer",
    "lost_focus": "Lost focus",
    "reloads": "Reloads",
    "comprehension": "Failed comprehension",
    "late_frames": "Late frames",
    "automation": "Signs of automation",
    "clock": "Times contradict the server",
}
