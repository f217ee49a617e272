"""A D6 stat block as a vehicle."""

import math
import re
from collections.abc import Sequence

from battlemap.files.importers.d6.labels import UNKNOWN, Field, fields_of
from battlemap.files.importers.d6.values import (
    CODE,
    codes_in,
    read_code,
    read_listing,
    read_number,
    read_scale,
    read_sizes,
)
from battlemap.files.importers.d6.weapons import OWN_KEYS, SHARED_KEYS, weapons_in
from battlemap.files.importers.draft import Doubt, Draft
from battlemap.files.importers.silhouettes import silhouette
from battlemap.files.importers.text import (
    ANY_CASE,
    NOTHING,
    after_prose,
    as_name,
    is_heading,
    last_title,
    one_line,
    without_asides,
)
from battlemap.rules.d6.figures import parse_altitude

_SIGNS = {
    "Scale": ("scale",),
    "Move or Space": ("move", "space", "atmosphere"),
    "Maneuverability": ("maneuverability",),
    "Body Strength or Hull": ("body",),
}
_ONCE_A_BLOCK = ("name", "craft", "type", "length", "maneuverability", "move")
_SKILLS = {
    "missiles": r"missile",
    "gunnery": r"gunnery|blasters",
    "shields": r"shields",
    "operation": r"operation|piloting|transports|ops\b",
    "tactics": r"tactics",
    "command": r"command",
}


def signs(text: str) -> dict[str, bool]:
    """Which of the fields that mark a D6 block are there."""
    keys = {field.key for field in fields_of(text)[1]}
    return {name: not keys.isdisjoint(any_of) for name, any_of in _SIGNS.items()}


def read(text: str) -> Draft:
    draft = Draft()
    title, fields = fields_of(text)
    fields, armament = _divided(_first_block(draft, fields))
    own = {field.key: field.text for field in reversed(fields)}
    _name(draft, title, own)
    draft.data |= {"rules": "d6", "art": ""}
    _frame(draft, own)
    _movement(draft, own)
    _crew(draft, own)
    draft.arm(weapons_in(armament, draft.data))
    listed = next((field.text for field in armament if field.key == "weapons"), "")
    if "weapons" not in draft.data and not listed:
        draft.note("weapons", "none are listed; taken as unarmed", Doubt.ASSUMED)
    elif "weapons" not in draft.data and not NOTHING.match(listed):
        draft.lack("weapons", listed)
    if "weapons" in draft.data and re.search(r"\bhead\b[^.]{0,80}\b(?:pivot|swivel|turn)", text, ANY_CASE):
        draft.assume("head", True, "the text says that its head turns")
    for field in fields:
        if field.key == UNKNOWN and re.match(CODE, field.text):
            draft.note("", f"did not know the label in '{field.label}: {one_line(field.text)[:30]}'", Doubt.UNREADABLE)
    draft.data["art"] = _art(draft, own)
    return draft


def _first_block(draft: Draft, fields: list[Field]) -> list[Field]:
    keys = [field.key for field in fields]
    for index, key in enumerate(keys):
        if key in _ONCE_A_BLOCK and key in keys[:index] and "body" in keys[:index] and "body" in keys[index:]:
            draft.note("", "the text holds more than one stat block; only the first was read")
            return fields[:index]
    return fields


def _divided(fields: Sequence[Field]) -> tuple[list[Field], list[Field]]:
    """The vehicle's own fields, and those from where its weapons start."""
    own: list[Field] = []
    armament: list[Field] = []
    within = False
    for field in fields:
        listing = re.match(r"[^/\n]*/[^/\n]*/", field.text)
        if within and listing and field.key in ("space", "atmosphere"):
            field = field._replace(key="space_range" if field.key == "space" else "range")
        if field.key == "weapons" or (field.key in OWN_KEYS and (listing or field.key not in ("range", "ammo"))):
            if not armament and field.key != "weapons":
                armament = own[-1:] or [Field(UNKNOWN, "", "")]
            within = True
        elif field.key in ("maneuverability", "move", "length", "cover", "passengers"):
            within = False
        of_a_weapon = field.key in (*OWN_KEYS, *SHARED_KEYS)
        if armament or within:
            armament.append(field if within or not of_a_weapon else field._replace(key=UNKNOWN))
        if not (within and of_a_weapon):
            own.append(field)
    return own, armament


def _name(draft: Draft, title: str, own: dict[str, str]) -> None:
    headings = last_title(
        [line for line in after_prose(title).split("\n") if re.search(r"[^\W\d]", line) and "\t" not in line]
    )
    names = [own.get("name", ""), *filter(is_heading, headings), own.get("craft", ""), own.get("type", "")]
    names = [one_line(each) if is_heading(one_line(each)) else each.partition("\n")[0] for each in names]
    draft.put("name", next(filter(None, (as_name(without_asides(each)) for each in names)), None))
    if "name" not in draft.data:
        draft.assume("name", "Imported vehicle")


