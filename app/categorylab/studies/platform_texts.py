"""What participants are told about the platform that they came from."""

TEXTS: dict[str, str] = {}
