"""Paying, as a researcher does it in a browser."""

from accessibility import serious_problems


def test_a_researcher_pays_in_a_browser(paid_study, browser):
    paid = paid_study()
    people = [paid.finisher(), paid.finisher("RETURNED"), paid.finisher(code="NOCODE")]
    with browser.new_context() as context:
        page = paid.owner.page(context, paid.path)

        def press(role, name):
            page.get_by_role(role, name=name).last.click()
            page.wait_for_load_state()
            assert serious_problems(page) == []

        press("link", "Prolific study")
        page.get_by_label("More places").fill("5")
        press("button", "Add places")
        press("link", "Reconcile")
        press("button", "Check Prolific now")
        press("link", "Who is owed")
        press("link", "Bonuses on Prolific (3)")
        page.get_by_label("Everyone in this list").uncheck()
        page.get_by_label("Participant 2").check()
        press("button", "See the total")
        press("button", "Pay £3.60")
        assert paid.received(*people) == [[], [270], []]
        press("link", "Cost and payments")
        press("button", "Work out the bonuses")
        page.get_by_text("Fast guesser", exact=True).wait_for(timeout=120_000)
