"""What the routes that take forms share."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from flask import flash

from categorylab.dashboard.access import View
from categorylab.errors import InputError


@contextmanager
def showing_mistakes() -> Iterator[None]:
    """Ends the block at a refusal, which the next page shows."""
    try:
        yield
    except InputError as error:
        flash(str(error), "danger")


def takes_up_to(size: int) -> Callable[[View], View]:
    """Lets researchers send a route so many bytes, in place of the usual limit."""

    def mark(view: View) -> View:
        view.largest_request = size  # type: ignore[attr-defined]
        return view

    return mark
