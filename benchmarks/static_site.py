"""What the edition with no server costs to fetch, to start and to hold in memory."""

import gzip
import re
import shutil
import time
from collections.abc import Iterable
from pathlib import Path
from random import Random
from statistics import median

from playwright.sync_api import Page, sync_playwright

from benchmarks.file_host import SITE, hosting
from benchmarks.reading import play_to_an_ending
from benchmarks.servers import scratch
from benchmarks.tapping import PHONE, start_alone

STARTS = 7
_PYODIDE = SITE.parent / "client" / "node_modules" / "pyodide"
_BARE = {
    "index.html": """<script>new Worker("bare.js", {type: "module"}).onmessage =
        () => document.body.append("Ready")</script><body>""",
    "bare.js": 'import { loadPyodide } from "./pyodide.mjs"; await loadPyodide(); postMessage(0);',
}
_READY = "/Ready|Last played/.test(document.body.innerText)"
_FOR_THE_FRONT_PAGE = ("index.html", "page-", "chunk-", "too-old", "alegreya", "rye")


def gzipped(files: Iterable[Path]) -> int:
    return sum(len(gzip.compress(each.read_bytes(), 6)) for each in files)


def figures() -> dict[str, str]:
    with scratch() as folder, sync_playwright() as playwright:
        bare = Path(shutil.copytree(_PYODIDE, Path(folder) / "bare"))
        for name, text in _BARE.items():
            (bare / name).write_text(text)
        with hosting() as site, hosting(bare) as plain:
            browser = playwright.chromium.launch_persistent_context(
                Path(folder) / "profile", executable_path=shutil.which("chromium"), viewport=PHONE
            )
            page = browser.new_page()
            page.goto(site.url)
            page.get_by_role("button", name="Play alone").wait_for()
            page.evaluate("document.fonts.ready")
            front = gzipped(e for e in site.sent if e.name.startswith(_FOR_THE_FRONT_PAGE))
            page.get_by_text("It now works with no network").wait_for()
            whole = gzipped(site.sent)
            start_alone(page)
            for _ in play_to_an_ending(page.evaluate, Random(0)):
                pass
            memory = _peak_of_the_tab(page)
            _seconds_to_start(page, plain.url)
            starts = [
                [_seconds_to_start(page, e.url) for e in (site, plain)] for _ in range(STARTS)
            ]
    ours, theirs = map(median, zip(*starts, strict=True))
    return {
        "gzipped, for the front page": f"{front / 1e3:.0f} KB",
        "gzipped, for a first visit with all that is kept for offline use": f"{whole / 1e6:.2f} MB",
        "a return visit": f"{ours:.2f} s, and bare Pyodide {theirs:.2f} s",
        "the tab's peak memory in an evening": f"{memory:.0f} MiB",
    }


def _seconds_to_start(page: Page, url: str) -> float:
    page.goto("about:blank")
    time.sleep(0.5)
    page.goto(url)
    page.wait_for_function(f"() => {_READY}", polling=20)
    return float(page.evaluate("performance.now()")) / 1000


def _peak_of_the_tab(page: Page) -> float:
    assert page.context.browser
    session = page.context.browser.new_browser_cdp_session()
    processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
    tabs = (Path(f"/proc/{e['id']}/status") for e in processes if e["type"] == "renderer")
    return max(int(re.findall(r"VmHWM:\s+(\d+)", e.read_text())[0]) for e in tabs) / 1024
