"""People at the table, each in a browser of their own, who find things by what they read."""

import os
import re

from playwright.sync_api import expect

from tests.browser.line import Line
from tests.waiting import eventually

PHONE = {"width": 360, "height": 740}
TV = {"width": 1920, "height": 1080}
LAPTOP = {"width": 1280, "height": 800}

PATIENCE = int(os.environ.get("PATIENCE_MS", "15000"))
expect.set_options(timeout=PATIENCE)


class Person:
    def __init__(self, page):
        self.page = page
        self.taps = 0
        self.may_scroll = True
        self.line = None

    @property
    def view(self):
        """What can be reached: the top dialog if one is open, or else the page."""
        return self.page.locator("body:not(:has(dialog[open])), dialog[open]").last

    def button(self, name):
        pattern = re.compile(f"^{re.escape(name)}") if isinstance(name, str) else name
        return self.view.get_by_role("button", name=pattern)

    def follow(self, link):
        """Opens a link, and takes the seat if it leads to one."""
        self.page.goto(link)
        if "#link=" in link:
            self.button("Take the seat").click()
        return self

    def tap(self, name, index=0):
        self.taps += 1
        if not self.may_scroll:
            expect(self.button(name).nth(index)).to_be_in_viewport(ratio=1)
        self.button(name).nth(index).click()
        return self

    def pick(self, name, group=None):
        """Ticks a checkbox or a radio button."""
        self.taps += 1
        within = self.view.get_by_role("group", name=group) if group else self.view
        pattern = re.compile(f"^{re.escape(name)}")
        boxes = within.get_by_role("radio", name=pattern)
        box = boxes.or_(within.get_by_role("checkbox", name=pattern)).first
        if not self.may_scroll:
            expect(box).to_be_in_viewport(ratio=1)
        box.click()
        return self

    def field(self, label):
        return self.view.get_by_label(label, exact=True).locator("visible=true")

    def type(self, label, text):
        self.field(label).fill(str(text))
        return self

    def select(self, label, option):
        self.field(label).select_option(label=option)
        return self

    def unfold(self, summary):
        self.view.locator("summary:visible", has_text=summary).first.click()
        return self

    def submit(self, name):
        """Presses a dialog's button, and waits for the dialog to close."""
        self.tap(name)
        expect(self.page.locator("dialog[open]")).to_have_count(0)
        return self

    def tab(self, name):
        self.page.get_by_role("navigation").get_by_role("button", name=name).click()
        return self

    def sees(self, text, within="body"):
        found = self.page.locator(within).get_by_text(text).locator("visible=true")
        expect(found.first).to_be_visible()
        return self

    def until(self, holds):
        """Waits on the page, since its line carries nothing while Python sleeps."""
        eventually(lambda: self.page.evaluate("true") and holds())
        return self

    def stop_the_clock(self):
        """It moves on a little first, which also ends any guard on the last tap."""
        self.page.clock.pause_at(self.page.evaluate("Date.now()") / 1000 + 2)
        return self

    def has(self, what, count):
        expect(self.page.locator(f".own .chip[data-what={what}] b")).to_have_text(str(count))
        return self

    def hand(self):
        cards = self.page.locator(".own .hand").last.locator(".card")
        return [card.get_attribute("aria-label") for card in cards.all()]

    def commit_a_card(self, verb="Play", card=None):
        self.taps += 1
        cards = self.page.locator(".own .hand button")
        (cards.and_(self.button(card)) if card else cards).first.click()
        return self.tap(verb)

    def open_test(self, who, trump="Hearts"):
        return self.tap(f"Test {who}").pick(trump, "Trumps").submit("Open the test")

    def overrule(self, outcome):
        """Calls a test under the house rule, where that is folded away until it is first wanted."""
        if self.view.locator("details", has_text="Call it yourself").get_attribute("open") is None:
            self.unfold("Call it yourself")
        return self.tap(f"Call a {outcome}")

    def in_view(self, text, within="body"):
        found = self.page.locator(within).get_by_text(text).locator("visible=true")
        expect(found.first).to_be_in_viewport(ratio=0.9)
        return self

    def lacks(self, text, within="body"):
        expect(self.page.locator(within).get_by_text(text).locator("visible=true")).to_have_count(0)
        return self

    def tempt(self, flaw):
        return self.tap(f"flaw {flaw}").submit("Tempt")

    def picture(self, name):
        """Only when pictures are asked for."""
        if folder := os.environ.get("SCREENSHOTS"):
            self.page.wait_for_timeout(300)
            self.page.screenshot(path=f"{folder}/{name}.png")
        return self

    def link_for(self, name):
        self.tab("Tools")
        seat = self.page.get_by_role("listitem").filter(
            has=self.page.get_by_role("heading", name=name)
        )
        seat.get_by_role("button", name=re.compile("link", re.I)).click()
        link = self.field("Link").input_value()
        self.tap("Close").tab("Table")
        return link


class People:
    """Fails a test in which any page threw an error or broke its Content-Security-Policy."""

    def __init__(self, browser):
        self.browser = browser
        self.contexts, self.faults = [], []

    def arrive(self, link=None, screen=PHONE, cuttable=False, clock=False, **options):
        """A `cuttable` page has a `line`, and one with a `clock` can have it stopped."""
        options = {"reduced_motion": "reduce", "has_touch": screen is PHONE} | options
        context = self.browser.new_context(viewport=screen, **options)
        context.set_default_timeout(PATIENCE)
        self.contexts.append(context)
        page = context.new_page()
        page.on("pageerror", lambda error: self.faults.append(str(error)))
        page.on(
            "console", lambda said: "Security Policy" in said.text and self.faults.append(said.text)
        )
        if clock:
            page.clock.install()
        person = Person(page)
        person.line = Line(page) if cuttable else None
        return person.follow(link) if link else person

    def seat(self, client, screen=PHONE, **options):
        """A browser in the seat that an API client holds."""
        person = self.arrive(client.link_to(client.frame()["seat"]), screen, **options)
        return person.sees("Safety card")

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for context in self.contexts:
            context.close()
        assert self.faults == []
