"""What keeps exported text as text, and released demographics from pointing at anyone."""

from collections import Counter, defaultdict

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from categorylab.datasets import public
from categorylab.datasets.spreadsheet import guarded, unguarded
from categorylab.studies import files

SEEDED = settings(derandomize=True, database=None, deadline=None)
DESIGN = files.load("amoeba-structure")


@pytest.mark.parametrize(
    "text",
    [
        *["=A1", " +1", "-x", "@a", "007", "123456789012", "1e5", "1.50", "(5)", "5%", "1,000"],
        *["1-2", "5-18", "3/4", "2027-01-02", "12:30", "5 pm", "March 3", "SEPT2", "1.2.2027"],
    ],
)
def test_text_that_a_spreadsheet_would_alter_is_guarded(text):
    assert guarded(text) == f"'{text}"


@pytest.mark.parametrize(
    "text", ["", "42", "-5", "0.5", "18-24", "30 to 39", "0.1.0", "May", "'tis", "7884d263c6c7"]
)
def test_other_text_is_left_alone(text):
    assert guarded(text) == text


@SEEDED
@given(st.text("'= -01e/.a\t"))
def test_guarding_can_be_undone(text):
    assert unguarded(guarded(text)) == text


def released(people):
    rows = [
        public.Answer(number, "demographics", 1, question, None, answer)
        for number, answers in enumerate(people)
        for question, answer in answers.items()
    ]
    profiles = defaultdict(dict)
    for row in public.answers(DESIGN, lambda: rows):
        profiles[row.participant][row.question] = row.answer
    return [tuple(profile.items()) for profile in profiles.values()]


PERSON = st.fixed_dictionaries(
    {"country": st.just("Tuvalu")},
    optional={
        "age": st.sampled_from(["", "19", "21", "29", "34", "87", "forty"]),
        "gender": st.sampled_from(["", "Woman", "Man", "Another gender"]),
    },
)


@SEEDED
@given(st.lists(st.tuples(PERSON, st.integers(1, 6)), max_size=15))
def test_every_released_combination_is_shared_by_five_or_withheld(groups):
    people = [person for person, count in groups for _ in range(count)]
    profiles = released(people)
    assert len(profiles) == len(people)
    for profile, count in Counter(profiles).items():
        assert list(dict(profile)) == ["age", "gender"]
        assert count >= 5 or set(dict(profile).values()) == {public.WITHHELD}


def test_rare_answers_are_merged_and_common_ones_kept():
    people = [{"age": str(20 + n), "gender": "Man"} for n in range(5)]
    people += [{"age": str(age), "gender": "Man"} for age in (18, 19, 45, 61, 87)]
    assert Counter(released(people)) == {
        (("age", "20 to 29"), ("gender", "Man")): 5,
        (("age", "(other)"), ("gender", "Man")): 5,
    }


def test_words_that_came_from_a_file_are_not_released():
    ours = {"excluded": 1, "excluded_by": "rule", "exclusion_reason": "Fast", "flags": "reloads"}
    assert public.person(ours) == ours
    theirs = public.person(ours | {"imported_as": None, "flags": "reloads Zoë"})
    assert (theirs["exclusion_reason"], theirs["flags"]) == (public.WITHHELD, "reloads")
