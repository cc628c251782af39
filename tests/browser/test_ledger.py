"""The Ledger's page and its three files tell the same campaign."""

import csv
import io
import re

from pypdf import PdfReader

from tests.browser.people import LAPTOP
from tests.running import ADA, JOSE, WREN

# Each record's words, in the order in which the page, the Markdown and the PDF give them.
SECTIONS = {
    "Flaws overcome": [(ADA, "Addict"), (WREN, "Paranoid", "Marked by the Dealer")],
    "Deaths": [(JOSE, "After session 1"), (WREN, "In session 2")],
    "Epilogues": [
        ("Ada", "found absolution", "She rests."),
        ("José", "found no absolution", "Nobody came."),
    ],
    "Session 1": [(ADA, "Addict", "Overcome", "She poured it out.")],
    "Session 2": [(WREN, "Dead")],
}


def play_a_campaign(seats):
    dealer, ada = seats["Dealer"], seats[ADA]
    dealer.do("open", who=ADA, trumps=["Hearts"])
    ada.do("invoke", name="Addict").play_any_card()
    dealer.do("call", outcome="success")
    ada.do("tell", text="She poured it out.")
    dealer.do("end_session").do("set_status", who=JOSE, status="Dead").do("start_session")
    dealer.do("mark", who=WREN, name="Paranoid", mark="overcome")
    dealer.do("set_status", who=WREN, status="Dead").do("end_session").do("end_campaign")
    dealer.do("epilogue", who=ADA, text="She rests.", absolved=True)
    dealer.do("epilogue", who=JOSE, text="Nobody came.", absolved=False)


def by_heading(text):
    headings = "|".join(SECTIONS)
    _, *pieces = re.split(rf"^(?:## )?({headings}) *$", text, flags=re.MULTILINE)
    return dict(zip(pieces[::2], (" ".join(each.split()) for each in pieces[1::2]), strict=True))


def test_the_page_the_markdown_the_csv_and_the_pdf_agree(people, seats):
    play_a_campaign(seats)
    ada = people.seat(seats[ADA], LAPTOP).tab("Ledger").sees("Deaths")
    page = {
        each.locator("h2").text_content().strip(): each.text_content()
        for each in ada.page.locator(".ledger > section").all()
    }
    ada.tap("Print and download")

    def downloaded(button):
        with ada.page.expect_download() as download:
            ada.tap(button)
        return download.value.path().read_bytes()

    markdown = by_heading(downloaded("Ledger (Markdown)").decode())
    sheets = PdfReader(io.BytesIO(downloaded("Posse Ledger"))).pages
    pdf = by_heading("\n".join(each.extract_text() for each in sheets))
    for heading, records in SECTIONS.items():
        in_order = ".*".join(re.escape(word) for record in records for word in record)
        for form in (page, markdown, pdf):
            assert re.search(in_order, form[heading]), (heading, form[heading])

    rows = csv.DictReader(io.StringIO(downloaded("Ledger (CSV)").decode("utf-8-sig")))
    columns = ("Record", "Session", "PC", "Wager", "Result", "Notes", "Story")
    assert [tuple(filter(None, map(row.get, columns))) for row in rows] == [
        ("Standing", "1", ADA),
        ("Standing", "1", JOSE),
        ("Standing", "1", WREN),
        ("Wager", "1", ADA, "Addict", "Overcome", "She poured it out."),
        ("Standing", "2", ADA),
        ("Standing", "2", WREN, "Dead"),
        ("Flaw overcome", ADA, "Addict", "In session 1"),
        ("Flaw overcome", WREN, "Paranoid", "Marked by the Dealer"),
        ("Death", JOSE, "After session 1"),
        ("Death", WREN, "In session 2"),
        ("Epilogue", ADA, "found absolution", "She rests."),
        ("Epilogue", JOSE, "found no absolution", "Nobody came."),
    ]
