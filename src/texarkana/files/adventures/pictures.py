"""Pictures are decoded and written anew, so that nothing but their pixels is ever served."""

import hashlib
import io
import warnings
from typing import TYPE_CHECKING, NamedTuple

from texarkana.engine.errors import Malformed

if TYPE_CHECKING:
    from PIL.Image import Image

MAX_PICTURE_BYTES = 10_000_000
MAX_PIXELS, LONGEST_SIDE = 50_000_000, 1600
_FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "BMP")
_TOO_MANY_PIXELS = f"The picture has more than {MAX_PIXELS // 1_000_000} megapixels."

# Pillow warns of damaged metadata, which we drop, and of a size that we refuse.
warnings.filterwarnings("ignore", module="PIL")


class Picture(NamedTuple):
    name: str
    """Made from the content, so that it tells nothing of the file that it came from."""
    data: bytes


def read_picture(data: bytes) -> Picture:
    """Upright, at most 1,600 px, and with no metadata."""
    if len(data) > MAX_PICTURE_BYTES:
        raise Malformed(f"The picture is larger than {MAX_PICTURE_BYTES // 1_000_000} MB.")
    from PIL import Image  # slow to import

    written = io.BytesIO()
    try:
        with Image.open(io.BytesIO(data), formats=_FORMATS) as image:
            if image.width * image.height > MAX_PIXELS:
                raise Malformed(_TOO_MANY_PIXELS)
            _plain_copy(image).save(written, "WEBP", quality=80)
    except Image.DecompressionBombError:
        raise Malformed(_TOO_MANY_PIXELS) from None
    except (OSError, ValueError, SyntaxError):
        raise Malformed("That is not a whole JPEG, PNG, WebP, GIF or BMP picture.") from None
    return Picture(hashlib.sha256(written.getvalue()).hexdigest()[:24], written.getvalue())


def _plain_copy(image: "Image") -> "Image":
    from PIL import ExifTags, ImageOps

    image.draft("RGB", (LONGEST_SIDE, LONGEST_SIDE))
    if image.mode == "I;16":  # converting would clip it to white
        image = image.point(lambda level: level / 256)
    plain = image.convert("RGBA" if image.has_transparency_data else "RGB")
    plain.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    # Only the way up is carried over. Pillow would fail on writing damaged metadata back.
    orientation = image.getexif().get(ExifTags.Base.Orientation)
    plain.info.clear()
    plain.getexif()[ExifTags.Base.Orientation] = orientation if orientation in range(1, 9) else 1
    return ImageOps.exif_transpose(plain)
