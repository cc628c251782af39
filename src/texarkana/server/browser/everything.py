"""Restoring the one file that holds every campaign. It adds to what is here, and replaces nothing.

The file is a whole data file, so a hosted table's backup does as well.
"""

from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from texarkana.engine.errors import Malformed
from texarkana.files.text import blaming
from texarkana.server.browser.pages import PagedDatabase
from texarkana.server.http.routes.campaigns import store_import
from texarkana.server.http.web import raw_body, reply, the_host, write_for
from texarkana.store import campaigns, transfer
from texarkana.store.database import Database, StoreError
from texarkana.store.upgrades import upgrade

MAX_BYTES = 500_000_000
_SQLITE = b"SQLite format 3\0"


async def restore(request: Request) -> Response:
    server = the_host(request)
    new = _not_yet_in(server.db, await raw_body(request, MAX_BYTES))
    await write_for(request, lambda db: [store_import(db, each) for each in new])
    return reply([each.name for each in new])


def _not_yet_in(here: Database, data: bytes) -> list[transfer.CampaignFile]:
    if not data.startswith(_SQLITE):
        raise Malformed("That is not a file from Save everything. Is it one campaign's file?")
    with TemporaryDirectory() as folder:
        try:
            with closing(PagedDatabase(Path(folder), data)) as saved:
                upgrade(saved)
                files = _files_of(saved, {each.name for each in campaigns.listings(saved)})
        except StoreError as error:
            raise Malformed(f"That file cannot be restored. {error.cause}") from None
    known, new = _files_of(here, set(files.values())), []
    for file, name in files.items():
        if file not in known:
            with blaming(name):
                new.append(transfer.read_export(file.decode()))
    return new


def _files_of(db: Database, names: set[str]) -> dict[bytes, str]:
    return {
        transfer.export(db, each.id, each.name, players_notes=True): each.name
        for each in campaigns.listings(db)
        if each.name in names
    }


ROUTES = [Route("/api/everything", restore, methods=["POST"])]
