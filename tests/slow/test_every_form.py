"""Each form meets a double tap, Back, a reload and a dropped connection, on a phone.

Nothing typed may be lost, and nothing may happen twice. A new form needs a line in forms.py.
Only a sample is walked unless AT_LENGTH is set.
"""

import re
from collections import Counter

import pytest
from playwright.sync_api import expect

from tests.browser.crowded import crowded_table, take_over
from tests.browser.people import PHONE
from tests.lengths import times
from tests.running import ROOT
from tests.slow.forms import DIALOGS, FORMS, TABLES, WALKED_ELSEWHERE, WORDS

NAMED = re.compile(
    r"(?:use(?:Move|Writing|TestForm)(?:<[^(]*>)?\(\s*|<(?:WordsForm|Confirm)\s+name="
    r"|start={{ do: )"
    r'"([^"]+)"'
)

# The two kinds of form keep what is typed and send it once. No form does either by itself.
WALKED = FORMS[:: times(2, 1)]
LEFT_AND_RELOADED = FORMS[:: times(4, 1)]

# It looks and taps in one step, since a form can go by itself as soon as the page catches up.
TAP_TWICE_IF_IT_FAILED = """(buttons) => { for (const button of buttons) {
    if (button.form.innerText.includes("got no answer")) { button.click(); button.click(); }
} }"""


class Visit:
    """Someone at a table of their own, whose page keeps its guards."""

    def __init__(self, people, server, who, table="scene"):
        self.server, self.host = server, server.host
        self.dealer, self.player = crowded_table(server, our_adventure=True)
        for step in TABLES[table]:
            step(self)
        options = {"cuttable": True}
        if who == "Dealer":
            self.person = people.seat(self.dealer, **options)
        elif who == "player":
            self.person, self.player = take_over(people, self.player, PHONE, **options)
            if table == "automatic":  # Nobody holds the Dealer's seat.
                self.dealer = self.player
        elif who == "hosting Dealer":
            self.person = people.arrive(server.link, **options).tap("The Long Drought")
        else:
            invitation = self.dealer.call("GET", "invitation")["ways"][0]["link"]
            link = {"host": server.link, "guest": invitation, "stranger": server.url}[who]
            self.person = people.arrive(link, **options)

    def go(self, way):
        """Every button on the way is tapped twice."""
        person = self.person
        for step in way:
            if step == "a card":
                person.view.locator(".hand button").first.dblclick()
            elif step[0] == "@":
                person.tab(step[1:])
            elif step[0] == "?":
                person.pick(step[1:])
            elif step[0] == "+":
                person.view.locator("details", has_text=step[1:]).first.evaluate(
                    "d => d.open = true"
                )
            else:
                person.button(step).first.dblclick()

    def entries(self):
        return self.dealer.call("GET", "log")["lines"][-1]["entry"]


def test_every_form_in_the_source_has_a_walk():
    source = "".join(file.read_text("utf-8") for file in (ROOT / "client/src").rglob("*.ts*"))
    named = {name.replace("_", "-") for name in NAMED.findall(source)}
    assert named == {form.name for form in FORMS} | set(WALKED_ELSEWHERE)


@pytest.mark.parametrize("form", WALKED, ids=lambda form: form.name)
def test_a_form(people, request, form):
    at = Visit(people, request.getfixturevalue(server_for(form)), form.who, form.table)
    person, page, line = at.person, at.person.page, at.person.line
    typed = at.dealer.call("GET", "invitation")["code"] if form.name == "code" else form.typed
    entries = at.entries()
    at.go(form.way)
    if form.field:
        person.type(form.field, typed)

    def holds_what_was_typed():
        if form.field:
            expect(person.field(form.field)).to_have_value(typed)

    shown = page.locator(f"[data-form={form.name}]:visible")
    in_a_dialog = bool(form.way) and form.way[-1] != "@Notes"
    expect(page.locator("dialog[open]") if in_a_dialog else shown).to_be_visible()
    if form in LEFT_AND_RELOADED:
        page.go_back()
        if form.way:
            expect(page.locator("dialog[open]") if in_a_dialog else shown).to_have_count(0)
        else:
            page.go_forward()
        at.go(form.way)
        holds_what_was_typed()
        page.reload()
        at.go(form.way)
        holds_what_was_typed()

    at.go(form.before)
    button = shown.locator("[type=submit]", has_text=form.submit)
    expect(button).to_be_visible()
    assert (line.commands, at.entries()) == ([], entries)
    count = form.count and form.count(at)
    line.lose_replies() if form.arrives else line.cut()
    button.dblclick()
    person.sees(re.compile("connection is lost|got no answer"))
    holds_what_was_typed()
    line.mend()

    # The page may try again by itself. If it still says that it failed, so does its user.
    expect(page.get_by_text("connection is lost")).to_have_count(0)
    expect(shown.locator("[type=submit][aria-disabled=true]")).to_have_count(0)
    button.evaluate_all(TAP_TWICE_IF_IT_FAILED)
    expect(shown.get_by_text("got no answer")).to_have_count(0)
    expect(shown.locator("[type=submit][aria-disabled=true]")).to_have_count(0)
    expect(shown.get_by_role("alert")).to_have_count(0)

    sent = Counter({each["id"]: each["do"] for each in line.commands}.values())
    assert set(sent.values()) <= {1}, sent
    if form.count:
        person.until(lambda: form.count(at) != count)
        assert abs(form.count(at) - count) == 1
    else:
        assert sent
        assert at.entries() <= entries + 1
        assert (WORDS in str(line.commands)) == (bool(form.field) and WORDS in typed)
    if form.name in ("host-link", "sign-out"):
        assert at.server.stop().count("#host=") == 1


def server_for(form):
    return "own_server" if form.who.startswith("host") else "server"


@pytest.mark.parametrize("dialog", DIALOGS[:: times(3, 1)], ids=lambda dialog: dialog[-1])
def test_a_dialog_with_no_form(people, server, dialog):
    who, *way = dialog
    at = Visit(people, server, who)
    page, entries = at.person.page, at.entries()
    for leave in (page.go_back, page.reload):
        at.go(way)
        expect(page.locator("dialog[open]")).to_have_count(1)
        leave()
        expect(at.person.sees("Safety card").page.locator("dialog[open]")).to_have_count(0)
    at.go(way[:-1])
    at.person.button(way[-1]).first.wait_for()
    at.person.line.cut()
    at.go(way[-1:])
    at.person.sees("connection is lost", "dialog").line.mend()
    expect(page.get_by_text("connection is lost")).to_have_count(0)
    expect(at.person.view.get_by_role("alert")).to_have_count(0)
    assert at.entries() == entries
