"""Pictures are decoded and written anew, once, so that nothing but their pixels is ever served."""

import hashlib
import io
import math
import warnings
from collections.abc import Callable
from contextlib import suppress
from contextvars import ContextVar
from typing import TYPE_CHECKING, NamedTuple

from texarkana.engine.errors import Malformed
from texarkana.files.adventures.webp import MOST_PIXELS, is_our_own

if TYPE_CHECKING:
    from PIL.Image import Image

# A phone's full size is 8160 by 6144.
MAX_PICTURE_BYTES, MAX_PIXELS = 25_000_000, 51_000_000
_LONGEST_SIDE = 16_383  # that WebP can hold
_FORMATS = ("JPEG", "PNG", "WEBP", "AVIF", "GIF", "BMP")
_HEIC = (b"ftypheic", b"ftypheix", b"ftyphevc", b"ftypmif1", b"ftypmsf1")
_TOO_MANY_PIXELS = f"The picture has more than {MAX_PIXELS // 1_000_000} megapixels."
_NO_HEIC = "A HEIC picture cannot be read. Export it as a JPEG, or take a screenshot of it."
_NO_PICTURE = "That is not a whole JPEG, PNG, WebP, AVIF, GIF or BMP picture."

# Pillow warns of damaged metadata, which we drop, and of a size that we refuse.
warnings.filterwarnings("ignore", module="PIL")


class Picture(NamedTuple):
    name: str
    """Made from the content, so that it tells nothing of the file that it came from."""
    data: bytes
    was_animated: bool = False
    """Only its first frame is kept."""


Redrawn = tuple[bytes, bool]
"""The picture in our own form, and whether it was animated."""
REDRAW: ContextVar[Callable[[bytes], Redrawn]] = ContextVar("redraw")
"""Set where there is no Pillow, and the browser does its work."""


def read_picture(data: bytes) -> Picture:
    """Upright, in sRGB, scaled down by area, and with no metadata."""
    if len(data) > MAX_PICTURE_BYTES:
        raise Malformed(f"The picture is larger than {MAX_PICTURE_BYTES // 1_000_000} MB.")
    data, was_animated = REDRAW.get(_redrawn_by_pillow)(data)
    return Picture(hashlib.sha256(data).hexdigest()[:24], data, was_animated)


def fitted(width: int, height: int) -> tuple[int, int]:
    """The size at which it is kept."""
    if width * height > MAX_PIXELS:
        raise Malformed(_TOO_MANY_PIXELS)
    scale = min(1, math.sqrt(MOST_PIXELS / (width * height)), _LONGEST_SIDE / max(width, height))
    return max(1, int(width * scale)), max(1, int(height * scale))


def unreadable(data: bytes) -> Malformed:
    return Malformed(_NO_HEIC if data[4:12] in _HEIC else _NO_PICTURE)


def _redrawn_by_pillow(data: bytes) -> Redrawn:
    from PIL import Image  # slow to import

    try:
        with Image.open(io.BytesIO(data), formats=_FORMATS) as image:
            size = fitted(*image.size)
            # A phone's JPEG can hold a second picture, for depth or brightness.
            was_animated = image.format != "MPO" and getattr(image, "is_animated", False)
            if is_our_own(data):
                image.load()  # to be sure that it is whole
            else:
                written = io.BytesIO()
                _plain_copy(image, size).save(written, "WEBP", quality=80)
                data = written.getvalue()
    except Image.DecompressionBombError:
        raise Malformed(_TOO_MANY_PIXELS) from None
    except (OSError, ValueError, SyntaxError, RuntimeError, EOFError, IndexError):
        raise unreadable(data) from None
    return data, was_animated


def _plain_copy(image: "Image", size: tuple[int, int]) -> "Image":
    from PIL import ExifTags, ImageOps

    profile = image.info.get("icc_profile")
    image.draft(None, size)
    # Converting 16 bits straight away would clip them to white.
    plain = image.point(lambda level: level / 256).convert("L") if image.mode == "I;16" else image
    if plain.has_transparency_data:
        plain = plain.convert("RGBA")
    elif plain.mode not in ("RGB", "L", "CMYK"):
        plain = plain.convert("RGB")
    plain = _in_srgb(plain.resize(size, reducing_gap=2), profile)
    # Only the way up is carried over. Pillow would fail on writing damaged metadata back.
    orientation = image.getexif().get(ExifTags.Base.Orientation)
    plain.info.clear()
    plain.getexif()[ExifTags.Base.Orientation] = orientation if orientation in range(1, 9) else 1
    return ImageOps.exif_transpose(plain)


def _in_srgb(image: "Image", profile: bytes | None) -> "Image":
    from PIL import ImageCms

    mode = "RGBA" if image.mode == "RGBA" else "RGB"
    if profile:
        with suppress(ImageCms.PyCMSError):  # A damaged profile is passed over.
            srgb = ImageCms.createProfile("sRGB")
            image = (
                ImageCms.profileToProfile(image, io.BytesIO(profile), srgb, outputMode=mode)
                or image
            )
    return image.convert(mode)
