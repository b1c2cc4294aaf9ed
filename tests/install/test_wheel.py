import re
import site
import subprocess
import sys
import venv
import zipfile
from pathlib import Path

from browser_participant import QUICK, BrowserParticipant
from live_server import Server

CHECKOUT = Path(__file__).parents[2]


def python(*arguments, executable=sys.executable, **options):
    return subprocess.check_output([executable, *arguments], text=True, **options)


def test_the_wheel_serves_a_study_from_outside_the_checkout(tmp_path, browser):
    # By way of the source archive, so that this is covered too.
    python("-m", "build", "--no-isolation", "--outdir", tmp_path, CHECKOUT)
    (wheel,) = tmp_path.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        top_level = {name.split("/")[0] for name in archive.namelist() if "dist-info" not in name}
    assert top_level == {"categorylab", "categorylab_models"}

    venv.create(tmp_path / "venv")
    own_python = tmp_path / "venv/bin/python"
    python("-m", "pip", "--python", own_python, "install", "--no-deps", "--no-index", wheel)
    # Borrows the dependencies, but not the link to the checkout, which is a .pth file among them.
    (packages,) = tmp_path.glob("venv/lib/*/site-packages")
    (packages / "dependencies.pth").write_text(site.getsitepackages()[0])
    search_path = python("-c", "import sys; print(sys.path)", executable=own_python, cwd=tmp_path)
    assert str(CHECKOUT / "app") not in search_path

    with Server(tmp_path, [own_python.with_name("categorylab")]) as server:
        previews = re.findall(r"http\S+/pilot/\S+", server.log.read_text())
        assert len(previews) >= 2
        study = server.study(task=QUICK | {"blocks": 1, "trials_per_block": 2})
        with browser.new_context() as context:
            person = BrowserParticipant(context)
            person.consent(previews[0])
            person.at("demographics")
            person.reach_task(server.url + study.path)
            person.play(1, 2, trials_per_block=2)
            assert person.finish()
        assert "Create your account" in server.http.get(server.setup_link()).text
        server.run("analyze", study.name, "--out", tmp_path / "report")
        assert (tmp_path / "report/report.html").exists()
