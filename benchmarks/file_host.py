"""A plain file server for what `make site` wrote. It serves from a sub-path, and sets no header."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

SITE = Path(__file__).parent.parent / "site"
SUB_PATH = "/games/1234/"


@dataclass
class FileHost:
    url: str
    folder: Path
    down: bool = False
    asked: list[str] = field(default_factory=list)
    sent: list[Path] = field(default_factory=list)


@contextmanager
def hosting(folder: Path = SITE) -> Iterator[FileHost]:
    class Files(SimpleHTTPRequestHandler):
        def __init__(self, *arguments: Any) -> None:
            with suppress(ConnectionError):
                super().__init__(*arguments, directory=host.folder)

        def do_GET(self) -> None:
            if host.down:
                return
            host.asked.append(self.path)
            self.path = self.path[len(SUB_PATH) - 1 :] if self.path.startswith(SUB_PATH) else "/-"
            super().do_GET()

        def copyfile(self, source: Any, outputfile: Any) -> None:
            host.sent.append(Path(source.name))
            super().copyfile(source, outputfile)

        def log_message(self, format: str, *args: Any) -> None:
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Files) as server:
        host = FileHost(f"http://127.0.0.1:{server.server_port}{SUB_PATH}", folder)
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield host
        finally:
            server.shutdown()
