"""Restoring the one file that holds every campaign. It adds to what is here, and replaces nothing.

The file is a whole data file, so a hosted table's backup does as well.
"""

from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from texarkana.engine.errors import Malformed
from texarkana.files.text import blaming
from texarkana.server.browser.pages import PagedDatabase
from texarkana.server.http.callers import Call, the_host
from texarkana.server.http.routing import Routes
from texarkana.store import campaigns, transfer
from texarkana.store.database import Database, StoreError
from texarkana.store.upgrades import upgrade

route = Routes()
MAX_BYTES = 500_000_000
_SQLITE = b"SQLite format 3\0"


@route("POST", "/api/everything", the_host)
async def restore(call: Call) -> list[str]:
    new = _not_yet_in(call.db, await call.raw_body(MAX_BYTES))
    await call.write(lambda db: [transfer.store(db, each) for each in new])
    return [each.name for each in new]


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
