"""What the Dealer brings in and shows: nothing is given away, and a mistake can be withdrawn."""

import io

from PIL import Image
from playwright.sync_api import expect

from tests.browser.crowded import crowded_table
from tests.browser.people import LAPTOP
from tests.running import ADA

NOTES = """## The landing (the ferryman did it)
> The ferry is late.
>
> GM: he sank it.

### Under the boards
A strongbox.
"""


def test_a_scene_an_npc_and_a_line_are_withdrawn(people, server, look):
    api, player = crowded_table(server, our_adventure=True)
    api.do("start_session").do("set_scene", title="The Dividend House")
    dealer, phone = people.seat(api, LAPTOP), people.seat(player).tab("Story")
    dealer.tap("Change scene").submit("Ending: Payday")
    phone.sees("Ending: Payday")
    dealer.tap("Take back").sees("Read aloud: The Dividend House").tap("Show Lyle Coker")
    phone.sees("Lyle Coker")
    dealer.tap("Add to the story").type("Everyone will read this, with your name", "It was Pask.")
    dealer.submit("Add it").tap("Show The waybill").tap("Show…").unfold("Withdraw one")
    look(dealer, "withdraw", "Withdraw The waybill").submit("Withdraw Lyle Coker")
    dealer.tap("Notes on The waybill").submit("Withdraw it from the players")
    phone.sees("It was Pask.")
    dealer.tap("The whole log").tap("Withdraw")
    for secret in ("Ending: Payday", "Lyle Coker", "The waybill", "It was Pask."):
        expect(phone.page.get_by_text(secret)).to_have_count(0)


def test_a_second_adventure_and_pasted_notes_erase_nothing(people, server, look):
    dealer = people.seat(crowded_table(server, our_adventure=True)[0]).tab("Prepare")
    text = b'```toml\ntitle = "Low Water"\n[[scenes]]\ntitle = "The bank"\n```'
    file = {"name": "low.toml", "mimeType": "text/plain", "buffer": text}
    dealer.tap("Import an adventure").field("Choose a file").set_input_files(file)
    dealer.submit("Import it").sees("The bank").lacks("The Dividend House")
    dealer.tap("Paste your notes").type("Your notes", NOTES).tap("Preview")
    dealer.sees("Found 1").sees("the players will see this title").sees("is late", ".public")
    for secret in ("he sank it", "the ferryman did it", "A strongbox"):
        dealer.sees(secret, ".secret").lacks(secret, "summary, .public")
    look(dealer.pick("###"), "paste-level", "Found 2").submit("Add these scenes")
    dealer.sees("Under the boards").tap("Edit the adventure").unfold("Delete this adventure")
    dealer.submit("Delete it for good").sees("The Dividend House").sees("Content note")
    dealer.lacks("The bank").lacks("Other adventures (")


def test_a_tall_picture_opens_to_fill_a_phone_and_zooms(people, seats, look):
    api, clipping = seats["Dealer"], io.BytesIO()
    Image.linear_gradient("L").resize((700, 3000)).save(clipping, "PNG")
    stored = api.call("POST", "pictures", content=clipping.getvalue())
    api.put("handouts", "clipping", title="A clipping", picture=stored["name"])
    api.do("show", kind="handout", name="A clipping")
    ada = look(people.seat(seats[ADA]).tap("Enlarge A clipping"), "enlarged", "Close")
    picture = ada.view.get_by_role("img")
    assert picture.bounding_box()["width"] > 300
    expect(ada.tap("Zoom").button("Zoom")).to_have_attribute("aria-pressed", "true")
    assert picture.bounding_box()["width"] > 700
    ada.in_view("Close", "dialog").in_view("Safety card", "dialog").picture("zoomed")


def test_the_recap_gives_way_to_a_sign_which_is_marked_as_used(people, server):
    api, player = crowded_table(server, our_adventure=True)
    api.do("start_session").do("set_scene", title="The Dividend House")
    player.do("say", text="I pay for the table.")
    api.do("end_session").do("start_session")
    dealer, phone = people.seat(api, LAPTOP), people.seat(player).in_view("I pay for", ".recap")
    dealer.tap("Somebody has chalked").sees("On the stage")
    phone.in_view("Somebody has chalked", ".sign").lacks("I pay for", ".recap")
    dealer.tap("Back to the scene").sees("Used Somebody has chalked")


def test_the_dealer_is_told_what_becomes_of_an_animation_and_of_heic(people, seats):
    frames, gif = [Image.new("L", (9, 9), shade) for shade in (0, 255)], io.BytesIO()
    frames[0].save(gif, "GIF", save_all=True, append_images=frames[1:])
    heic = b"\0\0\0\x18ftypheic\0\0\0\0mif1heic" + bytes(64)
    dealer = people.seat(seats["Dealer"]).tab("Prepare").tap("Add a handout")
    for content, told in ((heic, "HEIC"), (gif.getvalue(), "kept as a still picture")):
        file = {"name": "picture", "mimeType": "image/*", "buffer": content}
        dealer.field("Add a picture").set_input_files(file)
        dealer.sees(told)
