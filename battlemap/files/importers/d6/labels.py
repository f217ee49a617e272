"""Cutting a D6 stat block at its labels, wherever they stand and however they are spelt."""

import re
from collections.abc import Iterator
from difflib import get_close_matches
from functools import lru_cache
from typing import NamedTuple

from battlemap.files.importers.d6.brief import laid_out
from battlemap.files.importers.text import ANY_CASE

MAX_LABELS = 800
UNKNOWN, UNUSED, PROSE = "unknown", "unused", "prose"

_SPELLINGS = {
    "name": "name, ship name, vehicle name",
    "craft": "craft, model, vehicle, ship",
    "type": "type",
    "scale": "scale",
    "length": "length, size, diameter",
    "width": "width, wingspan",
    "height": "height",
    "skill": "skill",
    "crew": "crew",
    "gunners": "gunners, gunner",
    "skeleton": "skeleton, skeleton crew",
    "crew_skill": "crew skill, crew skills",
    "passengers": "passengers, troops",
    "cover": "cover",
    "altitude": "altitude range, altitude, flight ceiling, ceiling",
    "maneuverability": "maneuverability, manoeuvrability, maneuver, manoeuvre, maneuv",
    "move": "move, speed, movement, speed code",
    "atmosphere": "atmosphere, atmosphere move, atmospheric speed, atmosphere speed, atmo, atm",
    "space": "space, space move, space speed, sublight speed, sublight",
    "body": "body strength, body, hull, hull strength, hull code, body str",
    "shields": "shields, shield",
    "weapons": "weapons, weapon, armament, armaments, weapon systems",
    "arcs": "fire arc, fire arcs, firing arc, arc, arcs",
    "fire_control": "fire control, fc",
    "fire_rate": "fire rate, rate of fire, rof",
    "range": "range, ranges, atmosphere range, atmospheric range, atmo range, atm range",
    "space_range": "space range",
    "damage": "damage, dmg, combined damage",
    "blast_radius": "blast radius",
    "ammo": "ammo, ammunition, payload",
    UNKNOWN: "gunnery",
    PROSE: "capsule, description, background, history, game notes, notes, note, special",
    UNUSED: "cost, cargo capacity, cargo, consumables, hyperdrive multiplier, hyperdrive backup, backup hyperdrive, "
    "hyperdrive, nav computer, sensors, passive, scan, search, focus, affiliation, era, source, availability, "
    "manufacturer, weight, sensor range, operational range, carried craft, backup shields",
}
_KEYS = {spelling: key for key, spellings in _SPELLINGS.items() for spelling in spellings.split(", ")}
_JOINED = {spelling.replace(" ", ""): key for spelling, key in _KEYS.items()}
_ANY = "|".join(sorted(_KEYS, key=len, reverse=True))
_FIGURE = (
    r"(?=[+\d]|[IlO]D\b|(?:front|rear|back|left|right|turret|full|none|ground|speeder|walker|starfighter|capital)\b)"
)
_BARE_AT_START = re.compile(rf"^({_ANY})(?:( ?[\t=;] ?| - |\.+ |$)| (?![:\s]))", ANY_CASE | re.MULTILINE)
_BARE_WITHIN = re.compile(rf"(?<=[(,;.]) ?({_ANY}) {_FIGURE}", ANY_CASE)
_BARE_ANYWHERE = re.compile(rf"(?-i:(?:(?<![A-Z])|(?<=\dD))(?=[A-Z]))({_ANY})\s{_FIGURE}", ANY_CASE)
_WRAPPED = re.compile("(?:{}):".format("|".join(each.replace(" ", r"\s") for each in _KEYS if " " in each)), ANY_CASE)
_WORDS_BEFORE = re.compile(r"(?:[A-Za-z][A-Za-z01]*\.?[\s-]){0,2}[A-Za-z][A-Za-z01]*(?:\(s\)|\.)?\s?\Z")
_BEFORE_A_CODE = re.compile(r"^([A-Z][a-z]+(?: [A-Za-z]+)?)(?=[ \t]\d\d?D\b)", re.MULTILINE)  # a label, however spelt
_SKILLS = ("skill", "crew_skill")  # whose values hold colons of their own


class Field(NamedTuple):
    key: str
    label: str
    text: str  # up to the next label, so it may run on into a weapon's name


def fields_of(text: str) -> tuple[str, list[Field]]:
    """What stands above the first label, and each field."""
    text = re.sub(r"(?im)^weapon #?\d+ ?:", "Weapons:", laid_out(text))
    text = _WRAPPED.sub(lambda label: label[0].replace("\n", " "), text)
    text = re.sub(r"(?<=\dD\+[12])(?=\d+ [A-Z][a-z])", "\n", text)  # a count of guns, glued to the pips before it
    text = _with_colons(text, {key for key, _, _ in _labels(text)})
    labels = list(_labels(text))
    ends = [start for _, start, _ in labels[1:]] + [len(text)]
    title, fields = text[: labels[0][1]] if labels else text, list[Field]()
    for (key, start, colon), end in zip(labels, ends):
        if key == UNKNOWN and not text[colon + 1 : end].partition("\n")[0].strip() and fields:
            # A colon with nothing after it ends a weapon's name.
            fields[-1] = fields[-1]._replace(text=f"{fields[-1].text}\n{text[start:end].strip()}".strip())
        else:
            fields.append(Field(key, text[start:colon].strip(), text[colon + 1 : end].rstrip(" \t\n,;(").lstrip()))
    return title.strip(), fields


