"""A study's status here, and on Prolific."""

from paid_study import text_of
from prolific_stand_in import error


def change(paid, status):
    path = paid.path.removesuffix("/pay")
    paid.owner.post(f"{path}/{status}")
    return text_of(paid.owner.get(path))


def test_pausing_here_pauses_prolific_and_resuming_spends_nothing(paid_study):
    paid = paid_study()
    said = change(paid, "paused")
    assert ("Prolific is sending nobody" in said, "there too" in said) == (True, False)
    assert paid.theirs["status"] == "PAUSED"
    assert "still paused on Prolific" in change(paid, "open")
    assert paid.theirs["status"] == "PAUSED"
    assert "Prolific is sending nobody" in change(paid, "closed")


def test_closing_by_command_pauses_prolific(paid_study, server):
    paid = paid_study()
    assert "Prolific is sending nobody" in server.run("study", "close", paid.study.name).stderr
    assert paid.theirs["status"] == "PAUSED"


def test_the_pause_here_stands_if_prolific_refuses(paid_study, prolific, server):
    paid = paid_study()
    prolific.fail(f"POST /api/v1/studies/{paid.theirs['id']}/transition", error(400, "Not now"))
    said = change(paid, "paused")
    assert "Not now. This does not stop recruitment on the platform" in said
    assert server.sql("SELECT status FROM studies WHERE id = ?", paid.study.id) == [
        {"status": "paused"}
    ]
    assert paid.theirs["status"] == "ACTIVE"
