"""Settings of an installation, read from `CATEGORYLAB_*` environment variables."""

from pathlib import Path

from pydantic import Field, ValidationError
from pydantic_settings import BaseSettings, SettingsConfigDict

from categorylab.errors import InputError
from categorylab.validation import describe


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="CATEGORYLAB_", env_ignore_empty=True)

    home: Path = Path("categorylab-data")
    cluster: str | None = None
    public_url: str | None = Field(None, pattern=r"^https?://[^/\s?#]+/?$")


def load_settings() -> Settings:
    try:
        return Settings()
    except ValidationError as error:
        raise InputError(f"A CATEGORYLAB_ variable is wrong. {describe(error)}") from None
