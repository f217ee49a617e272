"""Any file that can be imported, as the YAML that it becomes when nobody can be asked."""

import re
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from battlemap.files import pictures
from battlemap.files.document import Document, FileError
from battlemap.files.importers import VTT_SUFFIXES, uvtt
from battlemap.files.importers.draft import Doubt, Draft, title_of
from battlemap.files.importers.maps import ImportedMap, guess_squares, in_squares, name_of
from battlemap.files.writing import fresh_path, to_yaml

_OUR_OWN = re.compile(r'^rules: *(?:d6|saga) *(?:#.*)?\r?$|\A\{"battlemap"', re.MULTILINE)


class Conversion(NamedTuple):
    yaml: str
    notes: list[str]
    picture: tuple[Path, bytes] | None = None  # to be written beside it


def convert(source: Path, out: Path | None, rules: str, across: int | None) -> Conversion:
    """`out` is where the YAML will be kept, if that is known. Writes nothing. Raises FileError."""
    suffix = source.suffix.lower()
    try:
        if suffix in (*VTT_SUFFIXES, ".json"):
            return _scenario(uvtt.read_uvtt(source), None, out, rules)
        if suffix in pictures.SUFFIXES:
            return _scenario(_picture(source, across), source, out, rules)
        return _vehicle(source)
    except FileError:
        raise
    except OSError as error:
        raise FileError(source, None, f"cannot be read: {error.strerror}") from None
    except ValueError as error:
        raise FileError(source, None, str(error)) from None


def _vehicle(source: Path) -> Conversion:
    """A weapon that lacks something is written as a comment, to be filled in."""
    from battlemap.files.importers.statblock import read_block, read_text

    text = read_text(source)
    if _OUR_OWN.search(text):
        raise FileError(source, 1, "this is a battlemap file already, and needs no importing")
    try:
        draft = read_block(text)
    except ValueError as error:
        raise FileError(source, 1, str(error)) from None
    weapons, notes = draft.data.get("weapons", []), draft.report()
    broken = sorted({int(place[1]) for place in draft.faults() if place[0:1] == ("weapons",) and len(place) > 1})
    whole = [weapon for index, weapon in enumerate(weapons) if index not in broken]
    kept = replace(draft, data={**draft.data, "weapons": whole or None})
    if faults := kept.faults():
        raise _incomplete(source, text, draft, list(faults.values()))
    notes += [f"left out: {weapons[index]['name']}: it is in a comment, for you to complete" for index in broken]
    left_out = to_yaml({"weapons": [weapons[index] for index in broken]}).splitlines()[bool(whole) :] if broken else []
    comments = ["".join(f"# {line}\n" for line in lines) for lines in (notes, left_out)]
    return Conversion(comments[0] + to_yaml(kept.data) + comments[1], notes)


def _incomplete(source: Path, text: str, draft: Draft, faults: list[str]) -> FileError:
    gaps = [note for note in draft.notes if note.doubt in (Doubt.UNREADABLE, Doubt.MISSING)]
    spots = (text.find(note.quote) for note in gaps if note.quote)
    line = next((len(re.findall(r"\r\n?|\n", text[:at])) + 1 for at in spots if at >= 0), 1)
    causes = [f"{title_of(draft.data, note.place)}: {note.text}" for note in gaps] or faults
    return FileError(source, line, f"the stat block is not complete. {'. '.join(causes)}")


def _picture(source: Path, across: int | None) -> ImportedMap:
    data = pictures.read_picture(source)
    pixels = pictures.decode(data).size
    size, why = (in_squares(pixels, pixels[0] / across), "") if across else guess_squares(source, pixels)
    line = f"{size[0]} by {size[1]} squares"
    summary = [f"assumed: {line}, {why}; --across sets the number of squares" if why else line]
    return ImportedMap(name_of(source), {"kind": "squares", "size": size}, data, summary)


def _scenario(imported: ImportedMap, original: Path | None, out: Path | None, rules: str) -> Conversion:
    """`original` is the picture's own file, if it has one."""
    from battlemap.files.importers.starters import VEHICLE, starting_vehicles
    from battlemap.files.scenarios import scenario_from

    def playable() -> dict[str, object]:
        data = imported.scenario(rules)
        for side, vehicle in zip(data["sides"], starters):
            side["vehicles"] = [dict(vehicle)]
        return data

    starters, notes, copy = starting_vehicles(imported.map), list(imported.summary), None
    scenario_from(Document(original or Path(imported.name), playable()))
    name = None
    if original and (not out or original.resolve() == out.parent.resolve() / original.name):
        name = original.name if out else pictures.full_name(original, imported.picture)
    elif imported.picture and out:
        copy = fresh_path(out.parent, out.stem, pictures.header(imported.picture).suffix), imported.picture
        name = copy[0].name
    elif imported.picture:
        notes.append("left out: the picture, which is written beside the scenario only when -o says where that is")
    imported.map = {"kind": "squares", "size": imported.map["size"], "picture": name, **imported.map}
    notes.append(f"assumed: two sides with one {VEHICLE} each; change them in the editor or the file")
    return Conversion(to_yaml(playable()), notes, copy)
