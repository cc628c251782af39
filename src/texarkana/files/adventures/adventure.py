"""An adventure as one file: TOML, or a zip of `adventure.toml` and its pictures."""

import io
import zipfile
import zlib
from collections.abc import Callable, Collection, Mapping
from functools import cache, partial
from importlib.resources import files
from pathlib import Path, PurePosixPath
from typing import Any, NamedTuple, get_args

import tomli_w
from msgspec import Struct, to_builtins
from msgspec.structs import asdict

from texarkana.engine.checks.adventure import checked_part
from texarkana.engine.errors import Malformed, Refused
from texarkana.engine.model.limits import (
    MAX_GALLERY_BYTES,
    MAX_HANDOUTS,
    MAX_NAME,
    MAX_NPCS,
    MAX_SCENES,
)
from texarkana.engine.model.npc import NpcSheet
from texarkana.engine.model.sheet import WeaponKind
from texarkana.engine.model.story import (
    REFERS_TO,
    Adventure,
    AnyPart,
    Cover,
    Force,
    Handout,
    Kind,
    Scene,
    parts_of,
    relinked,
    title_of,
)
from texarkana.engine.parsing import read
from texarkana.engine.text import fold, listed, tidy
from texarkana.files.adventures.pictures import MAX_PICTURE_BYTES, Picture, read_picture
from texarkana.files.text import blaming, read_bytes, read_toml

MAX_FILE_BYTES = 64_000_000
MAX_TOML_BYTES, MAX_FILES_IN_A_ZIP = 16_000_000, 2000
_TOML = "adventure.toml"
_Known = dict[str, Mapping[str, Any]]
_ZIP_FAULTS = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OSError)


class AdventureFile(NamedTuple):
    adventure: Adventure
    pictures: dict[str, Picture]
    """By the name that the adventure calls each."""
    mentioned: Mapping[tuple[Kind, str], Collection[str]] = {}
    """The keys that the file gave each part, by kind and folded title. An import keeps the rest."""


@cache
def our_adventure() -> AdventureFile:
    return read_adventure((files("texarkana.files") / "data" / _TOML).read_bytes())


def read_adventure_file(path: Path) -> AdventureFile:
    with blaming(path):
        return read_adventure(read_bytes(path, MAX_FILE_BYTES))


def read_adventure(data: bytes) -> AdventureFile:
    """A zip is read in memory, and only the files that the adventure names."""
    if not data.startswith((b"PK\3\4", b"PK\5\6")):
        return _with_pictures(_from_toml(data), _no_zip)
    try:
        archive = _Archive(zipfile.ZipFile(io.BytesIO(data)))
        file = _from_toml(archive.read(_TOML, MAX_TOML_BYTES))
        return _with_pictures(file, partial(archive.read, limit=MAX_PICTURE_BYTES))
    except _ZIP_FAULTS:
        raise Malformed("The zip is damaged, or needs a password.") from None


class _Archive:
    def __init__(self, archive: zipfile.ZipFile) -> None:
        if len(archive.infolist()) > MAX_FILES_IN_A_ZIP:
            raise Malformed(f"The zip holds more than {MAX_FILES_IN_A_ZIP:,} files.")
        self._archive = archive
        self._files = {self._path(each.filename): each for each in archive.infolist()}
        # Zipping a folder puts everything inside it.
        folders = [path.parent for path in self._files if path.name == _TOML]
        if len(folders) != 1:
            raise Malformed(f"The zip must hold one file called {_TOML}, and has {len(folders)}.")
        [self._folder] = folders

    def read(self, name: str, limit: int) -> bytes:
        """One byte too many is enough to refuse it by."""
        found = self._files.get(self._folder / self._path(name))
        if found is None:
            raise Malformed(f"The zip has no file called {name}.")
        if found.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise Malformed("Zip it again with the usual method, Deflate.")
        with self._archive.open(found) as file:
            return file.read(limit + 1)

    @staticmethod
    def _path(name: str) -> PurePosixPath:
        return PurePosixPath(tidy(name).casefold().replace("\\", "/"))


def _no_zip(name: str) -> bytes:
    raise Malformed(f"To bring {name} along, put it in a zip with {_TOML}.")


def _from_toml(data: bytes) -> AdventureFile:
    if len(data) > MAX_TOML_BYTES:
        raise Malformed(f"The adventure's text is larger than {MAX_TOML_BYTES // 1_000_000} MB.")
    return from_keys(read_toml(data, Adventure))


