"""Settings of an installation, read from `CATEGORYLAB_*` environment variables."""

from pathlib import Path

from pydantic import Field, SecretStr, ValidationError
from pydantic_settings import BaseSettings, SettingsConfigDict

from categorylab.errors import InputError
from categorylab.validation import describe


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="CATEGORYLAB_", env_ignore_empty=True)

    home: Path = Path("categorylab-data")
    cluster: str | None = None
    public_url: str | None = Field(None, pattern=r"^https?://[^/\s?#]+(/[A-Za-z0-9._~-]+)*/?$")
    database_url: SecretStr | None = None
    # How many proxies stand in front. Forwarded headers are ignored unless this is set.
    proxies: int = Field(0, ge=0, le=10)
    backup_hours: float = Field(6, ge=0)
    backup_days: float = Field(14, gt=0)
    prolific_token: SecretStr | None = None
    # Takes every call that the server would make to a recruitment platform.
    platform_stand_in: str | None = Field(None, pattern=r"^http://127\.0\.0\.1:\d+$")


def load_settings() -> Settings:
    try:
        return Settings()
    except ValidationError as error:
        raise InputError(f"A CATEGORYLAB_ variable is wrong. {describe(error)}") from None
