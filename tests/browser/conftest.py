import pytest

from browser_participant import BrowserParticipant


@pytest.fixture
def new_browser(browser):
    """Makes browsers that share nothing. Any script error in one fails the test."""
    contexts, errors = [], []

    def make(width=1280, height=720, **options):
        context = browser.new_context(viewport={"width": width, "height": height}, **options)
        context.on("weberror", lambda event: errors.append(event.error))
        context.on(
            "console", lambda m: errors.append(m.text) if "Content Security" in m.text else None
        )
        contexts.append(context)
        return context

    yield make
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture
def person(new_browser):
    return BrowserParticipant(new_browser())
