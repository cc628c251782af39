"""A framed copy of the static site leads to a tab of its own, where an evening is played."""

from itertools import islice
from random import Random

import pytest

from benchmarks.file_host import hosting
from benchmarks.reading import play_to_an_ending
from tests.browser.people import Person
from tests.lengths import times
from tests.slow.other_browsers import firefox, webkit
from tests.slow.static_site import host_the_site, ready
from tests.waiting import eventually

BOOK = "document.querySelector('.book').textContent"
OWN_TAB = "Open Texarkana in its own tab"
MOVES, REACHED = times((12, "The Dividend House"), (None, "Save the campaign's file"))


@pytest.fixture
def framing(tmp_path):
    """The address of another site's page, with ours in a frame."""
    with host_the_site() as site, hosting(tmp_path) as other:
        (tmp_path / "index.html").write_text(f'<iframe src="{site.url}" width=340 height=600>')
        yield other.url, site


def test_in_chromium(people, framing):
    """Its evening is in test_site.py."""
    address, site = framing
    page = people.arrive(address).page
    link = page.frame_locator("iframe").get_by_role("link", name=OWN_TAB)
    link.wait_for()
    assert not any("worker" in path for path in site.asked)
    with page.context.expect_page() as opened:
        link.click()
    ready(Person(opened.value)).sees("Play alone")


@pytest.mark.parametrize("open_browser", [firefox, webkit])
def test_in_another_browser(open_browser, framing, tmp_path):
    with open_browser(tmp_path) as phone:
        driver = phone.driver
        driver.get(framing[0])
        [framed] = driver.window_handles
        driver.switch_to.frame(0)
        phone.sees(OWN_TAB)
        driver.find_element("link text", OWN_TAB).click()
        [tab] = eventually(lambda: set(driver.window_handles) - {framed})
        driver.switch_to.window(tab)
        phone.sees("They will be listed here", seconds=120)
        phone.tap("Play alone").tap("Ada").tap("Begin")
        moves = islice(play_to_an_ending(phone.evaluate, Random(2)), MOVES)
        assert len(list(moves)) > 10
        story = phone.sees(REACHED).evaluate(BOOK)
        driver.refresh()
        assert phone.sees(REACHED, seconds=120).evaluate(BOOK) == story
