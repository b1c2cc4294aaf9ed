from accessibility import serious_problems
from http_researcher import Researcher
from live_server import PASSWORD


def press(page, name):
    page.get_by_role("button", name=name).click()


def test_an_owner_invites_promotes_and_removes_a_colleague(server, new_browser):
    study = server.study()
    guest_email = f"{study.name}@example.org"
    owner = Researcher(server).page(new_browser(), f"/studies/{study.name}")
    owner.get_by_role("link", name="Team").click()
    owner.get_by_label("Their email address").fill(guest_email)
    press(owner, "Make an invitation link")
    link = owner.get_by_label("Send this link").input_value()
    assert serious_problems(owner) == []

    guest = new_browser().new_page()
    guest.goto(link)
    assert serious_problems(guest) == []
    for label in ("Password", "Password again"):
        guest.get_by_label(label, exact=True).fill(PASSWORD)
    press(guest, "Create account")
    guest.wait_for_url(f"**/studies/{study.name}")
    assert guest.get_by_role("link", name="Team").count() == 0
    guest.goto(owner.url)
    assert "You need to be an owner" in guest.inner_text("main")
    assert guest.get_by_role("button", name="Log out").is_visible()
    assert serious_problems(guest) == []

    owner.reload()
    owner.get_by_label(f"Role of {guest_email}", exact=True).select_option("editor")
    press(owner, f"Save the role of {guest_email}")
    owner.get_by_text("The role is saved").wait_for()
    guest.goto(f"{server.url}/studies/{study.name}/activity")
    assert "from viewer to editor" in guest.inner_text("table")
    assert serious_problems(guest) == []
    guest.get_by_role("link", name=guest_email).click()
    guest.get_by_label("Current password").wait_for()
    assert serious_problems(guest) == []

    owner.get_by_role("link", name="Accounts").click()
    owner.get_by_role("row").filter(has_text=guest_email).get_by_text("Remove…").click()
    assert serious_problems(owner) == []
    press(owner, f"Remove {guest_email}")
    owner.get_by_text("The account is removed").wait_for()
    guest.reload()
    assert guest.get_by_role("button", name="Log in").is_visible()
    assert serious_problems(guest) == []