def _frame(draft: Draft, own: dict[str, str]) -> None:
    if own.get("scale"):
        read_scale(draft, own["scale"])
    if "scale" not in draft.data:
        kind = " ".join(own.get(key, "") for key in ("type", "skill")).lower()
        found = (scale for scale in ("capital", "walker") if scale in kind)
        draft.forget("scale")
        why = f"could not read '{one_line(own['scale'])[:40]}'" if own.get("scale") else "not given"
        draft.assume("scale", next(found, "starfighter" if "space" in own else "speeder"), why)
    if draft.data["scale"] != "walker" and re.search(r"walker", own.get("skill", ""), ANY_CASE):
        draft.put("legs", True)
    elif draft.data["scale"] == "walker" and re.match(r"repulsor|ground|hover|blaster", own.get("skill", ""), ANY_CASE):
        draft.put("legs", False)
    for key in "length", "width", "height":
        if own.get(key):
            read_sizes(draft, key, own[key])
    if "length" not in draft.data and (across := draft.data.get("width")):
        draft.assume("length", math.ceil(across * 0.6))
    read_code(draft, "body", own.get("body", ""))
    if rear := re.search(rf"({CODE}) ?\(?(?i:rear|back|aft)|(?i:rear|back|aft)\W{{0,2}}({CODE})", own.get("body", "")):
        draft.put("rear_body", codes_in(rear[1] or rear[2])[0])
        draft.forget("body")
    if own.get("shields"):
        read_code(draft, "shields", own["shields"])
    if cover := re.match(r"full|total|none|[13] ?/ ?[24]|half", own.get("cover", ""), ANY_CASE):
        spelt = cover[0].lower().replace(" ", "")
        draft.put("cover", {"total": "full", "half": "1/2"}.get(spelt, spelt))
    elif own.get("cover"):
        draft.lack("cover", own["cover"])


def _movement(draft: Draft, own: dict[str, str]) -> None:
    if own.get("maneuverability"):
        read_code(draft, "maneuverability", own["maneuverability"])
    else:
        draft.assume("maneuverability", "0D")
    if "space" in own:
        read_number(draft, "space", own["space"])
    elif draft.data["scale"] in ("starfighter", "capital") or "atmosphere" in own:
        draft.lack("space", None)
    if (move := own.get("move") or own.get("atmosphere")) is not None:
        # In '415,1,200 kmh' the first comma is no thousands separator.
        read_number(
            draft, "move", re.sub(r"^(\d{1,3})[, ](?=\d[\d,]* ?k)", r"\1; ", move), None if "space" in own else 0
        )
    elif "space" not in own:
        draft.lack("move", None)
    if own.get("altitude") and not NOTHING.match(own["altitude"]):
        read_listing(draft, "altitude", own["altitude"], parse_altitude)


def _crew(draft: Draft, own: dict[str, str]) -> None:
    if own.get("crew") and not NOTHING.match(own["crew"]):
        read_number(draft, "crew", own["crew"])
    else:
        draft.assume("crew", 1, "none is listed")
    if skeleton := re.match(r"([\d,]{1,9}) ?[/(] ?\+? ?(\d{1,3})", own.get("skeleton", "")):
        draft.put("skeleton", f"{skeleton[1].replace(',', '')}/+{skeleton[2]}")
    elif "skeleton" in own:
        draft.lack("skeleton", own["skeleton"])
    if own.get("passengers"):
        read_number(draft, "passengers", own["passengers"])
    skills: dict[str, str] = {}
    for name, code in re.findall(rf"([A-Za-z][^,;\d]{{0,50}}?)({CODE})", one_line(own.get("crew_skill", "")[:600])):
        if key := next((key for key, words in _SKILLS.items() if re.search(words, name, ANY_CASE)), None):
            skills.setdefault(key, codes_in(code)[0])
    draft.put("typical_crew", skills or None)
    if not skills:
        draft.note("crew", "their skills are not given; taken as the usual 4D", Doubt.ASSUMED)


def _art(draft: Draft, own: dict[str, str]) -> str:
    data = draft.data
    about = " ".join([data["name"], *(own.get(key, "").partition("\n")[0] for key in ("craft", "type", "skill"))])
    length = data.get("length", 0)
    if data.get("move") == 0 and not data.get("space"):
        return silhouette(about, "emplacement")
    if data["scale"] in ("capital", "death star"):
        return silhouette(about, "capital-ship", large=length >= 600)
    if "space" in data:
        return silhouette(about, "starfighter" if length < 25 else "space-transport")
    if data.get("legs", data["scale"] == "walker"):
        return silhouette(about, "walker", large=length >= 12)
    flies = "altitude" in data and parse_altitude(data["altitude"]).ceiling > 50
    return silhouette(about, "airspeeder" if flies else "tracked" if data["scale"] == "walker" else "speeder")
