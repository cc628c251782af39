"""The Ledger's page and its files tell the same."""

import csv

from tests.running import ADA, JOSE, WREN


def test_the_page_and_both_files_have_every_death_overcome_flaw_and_epilogue(seats):
    dealer = seats["Dealer"].do("tempt", who=JOSE, flaw="Drinker")
    seats[JOSE].play_any_card()
    dealer.do("call", outcome="success").do("tell", text="He poured it out")
    dealer.do("mark", who=WREN, name="Paranoid", mark="overcome", reason="Well played")
    dealer.do("end_session").do("set_status", who=WREN, status="Dead", reason="A fever")
    dealer.do("end_campaign").do("epilogue", who=ADA, text="She went home", absolved=True)

    page = seats[ADA].call("GET", "ledger")
    names = {pc["id"]: pc["name"] for pc in page["posse"]}
    flaws = [(names[each["pc"]], each["name"], each["how"]) for each in page["overcome"]]
    deaths = [(names[each["pc"]], each["when"]) for each in page["deaths"]]
    ends = [(e["name"], e["fate"], e["epilogue"]["text"]) for e in page["posse"] if e["epilogue"]]
    assert flaws == [(JOSE, "Drinker", "In session 1"), (WREN, "Paranoid", "Marked by the Dealer")]
    assert (deaths, ends) == (
        [(WREN, "After session 1")],
        [(ADA, "found absolution", "She went home")],
    )

    written = seats[ADA].request("GET", "ledger.csv").content.decode("utf-8-sig")
    rows = list(csv.DictReader(written.splitlines()))

    def records(kind, *columns):
        return [tuple(row[each] for each in columns) for row in rows if row["Record"] == kind]

    assert records("Flaw overcome", "PC", "Wager", "Notes") == flaws
    assert (records("Death", "PC", "Notes"), records("Epilogue", "PC", "Notes", "Story")) == (
        deaths,
        ends,
    )
    assert records("Wager", "PC", "Story") == [(JOSE, "He poured it out")]
    assert records("Standing", "Will at end") == [
        (str(e["end"]["will"]),) for e in page["sessions"][0]["rows"]
    ]

    markdown = seats[ADA].request("GET", "ledger.md").text
    for words in (
        *map(" | ".join, flaws + deaths),
        "found absolution",
        "She went home",
        "He poured",
    ):
        assert words in markdown
