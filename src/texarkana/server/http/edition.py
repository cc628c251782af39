"""Which page this server has, so that one left open across an upgrade can tell."""

import hashlib
from functools import cache
from pathlib import Path

PAGE = Path(__file__).parent.parent / "page"


@cache
def page_edition() -> str:
    script = PAGE / "page.js"
    return hashlib.sha256(script.read_bytes()).hexdigest()[:12] if script.exists() else ""
