"""Nobody is paid twice, and nobody is dropped."""

from concurrent.futures import ThreadPoolExecutor, wait

import pytest
from sqlalchemy.exc import IntegrityError

from categorylab.background.chores import prolific_read_back
from categorylab.backups import restoring
from categorylab.payments import batches
from categorylab.settings import Settings
from categorylab.store import ledger
from http_researcher import Researcher
from paid_study import pasted_from, sealed_in, text_of
from prolific_stand_in import TOKEN, error, new_id


def ready(paid_study, people=2, **options):
    paid = paid_study(**options)
    finishers = [paid.finisher() for _ in range(people)]
    paid.post("/check") if options.get("api", True) else paid.upload()
    return paid, *finishers


def test_a_bonus_is_paid_once_its_total_is_confirmed_and_counts_once_prolific_shows_it(paid_study):
    paid, one, two = ready(paid_study)
    review = paid.review("bonus", one, two)
    assert "£0.80 as quoted by Prolific: £0.60 to participants, and £0.20 in" in text_of(review)
    assert paid.received(one, two) == [[], []]
    paid.confirm(review)
    paid.post("/check")
    assert (paid.received(one, two), paid.states()) == ([[30], [30]], ["sent", "sent"])
    paid.prolific.catch_up()
    with paid.server.database() as database:  # The server would get to it within a minute.
        settings = Settings(prolific_token=TOKEN, platform_stand_in=paid.prolific.url)
        prolific_read_back.run(database, settings)
    assert paid.states() == ["paid", "paid"]
    assert "None of those" in text_of(paid.review("bonus", one, two))


def test_double_clicks_and_two_researchers_at_once_pay_once(paid_study, server):
    paid, one, two, three = ready(paid_study, 3)
    owners = [Researcher(server, paid.study, "owner") for _ in range(6)]
    first, second = paid.review("bonus", one, two), paid.review("bonus", two, three)
    with ThreadPoolExecutor(6) as pool:
        pages = [*map(text_of, pool.map(paid.confirm, [first, second] * 3, owners))]
    assert sum("has accepted" in page for page in pages) == 1
    assert sum("confirmed already" in page for page in pages) == 2
    assert sum("Nothing was paid" in page for page in pages) == 3
    paid.confirm(paid.review("bonus", one, two, three))
    assert paid.received(one, two, three) == [[30], [30], [30]]


def test_the_database_itself_refuses_a_second_payout(paid_study, server):
    paid, _ = ready(paid_study, 1)

    def take(connection, line):
        batch = batches.begin(connection, paid.study.id, "bonus", "test", new_id())
        batches.take(connection, batch, "unknown", [line])

    with server.database() as database:
        with database.write() as connection:
            line = batches.Line.left_of(ledger.numbered(connection, paid.study.id, 1))
            take(connection, line)
        with pytest.raises(IntegrityError), database.write() as connection:
            take(connection, line)


def test_a_confirmation_holds_for_its_own_study_and_cannot_be_altered(paid_study):
    (paid, one), (other, _) = ready(paid_study, 1), ready(paid_study, 1)
    sealed = sealed_in(paid.review("bonus", one))
    assert "nothing was done" in text_of(other.post("/confirm", sealed=sealed))
    assert "nothing was done" in text_of(paid.post("/confirm", sealed="x" + sealed))
    assert paid.received(one) == [[]]


def test_a_quote_in_the_wrong_units_or_currency_is_not_offered(paid_study, prolific):
    paid, one = ready(paid_study, 1)
    prolific.fail("bonus-payments", (201, {"id": "q", "amount": 3000, "total_amount": 4000}))
    assert "would pay £30.00 where £0.30 is owed" in text_of(paid.review("bonus", one))
    paid.theirs["currency_code"] = "USD"
    assert "Prolific pays in USD" in text_of(paid.review("bonus", one))


