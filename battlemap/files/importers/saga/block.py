"""A Saga Edition stat block as a vehicle."""

import re
from typing import Any

from battlemap.files.importers.draft import Doubt, Draft
from battlemap.files.importers.saga.formulas import compare_with_formulas
from battlemap.files.importers.saga.values import FIGURE, GAP, find, read_figure, respelt, whole
from battlemap.files.importers.saga.weapons import weapons_in
from battlemap.files.importers.silhouettes import silhouette
from battlemap.files.importers.text import ANY_CASE, after_prose, as_name, is_heading, last_title, one_line
from battlemap.rules.saga.tables import QUALITIES, SIZES, SPACECRAFT, modifier

_LABELS = {
    "strength": r"str|strength",
    "dexterity": r"dex|dexterity",
    "intelligence": r"int|intelligence",
    "hit_points": r"hp|hit\s?points",
    "damage_reduction": r"dr|damage\sreduction",
    "shield_rating": r"sr|shield\srating|shields?",
    "reflex": r"ref(?:lex)?(?:\sdef(?:ense)?)?",
    "fortitude": r"fort(?:itude)?(?:\sdef(?:ense)?)?",
    "threshold": r"(?:damage\s)?thresh(?:old)?|dt",
    "initiative": r"init(?:iative)?",
    "grapple": r"grp|(?<!\()grapple",
    "max_velocity": r"velocity|max\.?\svel",
}
_SIGNS = {"Reflex": "reflex", "Fortitude": "fortitude", "hit points": "hit_points", "Threshold": "threshold"}
_SIZE = r"\b(large|huge|gargantuan|colossal)\b(?:\s?\(?(frigate|cruiser|station)\b\)?)?"
_CATEGORIES = {
    "airspeeder": r"air\s?speeder|air\svehicle",
    "walker": r"walker",
    "tracked": r"tracked",
    "wheeled": r"wheeled",
    "speeder": r"speeder",
    "starfighter": r"star\s?fighter",
    "space-transport": r"transport",
    "capital-ship": r"capital",
    "station": r"station",
}
_SIZE_LINE = re.compile(
    rf"{_SIZE}[\s,]{{0,2}}(?=ground|space|{'|'.join(_CATEGORIES.values())})([^\n]{{0,32}})", ANY_CASE
)
_CREW_WORDS = {"regular": "normal", "average": "normal", "veteran": "expert", "elite": "ace"}
_LEVEL = r"(?:statistics\s)?\(?\b(?:CL|challenge level)\W{0,2}\d+\)?"


def signs(text: str) -> dict[str, bool]:
    """Which of the figures that mark a Saga block are there."""
    text = respelt(text)
    return {name: bool(find(_LABELS[key], text)) for name, key in _SIGNS.items()}


def read(printed: str) -> Draft:
    draft, text = Draft(), respelt(printed)
    first = find(f"{_LABELS['initiative']}|{_LABELS['reflex']}|{_LABELS['hit_points']}", text)
    head = text[: first.start() if first else 200]
    kinds = list(_SIZE_LINE.finditer(head)) or list(re.finditer(rf"{_SIZE}([^\n]*)", head[-200:], ANY_CASE))
    kind = kinds[-1] if kinds else _SIZE_LINE.search(text) or re.search(rf"size{GAP}{_SIZE}(.*)", text, ANY_CASE)
    if not kind and find(r"will(?:\sdef(?:ense)?)?|wis|cha", text):
        raise ValueError("this is a character's stat block: it has no vehicle's size, from Large to Colossal")
    _name(draft, printed.split("\n")[: head.count("\n") + 1])
    text = _first_block(draft, text[len(head) if first else 0 :])
    draft.data |= {"rules": "saga", "art": ""}
    _kind(draft, kind, head, text)
    _figures(draft, text)
    _speeds(draft, text)
    _spaces(draft, text)
    _crew(draft, text)
    draft.arm(weapons_in(text))
    if "weapons" not in draft.data and (ranged := re.search(r"\b(?:ranged|dmg)\b\W*(?!\W|none)(.+)", text, ANY_CASE)):
        draft.lack("weapons", ranged[1])
    large = draft.data.get("size") in (("cruiser", "station") if "capital" in draft.data["category"] else ("colossal",))
    draft.data["art"] = silhouette(draft.data["name"], draft.data["category"], large)
    draft.drop_refused()
    compare_with_formulas(draft)
    return draft


def _first_block(draft: Draft, text: str) -> str:
    for size in _SIZE_LINE.finditer(text):
        if all(find(_LABELS["hit_points"], part) for part in (text[: size.start()], text[size.end() :])):
            draft.note("", "the text holds more than one stat block; only the first was read")
            return text[: size.start()]
    return text


