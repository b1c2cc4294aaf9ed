"""Keeps the standard wording true to the settings, though a stored study has it written in."""

from categorylab.studies.definition import Definition


def follow_settings(definition: Definition, before: Definition | None = None) -> Definition:
    """Spelled out, with any standard wording that was meant for other settings put right.

    Whatever the researcher has reworded is left alone.
    """
    task = definition.task
    others = task.worded_differently()
    stock = {pair for other in others for pair in other.default_texts().items()}
    # A study under way keeps what it has, whatever the release that stored it made of the settings.
    as_it_was = before if before and before.task == task else None
    stock -= set(as_it_was.texts.items() if as_it_was else ())
    texts = {name: text for name, text in definition.texts.items() if (name, text) not in stock}
    if as_it_was:
        return definition.replacing(texts=texts).spelled_out()

    true_now = task.default_comprehension()
    untrue = [
        check
        for other in others
        for check in other.default_comprehension()
        if check not in true_now
    ]
    untouched = before and definition.checks == before.checks == before.task.default_comprehension()
    checks = true_now if untouched else [each for each in definition.checks if each not in untrue]
    return definition.replacing(texts=texts, comprehension=checks).spelled_out()


def contradiction(definition: Definition) -> str | None:
    """A warning about instructions that `follow_settings` had to leave alone."""
    return definition.task.contradiction(definition.wording["instructions"], definition.checks)