def test_a_refused_payment_is_owed_again_but_its_confirmation_is_spent(paid_study, prolific):
    paid, one = ready(paid_study, 1)
    review = paid.review("bonus", one)
    prolific.fail("/pay/", error(400, "Too little money"))
    assert "Too little money. Nobody was paid." in text_of(paid.confirm(review))
    assert "confirmed already" in text_of(paid.confirm(review))
    assert paid.states() == ["owed"]
    paid.confirm(paid.review("bonus", one))
    assert paid.received(one) == [[30]]


def test_with_no_answer_it_stays_unknown_until_prolific_shows_it(paid_study, prolific):
    paid, one = ready(paid_study, 1)
    prolific.fail("/pay/", acts=True)
    assert "not known whether" in text_of(paid.confirm(paid.review("bonus", one)))
    paid.post("/check")
    assert "may still be on its way" in text_of(paid.decide("unpaid", one))
    assert paid.states() == ["unknown"]
    assert "not known whether 1 of" in text_of(paid.owner.get(paid.path.removesuffix("/pay")))
    paid.wait_for_prolific()
    paid.decide("unpaid", one)  # It looks once more before it takes their word.
    assert (paid.states(), paid.received(one)) == (["paid"], [[30]])


def test_a_payment_that_shows_only_after_it_was_given_up_is_not_made_again(paid_study, server):
    paid, one = ready(paid_study, 1)
    paid.confirm(paid.review("bonus", one))
    server.sql("UPDATE payment_batches SET settles_at = 0")
    paid.decide("unpaid", one)
    assert paid.states() == ["owed"]
    paid.prolific.catch_up()
    assert "None of those" in text_of(paid.review("bonus", one))
    assert (paid.states(), paid.received(one)) == (["paid"], [[30]])


def test_a_bonus_from_elsewhere_is_for_a_researcher_to_judge(paid_study):
    paid, one, two = ready(paid_study)
    one["bonuses"].append(50)
    review = paid.review("bonus", one, two)
    assert "participant 1." in text_of(review)
    assert paid.states() == ["unknown", "owed"]
    paid.decide("unpaid", one)
    paid.confirm(paid.review("bonus", one, two))
    paid.post("/check")
    assert paid.states() == ["sent", "sent"]
    paid.prolific.catch_up()
    paid.post("/check")
    assert (paid.states(), paid.received(one, two)) == (["paid", "paid"], [[30], [30]])


def test_a_kill_at_each_step_of_paying(paid_study, prolific, server):
    """One study stands at each step when the server is killed."""
    steps = {name: ready(paid_study, 1) for name in ("quote", "unsent", "sent", "approval")}
    shown, answered = ready(paid_study, 1), ready(paid_study, 1)
    unconfirmed = shown[0].review("bonus", shown[1])
    answered[0].confirm(answered[0].review("bonus", answered[1]))
    with ThreadPoolExecutor(len(steps)) as pool:
        reviews = {
            name: paid.review("approve" if name == "approval" else "bonus", person)
            for name, (paid, person) in steps.items()
        }
        requests, faults = [], []
        for name, (paid, person) in steps.items():
            pattern = {"quote": "s/bonus-payments", "approval": "bulk-approve"}.get(name, "/pay/")
            faults.append(prolific.fail(pattern, acts=name in ("quote", "sent"), hangs=True))
            if name == "quote":
                requests.append(pool.submit(paid.review, "bonus", person))
            else:
                requests.append(pool.submit(paid.confirm, reviews[name]))
            assert faults[-1].reached.wait(30)
        server.kill()
        for fault in faults:
            fault.go_on.set()
        assert all(request.exception() for request in wait(requests).done)
    server.start()

    for name in ("unsent", "sent"):
        assert "confirmed already" in text_of(steps[name][0].confirm(reviews[name]))
    everyone = [*steps.values(), shown, answered]
    states = [paid.states()[0] for paid, _ in everyone]
    assert states == ["owed", "unknown", "unknown", "owed", "owed", "sent"]
    shown[0].confirm(unconfirmed)
    for paid, person in everyone:
        paid.wait_for_prolific()
        if paid.states() != ["owed"]:
            paid.decide("unpaid", person)
        if paid.states() == ["owed"]:
            paid.confirm(paid.review("bonus", person))
        paid.confirm(paid.review("approve", person))
        assert paid.received(person) == [[30]]
        prolific.catch_up()
        assert person["status"] == "APPROVED"


