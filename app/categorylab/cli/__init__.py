"""The `categorylab` command. Commands import what they need when run, so that help is instant."""

from typing import Any

import click

from categorylab import __version__
from categorylab.background.tuning import tune_process
from categorylab.discovery import modules_in
from categorylab.errors import InputError
from categorylab.store.failures import UnavailableError


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except InputError as error:
            raise click.ClickException(str(error)) from None
        except UnavailableError as error:
            raise click.ClickException(error.in_full()) from None
        except OSError as error:
            if error.filename is None:
                raise
            raise click.ClickException(f"{error.filename}: {error.strerror}") from None


@click.group(
    cls=_Commands,
    commands=[each for module in modules_in(__name__) for each in getattr(module, "COMMANDS", ())],
    context_settings={"help_option_names": ["-h", "--help"], "show_default": True},
)
@click.version_option(__version__)
def main() -> None:
    """Run category-learning experiments in the browser, and fit cognitive models to them."""
    tune_process()
