import re

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from categorylab.dashboard.design import typing_in
from categorylab.errors import InputError
from categorylab.studies import catalog, files
from categorylab.studies.controls import controls_for
from categorylab.studies.gaps import gaps_in
from http_designer import Designer, current, named
from http_participant import ONE_CELL, SHORT, Participant

PERFECT = {"structures": [{"name": "sure", "predictiveness": "1"}]}
FALLIBLE = {"structures": [{"name": "unsure", "predictiveness": "0.8"}]}


@pytest.fixture(scope="module")
def designer(server):
    return Designer(server)


@pytest.fixture
def study(server, designer):
    made = server.study(task=ONE_CELL | SHORT)
    designer.open(made)
    return made


def test_a_preset_in_the_dashboard_has_a_consent_form_to_fill_in(server, designer):
    designer.post("/new", preset="sorting", name="from-preset")
    refused = designer.get(designer.post("/studies/from-preset/open").headers["location"]).text
    assert re.search(r"cannot open yet.*\[\[institution\]\]", refused)
    assert all(gaps_in(files.load(preset).spelled_out()) == {} for preset in files.PRESETS)


def test_a_copy_has_the_design_and_no_participants(server, designer, study):
    Participant(server, study.path)
    designer.post("/new/copy", source=study.name, name="the-copy")
    copy = named(server, "the-copy")
    assert copy.definition == study.definition
    assert designer.open(copy).save({"task": {"blocks": "9"}}).task.blocks == 9

    outsider = Designer(server, server.study(), "owner")
    assert outsider.post("/new/copy", source=study.name, name="taken").status_code == 200
    assert server.sql("SELECT id FROM studies WHERE name = 'taken'") == []


@pytest.mark.parametrize(
    ("field", "typed", "value"),
    [
        ("coherence", "0.6, 0.8,1", [0.6, 0.8, 1.0]),
        ("coherence", "0,6 0,8; 1", [0.6, 0.8, 1.0]),
        ("coherence", "0,6, 0,8,", [0.6, 0.8]),
        ("coherence", "0,1", [0.1]),
        ("coherence", "1,000", ["1,000"]),
        ("blank_ms", " 1,500 ", 1500),
        ("blank_ms", "٢٥٠", 250),
        ("blank_ms", "1.500", "1.500"),
        ("blank_ms", "1,5", "1,5"),
        ("trials", "", None),
    ],
)
def test_numbers_are_read_as_people_type_them_or_not_at_all(field, typed, value):
    assert typing_in.read(controls_for("sorting").fields["task"].fields[field], typed) == value


def test_pay_is_typed_as_an_amount_and_stored_in_cents(designer, study):
    for typed, cents in {"2": 200, "£ 2,5": 250, "2.40": 240}.items():
        assert designer.save({"pay": {"amount": typed}}).pay.amount == cents
    assert re.search(r'id="pay\.amount"[^>]* value="2\.40"', designer.form.text)
    history = designer.get(f"{designer.path}/versions").text
    assert re.search(r"<td>2\.50</td>\s*<td>2\.40</td>", history)
    for typed in ("1,000", "0.005", "-1", "20000"):
        problems = designer.problems({"pay": {"amount": typed}})
        assert problems == {"pay.amount": "Use an amount such as 2.40, up to 10,000."}
    file = designer.get(f"{designer.path}.toml").text.replace("amount = 240", "amount = 2.40")
    assert "whole number of cents or pence" in designer.upload(file)


def test_each_mistake_is_placed_and_says_what_is_allowed(server, designer, study):
    typed = {
        "language": "Hebrew",
        "task": {"blocks": "many", "dimensions": "4, 17"},
        "closing": [{"name": "Why?", "prompt": "", "type": "text"}],
    }
    typed["task"]["categories"] = [{"name": name, "colour": "#000000", "key": "J"} for name in "ab"]
    assert designer.problems(typed) == {
        "language": "Use a language code such as en, he or pt-BR.",
        "task.blocks": "Use a whole number from 1 to 20.",
        "task.dimensions.1": "Use a whole number from 1 to 16.",
        "task.categories": "Category keys must all differ.",
        "closing.0.name": "Use up to 60 lower-case letters, digits, hyphens and underscores, "
        "starting with a letter or digit.",
        "closing.0.prompt": "Use text of 1 to 500 characters.",
    }
    long_texts = dict.fromkeys(list(study.definition.texts)[:11], "x" * 50_000)
    assert "over 500 KB" in designer.problems({"texts": long_texts})[""]
    assert "is open" in designer.problems({"texts": {"consent": "By [[whom]]"}})["texts.consent"]
    assert current(server, study) == study.definition


