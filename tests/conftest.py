import gc
import os

import pytest
from playwright.sync_api import sync_playwright

from tests.browser import chromium
from tests.browser.looking import looking
from tests.browser.people import People
from tests.running import Server


def pytest_collection_finish():
    # Play makes many short-lived objects, and the collector would go through all the modules too.
    gc.freeze()
    gc.set_threshold(20_000, 20, 100)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """Shared by a module's tests, which each make a campaign of their own."""
    with Server(tmp_path_factory.mktemp("data")) as running:
        yield running


@pytest.fixture
def own_server(tmp_path):
    """For a test that restarts the server or changes its settings."""
    with Server(tmp_path / "data") as running:
        yield running


@pytest.fixture
def seats(server):
    """API clients for a campaign in its first session."""
    seats = server.new_campaign()
    seats["Dealer"].do("start_session")
    return seats


@pytest.fixture(scope="module")
def browser():
    path = chromium.find()
    if not path:
        pytest.skip(chromium.MISSING)
    with sync_playwright() as playwright:
        yield chromium.launch(playwright, path)


@pytest.fixture
def people(browser):
    with People(browser) as everyone:
        yield everyone


@pytest.fixture
def look():
    with looking() as at:
        yield at


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("TEXARKANA_NO_SKIPS"):
        report.outcome, report.longrepr = "failed", f"Skips are forbidden: {report.longrepr[-1]}"
    return report