def _name(draft: Draft, lines: list[str]) -> None:
    """It stands just above the size, on one line or two, unless it has a label."""
    if labelled := re.search(r"^name\b:?\s(.+?)(?:\s(?:size|cl)\b|$)", "\n".join(lines), ANY_CASE | re.MULTILINE):
        lines = [labelled[1]]
    lines = [re.sub(r"(?<=[a-z\d)])(?=Large|Huge|Gargantuan|Colossal|Init|CL\b)", " ", line) for line in lines]
    above = re.split(r"\b(?:init|ref|hp|hit points)\w*\W+\d", "\n".join(lines), flags=ANY_CASE)[0]
    above = re.sub(_LEVEL, lambda level: one_line(level[0]), above, flags=ANY_CASE)
    sizes = list(_SIZE_LINE.finditer(above))
    lines = after_prose(above[: sizes[-1].start()] if sizes else above).strip().split("\n")
    lines = [line for line in lines if sizes or not re.match(rf"{_SIZE}|defenses?\W*$", respelt(line), ANY_CASE)]
    titled = bool(lines) and "statistics" in lines[-1].lower()
    lines = [
        bare for line in lines if (bare := re.sub(rf"{_LEVEL}|statistics$|^size:?$", "", line, flags=ANY_CASE).strip())
    ]
    lines = last_title(lines) if titled or len(lines) != 2 or not is_heading(lines[0]) or ":" in lines[0] else lines
    if name := as_name(" ".join(filter(is_heading, lines))):
        draft.put("name", name)
    else:
        draft.assume("name", "Imported vehicle")


def _kind(draft: Draft, match: re.Match[str] | None, head: str, text: str) -> None:
    fortitude, threshold = (find(_LABELS[key], text) for key in ("fortitude", "threshold"))
    gap = fortitude and threshold and whole(Draft(), "", threshold[1]) - whole(Draft(), "", fortitude[1])
    if match:
        draft.put("size", (match[2] or match[1]).lower())
    elif size := next((size for size in SIZES.values() if size.threshold == gap), None):
        draft.assume("size", size.name, "not given, but the threshold shows it")
    else:
        draft.lack("size", None)
    for where in match[3] if match else "", head:
        if category := next((key for key, words in _CATEGORIES.items() if re.search(words, where, ANY_CASE)), None):
            return (
                draft.put("category", category) if match and where == match[3] else draft.assume("category", category)
            )
    if not re.search(r"starship\sscale", text, ANY_CASE):
        return draft.assume("category", "speeder")
    by_size = {
        "colossal": "space-transport",
        "frigate": "capital-ship",
        "cruiser": "capital-ship",
        "station": "station",
    }
    return draft.assume("category", by_size.get(draft.data.get("size", ""), "starfighter"))


def _figures(draft: Draft, text: str) -> None:
    data = draft.data
    for key, label in _LABELS.items():
        if not read_figure(draft, key, label, text) and key in ("hit_points", "damage_reduction"):
            draft.lack(key, None)
        elif key not in data and key in _SIGNS.values() and key != "hit_points":
            draft.note(key, "worked out from the formula", Doubt.ASSUMED)
    armor = re.search(rf"(?=\+)({FIGURE})\sarmor", text, ANY_CASE) or find(r"armor(?:\sbonus)?", text)
    if armor:
        draft.put("armor", whole(draft, "armor", armor[1]))
    if re.search(r"regenerating\sshield", text, ANY_CASE):
        draft.put("regenerating_shields", True)
    # What is left out can often be worked back from the defenses.
    flat = find(r"flat-?\s?footed", text)
    agility = data["reflex"] - whole(draft, "reflex", flat[1]) if flat and "reflex" in data else 0
    guesses = {"strength": 2 * data.get("fortitude", 10) - 10, "dexterity": 10 + 2 * agility, "intelligence": 10}
    for key, score in guesses.items():
        if key not in data:
            draft.assume(key, score)
    if not armor:
        size = SIZES[data["size"]].modifier if "size" in data else 0
        draft.assume("armor", max(0, data.get("reflex", 0) - 10 - modifier(data["dexterity"]) - size))


