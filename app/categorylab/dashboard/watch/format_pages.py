"""How numbers are written on every page."""

from categorylab.dashboard.access import private_blueprint

blueprint = private_blueprint("formats")


@blueprint.app_template_filter()
def thousands(count: int) -> str:
    return f"{count:,}"


@blueprint.app_template_filter()
def percent(share: float) -> str:
    return f"{share:.0%}"


@blueprint.app_template_filter()
def duration(seconds: float) -> str:
    minutes, rest = divmod(round(seconds), 60)
    if minutes >= 60:
        return f"{minutes // 60} h {minutes % 60:02} min"
    return f"{minutes} min {rest:02} s" if minutes else f"{rest} s"
