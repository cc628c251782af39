"""The form in which pictures are kept. This needs no Pillow, which one edition lacks."""

MOST_PIXELS = 1600 * 1600
"""An area, so that a tall clipping stays legible."""
_ONLY_ALPHA = b"\x10\0\0\0"


def is_our_own(data: bytes) -> bool:
    """A still, lossy WebP within our size, with no metadata and nothing after its end."""
    if data[:4] + data[8:12] != b"RIFFWEBP" or _number(data[4:8]) != len(data) - 8:
        return False
    names, bodies, place = list[bytes](), list[bytes](), 12
    while place < len(data) and len(names) < 3:
        size = _number(data[place + 4 : place + 8])
        names.append(data[place : place + 4])
        bodies.append(data[place + 8 : place + 8 + size])
        place += 8 + size + size % 2
    if place != len(data) or names not in ([b"VP8 "], [b"VP8X", b"ALPH", b"VP8 "]):
        return False
    frame = bodies[-1]
    width, height = _number(frame[6:8]), _number(frame[8:10])
    if frame[3:6] != b"\x9d\x01\x2a" or not 0 < width * height <= MOST_PIXELS:
        return False
    canvas = (width - 1).to_bytes(3, "little") + (height - 1).to_bytes(3, "little")
    return len(names) == 1 or bodies[0] == _ONLY_ALPHA + canvas


def _number(data: bytes) -> int:
    return int.from_bytes(data, "little")
