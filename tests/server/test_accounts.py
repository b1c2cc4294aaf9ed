import re
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest

from categorylab.dashboard.lab import accounts, logins, throttle
from categorylab.errors import InputError
from categorylab.store.failures import DISK_FULL, UnavailableError
from http_researcher import Researcher, Stranger, csrf_token
from live_server import EMAIL, PASSWORD

NEW = {"password": "another password", "repeated": "another password"}


def alert(reply):
    return re.search(r'role="alert">\s*(.*?)\s*<', reply.text)[1]


def with_cookie_of(person):
    return Stranger(person.server, cookies={"categorylab": person.http.cookies["categorylab"]})


def test_an_installation_from_its_first_start(server, own_server):
    ada, link = Stranger(own_server), own_server.setup_link()
    ada.post(link, email=EMAIL, password=PASSWORD, repeated=PASSWORD)
    assert ada.get("/admin/accounts").status_code == 200
    assert own_server.http.get(link).status_code == 404
    assert own_server.http.get("/setup/ü").status_code == 404
    assert PASSWORD not in str(own_server.sql("SELECT * FROM researchers"))
    query = "SELECT value FROM installation WHERE name = 'signing_key'"
    assert server.sql(query) != own_server.sql(query)

    own_server.kill()
    own_server.start()
    assert "/setup/" not in own_server.log.read_text()
    assert ada.is_logged_in()

    ada.post("/admin/accounts/1/role", role="member")
    assert "only administrator" in alert(ada.get("/admin/accounts"))
    ada.post("/admin/accounts/1/remove")
    assert "only administrator" in alert(ada.get("/admin/accounts"))

    # Two administrators who demote each other at once leave one.
    bob = Researcher(own_server)
    with ThreadPoolExecutor() as pool:
        for actor, other in [(ada, bob.id), (bob, 1)]:
            pool.submit(actor.post, f"/admin/accounts/{other}/role", role="member")
    assert own_server.run("account", "list").stdout.count("administrator") == 1


@pytest.mark.parametrize(
    ("asked", "reached"),
    [
        ("/studies/x/team?kind=preview&q=a+b", "/studies/x/team?kind=preview&q=a+b"),
        ("https://elsewhere.example/", "/"),
        ("//elsewhere.example/", "/"),
        ("//account", "/account"),
        ("/\\elsewhere.example", "/"),
        ("/\t/elsewhere.example", "/"),
        ("javascript:alert(1)", "/"),
        ("/logout", "/"),
        ("/account?a=\r\nSet-Cookie:b", "/account?a=%0D%0ASet-Cookie%3Ab"),
    ],
)
def test_logging_in_leads_only_to_our_own_pages(server, asked, reached):
    browser = Stranger(server)
    fields = {"email": Researcher(server).email, "password": PASSWORD}
    fields["csrf_token"] = csrf_token(browser.get("/login"))
    reply = browser.http.post("/login", params={"next": asked}, data=fields)
    assert reply.headers["Location"] == reached


def test_logging_in_returns_to_the_page_asked_for(server):
    page = f"/studies/{server.study().name}?kind=preview"
    browser = Stranger(server)
    login = browser.get(page).headers["Location"]
    reply = browser.post(login, email=f" {Researcher(server).email.upper()} ", password=PASSWORD)
    assert reply.headers["Location"] == page


def test_logging_out_ends_that_login_and_no_other(server):
    ada, at_home = Researcher(server), Stranger(server)
    at_home.log_in(ada.email)
    copy = with_cookie_of(ada)
    assert copy.is_logged_in()
    ada.post("/logout")
    assert [each.is_logged_in() for each in (ada, copy, at_home)] == [False, False, True]


