"""The zip that a study exports: its form, what it opens in, and who gets what."""

import io
import json
import re
import shutil
import subprocess
import zipfile

import pandas as pd
import pytest

from categorylab.datasets.bundle import open_file
from categorylab.datasets.contents import read_bundle
from categorylab.datasets.from_study import read_study
from categorylab.datasets.given_file import GivenFile
from given_files import exported_files, import_bundle, read_data, rows_in
from http_participant import ONE_CELL, SHORT, Participant
from http_researcher import Researcher

# What is typed, and what the file holds.
COMMENTS = {
    'a, "b"\r\nü 🦠 李': 'a, "b"\r\nü 🦠 李',
    "=1+1": "'=1+1",
    "'=1+1": "''=1+1",
    "NA": "NA",
    "-5": "-5",
    "00101": "'00101",
    "12345678901234567890": "'12345678901234567890",
    "1/2": "'1/2",
}
REASON = "Zoë's friend, =ssh"


@pytest.fixture(scope="module")
def study(server):
    """Eight finish, of whom the first is excluded. Two are under way, and one withdrew."""
    study = server.study(task=SHORT | ONE_CELL, title="Über {{ amoebas }}")
    for number, comment in enumerate(COMMENTS):
        person = Participant(server, study.path).go_to("questions", section="demographics")
        age, gender = (31 + number, "Woman") if number < 7 else (87, "Another gender")
        person.send({"answers": {"age": str(age), "gender": gender, "country": "Tuvalu"}})
        person.go_to("questions", section="closing").send({"answers": {"comment": comment}})
    Participant(server, study.path).go_to("rest")
    Participant(server, study.path)
    server.http.post(f"{Participant(server, study.path).url}/withdraw", json={})
    first = server.sessions(study)[0]["id"]
    excluding = "UPDATE sessions SET excluded_by = 'hand', exclusion_reason = ? WHERE id = ?"
    server.sql(excluding, REASON, first)
    server.sql(
        "INSERT INTO identities (session_id, platform, person_hash, person, visit) "
        "VALUES (?, 'prolific', 'hash', '5f0secretperson', '000123')",
        first,
    )
    return study


@pytest.fixture(scope="module")
def download(server, study):
    people = {role: Researcher(server, study, role) for role in ("viewer", "editor")}
    return lambda file, role="editor": people[role].get(f"/studies/{study.name}/data/{file}")


def unpacked(content):
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def table(members, name):
    (path,) = [path for path in members if path.endswith(f"description-{name}_data.csv")]
    return members[path]


def everything_in(members):
    return b"".join(members.values()).decode()


@pytest.mark.parametrize("file", ["data.zip", "public.zip"])
def test_the_zip_keeps_each_rule_of_psych_ds(download, file):
    members = unpacked(download(file).content)
    description = json.loads(members["dataset_description.json"].decode("utf-8"))
    assert (description["@context"], description["@type"]) == ("https://schema.org/", "Dataset")
    assert description["name"] == "Über {{ amoebas }}"
    assert description["description"]
    assert {"README.md", "codebook.csv", "design.toml"} < members.keys()

    data = {path[5:]: content for path, content in members.items() if path.startswith("data/")}
    assert len(data) == 4
    columns = set()
    for name, content in data.items():
        assert re.fullmatch(r"([a-z]+-[a-zA-Z0-9]+)(_[a-z]+-[a-zA-Z0-9]+)*_data\.csv", name)
        assert re.findall("([a-z]+)-", name) == ["study", "description"]
        header = content.decode("utf-8-sig").splitlines()[0].split(",")
        assert len(set(header)) == len(header)
        assert "row_id" not in header
        # A row that is too long gets a key of None, and one too short a value of None.
        assert not any(None in (*row, *row.values()) for row in rows_in(content))
        columns |= set(header)
    listed = [variable["name"] for variable in description["variableMeasured"]]
    assert sorted(listed) == sorted(columns)


def test_free_text_survives_and_stays_text_in_any_locale(server, study, tmp_path):
    (tmp_path / "codebook.csv").write_text("file,column\nblocks.csv,block\n")
    (tmp_path / "blocks.csv").write_text("left by another study's export")
    server.run("export", study.name, "--out", tmp_path, LC_ALL="C", PYTHONUTF8="0")
    assert not (tmp_path / "blocks.csv").exists()
    answers = pd.read_csv(tmp_path / "answers.csv", na_values="", keep_default_na=False)
    assert list(answers.loc[answers["question"] == "comment", "answer"]) == [*COMMENTS.values()]
    assert pd.read_csv(tmp_path / "participants.csv")["exclusion_reason"][0] == REASON
    for path in tmp_path.glob("*.csv"):
        # Without the mark, Excel takes a file for the machine's legacy encoding.
        assert path.read_bytes().isascii() or path.read_bytes().startswith(b"\xef\xbb\xbf")


