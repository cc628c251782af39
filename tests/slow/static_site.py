"""What the tests of the static site share."""

import pytest
from playwright.sync_api import expect

from benchmarks.file_host import SITE, hosting

STARTING = 60_000


def host_the_site():
    if not (SITE / "index.html").exists():
        pytest.skip("There is no site; `make site` builds it.")
    return hosting()


def waits_for(person, text):
    """Starting Python takes far longer than anything else on the page."""
    expect(person.page.get_by_text(text).first).to_be_visible(timeout=STARTING)
    return person


def ready(person):
    return waits_for(person, "It now works with no network")


def fetched(person, button):
    with person.page.expect_download(timeout=STARTING) as download:
        person.tap(button)
    return download.value.path()
