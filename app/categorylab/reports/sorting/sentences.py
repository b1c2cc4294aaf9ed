"""A finding in words, true whichever way it points."""

from categorylab.reports import phrases
from categorylab.reports.phrases import counted, decimals, listed
from categorylab.reports.sorting.factors import NOUNS, level_phrase
from categorylab.reports.sorting.findings import ALPHA, Finding
from categorylab_models.statistics.repeated_measures import AnovaEffect, PairedTest


def p_value(p: float) -> str:
    """With its sign, and never rounded to certainty or onto the wrong side of the threshold."""
    if p < 0.001:
        return "p\xa0<\xa00.001"
    if p > 0.999:
        return "p\xa0>\xa00.999"
    if p < ALPHA <= round(p, 3):
        return f"p\xa0<\xa0{ALPHA}"
    return f"p\xa0=\xa0{p:.3f}"


def statistic(test: PairedTest | AnovaEffect) -> str:
    if isinstance(test, PairedTest):
        tails = "one" if test.tails == 1 else "two"
        return f"t({test.df})\xa0=\xa0{decimals(test.t, 2)}, {p_value(test.p)}, {tails}-tailed"
    plain = f"F({test.df},\xa0{test.error_df})\xa0=\xa0{decimals(test.f, 2)}, {p_value(test.p)}"
    return plain if test.df == 1 else f"{plain}, corrected\xa0{p_value(test.corrected_p)}"


def about_participants(finding: Finding, analysed: int) -> str:
    """Empty if there is nothing to compare: the list of all tests then gives the reason."""
    if finding.comparison.factors[1:] and finding.test:
        text = _interaction(finding, finding.test)
    elif len(finding.means) > 1:
        factor = finding.comparison.factors[0]
        means = (f"{_percent(x)} {level_phrase(factor, at)}" for at, x in finding.means.items())
        text = f"accuracy was {listed(means)}."
        # With one participant, the report says once that there are no tests.
        text += f" {_verdict(finding)}" if analysed > 1 else ""
    else:
        return ""
    text = _setting(finding, analysed) + text
    return text[0].upper() + text[1:]


def about_model(finding: Finding) -> str:
    """To follow `about_participants`, whose setting and order of levels it shares."""
    parts = [listed(map(_percent, finding.means.values()))] if finding.means else []
    if finding.test:
        parts.append(f"{_significance(finding)}, {statistic(finding.test)}")
    return f"Model: {'; '.join(parts)}." if parts else ""


def _percent(share: float) -> str:
    # Rounded first, so that equal means summed in different orders look equal.
    return f"{round(share, 9):.1%}"


def _significance(finding: Finding) -> str:
    return "significant" if finding.significant else "not significant"


def _setting(finding: Finding, analysed: int) -> str:
    among, parts = finding.comparison.among, []
    if "sort_quality" in among:
        parts.append(level_phrase("sort_quality", among["sort_quality"]))
    elif "supervision" in among:
        parts.append(level_phrase("supervision", among["supervision"]))
    if "question" in among:
        parts.append("counting first-asked questions alone")
    if finding.participants and finding.participants < analysed:
        those = counted(finding.participants, "participant")
        parts.append(f"among the {those} with data in every cell")
    return "".join(f"{part}, " for part in parts)


def _verdict(finding: Finding) -> str:
    test, verdict = finding.test, _significance(finding)
    if test is None:
        return f"No test is made, because {finding.left_out}."
    if isinstance(test, AnovaEffect):
        noun = NOUNS[finding.comparison.factors[0]]
        return f"The effect of {noun} was {verdict}, {statistic(test)}."

    points = decimals(100 * test.difference, 1)
    if test.tails == 1 and points.startswith("−"):
        # However large it is, a one-tailed test would call it no more than "not significant".
        verdict = "opposite to the predicted direction"
    interval = phrases.interval(100 * test.low, 100 * test.high, 1)
    text = f"The difference of {points} points (95%\xa0CI {interval}) was {verdict}, "
    text += f"{statistic(test)}."
    if finding.log10_bf is not None:
        text += (
            f" The Bayes factor gives {phrases.evidence(finding.log10_bf)} a difference, "
            f"{phrases.stated_bayes_factor(finding.log10_bf)}."
        )
    return text


def _interaction(finding: Finding, test: PairedTest | AnovaEffect) -> str:
    first, second = (NOUNS[factor] for factor in finding.comparison.factors)
    verdict = "depended significantly" if finding.significant else "did not depend significantly"
    return f"the effect of {second} {verdict} on {first}, {statistic(test)}."
