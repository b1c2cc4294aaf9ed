"""What the participant's URLs share. They use no cookies: the token in the path is the session."""

from typing import TypeVar

from flask import Blueprint, Response, current_app, request
from flask.typing import ResponseReturnValue
from pydantic import BaseModel, ValidationError

from categorylab.refusals import RefusedError
from categorylab.store.group_commit import GroupCommit, Work
from categorylab.validation import Json, describe
from categorylab.web.replies import refusal

blueprint = Blueprint("participant", __name__)
_Payload = TypeVar("_Payload", bound=BaseModel)


@blueprint.errorhandler(ValidationError)
def malformed(error: ValidationError) -> ResponseReturnValue:
    return refused(RefusedError("malformed", describe(error)))


@blueprint.errorhandler(RefusedError)
def refused(error: RefusedError) -> ResponseReturnValue:
    return refusal(error.name, error.reason, error.status)


@blueprint.after_request
def keep_private(response: Response) -> Response:
    response.headers["Referrer-Policy"] = "no-referrer"
    # Recruitment platforms may frame these pages, and no cookie makes that a risk.
    response.headers["Content-Security-Policy"] = "default-src 'self'; base-uri 'none'"
    return response


def body_as(payload: type[_Payload]) -> _Payload:
    return payload.model_validate_json(request.get_data())


def commit(work: Work) -> Json:
    """Does `work` in a write transaction, which requests made at the same moment share."""
    group: GroupCommit = current_app.extensions["group_commit"]
    return group.write(work)
