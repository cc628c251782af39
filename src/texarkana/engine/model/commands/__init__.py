"""What a seat can ask for. The page, the HTTP API, the library and scenarios share these.

Only the shape of a command is checked here. Whether the rules allow it is for `rules/`.
"""

# ruff: noqa: F403, F405 - the rules say `c.Play`, whichever topic it is in
import msgspec

from texarkana.engine.model.commands.cardplay import *
from texarkana.engine.model.commands.opening import *
from texarkana.engine.model.commands.paths import *
from texarkana.engine.model.commands.posse import *
from texarkana.engine.model.commands.sessions import *
from texarkana.engine.model.commands.story import *
from texarkana.engine.model.commands.tools import *
from texarkana.engine.model.commands.undo import *
from texarkana.engine.parsing import read

Command = (
    PosseCommand
    | SessionCommand
    | OpeningCommand
    | CardplayCommand
    | StoryCommand
    | PathCommand
    | FoeCommand
    | ToolCommand
    | UndoCommand
)


class _Envelope(msgspec.Struct, array_like=True):
    """msgspec studies a bare union afresh at every call, but a Struct only once."""

    command: Command


def read_command(fields: object) -> Command:
    """Read `{"do": "play", "card": "9 Hearts"}`, or raise Malformed."""
    return read([fields], _Envelope, root="$[0]").command
