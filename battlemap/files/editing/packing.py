"""Putting all that a scenario needs in its own folder, so that the folder can be passed on."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from battlemap.files import pictures
from battlemap.files.document import Document, FileError, is_inside, lookup, spelling
from battlemap.files.plain import Data, get, items, put
from battlemap.files.vehicles.library import bundled_vehicles
from battlemap.files.vehicles.loading import read_vehicle, rules_of, vehicle_file
from battlemap.files.writing import safe_stem, to_yaml, write_atomically
from battlemap.rules.fields import Place
from battlemap.rules.words import numbered


def placements(data: Data) -> Iterator[Place]:
    for s in range(len(items(data, ("sides",)))):
        for v, entry in enumerate(items(data, ("sides", s, "vehicles"))):
            if isinstance(entry, dict):
                yield "sides", s, "vehicles", v


def packed(data: Data, picture: bytes, source: Path, path: Path) -> Data:
    """The data to write at `path`, with what it names copied there. Its file names are relative to `source`.

    Whatever cannot be found is left as it is named. Raises FileError.
    """
    rules, target = rules_of(Document(path, data)), path.parent
    bundled = bundled_vehicles(rules.name).values()
    name = get(data, ("map", "picture"))
    if picture and name and not _holds(target / str(name), picture, target):
        data = put(data, ("map", "picture"), _beside(target, path.stem, pictures.header(picture)[1], picture))
    for place in placements(data):
        kind = get(data, (*place, "type"))
        if isinstance(kind, dict):
            kind = _with_art_in(target, kind, source)
        elif isinstance(kind, str):
            try:
                file = vehicle_file(kind, rules, source)
                is_there = file in bundled or (file == target / kind and is_inside(file, target))
                vehicle = None if is_there else read_vehicle(kind, rules, source).data
            except ValueError:
                continue
            if isinstance(vehicle, dict):
                text = to_yaml(_with_art_in(target / "vehicles", vehicle, file.parent))
                kind = f"vehicles/{_beside(target / 'vehicles', file.stem, '.yaml', text.encode())}"
        data = put(data, (*place, "type"), kind)
    return data


def _with_art_in(target: Path, vehicle: dict[str, Any], source: Path) -> dict[str, Any]:
    art = str(lookup(vehicle, "art"))
    try:
        is_embedded = art.startswith(pictures.EMBEDDED)
        picture = pictures.unembedded(art) if is_embedded else pictures.picture_beside(source, art)
        suffix = pictures.header(picture)[1]
    except ValueError:  # a bundled silhouette
        return vehicle
    if not is_embedded and _holds(target / art, picture, target):
        return vehicle
    return {**vehicle, spelling(vehicle, "art"): _beside(target, str(lookup(vehicle, "name")), suffix, picture)}


def _holds(path: Path, content: bytes, folder: Path) -> bool:
    with suppress(OSError, ValueError):
        return is_inside(path, folder) and path.stat().st_size == len(content) and path.read_bytes() == content
    return False


def _beside(folder: Path, title: str, suffix: str, content: bytes) -> str:
    """The name of a file there with this content: one from an earlier save, or a new one."""
    paths = (folder / f"{stem}{suffix}" for stem in numbered(safe_stem(title), "-"))
    try:
        path = next(path for path in paths if not path.exists() or _holds(path, content, folder))
    except OSError as error:
        raise FileError(folder, None, f"cannot be written: {error.strerror}") from None
    if not path.exists():
        write_atomically(path, content)
    return path.name
