"""Each screen must pass axe-core's WCAG 2.2 AA rules and need no sideways scrolling.

With SCREENSHOTS set to a folder, a picture of each is saved there.
"""

import os
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.browser.people import LAPTOP, PHONE
from tests.lengths import times
from tests.running import ROOT

AXE = ROOT / "client" / "node_modules" / "axe-core" / "axe.min.js"
RUN_AXE = """async () => {
    const runOnly = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
    const found = await axe.run({runOnly, resultTypes: ["violations"]});
    return found.violations.flatMap((v) => v.nodes.map((node) => `${v.id}: ${node.html}`));
}"""
# axe cannot judge contrast over a picture, so the grain and the glow are taken off for it. It
# also takes whatever is scrolling under a bar for a small target, so the bars are unpinned.
PLAIN = """(on) => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(`* { background-image: none !important }
        .stage { background-color: #24402f !important }
        .overcome { background-color: #6b4a14 !important }
        .turn, .tray, .commit, .submit, dialog > header { position: static !important }`);
    on ? document.adoptedStyleSheets.push(sheet) : document.adoptedStyleSheets.pop();
}"""
OVERFLOW = """() => [document.documentElement, ...document.querySelectorAll("dialog")]
    .some((box) => box.scrollWidth > box.clientWidth)"""


def on_screens(usually):
    """Gives a test its `screen`."""
    screens = times([usually], [PHONE, LAPTOP])
    return pytest.mark.parametrize("screen", screens, ids=lambda screen: screen["width"])


@contextmanager
def looking():
    faults = []

    def at(person, name, showing):
        page = person.sees(showing).page
        if folder := os.environ.get("SCREENSHOTS"):
            whole = not page.locator("dialog[open]").count()
            width = page.viewport_size["width"]
            page.evaluate("scrollTo(0, 0)")
            page.screenshot(path=Path(folder) / f"{width}-{name}.png", full_page=whole)
        if not page.evaluate("'axe' in window"):
            page.evaluate(AXE.read_text(encoding="utf-8"))
        page.evaluate(PLAIN, True)
        faults.extend(f"{name}: {fault}" for fault in page.evaluate(RUN_AXE))
        page.evaluate(PLAIN, False)
        if page.evaluate(OVERFLOW):
            faults.append(f"{name}: scrolls sideways")
        return person

    yield at
    assert not faults, "\n".join(faults)