def test_a_restore_locks_paying_and_what_was_paid_since_is_not_paid_again(
    paid_study, prolific, server, tmp_path
):
    paid, shown, slow, unpaid = ready(paid_study, 3)
    by_list, pasted, unlisted = ready(paid_study, api=False)
    by_list.confirm(by_list.review("bonus", pasted))
    late = paid.arrive()
    with server.database() as database:
        database.back_up(tmp_path / "backup")
    paid.confirm(paid.review("bonus", shown))
    prolific.catch_up()
    old_page = paid.review("bonus", slow)
    paid.confirm(old_page)
    server.kill()
    restoring.restore(tmp_path / "backup", server.settings, replace=True)
    server.start()
    assert paid.owner.log_in(paid.owner.email).is_redirect

    assert "locked" in text_of(paid.review("bonus", unpaid))
    assert "locked" in text_of(paid.post("/prolific/review", action="add_places", more=1))
    assert paid.states() == ["owed"] * 3
    paid.post("/unlock")
    assert paid.states() == ["paid", "unknown", "unknown"]
    assert "nothing was done" in text_of(paid.confirm(old_page))
    assert "may still be on its way" in text_of(paid.decide("unpaid", slow, unpaid))
    # For all that is known here, they finished and were paid in the time that was lost.
    paid.play(late["participant"])
    paid.wait_for_prolific()
    paid.decide("unpaid", slow, unpaid)
    assert paid.states() == ["paid", "paid", "owed", "unknown"]
    paid.confirm(paid.review("bonus", shown, slow, unpaid))
    assert paid.received(shown, slow, unpaid) == [[30], [30], [30]]

    old_list = by_list.last_payment()
    assert pasted_from(by_list.get(old_list)) == []
    assert "First upload an export" in text_of(by_list.post("/unlock"))
    by_list.upload()
    by_list.post("/unlock")
    assert (by_list.states(), pasted_from(by_list.get(old_list))) == (["unknown"] * 2, [])
    unlisted["status"] = "RETURNED"
    by_list.upload()
    assert by_list.states("pay") == ["owed", "unknown"]


def test_nobody_lands_on_two_lists_and_a_list_has_one_reader(paid_study, server):
    paid, one, two = ready(paid_study, api=False)
    colleague = Researcher(server, paid.study, "owner")
    theirs = paid.review("bonus", one, two, by=colleague)
    assert pasted_from(theirs) == []
    assert pasted_from(paid.confirm(paid.review("bonus", one))) == [f"{one['person']},0.30"]
    assert pasted_from(paid.get(paid.last_payment(), colleague)) == []
    assert "Nothing was paid" in text_of(paid.confirm(theirs, colleague))
    assert pasted_from(paid.decide("paid", one)) == []
    assert pasted_from(paid.confirm(paid.review("bonus", one, two))) == [f"{two['person']},0.30"]
    paid.decide("unpaid", one, two)
    assert paid.states() == ["paid", "owed"]


def test_someone_who_withdraws_after_their_list_was_pasted_gets_no_second_list(paid_study, server):
    paid, one, two = ready(paid_study, api=False)
    server.http.post(f"{one['participant'].url}/withdraw", json={}).raise_for_status()
    assert pasted_from(paid.confirm(paid.review("bonus", one, two))) == [f"{two['person']},0.30"]
    server.http.post(f"{two['participant'].url}/withdraw", json={}).raise_for_status()
    own_list = paid.post(paid.last_payment(), ids=paid.export())
    assert pasted_from(own_list) == [f"{one['person']},0.30"]
