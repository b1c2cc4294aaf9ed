import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from categorylab.errors import InputError
from categorylab.participation.page import page_config
from categorylab.resources import STATIC
from categorylab.studies import files
from categorylab.studies.texts import to_html
from categorylab.tasks.choice.wording import TEXTS as CHOICE_TEXTS

MINIMAL = """
[task]
type = "classification"
dimensions = [4]
structures = [{ name = "single", predictiveness = [0.9, 0.5] }]
"""


@pytest.mark.parametrize(
    ("preset", "four_features"),
    [
        ("amoeba-structure", [[0.9] * 4, [0.9, 0.7, 0.7, 0.7], [0.9, 0.5, 0.5, 0.5]]),
        ("amoeba-predictiveness", [[0.7] * 4, [0.8] * 4, [0.9] * 4]),
    ],
)
def test_presets_are_the_papers_designs(preset, four_features):
    definition = files.load(preset)
    task = definition.task
    assert [structure.per_feature(4) for structure in task.structures] == four_features
    assert (len(task.cells()), task.trials, task.blank_ms, task.feedback_ms) == (
        18,
        100,
        1000,
        3000,
    )
    assert "about 12 minutes" in definition.wording["consent"]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (MINIMAL + "blocs = 3", "blocs: there is no such field"),
        (MINIMAL + "blocks = 0", "task.blocks: use a whole number from 1 to 20"),
        (MINIMAL + 'timer = "yes"', "'on', 'off' or 'crossed'"),
        (MINIMAL.replace("[4]", "[4, 17]"), "dimensions.2: use a whole number from 1 to 16"),
        (MINIMAL.replace("[4]", "[4, 4]"), "dimensions: values must all differ"),
        (MINIMAL.replace("0.9, 0.5", "0.5, 0.9"), "highest to lowest"),
        (MINIMAL.replace("0.9", "90"), "predictiveness.1: use a number from 0.5 to 1"),
        (MINIMAL + '[texts]\nconsnet = "x"', "texts.consnet: there is no such text"),
        (MINIMAL + '[[closing]]\nname="a"\nprompt="b"\ntype="choice"', "closing.1: a choice needs"),
        ("[task", "not valid TOML"),
        ("#" * 500_001, "over the limit"),
    ],
    ids=range(11),
)
def test_a_mistake_is_named(content, message):
    with pytest.raises(InputError, match=message):
        files.parse(content.encode(), "study.toml")


def test_a_file_saved_by_notepad_reads_the_same():
    windows = b"\xef\xbb\xbf" + MINIMAL.replace("\n", "\r\n").encode()
    assert files.parse(windows, "a") == files.parse(MINIMAL.encode(), "b")
    with pytest.raises(InputError, match="Save it again as UTF-8"):
        files.parse(MINIMAL.encode("utf-16"), "study.toml")


@given(st.text(st.sampled_from("a\"'\\\n\r\t\x1b\x00 #ü🦠{}")))
def test_any_text_survives_being_written_as_toml(text):
    fields = files.parse(MINIMAL.encode(), "a").model_dump() | {"texts": {"consent": text}}
    written = files.to_toml(files.validate(fields, "a"))
    assert files.parse(written.encode(), "b").texts["consent"] == text


def test_default_wording_follows_the_design():
    custom = MINIMAL.replace("0.9", "1.0") + "blocks = 2\npoints_correct = 7"
    definition = files.parse(custom.encode(), "a")
    instructions = definition.wording["instructions"]
    assert "40 amoebas" in instructions
    assert "7 points" in instructions
    assert "simple rule" not in instructions + str(definition.checks)


def test_numbers_in_texts_take_the_languages_decimal_mark():
    german = MINIMAL + 'timer_ms = 2500\n[pay]\namount = 240\n[texts]\ndecimal_mark = ","\n'
    definition = files.parse((german + 'agree = "{timer_seconds} s. {pay}."').encode(), "a")
    assert definition.wording["agree"] == "2,5 s. $2,40."


@pytest.mark.parametrize(
    ("settings", "direction"),
    [
        ('language = "ar-EG"', "rtl"),
        ('language = "pa-Arab"', "rtl"),
        ('language = "sd-Deva"', "ltr"),
        ('language = "ku"\ndirection = "rtl"', "rtl"),
        ("", "ltr"),
    ],
)
def test_the_direction_follows_the_language(settings, direction):
    assert files.parse((settings + MINIMAL).encode(), "a").writing_direction == direction


def test_what_is_left_to_translate_is_listed():
    left = files.parse(
        f'language = "de"{MINIMAL}[texts]\nagree = "Ja"'.encode(), "a"
    ).untranslated()
    assert {"texts.decline", "demographics.1.prompt", "comprehension.1.prompt"} <= set(left)
    assert not {"texts.agree", "texts.percent"} & set(left)
    assert files.parse(MINIMAL.encode(), "a").untranslated() == []


def test_every_text_that_a_script_names_is_sent_with_the_page():
    by_script = {
        path.name: set(re.findall(r'\btext\("(\w+)"', path.read_text(encoding="utf-8")))
        for path in STATIC.glob("participant/*.js")
    }
    # No preset uses this script, whose tasks bring texts of their own.
    named = (by_script.pop("choice-task.js") - CHOICE_TEXTS.keys()).union(*by_script.values())
    sent = {name for preset in files.PRESETS for name in page_config(files.load(preset))["texts"]}
    assert "agree" in named
    assert named - sent == set()
    assert "debrief" not in sent


def test_markdown_cannot_run_scripts_or_load_from_other_hosts():
    html = to_html("**a** <script>x</script> ![i](http://127.0.0.1/i.png) [l](javascript:x)")
    assert "<strong>a</strong>" in html
    assert not any(part in html for part in ("<script", "<img", 'href="javascript'))
