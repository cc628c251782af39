"""The OpenAPI document for the stable routes, made from the types that they really use."""

from functools import cache
from typing import Any, get_args

import msgspec

from texarkana.engine.model.commands import Command
from texarkana.server.tables import limits
from texarkana.server.tables.messages import Frame
from texarkana.views.records.ledger import Ledger
from texarkana.views.shapes import LogPage

Schema = dict[str, Any]

_ERRORS = {
    401: "There is no valid token.",
    409: "The rules refuse it: the wrong seat, the wrong moment or a forbidden value.",
    413: "The request is too large.",
    422: "It is malformed: a wrong type, or an unknown command, field, suit or card.",
    429: "A device is asking too often. Script tokens never get this.",
    503: "The data could not be read or written.",
}
_ENVELOPE = {
    "id": {"type": "string", "minLength": 1, "maxLength": limits.COMMAND_ID},
    "prompt": {"type": "string", "description": "The prompt of the frame that this answers."},
}
_LIVE = (
    "/api/live is a WebSocket. Send the token as its first message, and it then pushes each"
    " changed Frame."
)


class Error(msgspec.Struct):
    error: str


class Done(msgspec.Struct):
    ok: bool


@cache
def api_document() -> Schema:
    (frame, log, ledger, done, error), schemas = msgspec.json.schema_components(
        (Frame, LogPage, Ledger, Done, Error), ref_template="#/components/schemas/{name}"
    )

    def operation(summary: str, reply: Schema, *errors: int, **more: Any) -> Schema:
        responses = {str(code): _body(error, _ERRORS[code]) for code in (401, *errors, 429, 503)}
        return {"summary": summary, "responses": {"200": _body(reply, summary)} | responses, **more}

    sent = [
        own | {"properties": own["properties"] | _ENVELOPE, "required": ["id", *own["required"]]}
        for own in (schemas[command.__name__] for command in get_args(Command))
    ]
    command = _body({"oneOf": sent}, "A command. An accepted id is never carried out twice.")
    before = {"name": "before", "in": "query", "schema": {"type": "integer"}}
    health = {"security": [], "responses": {"200": _body(done, "The server is ready.")}}
    from importlib.metadata import version  # slow to import

    return {
        "openapi": "3.1.0",
        "info": {"title": "texarkana", "version": version("texarkana"), "description": _LIVE},
        # Relative to this document, so that it also holds under a proxy's sub-path.
        "servers": [{"url": ".."}],
        "security": [{"seat": []}],
        "paths": {
            "/api/frame": {"get": operation("All that the seat may know and do now.", frame)},
            "/api/commands": {
                "post": operation(
                    "The command is on disk.",
                    done,
                    *(409, 413, 422),
                    requestBody=command | {"required": True},
                )
            },
            "/api/log": {"get": operation("A page of the log.", log, 422, parameters=[before])},
            "/api/ledger": {"get": operation("The Posse Ledger.", ledger)},
            "/healthz": {"get": health},
        },
        "components": {
            "schemas": schemas,
            "securitySchemes": {"seat": {"type": "http", "scheme": "bearer"}},
        },
    }


def _body(schema: Schema, description: str) -> Schema:
    return {"description": description, "content": {"application/json": {"schema": schema}}}
