"""Commands that set where a study's participants come from."""

import click

from categorylab.cli.common import open_database
from categorylab.cli.server import public_address
from categorylab.errors import InputError


@click.group()
def recruit() -> None:
    """Choose a study's platform, and get its links."""


@recruit.command("set")
@click.argument("name")
@click.argument("platform")
@click.argument("settings", nargs=-1, metavar="[SETTING=VALUE]...")
@click.option(
    "--exclude",
    multiple=True,
    metavar="STUDY",
    help="Keep out those who took this study. Can be repeated, and replaces the list.",
)
@click.option("--exclude-none", is_flag=True, help="Empty that list.")
@click.pass_context
def set_platform(
    context: click.Context,
    name: str,
    platform: str,
    settings: tuple[str, ...],
    exclude: tuple[str, ...],
    exclude_none: bool,
) -> None:
    """Recruit through PLATFORM. Settings that are not given stay as they were."""
    from pydantic import ValidationError

    from categorylab.recruiters import setups
    from categorylab.recruiters.registry import RECRUITERS
    from categorylab.store.activity import COMMAND_LINE
    from categorylab.studies import catalog
    from categorylab.validation import describe

    if platform not in RECRUITERS:
        raise InputError(f"There is no platform '{platform}'. Choose from {', '.join(RECRUITERS)}.")
    chosen, given = RECRUITERS[platform], {}
    for setting in settings:
        field, equals, given[field] = setting.partition("=")
        if not equals or field not in chosen.model_fields:
            known = ", ".join(f"{each}=…" for each in chosen.model_fields) or "no settings"
            raise InputError(f"'{field}' is not a setting with a value. {platform} takes {known}.")
    with open_database() as database, database.write() as connection:
        study = catalog.named(connection, name)
        before = setups.of_study(connection, study.id)
        try:
            recruiter = setups.from_text(platform, before.saved_settings(platform) | given)
        except ValidationError as error:
            raise InputError(describe(error)) from None
        earlier = [catalog.named(connection, each).id for each in exclude]
        kept = [] if exclude_none else before.earlier_studies
        setups.save(connection, study.id, recruiter, COMMAND_LINE, earlier or kept)
    context.invoke(show, name=name)


@recruit.command()
@click.argument("name")
def show(name: str) -> None:
    """Print what to paste into the platform, and a link to rehearse it."""
    from categorylab.recruiters import setups
    from categorylab.studies import catalog

    with open_database() as database, database.read() as connection:
        study, base = catalog.named(connection, name), public_address(connection)
        setup = setups.of_study(connection, study.id)
        earlier = [
            s.name for s in catalog.newest_first(connection) if s.id in setup.earlier_studies
        ]
    recruiter = setup.recruiter
    click.echo(f"{recruiter.label}. {recruiter.summary}")
    for label, value, where in recruiter.pastes(base + study.path):
        click.echo(f"\n{label}. {where}\n{value}")
    if earlier:
        click.echo(f"\nKept out: those who took {', '.join(earlier)}")
    click.echo(f"\nRehearse it at:\n{base}{study.pilot_path}?via={recruiter.name}")


@recruit.command()
@click.argument("name")
@click.option("--count", type=int, required=True, help="How many to make.")
def links(name: str, count: int) -> None:
    """Make single-use links, and print them."""
    from categorylab.recruiters import lab
    from categorylab.store.activity import COMMAND_LINE
    from categorylab.studies import catalog

    with open_database() as database, database.write() as connection:
        study, base = catalog.named(connection, name), public_address(connection)
        codes = lab.issue_tickets(connection, study.id, count, COMMAND_LINE)
    for code in codes:
        click.echo(lab.ticket_link(base + study.path, code))


COMMANDS = [recruit]