def _speeds(draft: Draft, text: str) -> None:
    section = re.search(r"\b((?:starship\s|space\s)?speed\b.{0,200})", text, ANY_CASE | re.DOTALL)
    own = (
        one_line(re.split(r"ranged|melee|fighting|base\sat|abilities|\bstr|crew|weapon", section[1], flags=ANY_CASE)[0])
        if section
        else ""
    )
    own = re.sub(r"(?i)speed ?(\([a-z ]+\)) ?:? ?((?:fly )?\d+)(?: sq\w*)?", r" \2 squares \1", own.strip())
    own = re.sub(r"(?i)(starship|space) speed ?:? ?((?:fly )?\d+)(?: sq\w*)?", r" \2 squares (starship)", own)
    speeds = re.findall(rf"(?<![\d,])({FIGURE})\s?(?:sq[a-z]*\b|(?=\((?:star|char))|$)([^\d]{{0,30}})", own, ANY_CASE)
    speeds = speeds or re.findall(r"^\D{0,15}(\d{1,2})(?![\d,]| ?k)(\D{0,30})", own)
    for figure, after in speeds:
        key = "starship_speed" if re.search(r"starship|space", after, ANY_CASE) else "speed"
        draft.put(key, max(draft.data.get(key, 0), whole(draft, key, figure)))
    if "max_velocity" not in draft.data and (velocity := re.search(rf"({FIGURE})\s?k[mp]", own, ANY_CASE)):
        draft.put("max_velocity", whole(draft, "max_velocity", velocity[1]))
    if not speeds and draft.data["category"] != "station":
        draft.lack("speed", own[5:].lstrip(": "))
    elif "starship_speed" not in draft.data and draft.data["category"] in SPACECRAFT[:-1]:
        draft.note("starship_speed", "not given; the rules work one out from the speed", Doubt.ASSUMED)


def _spaces(draft: Draft, text: str) -> None:
    section = re.search(r"fighting\s?space(.{0,90})", text, ANY_CASE | re.DOTALL)
    own = re.split(r"cover|base|;", section[1], flags=ANY_CASE)[0] if section else ""
    for across, along, after in re.findall(r"(\d{1,3})(?:\s?x\s?(\d{1,3}))?(\D*)", own, ANY_CASE):
        key = "starship_space" if "starship" in after.lower() else "space"
        draft.data.setdefault(key, [int(across), int(along or across)])
    kinds = r"total|full|none|no|\+ ?10|\+ ?5|improved"
    if cover := re.search(rf"cover{GAP}({kinds})\b", text, ANY_CASE) or re.search(rf"({kinds})\scover", text, ANY_CASE):
        draft.put("cover", "none" if cover[1].lower() == "no" else cover[1].lower().replace(" ", ""))
    else:
        draft.assume("cover", "total")


def _crew(draft: Draft, text: str) -> None:
    crew = re.search(rf"(?<![(a-z])crew{GAP}(\d[\d,]*)([^;]{{0,70}})", text, ANY_CASE)
    words = "|".join([*QUALITIES, *_CREW_WORDS])
    quality = re.search(rf"\b({words})\b", crew[2], ANY_CASE) if crew else None
    quality = quality or re.search(rf"crew(?:\squality)?[\s:(]{{1,3}}({words})\b", text, ANY_CASE)
    attack = find(r"base\s(?:atk|attack)(?:\sbonus)?|bab", text)
    if quality and (word := quality[1].lower()) in QUALITIES:
        draft.put("crew_quality", word)
    elif quality:
        draft.assume("crew_quality", _CREW_WORDS[word], f"the rules have no '{quality[1]}' crew")
    else:
        bonus = whole(draft, "crew_quality", attack[1]) if attack else 0
        draft.assume("crew_quality", min(QUALITIES.values(), key=lambda each: abs(each.attack - bonus)).name)
    pilot: dict[str, Any] = {"post": ["pilot"]}
    if re.search(r"vehicular\scombat", text, ANY_CASE):
        pilot["feats"] = ["vehicular combat"]
    if (skill := find(r"(?<!\()pilot", text)) and "size" in draft.data:
        own = whole(draft, "crew", skill[1]) - modifier(draft.data["dexterity"]) - SIZES[draft.data["size"]].modifier
        if own != QUALITIES[draft.data["crew_quality"]].skill:
            pilot["pilot"] = own
            draft.note("crew", f"kept the printed Pilot {skill[1]}, which is not what the crew quality gives")
    others = ["copilot", "system operator", "engineer"]
    seats = [pilot]
    if crew and "astromech" in crew[2].lower():
        seats.append({"name": "Astromech", "post": others, "mechanics": 13, "use_computer": 13})
    elif crew and crew[1] == "1":
        pilot["post"] += others[1:]
    elif crew and crew[1] == "2" and not re.search(r"\(gunner", text, ANY_CASE):
        seats.append({"post": others})
    draft.put("crew", seats if seats != [{"post": ["pilot"]}] else None)
