"""The weapons of a D6 stat block."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from itertools import pairwise
from typing import Any

from battlemap.files.importers.d6.labels import PROSE, UNKNOWN, UNUSED, Field
from battlemap.files.importers.d6.values import CODE, UNIT, read_code, read_listing, read_number, read_scale
from battlemap.files.importers.draft import Doubt, Part
from battlemap.files.importers.text import (
    ANY_CASE,
    NOTHING,
    as_name,
    counted,
    is_heading,
    one_line,
    unwrapped,
    without_asides,
)
from battlemap.rules.d6.figures import parse_blast
from battlemap.rules.d6.ranges import parse_ranges

OWN_KEYS = ("arcs", "fire_control", "fire_rate", "range", "space_range", "damage", "blast_radius", "ammo")
SHARED_KEYS = ("scale", "crew", "skill")  # a vehicle has these too

_ARCS = {
    **{arc: arc for arc in ("front", "back", "left", "right", "turret")},
    **{"forward": "front", "fore": "front", "rear": "back", "aft": "back", "port": "left", "starboard": "right"},
}
_LIKE_A_TURRET = ("ventral", "dorsal", "full", "all", "any", "top", "bottom", "360")
_KINDS = {"harpoon": r"harpoon|tow cable", "tractor": r"tractor", "ion": r"\bion\b", "stun": r"\bstun"}
_NO_NAME_FOLLOWS = r"(?! [A-Za-z]|\n(?i:cannon|gun|batter|blaster|grenade))"
_DAMAGE = re.compile(
    rf"(?:{CODE}|\([^()]*\)|(?i:ion\w*|stun|damage|each|or)\b{_NO_NAME_FOLLOWS}|[ /,;.*)]|(?<=[,/])\n)*"
)
_FIGURES = re.compile(rf"(?:(?:{CODE}|\d[-\d/.,]*{UNIT}?)(?: ?\([^()]*\))?)?", ANY_CASE)
_SPACE_RANGES_END_BY = 200


def weapons_in(fields: Sequence[Field], ship: dict[str, Any]) -> Iterator[Part]:
    """The first field is the one before the first weapon's own, since the name is at its end."""
    name, own = "", dict[str, str]()
    for before, field in pairwise(fields):
        if field.key in (*OWN_KEYS, *SHARED_KEYS):
            title = _name_after(before)
            if not own or field.key in own or (title and (before.key == "weapons" or "damage" in own)):
                yield from _weapons(name, own, ship)
                name, own = title, {}
            own[field.key] = field.text
    yield from _weapons(name, own, ship)


def _name_after(field: Field) -> str:
    """What is left of a field once its value is taken off."""
    text = unwrapped(field.text)
    if field.key != "weapons":
        value = (_DAMAGE if field.key == "damage" else _FIGURES).match(text)
        own, _, below = text[value.end() if value else 0 :].partition("\n")
        is_glued = value and value[0] and re.match(r" ?(?:\d+ [A-Za-z]|[A-Z]|\d\d?$)", own)
        text = f"{own.strip()} {below}" if is_glued else below
    lines = [line for line in text.split("\n") if is_heading(without_asides(line))]
    lines = [line for line in lines if not line.isupper()] or lines
    wraps = field.key not in (PROSE, UNKNOWN, UNUSED) or (lines and lines[-1][0].islower())
    return one_line(" ".join(lines[-2 if wraps else -1 :]))