def test_standard_wording_follows_the_settings_and_ones_own_stays(designer, study):
    def claims(definition):
        checks = [check.name for check in definition.checks]
        return "simple rule" in definition.wording["instructions"], "rule" in checks

    assert claims(designer.save({"task": PERFECT})) == (False, False)
    assert claims(designer.save({"task": FALLIBLE})) == (True, True)
    without_rule = typing_in.shown(controls_for("classification"), study.definition.model_dump())
    del without_rule["comprehension"][1]
    assert claims(designer.save({"comprehension": without_rule["comprehension"]})) == (True, False)

    designer.save({"texts": {"instructions": "You get {trials} tries."}})
    edited = designer.save({"task": PERFECT | {"blocks": "3"}})
    assert edited.wording["instructions"] == "You get 9 tries."


def test_a_nearly_perfect_leg_and_a_single_number_of_legs_are_not_contradicted(designer, study):
    nearly = {"structures": [{"name": "nearly", "predictiveness": "0.99"}]}
    wording = designer.save({"task": nearly}).wording
    assert "simple rule" not in wording["instructions"]
    assert "number of legs" not in wording["debrief"]
    assert "number of legs" in designer.save({"task": {"dimensions": "2, 5"}}).wording["debrief"]


@pytest.mark.parametrize(
    ("preset", "task", "warning"),
    [
        ("amoeba-structure", PERFECT, "no simple rule works"),
        ("sorting", {"supervision": ["supervised"]}, "other kinds of trial"),
    ],
)
def test_reworded_instructions_that_become_untrue_are_pointed_out(
    server, designer, preset, task, warning
):
    study = server.study(preset)
    designer.open(study).save(
        {"texts": {"instructions": f"Hi. {study.definition.texts['instructions']}"}}
    )
    assert warning not in designer.form.text
    designer.save({"task": task})
    assert warning in designer.form.text
    assert warning in designer.get(f"/studies/{study.name}/checklist").text


def test_the_checklist_leads_to_a_question_whose_options_are_still_english(server, designer):
    half = {"name": "gender", "prompt": "Geschlecht?", "type": "choice", "options": ["Woman", "x"]}
    study = server.study(language="de", demographics=[half])
    checklist = designer.get(f"/studies/{study.name}/checklist").text
    assert '/design#demographics.1.prompt"' in checklist
    assert 'id="demographics.1.prompt"' in designer.open(study).form.text


def test_a_downloaded_file_that_is_edited_does_not_contradict_itself(server, designer):
    study = server.study("sorting", opened=False)
    file = designer.open(study).get(f"{designer.path}.toml").text
    designer.upload(file.replace('["supervised", "unsupervised"]', '["supervised"]'))
    assert "sort them yourself" in file
    assert "sort them yourself" not in current(server, study).wording["instructions"]


def test_odd_values_survive_both_the_study_file_and_the_form(server, designer):
    odd = {"name": "odd", "prompt": " a\nb ", "type": "choice", "options": ["x\ny", " ", '"ü"']}
    study = server.study(closing=[odd], texts={"debrief": "\n\r\na\\\t🦠 "}, language="he")
    file = designer.open(study).get(f"{designer.path}.toml").content
    assert "Nothing had changed" in designer.upload(file)
    designer.post("/new/upload", files={"file": ("a.toml", file)}, name="from-toml")
    assert designer.get("/studies/from-toml/design.toml").content == file

    whole_form = typing_in.shown(controls_for("classification"), study.definition.model_dump())
    assert designer.save(whole_form | {"title": "New"}) == study.definition.replacing(title="New")
    assert "task.blocks: use a whole" in designer.upload(file.replace(b"blocks = 5", b"blocks = 0"))
    assert "Someone else" in designer.upload(file, version=1)
    assert current(server, study).title == "New"


def test_two_editors_changes_are_merged_unless_they_clash(server, designer, study):
    other = Designer(server, study, "editor").open(study)
    other.save({"title": "Theirs", "assignment": {"quota": "7"}})
    mine = {"title": "Mine", "assignment": {"quota": "50"}, "texts": {"agree": "Yes"}}
    refused = designer.send(mine)
    assert (refused.status_code, refused.json()["clashes"]) == (409, ["Title: Theirs"])

    other.save({"title": "Theirs again"})
    again = designer.send(mine, overrules=refused.json()["version"])
    assert again.json()["clashes"] == ["Title: Theirs again"]
    saved = designer.save(mine, overrules=again.json()["version"])
    assert (saved.title, saved.assignment.quota, saved.texts["agree"]) == ("Mine", 7, "Yes")


