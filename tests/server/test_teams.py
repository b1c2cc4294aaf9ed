import re
import secrets
from concurrent.futures import ThreadPoolExecutor

import pytest

from categorylab.store import activity
from http_researcher import Researcher, Stranger
from live_server import PASSWORD

CHOSEN = {"password": "the guest's password", "repeated": "the guest's password"}


@pytest.fixture
def study(server):
    return server.study()


@pytest.fixture
def owner(server, study):
    return Researcher(server, study, "owner")


@pytest.fixture
def page(study):
    return f"/studies/{study.name}/team"


@pytest.fixture
def guest():
    return f"guest-{secrets.token_hex(4)}@example.org"


def invite(inviter, page, email, role="viewer"):
    assert inviter.post(page, email=email, role=role).is_redirect
    return re.search(r'value="(http[^"]+/join/[^"]+)"', inviter.get(page).text)[1]


def team(server, study):
    query = "SELECT * FROM members JOIN researchers ON id = researcher_id WHERE study_id = ?"
    return {row["email"]: row["role"] for row in server.sql(query, study.id)}


def test_a_link_makes_one_account_for_the_address_invited(server, study, owner, page, guest):
    link = invite(owner, page, guest, "editor")
    token = link.rpartition("/")[2]
    assert token not in str(server.sql("SELECT * FROM invitations")) + owner.get(page).text
    browsers = [Stranger(server) for _ in range(3)]
    assert [browser.get(link).status_code for browser in browsers] == [200] * 3
    with ThreadPoolExecutor() as pool:
        list(pool.map(lambda each: each.post(link, email=owner.email, **CHOSEN), browsers))
    assert sum(browser.is_logged_in() for browser in browsers) == 1
    assert team(server, study) == {owner.email: "owner", guest: "editor"}
    assert server.http.get(link).status_code == 404


def test_an_existing_account_accepts_and_cannot_be_taken_over(server, study, owner, page):
    colleague, holder = Researcher(server, study), Stranger(server)
    link = invite(owner, page, colleague.email)
    for other in (holder, owner):
        assert "Log in to accept" in other.post(link, email=colleague.email, **CHOSEN).text
    assert not holder.is_logged_in()
    assert team(server, study) == {owner.email: "owner"}
    assert Stranger(server).log_in(colleague.email, PASSWORD).is_redirect
    assert colleague.post(link).headers["Location"] == f"/studies/{study.name}"
    assert team(server, study)[colleague.email] == "viewer"


def test_an_older_link_does_not_open_an_account_made_since(server, owner, page, guest):
    older, holder = invite(owner, page, guest), Stranger(server)
    Stranger(server).post(
        invite(Researcher(server), "/admin/accounts", guest, "administrator"), **CHOSEN
    )
    holder.post(older, password=PASSWORD, repeated=PASSWORD)
    assert not holder.is_logged_in()
    assert holder.log_in(guest, CHOSEN["password"]).is_redirect


@pytest.mark.parametrize("how", ["expired", "revoked", "replaced", "demoted", "removed"])
def test_a_link_stops_working(server, study, owner, page, guest, how):
    link, administrator = invite(owner, page, guest, "owner"), Researcher(server)
    (row,) = server.sql("SELECT * FROM invitations WHERE email = ?", guest)
    # The owner of another study cannot reach it by its number.
    other = server.study()
    revoke = f"/invitations/{row['id']}/revoke"
    Researcher(server, other, "owner").post(f"/studies/{other.name}/team{revoke}")
    assert server.http.get(link).status_code == 200
    earlier = "UPDATE invitations SET expires_at = expires_at - 7 * 86400 WHERE id = ?"
    {
        "expired": lambda: server.sql(earlier, row["id"]),
        "revoked": lambda: owner.post(page + revoke),
        "replaced": lambda: invite(owner, page, guest),
        "demoted": lambda: administrator.post(f"{page}/{owner.id}/role", role="editor"),
        "removed": lambda: administrator.post(f"/admin/accounts/{owner.id}/remove"),
    }[how]()
    assert Stranger(server).post(link, **CHOSEN).status_code == 404
    assert server.sql("SELECT * FROM researchers WHERE email = ?", guest) == []


@pytest.mark.parametrize("role", ["administrator", "new password"])
def test_an_owner_can_grant_nothing_beyond_the_study(server, owner, page, guest, role):
    assert "Not a valid choice" in owner.post(page, email=guest, role=role).text
    assert owner.post(f"{page}/{owner.id}/role", role=role).status_code == 400
    assert server.sql("SELECT * FROM invitations WHERE email = ?", guest) == []


def test_a_mistyped_address_is_explained_and_kept(owner, page):
    reply = owner.post(page, email="a@example.org, b@example.org", role="viewer")
    assert "Give one email address" in reply.text
    assert 'value="a@example.org, b@example.org"' in reply.text
    assert "already in the team" in owner.post(page, email=owner.email, role="viewer").text


def test_roles_change_at_once_and_the_last_owner_stays(server, study, owner, page):
    colleague, outsider = Researcher(server, study, "viewer"), Researcher(server, study)
    owner.post(f"{page}/{owner.id}/remove")
    assert "needs an owner" in owner.get(page).text
    owner.post(f"{page}/{outsider.id}/role", role="owner")
    assert team(server, study) == {owner.email: "owner", colleague.email: "viewer"}

    owner.post(f"{page}/{colleague.id}/role", role="owner")
    colleague.post(f"{page}/{owner.id}/remove")
    assert owner.get(f"/studies/{study.name}").status_code == 404
    assert study.name not in owner.get("/").text

    administrator = Researcher(server)
    administrator.post(f"/admin/accounts/{colleague.id}/remove")
    assert not colleague.is_logged_in()
    assert "no team of its own" in administrator.get(page).text
    log = administrator.get(f"/studies/{study.name}/activity").text
    assert f"Changed the role of {colleague.email} from viewer to owner" in log
    assert f"Removed {owner.email} from the team" in log


def test_the_log_pages_through_each_entry_of_its_study_once(server, study, owner):
    other = server.study()
    with server.database() as database, database.write() as connection:
        for number in range(120):
            activity.record(connection, "someone", study.id, f"Entry {number}")
            activity.record(connection, "someone", other.id, f"Elsewhere {number}")
    pages = [owner.get(f"/studies/{study.name}/activity").text]
    while older := re.search(r'href="([^"]+)">Older', pages[-1]):
        pages.append(owner.get(older[1]).text)
    assert len(pages) == 3
    assert re.findall(r"Entry (\d+)", "".join(pages)) == [str(n) for n in range(119, -1, -1)]
    assert "Elsewhere" not in "".join(pages)
    assert "Elsewhere 119" in Researcher(server).get(f"/admin/activity?before={10**30}").text