def _weapons(title: str, fields: dict[str, str], ship: dict[str, Any]) -> Iterator[Part]:
    """One for each arc, where the guns are counted by arc."""
    if not fields.keys() & set(OWN_KEYS):
        return
    count, name = counted(title)
    weapon = Part({"name": as_name(without_asides(re.sub(r"(?i),? fire[- ]?linked$", "", name)))})
    if not weapon.data["name"]:
        weapon.assume("name", "Weapon")
    arcs = _arcs(weapon, fields.get("arcs", ""))
    _figures(weapon, fields, ship)
    _handling(weapon, title, fields)
    linked = re.search(r"link", title, ANY_CASE) and not re.search(r"(un|not |can be |may be )\S*link", title, ANY_CASE)
    together = 2 if linked and re.search(r"pair", title, ANY_CASE) else count if linked else 1
    if len(arcs) > 1 and count > 1 and (total := sum(guns or 0 for _, guns in arcs)) not in (0, count):
        weapon.note("count", f"the arcs add up to {total} guns, not {count}")
    for covered, guns in arcs:
        data = {**weapon.data, "arcs": covered}
        data["name"] += f" ({'/'.join(covered)})" * (len(arcs) > 1)
        if (separate := (guns or count) // together) > 1:
            data["count"] = separate
        yield Part(data, weapon.notes)
        weapon = Part(weapon.data)


def _arcs(weapon: Part, text: str) -> list[tuple[list[str], int | None]]:
    """Each group of arcs, with its guns if they are counted, as in '2 front, 1 left/back' or 'front (2)'."""
    text = re.sub(r"(?<=\d)\n", " ", unwrapped(text))
    text = re.sub(r"\b([a-z]+) ?\((\d{1,3})\)", r"\2 \1", text.lower())
    text = re.sub(r"^turret ?\(((?:front|back|rear|left|right|and|[\s,/])+)(?: only)?\)", r"\1", text)
    groups: list[tuple[list[str], int | None]] = []
    guns = None
    for word in re.findall(
        r"[a-z]+|\d{1,3}", without_asides(re.sub(r"(?<![,;/\d])\n(?![\d(]|turret).*", "", text, flags=re.S))
    ):
        close = get_close_matches(word, _ARCS, 1, 0.8)
        if not close and word not in _LIKE_A_TURRET:
            guns = int(word) if word.isdigit() else guns
            continue
        if not close and "turret" not in text:
            weapon.note("arcs", f"the rules have no '{word}' arc; taken as turret", Doubt.ASSUMED)
        if guns or not groups:
            groups.append(([], guns))
        arcs, guns = groups[-1][0], None
        arcs += {_ARCS[close[0]] if close else "turret"} - set(arcs)
    if not groups:
        weapon.assume("arcs", ["front"], f"could not read '{one_line(text)[:40]}'" if text else "not given")
    # A turret that lists its arcs, such as 'front turret', covers only those.
    merged = Counter[tuple[str, ...]]()
    for arcs, guns in groups:
        merged[tuple([arc for arc in arcs if arc != "turret"] or arcs)] += guns or 0
    groups = [(list(arcs), guns or None) for arcs, guns in merged.items()]
    weapon.put("arcs", groups[0][0] if groups else None)
    return groups or [(["front"], None)]


def _figures(weapon: Part, fields: dict[str, str], ship: dict[str, Any]) -> None:
    if "scale" in fields:
        read_scale(weapon, fields["scale"])
    if fields.get("fire_control"):
        read_code(weapon, "fire_control", fields["fire_control"])
    else:
        weapon.assume("fire_control", "0D")
    ranges = {key: fields[key] for key in ("range", "space_range") if key in fields and not NOTHING.match(fields[key])}
    for key, text in ranges.items():
        read_listing(weapon, key, text, parse_ranges)
    if not ranges:
        weapon.lack("range", None)
    elif "space" in ship and list(ranges) == ["range"] and (listing := weapon.data.get("range")):
        in_metres = re.search(rf"\d{UNIT}", ranges["range"], ANY_CASE)
        if not in_metres and parse_ranges(listing).longest <= _SPACE_RANGES_END_BY:
            weapon.assume("space_range", weapon.data.pop("range"), "a starship's short range is in space units")
    if "blast_radius" in fields:
        read_listing(weapon, "blast_radius", fields["blast_radius"], parse_blast)
    damage, steps = fields.get("damage", ""), weapon.data.get("blast_radius", "").count("/")
    read_code(weapon, "damage", damage, steps=bool(steps) and damage.partition("\n")[0].count("/") == steps)


def _handling(weapon: Part, title: str, fields: dict[str, str]) -> None:
    """How it is fired, and by whom."""
    if text := fields.get("fire_rate"):
        every = re.match(r"(?:1|once) ?(?:/|per|every) ?(\d{1,2})\b", text, ANY_CASE)
        if every:
            weapon.put("fire_rate", f"1/{every[1]}")
        else:
            read_number(weapon, "fire_rate", text, None)
    carried = re.search(r"(\d{1,3}) (?:missiles|torpedoes|bombs|rounds|shots|carried|each)\b[^()]*\)", title, ANY_CASE)
    if text := fields.get("ammo") or (carried and carried[1]):
        read_number(weapon, "ammo", text, None)
    crew = unwrapped(fields.get("crew", "")).partition("\n")[0]
    if post := re.search(r"co-? ?pilot|pilot|commander|gunner", crew, ANY_CASE):
        weapon.put("post", re.sub(r"[- ]", "", post[0].lower()))
    if crew[:1].isdigit() or (crew and not post):
        read_number(weapon, "crew", crew, None)
    skill = without_asides(fields.get("skill", "").partition("\n")[0].partition(":")[0]).lower()
    if re.match(r"missile|grenade", skill):
        weapon.put("skill", "missiles")
    elif skill.startswith("blaster art"):
        weapon.put("skill", "blaster artillery")
    if re.search(r"missile|torpedo|rocket|bomb", title, ANY_CASE):
        weapon.put("missile", True)
    if kind := next((kind for kind, words in _KINDS.items() if re.search(words, title, ANY_CASE)), None):
        weapon.put(kind, True)