def from_keys(given: dict[str, Any]) -> AdventureFile:
    """With no pictures yet."""
    keys = dict(given)
    try:
        scenes = _parts(keys, "scenes", Scene, MAX_SCENES)
        npcs = _parts(keys, "npcs", NpcSheet, MAX_NPCS)
        handouts = _parts(keys, "handouts", Handout, MAX_HANDOUTS)
        with blaming("The Force"):
            force = read(keys.pop("force"), Force) if "force" in keys else None
        with blaming("The adventure"):
            cover = read(keys, Cover)
        if "title" not in keys:
            raise Malformed("The adventure: the field 'title' is missing.")
        known: _Known = {"scene": scenes, "npc": npcs, "handout": handouts}
        adventure = Adventure(
            **asdict(_linked(checked_part(cover), "The adventure", known)),
            force=force and checked_part(force),
            scenes=tuple(_linked(e, f"The scene {e.title}", known) for e in scenes.values()),
            npcs=tuple(npcs.values()),
            handouts=tuple(handouts.values()),
        )
    except Refused as refusal:
        raise Malformed(str(refusal)) from None
    entries = [keys, *([given["force"]] if force else ())]
    entries += [entry for key in ("scenes", "npcs", "handouts") for entry in given.get(key, ())]
    parts = zip(parts_of(adventure), entries, strict=True)
    return AdventureFile(adventure, {}, {(k, fold(title_of(p))): set(e) for (k, p), e in parts})


def _parts(keys: dict[str, Any], key: str, shape: type[AnyPart], most: int) -> dict[str, AnyPart]:
    """By folded title."""
    with blaming(f"'{key}', each begun with a [[{key}]] line"):
        entries = read(keys.pop(key, []), list[dict[str, Any]])
    if len(entries) > most:
        raise Malformed(f"There are {len(entries)} '{key}'; the most is {most}.")
    parts: dict[str, AnyPart] = {}
    for number, entry in enumerate(entries, 1):
        called = str(entry.get("title") or entry.get("name") or "")[:MAX_NAME]
        with blaming(f"'{key}' #{number}{called and f' ({called})'}"):
            if entry.get("weapon", "fists") not in get_args(WeaponKind):
                raise Malformed(f"'weapon' must be {listed(get_args(WeaponKind), 'or')}.")
            part = read(entry, shape)
        part = checked_part(part)
        if parts.setdefault(fold(title_of(part)), part) is not part:
            own_key = "name" if key == "npcs" else "title"
            raise Malformed(f"Two '{key}' have the '{own_key}' {title_of(part)}.")
    return parts


def _linked(part: AnyPart, owner: str, known: _Known) -> AnyPart:
    def spelled(name: str, key: str) -> str:
        for kind in REFERS_TO[key]:
            if found := known[kind].get(fold(name)):
                return title_of(found)
        raise Malformed(f"{owner}: '{key}' names {name}, which the file lacks.")

    return relinked(part, spelled)


def _with_pictures(file: AdventureFile, content_of: Callable[[str], bytes]) -> AdventureFile:
    pictures: dict[str, Picture] = {}
    for _, part in parts_of(file.adventure):
        if part.picture and part.picture not in pictures:
            with blaming(f"The 'picture' of {title_of(part) or 'the Force'}"):
                pictures[part.picture] = read_picture(content_of(part.picture))
                if sum(len(each.data) for each in pictures.values()) > MAX_GALLERY_BYTES:
                    raise Malformed(f"The pictures come to over {MAX_GALLERY_BYTES // 10**6} MB.")
    return file._replace(pictures=pictures)


def with_every_key(value: object) -> Any:
    """For JSON, where a reader should not have to know the defaults."""
    if isinstance(value, Struct):
        return {
            key: with_every_key(each) for key, each in asdict(value).items() if key != "adventure"
        }
    return list(map(with_every_key, value)) if isinstance(value, tuple) else value


def write_adventure(file: AdventureFile) -> tuple[bytes, str]:
    """The content, and its ending: `zip` if there are pictures, and else `toml`."""
    keys = {"title": file.adventure.title} | to_builtins(file.adventure)
    text = tomli_w.dumps(keys, multiline_strings=True).encode()
    if not file.pictures:
        return text, "toml"
    written = io.BytesIO()
    with zipfile.ZipFile(written, "w") as archive:
        archive.writestr(_TOML, text, zipfile.ZIP_DEFLATED)
        for name, picture in file.pictures.items():
            archive.writestr(name, picture.data)
    return written.getvalue(), "zip"
