"""Where the server's own calls to a platform go."""

from urllib.parse import urlsplit

from categorylab.settings import Settings


def platform_url(settings: Settings, url: str) -> str:
    if settings.platform_stand_in is None:
        return url
    return settings.platform_stand_in + urlsplit(url)._replace(scheme="", netloc="").geturl()