@pytest.mark.skipif(not shutil.which("Rscript"), reason="R is not installed")
def test_r_reads_the_zip_as_its_readme_says(download, tmp_path):
    (tmp_path / "data.zip").write_bytes(download("data.zip").content)
    readme = unpacked(download("data.zip").content)["README.md"].decode()
    line = re.search(r"trials <- .*", readme)[0]
    script = f"""
        unzip("data.zip")
        {line}
        {line.replace("trials", "answers")}
        {line.replace("trials", "participants")}
        stopifnot(nrow(trials) == 51, is.numeric(trials$rt_ms), is.integer(trials$feature_1))
        stopifnot(names(answers)[1] == "participant", sum(trials$excluded) == 6)
        stopifnot(identical(names(read.csv(Sys.glob("data/*answers*"))), names(answers)))
        said <- c(participants$exclusion_reason[1], answers$answer[answers$question == "comment"])
        stopifnot(!anyNA(said))
        cat(said, sep = "|")
    """
    (tmp_path / "read.R").write_text(script)
    command = ["env", "LC_ALL=C.UTF-8", "Rscript", "--vanilla", "read.R"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8")
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout == "|".join([REASON, *COMMENTS.values()]).replace("\r", "")


def test_the_public_version_holds_nothing_typed_dated_or_rare(server, study, download):
    members = unpacked(download("public.zip").content)
    codes = [row["completion_code"] for row in server.sessions(study) if row["completion_code"]]
    assert len(codes) == 8
    for secret in (*codes, "🦠", "1+1", "Tuvalu", "Zoë", "secretperson"):
        assert secret not in everything_in(members)
    assert not re.search(r"\d{4}-\d\d-\d\d", everything_in(members))
    answers = pd.DataFrame(rows_in(table(members, "answers")))
    told = answers[answers["section"] == "demographics"].groupby("participant")["answer"].agg(list)
    assert list(told) == [["30 to 39", "Woman"]] * 7 + [["(withheld)", "(withheld)"]] * 2
    assert table(members, "trials") == table(unpacked(download("data.zip").content), "trials")
    assert rows_in(table(members, "participants"))[0]["excluded_by"] == "hand"


def test_ids_are_apart_and_viewers_get_neither_them_nor_codes(server, study, download):
    code = server.sessions(study)[0]["completion_code"]
    whole = everything_in(unpacked(download("data.zip").content))
    assert code in whole
    assert "secretperson" not in whole
    assert code not in everything_in(unpacked(download("data.zip", "viewer").content))
    assert code not in download("participants.csv", "viewer").raise_for_status().text
    assert download("platform-ids.csv", "viewer").status_code == 403
    (row,) = rows_in(download("platform-ids.csv").content)
    assert list(row.values()) == ["1", "live", "prolific", "5f0secretperson", "'000123"]


def test_every_export_is_logged(server, study, download, tmp_path):
    def log():
        return server.sql("SELECT who, what FROM activity WHERE study_id = ? ORDER BY id", study.id)

    earlier = len(log())
    for file in ("data.zip", "public.zip", "trials.csv", "platform-ids.csv", "none.csv"):
        download(file)
    server.run("export", study.name, "--platform-ids", "--out", tmp_path / "ids.csv")
    assert "5f0secretperson" in (tmp_path / "ids.csv").read_text(encoding="utf-8")
    exported = ["data set", "public data set", "trials.csv", "platform ids", "platform ids"]
    assert [row["what"] for row in log()[earlier:]] == [
        f"Exported the {what} of the live participants" for what in exported
    ]
    assert log()[-1]["who"] == "command line"


@pytest.mark.parametrize("file", ["data.zip", "public.zip"])
def test_a_study_its_zip_and_the_zip_imported_are_one_data_set(server, study, download, file):
    bundle = open_file(GivenFile(file, download(file).content))
    with server.database() as database:
        again, remarks = import_bundle(database, bundle, f"{study.name}-{file[:-4]}")
        with database.read() as connection:
            original = read_study(connection, study, "live")
            imported = read_study(connection, again, "imported")
    assert remarks == []
    assert original.erased.to_numpy().tolist() == [["live", "single", 4, 1, 1, 0]]
    assert list(original.participants["status"]) == ["finished"] * 8 + ["active"] * 2
    assert list(original.participants["exclusion_reason"].dropna()) == [REASON]
    unlike = ["kind", "exclusion_reason"] if file == "public.zip" else ["kind"]
    for other in (imported, read_bundle(bundle, bundle.definition(None).task).dataset):
        for part in ("participants", "responses", "erased"):
            pd.testing.assert_frame_equal(
                *(
                    getattr(each, part).drop(columns=unlike, errors="ignore")
                    for each in (original, other)
                )
            )


def test_exporting_what_was_imported_gives_the_same_files(server, study, download):
    first = server.sessions(study)[-1]["id"]
    server.sql("INSERT INTO flags (session_id, name, evidence) VALUES (?, 'reloads', '')", first)
    members = unpacked(download("data.zip").content)
    assert rows_in(table(members, "participants"))[-1]["flags"] == "reloads"
    bundle = open_file(GivenFile("data.zip", download("data.zip").content))
    with server.database() as database:
        again, _ = import_bundle(database, bundle, f"{study.name}-again")
        files = exported_files(database, again, "imported")
    for name in ("trials", "participants", "answers", "erased"):
        assert files[f"{name}.csv"].replace(b"imported,", b"live,") == table(members, name)


def test_trials_alone_still_say_who_is_excluded(study, download, tmp_path):
    (tmp_path / "trials.csv").write_bytes(download("trials.csv").content)
    people = read_data(tmp_path / "trials.csv", study.definition.task).participants
    assert people.dropna()[["participant", "exclusion_reason"]].to_numpy().tolist() == [
        [1, "Marked as excluded in trials.csv"]
    ]