def _with_colons(text: str, seen: set[str]) -> str:
    """Tables and hurried typists leave them out."""

    is_bare = len(seen & {"scale", "body", "maneuverability", "move", "space", "damage"}) < 2

    def at_start(match: re.Match[str]) -> str:
        key, rest = _KEYS[match[1].lower()], text[match.end() : match.end() + 40]
        if rest.lstrip().startswith(":") or (re.match(r"[A-Za-z ]*:", rest) and match[2] is None and not is_bare):
            return match[0]
        if match[2] is None and (match[0] + rest).partition(":")[0].lower() in _KEYS:  # the start of a longer label
            return match[0]
        named = key in ("name", "craft", "type", "weapons", PROSE)
        figure = not named and re.match(_FIGURE, rest, ANY_CASE) and match[1][0].isupper()
        bare_block = is_bare and (match.start() > 0 or key == "name") and match[1][0].isupper()
        return f"{match[1]}: " if match[2] is not None or figure or bare_block else match[0]

    def within(match: re.Match[str]) -> str:
        return match[0] if _KEYS[match[1].lower()] in seen else f" {match[1]}: "

    text = _BARE_WITHIN.sub(within, _BARE_AT_START.sub(at_start, text))
    if "weapons" not in seen:
        text = re.sub(r"(?<=[\dD)\ne]) ?Weapons\s?(?=[\dA-Z])", " Weapons: ", text)
    if is_bare:  # a table that has lost its rows
        text = _BARE_ANYWHERE.sub(r"\n\1: ", text)
    return _BEFORE_A_CODE.sub(r"\1:", text)


def _labels(text: str) -> Iterator[tuple[str, int, int]]:
    """Each one's key, where it starts and where its colon is."""
    last, after = "", 0
    for _, colon in zip(range(MAX_LABELS), re.finditer(":", text)):
        window = max(after, colon.start() - 45)
        if not (words := _WORDS_BEFORE.search(text, window, colon.start())):
            continue
        key, offset = _ending(words[0])
        start = words.start() + offset
        line = text.rfind("\n", 0, start) + 1
        before = text[window:start]
        if key == UNKNOWN:
            start = line
            if last in _SKILLS or line < after or colon.start() - line > 40 or (last and not text[after:line].strip()):
                continue
        elif (last == PROSE and start > line) or (last in _SKILLS and _is_a_skill(key, before, text[start])):
            continue
        last, after = key, colon.end()
        yield key, start, colon.start()


def _is_a_skill(key: str, before: str, initial: str) -> bool:
    """As in 'Skill: Missile weapons: grenades' and 'Crew Skill: piloting: 4D, shields: 3D'."""
    listed = initial.islower() and before.rstrip().endswith((",", ";"))
    return key in ("weapons", "shields", UNUSED) and (listed or bool(re.search(r"(?i)(ship|missile|heavy)\s$", before)))


@lru_cache(maxsize=2000)
def _ending(text: str) -> tuple[str, int]:
    """The longest label that these words end in, and where it starts."""
    words = list(re.finditer(r"[A-Za-z01]+", text.replace("(s)", "")))
    for first in range(len(words)):
        spelt = [word[0].lower().replace("1", "l").replace("0", "o") for word in words[first:]]
        if key := _JOINED.get("".join(spelt)) or _nearest(spelt):
            return key, words[first].start()
        # A lost line end glues a label to the value before it, as in "FrontCrew:" or "4DFire Control:".
        for capital in re.finditer(r"(?<=.)[A-Z]", words[first][0]):
            if key := _JOINED.get("".join(spelt)[capital.start() :]):
                return key, words[first].start() + capital.start()
    return UNKNOWN, words[-1].start()


def _nearest(words: list[str]) -> str | None:
    """A misspelling has as many words as the label, and each is nearly right."""
    alike = [each for each in _KEYS if len(each) > 3 and each.count(" ") == len(words) - 1]
    for label in get_close_matches(" ".join(words), alike, 1, 0.8):
        glued = len(words[0]) > len(label.split()[0]) and words[0].endswith(label.split()[0])
        is_another = words[-1] in _KEYS and _KEYS[words[-1]] != _KEYS[label] and words[-1] != label.split()[-1]
        if not (glued or is_another) and all(
            get_close_matches(word, [right], 1, 0.6) for word, right in zip(words, label.split())
        ):
            return _KEYS[label]
    return None