def test_a_new_password_needs_the_old_one_and_ends_other_logins(server):
    ada = Researcher(server)
    copy = with_cookie_of(ada)
    assert "not your current" in alert(ada.post("/account", current="a guess", **NEW))
    assert "between 10 and" in ada.post("/account", current=PASSWORD, password="short").text
    assert copy.is_logged_in()
    ada.post("/account", current=PASSWORD, **NEW)
    assert ada.is_logged_in()
    assert not copy.is_logged_in()
    assert "do not match" in alert(Stranger(server).log_in(ada.email))
    assert Stranger(server).log_in(ada.email, NEW["password"]).is_redirect


def test_guessing_is_slowed_alike_with_and_without_an_account_and_locks_no_owner_out(server):
    ada, other, guesser = Researcher(server), Researcher(server), Stranger(server)
    answers = [
        [alert(guesser.log_in(email, "a guess")) for _ in range(6)]
        for email in (ada.email, f"not-{ada.email}")
    ]
    assert answers[0] == answers[1]
    assert ["Too many" in answer for answer in answers[0]] == [False] * 5 + [True]
    assert "Too many" in alert(guesser.log_in(ada.email))
    assert ada.email not in str(server.sql("SELECT * FROM login_tries"))

    # Neither a forged header nor another account's mark buys a guess.
    mark = {"categorylab-browser": other.http.cookies["categorylab-browser"]}
    for number in range(3):
        forger = Stranger(server, headers={"X-Forwarded-For": f"192.0.2.{number}"}, cookies=mark)
        assert "Too many" in alert(forger.log_in(ada.email))

    ada.post("/logout")
    assert ada.log_in(ada.email).is_redirect
    server.sql("UPDATE login_tries SET forgiven_at = forgiven_at - 60")
    assert guesser.log_in(ada.email).is_redirect


def test_parallel_guesses_all_count(server):
    email = Researcher(server).email
    with ThreadPoolExecutor(12) as pool:
        answers = pool.map(lambda _: alert(Stranger(server).log_in(email, "a guess")), range(12))
    assert sum("do not match" in answer for answer in answers) == 5
    server.sql("DELETE FROM login_tries")


def test_commands_get_a_researcher_back_in(server):
    ada = Researcher(server, server.study())
    server.run("password", ada.email, stdin="another password\n" * 2)
    assert not ada.is_logged_in()
    assert ada.log_in(ada.email, "another password").is_redirect

    link, new_laptop = server.run("password", ada.email, "--link").stdout.strip(), Stranger(server)
    assert ada.is_logged_in()
    new_laptop.post(link, password=PASSWORD, repeated=PASSWORD)
    assert (ada.is_logged_in(), new_laptop.is_logged_in()) == (False, True)
    assert ada.post(link, **NEW).status_code == 404

    server.run("account", "promote", ada.email)
    assert new_laptop.get("/admin/accounts").status_code == 200
    Researcher(server)  # The only administrator cannot be removed.
    server.run("account", "remove", ada.email)
    assert not new_laptop.is_logged_in()
    assert "no account" in server.run("password", ada.email, check=False).stderr

    new_laptop.post(server.run("account", "invite", ada.email, "--admin").stdout.strip(), **NEW)
    assert new_laptop.get("/admin/accounts").status_code == 200


def test_a_login_lasts_thirty_days(server, monkeypatch):
    email, started = Researcher(server).email, time.time()
    with server.database() as database, database.read() as connection:
        login = logins.start(accounts.named(connection, email))
        monkeypatch.setattr(time, "time", lambda: started + 29 * 86_400)
        assert logins.account_of(connection, login).email == email
        monkeypatch.setattr(time, "time", lambda: started + 31 * 86_400)
        assert logins.account_of(connection, login) is None


def test_passwords_are_checked_and_throttled_when_nothing_can_be_written(server, monkeypatch):
    def refuse():
        raise UnavailableError(DISK_FULL)

    email = Researcher(server).email
    with server.database() as database:
        monkeypatch.setattr(database, "write", refuse)
        check = partial(accounts.authenticate, database, "a key", throttle.Caller("", ""), email)
        assert check(PASSWORD).email == email
        assert [check("a guess") for _ in range(5)] == [None] * 5
        with pytest.raises(InputError, match="Too many"):
            check(PASSWORD)
