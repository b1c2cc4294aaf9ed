"""A finding in words, true whichever way it points."""

from categorylab.reports import phrases
from categorylab.reports.phrases import counted, decimals, listed
from categorylab.reports.sorting.factors import NOUNS, level_phrase
from categorylab.reports.sorting.findings import ALPHA, Finding
from categorylab_models.statistics.repeated_measures import AnovaEffect, PairedTest


def p_value(p: float) -> str:
    """With its sign, and never rounded onto the wrong side of the threshold."""
    if p < 0.001:
        return "p\xa0<\xa00.001"
    if p < ALPHA <= round(p, 3):
        return f"p\xa0<\xa0{ALPHA}"
    return f"p\xa0=\xa0{p:.3f}"


def statistic(test: PairedTest | AnovaEffect) -> str:
    if isinstance(test, PairedTest):
        tails = "one" if test.tails == 1 else "two"
        return f"t({test.df})\xa0=\xa0{decimals(test.t, 2)}, {p_value(test.p)}, {tails}\u2011tailed"
    plain = f"F({test.df},\xa0{test.error_df})\xa0=\xa0{decimals(test.f, 2)}, {p_value(test.p)}"
    return plain if test.df == 1 else f"{plain}, corrected\xa0{p_value(test.corrected_p)}"


def sentence(finding: Finding, analysed: int) -> str:
    """Empty if there is nothing to compare: the table of tests then gives the reason."""
    whose = "the model's accuracy" if finding.source == "model" else "accuracy"
    if finding.comparison.factors[1:]:
        text = _interaction(finding, whose)
    elif len(finding.means) < 2:
        text = ""
    else:
        text = f"{_setting(finding, analysed)}{whose} was {_means(finding)}. {_verdict(finding)}"
    return text[:1].upper() + text[1:]


def _setting(finding: Finding, analysed: int) -> str:
    among, parts = finding.comparison.among, []
    if "sort_quality" in among:
        parts.append(level_phrase("sort_quality", among["sort_quality"]))
    elif "supervision" in among and NOUNS[finding.comparison.factors[0]] != "sort quality":
        parts.append(level_phrase("supervision", among["supervision"]))
    if "question" in among:
        parts.append("counting first-asked questions alone")
    if finding.test and finding.test.participants < analysed:
        those = counted(finding.test.participants, "participant")
        parts.append(f"among the {those} with data in every cell")
    return "".join(f"{part}, " for part in parts)


def _means(finding: Finding) -> str:
    factor = finding.comparison.factors[0]
    return listed(f"{mean:.1%} {level_phrase(factor, x)}" for x, mean in finding.means.items())


def _verdict(finding: Finding) -> str:
    test = finding.test
    if test is None:
        return f"No test is made, because {finding.left_out}."
    verdict = "significant" if finding.significant else "not significant"
    if isinstance(test, AnovaEffect):
        noun = NOUNS[finding.comparison.factors[0]]
        return f"The effect of {noun} was {verdict}, {statistic(test)}."

    low, high = 100 * test.low, 100 * test.high
    difference = (
        f"The difference of {decimals(100 * test.difference, 1)} points "
        f"(95%\xa0CI {phrases.interval(low, high, 1)})"
    )
    if test.tails == 1 and test.difference < 0:
        verdict = "opposite to the predicted direction"
    text = f"{difference} was {verdict}, {statistic(test)}."
    if finding.log10_bf is not None:
        text += (
            f" The Bayes factor gives {phrases.evidence(finding.log10_bf)} a difference, "
            f"{phrases.stated_bayes_factor(finding.log10_bf)}."
        )
    return text


def _interaction(finding: Finding, whose: str) -> str:
    if finding.test is None:
        return ""
    first, second = (NOUNS[factor] for factor in finding.comparison.factors)
    verdict = "depended significantly" if finding.significant else "did not depend significantly"
    return f"the effect of {second} on {whose} {verdict} on {first}, {statistic(finding.test)}."