def test_pilot_data_goes_with_the_design_that_it_fits_once_that_is_agreed(server, designer, study):
    person = Participant(server, study.pilot_path).go_to("trial")
    designer.save({"texts": {"rest_heading": "Rest"}, "assignment": {"quota": "3"}})
    person.send()

    asked = designer.send({"task": {"blocks": "1"}})
    assert asked.json() == {"deletes": "1 preview or simulated participant"}
    assert "Tick the box" in designer.upload(files.PRESETS["sorting"].read_bytes())
    assert len(server.trials(study)) == 1
    assert designer.save({"task": {"blocks": "1"}}, agrees_to_delete=True).task.blocks == 1
    assert server.sessions(study) == server.trials(study) == []


FROZEN = {
    "task.feedback_ms": {"task": {"feedback_ms": "5"}},
    "assignment.method": {"assignment": {"method": "random"}},
    "comprehension_attempts": {"comprehension_attempts": "2"},
    "closing": {"closing": []},
    "exclusions.reloads": {"exclusions": {"reloads": "2"}},
    "pay.bonus_cap": {"pay": {"bonus_cap": "2"}},
}


def test_the_first_live_participant_freezes_the_design(server, designer, study):
    person = Participant(server, study.path)
    for path, typed in FROZEN.items():
        assert "copy the study" in designer.problems(typed)[path]
    form = typing_in.shown(controls_for("classification"), study.definition.model_dump())
    form["demographics"][1]["options"] += "\nOther"
    assert list(designer.problems(form)) == ["demographics.1.options"]
    assert "copy the study" in designer.upload(files.PRESETS["sorting"].read_bytes())

    # Whatever was read before the transaction, and even once the participant has been erased.
    server.http.post(f"{person.url}/withdraw", json={}).raise_for_status()
    assert server.sessions(study) == []
    with (
        server.database() as database,
        pytest.raises(InputError, match="copy the study"),
        database.write() as connection,
    ):
        catalog.revise(connection, study, study.definition.replacing(closing=[]), "test")
    assert current(server, study) == study.definition


def test_a_wording_fix_reaches_newcomers_and_each_session_leads_to_what_it_saw(
    server, designer, study
):
    earlier = Participant(server, study.path)
    closing = [
        {"name": "comment", "prompt": "Anything else?", "type": "paragraph", "required": False}
    ]
    designer.save(
        {"texts": {"debrief": "Fixed."}, "closing": closing, "assignment": {"quota": "2"}}
    )
    later = Participant(server, study.path)
    assert (
        later.go_to("questions", section="closing").view["questions"][0]["prompt"]
        == "Anything else?"
    )
    assert "Fixed." in later.go_to("finished").view["html"]
    assert "This study is about" in earlier.go_to("finished").view["html"]

    for session, debrief in zip(server.sessions(study), ("This study", "Fixed."), strict=True):
        page = designer.get(f"{designer.path}/wording/{session['texts_version']}")
        file = designer.get(f"{page.headers['location']}.toml").content
        assert files.parse(file, "a").texts["debrief"].startswith(debrief)
    first, second = (designer.get(f"/studies/{study.name}/participants/{n}").text for n in (1, 2))
    assert ("Anything else?" in first, "Anything else?" in second) == (False, True)
    assert first.index("your gender") < first.index("Which country")
    history = designer.get(f"{designer.path}/versions").text
    assert re.search(r"Participants per cell</th>\s*<td>50</td>\s*<td>2</td>", history)
    assert designer.email in history


def test_saving_does_not_simulate_the_same_design_again(server, designer, study):
    typed = {"task": {"blocks": "1"}}
    unsaved = designer.send(typed, "/curves").json()["figure"]
    designer.save(typed)
    assert designer.get(f"{designer.path}/curves").json()["figure"] == unsaved


def test_a_revision_made_from_an_old_copy_is_refused(server, study):
    with server.database() as database, database.write() as connection:
        catalog.set_quota(connection, study, 9, "test")
        with pytest.raises(InputError, match="Someone else"):
            catalog.revise(connection, study, study.definition.replacing(title="Old"), "test")
    assert current(server, study).assignment.quota == 9


@pytest.mark.parametrize("preset", ["amoeba-structure", "sorting"])
def test_the_form_has_every_text(server, designer, preset):
    study = server.study(preset)
    listed = re.findall(r'<textarea[^>]* id="texts\.(\w+)"', designer.open(study).form.text)
    assert sorted(listed) == sorted(study.definition.wording)


_ANYTHING = st.recursive(
    st.none() | st.booleans() | st.integers() | st.sampled_from(["", "0", "1", "\x00", "9" * 30]),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from(["name", "type", "agree", "blocks", "structures"]), inner)
    ),
    max_leaves=4,
)


@settings(max_examples=60, deadline=None, derandomize=True, suppress_health_check=list(HealthCheck))
@given(st.dictionaries(st.sampled_from(["task", "texts", "closing", "pay", "title"]), _ANYTHING))
def test_no_form_is_a_fault_of_the_server(designer, study, values):
    assert designer.send(values, "/preview").status_code == 200
