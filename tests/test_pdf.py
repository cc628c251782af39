import cProfile
import io

import pytest
from pypdf import PdfReader
from reportlab.platypus import Spacer

from tests.running import ADA, run
from tests.table import Table
from texarkana.engine.model.cards import SUITS
from texarkana.engine.model.sheet import CardWords
from texarkana.engine.model.state import State
from texarkana.files.lists.card_list import our_card_list
from texarkana.pdf.job import Job
from texarkana.pdf.layout import TickBox, document, ruled
from texarkana.pdf.lettering import Typesetter
from texarkana.pdf.printing import print_pdf


def pages(pdf):
    return [" ".join(page.extract_text().split()) for page in PdfReader(io.BytesIO(pdf)).pages]


def printed(what, table=None, seat="dealer", **options):
    return print_pdf(Job(what, **options), "Dry Gulch", table.state if table else State(), seat)


def renamed(name, **changes):
    return Table().tool("edit_pc", who="Wren", changes={"name": name, **changes})


@pytest.mark.parametrize(("paper", "size"), [("a4", (595, 842)), ("letter", (612, 792))])
@pytest.mark.parametrize("what", ["sheets", "ledger", "reference"])
def test_the_blanks_and_the_reference_fit_one_page_of_either_paper(what, paper, size):
    result = printed(what, paper=paper, blank=True)
    [page] = PdfReader(io.BytesIO(result.pdf)).pages
    assert (round(page.mediabox.width), round(page.mediabox.height), result.warning) == (*size, "")


@pytest.mark.parametrize("save_ink", [False, True])
def test_the_deck_has_117_cards_with_our_words(save_ink):
    result = printed("deck", paper="letter", save_ink=save_ink)
    text = " ".join(pages(result.pdf))
    assert (len(pages(result.pdf)), result.warning) == (13, "")
    assert [text.count(suit) for suit in SUITS] == [13] * 9
    assert all(each.characteristic in text and each.flaw_cue in text for each in our_card_list())


def test_long_words_shrink_to_fit_a_card():
    words = [CardWords("A Hearts", "W" * 60, "Last", "long " * 60, "cue " * 74 + "END")]
    assert "END" in pages(print_pdf(Job("deck"), "", State(), "dealer", words).pdf)[0]


def test_the_dealer_prints_every_sheet_and_a_player_their_own():
    table = Table().win("Drinker")
    first, second = pages(printed("sheets", table).pdf)
    assert ("Ada" in first, "Wren" in second) == (True, True)
    [own] = pages(printed("sheets", table, seat=table.ada.id).pdf)
    assert "Drinker" in own
    assert not any(card in own for card in table.ada.hand)


def test_the_ledger_has_the_changes_the_wagers_and_what_is_owed():
    table = (
        Table().do("Dealer", "tempt", who="Ada", flaw="Drinker").do("Ada", "play", card="2 Clubs")
    )
    table.call("failure").do("Dealer", "tell", text="One more glass.")
    [page] = pages(printed("ledger", table).pdf)
    for text in (
        "Dry Gulch",
        "3 → 2",
        "Lost invoked as a temptation",
        "One more glass.",
        "still owed",
    ):
        assert text in page


@pytest.mark.parametrize("what", ["sheets", "ledger"])
@pytest.mark.parametrize(
    "name", ["José Ñandú", "Дикий Билл", "Łucja Şahin", "<b>O'Malley</b> & {}"]
)
def test_names_print_as_typed(what, name):
    result = printed(what, renamed(name))
    assert (name in " ".join(pages(result.pdf)), result.warning) == (True, "")


def test_a_character_that_the_font_lacks_is_reported():
    result = printed("sheets", renamed("Li 龍 🐎"))
    assert result.warning.startswith("The font lacks 龍 (U+9F8D), 🐎 (U+1F40E), so [?] is printed")
    assert "Li [?] [?]" in pages(result.pdf)[-1]


def test_the_longest_texts_run_on_to_more_pages_and_lose_nothing():
    story = "a line\n" * 560 + "THE END"
    table = renamed("W" * 60, background=story, flaws=[f"{n} " + "w" * 55 for n in range(12)])
    table.win("Drinker").do("Ada", "tell", text=story)
    for what in ("sheets", "ledger"):
        text = " ".join(pages(printed(what, table).pdf))
        assert (text.count("a line"), "THE END" in text) == (560, True)


def calls_to_print(story):
    table = Table().win("Drinker").do("Ada", "tell", text=story)
    with cProfile.Profile() as profile:
        printed("ledger", table)
    return sum(each.callcount for each in profile.getstats())


@pytest.mark.parametrize("unit", ["a\xad", "a\u200b", "a\xa0", "a\n", "&", "< ", "a-", "W"])
def test_no_kind_of_text_is_much_more_work_than_words(unit):
    printed("ledger")  # loads the fonts
    assert calls_to_print((unit * 4000)[:4000]) < 8 * calls_to_print("word " * 800)


def test_characters_that_have_no_ink_are_left_out():
    result = printed("sheets", renamed("Cala\xadmity\u200e Jane"))
    assert ("Calamity Jane" in pages(result.pdf)[-1], result.warning) == (True, "")


def test_sheets_printed_between_sessions_tick_only_what_is_overcome(monkeypatch):
    ticks = []
    monkeypatch.setattr(TickBox, "draw", lambda box: ticks.append(box.ticked))
    table = Table().win("Drinker")
    table.tool("mark", who="Ada", name=table.ada.sheet.characteristics[0], mark="used")
    printed("sheets", table)
    assert sum(ticks) == 2
    ticks.clear()
    printed("sheets", table.do("Dealer", "end_session"))
    assert sum(ticks) == 1


def test_the_command_line_prints_while_serving(server, tmp_path):
    seats, output = server.new_campaign(), tmp_path / "sheets.pdf"
    seats["Dealer"].do("edit_pc", who=ADA, changes={"name": "龍"})
    result = run("print", "sheets", seats[ADA].campaign, "--data", server.data, "--output", output)
    assert (result.returncode, "U+9F8D" in result.stderr) == (0, True)
    assert len(pages(output.read_bytes())) == 3
    assert (
        "No campaign is"
        in run("print", "ledger", "x", "--data", server.data, "--output", output).stderr
    )
    assert (
        "cannot be written" in run("print", "reference", "--output", tmp_path / "no" / "x").stderr
    )


@pytest.mark.parametrize("above", range(640, 700, 10))
def test_headings_never_end_a_page_without_a_row_under_them(above):
    set_ = Typesetter()
    table = ruled([[set_("Wager")], [set_("Folksy<br/>Characteristic")]], [1])
    first = pages(document([Spacer(1, above), table], "letter", "The Posse Ledger"))[0]
    assert ("Wager" in first) == ("Characteristic" in first)
