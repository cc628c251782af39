"""Files that the Dealer brings to the page."""

from tests.workbooks import workbook


def test_a_preview_shows_each_field_and_names_what_was_left_out(server):
    file = workbook([["Name", "Cole", "Dot"], ["Pistols", 2, 1], ["Beast", False]], hide=["C"])
    preview = server.new_campaign()["Dealer"].call("POST", "lists/npcs", content=file)
    assert preview["shown"] == [[["Name", "Cole"], ["Pistols", "2"], ["Beast", "no"]]]
    assert preview["notes"] == ["Column C (Dot) was left out: it is hidden."]


def test_house_rules_that_cannot_be_quoted_are_refused(server):
    dealer = server.new_campaign()["Dealer"]
    for rules, said in (
        ("edge = 0x" + "f" * 5000, "A number in the file is too large."),
        ("edge" + ".a" * 3000 + " = 1", "The file is nested more than 20 deep."),
    ):
        response = dealer.request("POST", "house-rules", content=rules)
        assert (response.status_code, response.json()) == (422, {"error": said})
