from playwright.sync_api import expect

from accessibility import serious_problems
from http_researcher import Researcher

BLOCKS = "Participant;Structure;Dimensions;Block;Accuracy;Notes\n1;all;4;1;0,55;\n2;all;4;1;{};\n"


def test_a_file_is_corrected_imported_and_downloaded(server, new_browser, tmp_path):
    page = Researcher(server).page(new_browser(), "/new/import")
    page.set_default_timeout(60_000)

    def send(accuracy):
        (tmp_path / "pilot.csv").write_text(BLOCKS.format(accuracy))
        page.get_by_label("Data file").set_input_files(tmp_path / "pilot.csv")
        page.get_by_role("button", name="Import").click()

    page.get_by_label("Name of the new study").fill("from-a-file")
    send("60")
    design = page.get_by_label("Design that")
    assert "Only a zip" in design.evaluate("select => select.validationMessage")
    assert serious_problems(page) == []
    design.select_option("amoeba-structure")
    send("60")
    page.get_by_text("pilot.csv, line 3: accuracy is '60'").wait_for()
    assert serious_problems(page) == []

    page.get_by_role("link", name="Try again").click()
    expect(page.get_by_label("Name of the new study")).to_have_value("from-a-file")
    send("60%")
    page.get_by_text("were not imported: 'Notes'").wait_for()
    page.get_by_role("link", name="Open the study").click()
    page.get_by_role("link", name="Data", exact=True).click()
    with page.expect_download() as download:
        page.get_by_role("link", name="Download the public version").click()
    assert download.value.suggested_filename == "from-a-file-imported-public.zip"
    assert download.value.path().read_bytes().startswith(b"PK")
    assert serious_problems(page) == []
