"""Pictures on their way in, out, and in again."""

import io
import random
import re

import pytest
from PIL import Image, ImageCms

from tests.workbooks import zipped
from texarkana.engine.errors import Malformed, Refused
from texarkana.files.adventures.adventure import read_adventure, write_adventure
from texarkana.files.adventures.pictures import read_picture
from texarkana.files.adventures.webp import is_our_own
from texarkana.files.exports.keepsake import keepsake
from texarkana.store.kinds import PICTURES
from texarkana.views.records.chronicle import Passage


def saved(form, size=(40, 20), mode="RGB", colour="red", **options):
    written = io.BytesIO()
    Image.new(mode, size, colour).save(written, form, **options)
    return written.getvalue()


def opened(data):
    return Image.open(io.BytesIO(read_picture(data).data))


@pytest.mark.parametrize("form", ["JPEG", "PNG", "WEBP", "AVIF"])
def test_a_picture_comes_out_upright_and_without_its_metadata(form):
    exif = Image.Exif()
    exif.update({0x0112: 6, 0x010E: "SECRET"})
    data = saved(form, exif=exif)
    assert (opened(data).size, b"SECRET" in read_picture(data).data) == ((20, 40), False)


@pytest.mark.parametrize(
    ("size", "kept"),
    [((600, 4000), (600, 4000)), ((8160, 6144), (1843, 1388)), ((1, 40_000), (1, 16_383))],
)
def test_a_picture_is_scaled_by_area(size, kept):
    assert opened(saved("JPEG", size, "L", 0)).size == kept


@pytest.mark.parametrize("mode", ["RGB", "RGBA"])
def test_the_colour_profile_is_applied_unless_it_is_damaged(mode):
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = re.sub(b"[rb]XYZ", lambda tag: b"bXYZ" if tag[0] == b"rXYZ" else b"rXYZ", srgb)
    for profile, strongest in ((swapped, 2), (srgb[:100], 0)):
        pixel = opened(saved("PNG", mode=mode, icc_profile=profile)).getpixel((5, 5))
        assert pixel.index(max(pixel)) == strongest


def test_a_heic_is_told_what_to_do():
    with pytest.raises(Malformed, match=r"HEIC.*as a JPEG"):
        read_picture(b"\0\0\0\x18ftypheic\0\0\0\0mif1heic" + bytes(100))


@pytest.mark.parametrize("form", ["GIF", "PNG", "WEBP", "AVIF", "MPO"])
def test_an_animation_is_made_still_and_says_so(form):
    data = saved(form, save_all=True, append_images=[Image.new("RGB", (40, 20), "blue")])
    assert (read_picture(data).was_animated, opened(data).n_frames) == (form != "MPO", 1)
    assert not read_picture(saved(form)).was_animated


@pytest.mark.parametrize("colour", [(9, 99, 9, 255), (9, 99, 9, 100)])
def test_our_own_picture_travels_unchanged(colour):
    toml = 'title = "A"\npicture = "a.png"'
    png = saved("PNG", (2001, 1501), "RGBA", colour)
    file = read_adventure(zipped({"adventure.toml": toml, "a.png": png}))
    assert read_adventure(write_adventure(file)[0]) == file
    assert PICTURES.checked(file.pictures["a.png"].data) == file.pictures["a.png"].data


def with_chunk(webp, chunk):
    return b"RIFF" + (len(webp + chunk) - 8).to_bytes(4, "little") + webp[8:] + chunk


@pytest.mark.parametrize(
    "data",
    [
        saved("WEBP") + b"SECRET",
        saved("WEBP", xmp=b"SECRET"),
        with_chunk(saved("WEBP"), b"note\6\0\0\0SECRET"),
        with_chunk(saved("WEBP", mode="RGBA", colour=(1, 1, 1, 1)), b"note\6\0\0\0SECRET"),
        saved("WEBP", (1601, 1600)),
    ],
    ids=range(5),
)
def test_a_strangers_webp_is_written_anew_and_no_campaign_file_can_hold_it(data):
    kept = read_picture(data).data
    assert (is_our_own(kept), b"SECRET" in kept) == (True, False)
    with pytest.raises(Refused):
        PICTURES.checked(data)


@pytest.mark.filterwarnings("ignore::UserWarning")
def test_damaged_metadata_never_spoils_a_picture():
    exif, rng = Image.Exif(), random.Random(1)
    exif.update({0x0112: 6, 0x010E: "A description", 0x011A: 72.0})
    whole = saved("JPEG", exif=exif)
    start = whole.index(b"Exif") + 6
    for _ in range(300):
        damaged = bytearray(whole)
        damaged[start + rng.randrange(50)] = rng.randrange(256)
        assert is_our_own(read_picture(bytes(damaged)).data)


def test_the_saved_page_holds_a_picture_once():
    page = keepsake("A", None, [Passage("picture", "a")] * 200, lambda _: bytes(3000))
    assert (page.count("base64"), page.count('href="#picture-1"')) == (1, 199)
