from contextlib import closing

import pytest

from categorylab.errors import InputError
from categorylab.recruiters.prolific_api import Prolific
from categorylab.recruiters.prolific_http import ProlificError
from categorylab.settings import Settings
from prolific_stand_in import TOKEN, ProlificStandIn, error, new_id


@pytest.fixture
def prolific():
    with ProlificStandIn() as running:
        yield running


def client(prolific, token=TOKEN, **options):
    return Prolific(Settings(prolific_token=token, platform_stand_in=prolific.url), **options)


@pytest.fixture
def api(prolific):
    with closing(client(prolific)) as opened:
        yield opened


@pytest.mark.parametrize("count", [0, 100, 230])
def test_every_page_is_read(prolific, api, count):
    added = [prolific.add_submission("a")["id"] for _ in range(count)]
    prolific.add_submission("another")
    assert [each.id for each in api.submissions("a")] == added
    assert len(prolific.requests) == max(1, -(-count // 100))


def test_a_page_beyond_the_last_ends_the_list_but_a_missing_study_is_an_error(prolific, api):
    only = {"id": "s", "participant_id": "p", "status": "ACTIVE"}
    prolific.fail("page=1 ", (200, {"results": [only], "_links": {"next": {"href": "/on"}}}))
    assert [each.id for each in api.submissions("a")] == ["s"]
    prolific.fail("page=1 ", error(404, "No such study"))
    with pytest.raises(ProlificError, match="404"):
        api.submissions("a")


def test_both_spellings_of_a_submission_read_the_same(prolific, api):
    added = prolific.add_submission("a", "AWAITING REVIEW", "C1234")
    [listed] = api.submissions("a")
    assert listed == api.submission(added["id"])
    assert (listed.person, listed.code) == (added["person"], "C1234")


@pytest.mark.parametrize(
    ("reply", "words"),
    [
        (error(400, "Too little money."), "400: No. Too little money."),
        (error(400, {"reward": ["Too low."], "name": ["Empty."]}), "reward: Too low. name: Empty."),
        (error(400, [f"{new_id()} is a stranger"]), "No. … is a stranger."),
        ((403, {"message": "Forbidden", "detail": "Not yours"}), "403: Forbidden. Not yours."),
        ((502, b"<html>"), "502: Bad Gateway."),
        ((201, {"surprise": True}), "not in the form expected"),
    ],
)
def test_errors_are_put_in_words_without_ids(prolific, api, reply, words):
    prolific.fail("", reply)
    with pytest.raises(ProlificError, match=words):
        api.create_draft({})
    assert len(prolific.requests) == 1


def test_reading_is_tried_again_after_a_429_or_a_500_but_not_for_ever(prolific, api):
    prolific.fail("", (*error(429, "Slow down"), ("Retry-After", "0")))
    prolific.fail("", error(500, "Oops"))
    assert api.submissions("a") == []
    prolific.fail("", (*error(429, "Slow down"), ("Retry-After", "0")), times=9)
    with pytest.raises(ProlificError, match="429"):
        api.submissions("a")
    assert len(prolific.requests) == 6


def test_bonuses_go_in_major_units_and_come_back_in_minor_ones(prolific, api):
    one, two = prolific.add_submission("a"), prolific.add_submission("a")
    assert api.quote("a", [(one["id"], 30), (two["id"], 123_405)]).amount == 123_435
    assert f"{one['id']},0.30\\n{two['id']},1234.05" in prolific.requests[0]


@pytest.mark.parametrize("reply", [error(500, "Oops"), error(429, "Slow down"), None])
def test_a_payment_is_never_sent_again(prolific, api, reply):
    person = prolific.add_submission("a")
    quote = api.quote("a", [(person["id"], 30)])
    prolific.fail("/pay/", reply, acts=True)
    with pytest.raises(ProlificError) as failure:
        api.pay(quote.id)
    assert not failure.value.had_no_effect
    assert prolific.bonuses[person["person"]] == [30]


def test_a_time_out_after_the_payment_went_through_is_not_taken_for_a_refusal(prolific, api):
    person = prolific.add_submission("a")
    quote = api.quote("a", [(person["id"], 30)])
    fault = prolific.fail("/pay/", (202, "Too late"), acts=True, hangs=True)
    with closing(client(prolific, seconds=0.5)) as hasty, pytest.raises(ProlificError) as failure:
        hasty.pay(quote.id)
    assert fault.reached.wait(30)
    fault.go_on.set()
    assert not failure.value.had_no_effect
    assert prolific.bonuses[person["person"]] == [30]


@pytest.mark.parametrize("token", ["wrong-secret", "wrong-secret\nmore", "wrong-secret-é"])
def test_a_bad_token_is_named_and_never_quoted(prolific, token):
    with pytest.raises(InputError, match="CATEGORYLAB_PROLIFIC_TOKEN") as failure:
        client(prolific, token).study("a")
    assert "wrong-secret" not in str(failure.value)
    assert failure.value.__cause__ is None
