"""The weapons of a Saga stat block: the Ranged line counts them, and an entry further down details each."""

import re
from collections.abc import Iterator
from difflib import get_close_matches
from typing import NamedTuple

from battlemap.files.importers.draft import MOST_WEAPONS, Doubt, Part
from battlemap.files.importers.saga.values import DICE, FIGURE, GAP, whole
from battlemap.files.importers.text import (
    ANY_CASE,
    after_prose,
    as_name,
    counted,
    one_line,
    unscanned,
    unwrapped,
    without_asides,
)
from battlemap.rules.saga.tables import GRABBERS

_ATTACK = re.compile(rf"(?<![a-z])(?<!base\s)(?:atk|attack(?:\sbonus)?){GAP}({FIGURE})", ANY_CASE)
_DAMAGE = re.compile(
    rf"(?:dmg|damage|dam){GAP}(\(?{DICE}|-|none|special|(?:(?<=dmg )|(?<=: ))[^\n,;]{{1,20}})"
    r"(?:[\s,;]*(?:\([^()]*\)|\d+-?\s?squares?\s(?:splash|burst)|ion\b(?!\s[a-z])|autofire))*",
    ANY_CASE,
)
_HEADING = re.compile(r"(?:weapons?|systems?)\b", ANY_CASE)
_RANGED = re.compile(
    r"(?<![a-z])(?:ranged|melee)\b(.{0,1500}?)(?=fighting\s?space|base\sat|\bbab\b|abilities|\bstr\b|strength|\bcrew\b|weapon\ssystems|\Z)",
    ANY_CASE | re.DOTALL,
)
_LISTED = re.compile(rf"([^+]{{1,120}}?)\s\[?(?=[+-])({FIGURE})\]?(\*?)((?:\s?\([^()]*\)|,?\s{DICE})*)", ANY_CASE)
_POST = re.compile(r"\((?:(\d{1,2}) )?(co-?pilot|pilot|gunner|commander|system operator|engineer)[^()]*\)", ANY_CASE)
_FAMILIES = {
    "point-defense": r"point.?defen",
    "tractor": r"tractor",
    "harpoon": r"harpoon|tow cable",
    "turbolaser": r"turbo.?laser",
    "ion": r"\bion\b",
    "missile": r"missile|torpedo|rocket|bomb|mine|grenade",
    "blaster": r"blaster",
    "laser": r"laser",
}


class Entry(NamedTuple):
    name: str
    number: int
    attack: str
    starred: bool  # for the footnote about small targets
    rest: str


def weapons_in(text: str) -> Iterator[Part]:
    listed = _listed(text)
    footnote = any(each.starred for each in listed) or bool(re.search(r"smaller\sthan", text, ANY_CASE))
    unmatched = list(listed)
    for before, detail in _detailed(text):
        words = without_asides(after_prose(before[-200:])).split()
        # Lines may be glued or wrapped anywhere, so each listed name is tried against as many of the last words.
        tries = [(each, name) for each in listed for name in (" ".join(words[-len(each.name.split()) :]), detail.name)]
        best = max(
            tries, key=lambda pair: _likeness(pair[0].name, pair[1]) + 0.01 * (pair[0] in unmatched), default=None
        )
        if best and _likeness(best[0].name, best[1]) > 0.5:
            entry, name = best
            unmatched = [each for each in unmatched if each is not entry]
            is_whole = re.fullmatch(rf"[A-Z][a-z-]+ (?:[A-Za-z-]+ )?{re.escape(name)}", detail.name)
            has_own_line = "\n" in before and not re.search(r"(?i)payload\W{1,3}\d+\s[^\n]*$", before)
            name = detail.name if is_whole and has_own_line and not _HEADING.match(detail.name) else name
            detail = detail._replace(name=name, number=entry.number, starred=entry.starred)
        yield _weapon(detail, one_line(before)[-60:], text, footnote)
    for each in unmatched:
        yield _weapon(each, each.rest, text, footnote)


def _listed(text: str) -> list[Entry]:
    """Each once, though a full attack or autofire may list it again."""
    section, entries = _RANGED.search(text), dict[str, Entry]()
    items = _ATTACK.split(one_line(section[1]))[0] if section else ""
    for name, attack, star, rest in _LISTED.findall(f"{items} ")[: MOST_WEAPONS + 1]:
        name = re.sub(r"^(?:[\s,;:*]|(?:and|or|ranged|melee|with [a-z]+|autofire)\b)*", "", name, flags=ANY_CASE)
        count, name = counted(name)
        rest = f"{' '.join(re.findall(r'[(][^()]*[)]', name))} {rest}"
        if name := without_asides(name):
            entries.setdefault(name.lower(), Entry(name, count, attack, bool(star), rest))
    return list(entries.values())


def _detailed(text: str) -> Iterator[tuple[str, Entry]]:
    """Each attack that has a damage, with the text since the one before."""
    attacks, start = list(_ATTACK.finditer(text))[: MOST_WEAPONS + 1], 0
    for attack, end in zip(attacks, [*(each.start() for each in attacks[1:]), len(text)]):
        if damage := _DAMAGE.search(text, attack.end(), min(end, attack.end() + 200)):
            before = re.sub(r"\n\d+(?=\n)", "", unwrapped(text[start : attack.start()])).rstrip(" \t\n,;:-")
            count, name = counted(re.split(r"[\n:;]", after_prose(before))[-1].strip())
            start = damage.end()
            yield before, Entry(without_asides(name), count, attack[1], False, text[attack.end() : start])


def _likeness(first: str, second: str) -> float:
    """Whatever the order of the words, and one battery or several."""
    ours, theirs = ({*re.findall(r"([a-z]+?)s?\b", name.lower().replace("ies", "y"))} for name in (first, second))
    alike = sum(bool(get_close_matches(word, theirs, 1, 0.8)) for word in ours)
    return 2 * alike / max(1, len(ours) + len(theirs))


def _weapon(entry: Entry, heading: str, text: str, footnote: bool) -> Part:
    name = as_name(entry.name)
    weapon = Part({"name": name})
    if not name:
        weapon.assume("name", "Weapon")
    weapon.put("family", next((key for key, words in _FAMILIES.items() if re.search(words, name, ANY_CASE)), None))
    if "family" not in weapon.data:
        weapon.assume("family", "laser", "its name does not say which ranges it has")
    if posts := _POST.findall(heading):
        weapon.put("post", posts[-1][1].lower().replace("-", ""))
        weapon.put("battery", int(posts[-1][0]) if int(posts[-1][0] or 0) > 1 else None)
    else:
        weapon.assume("post", "pilot" if re.search(rf"crew{GAP}1\b(?![,.]\d)", text, ANY_CASE) else "gunner")
    weapon.put("count", entry.number if entry.number > 1 else None)
    weapon.put("attack", whole(weapon, "attack", entry.attack))
    _damage(weapon, entry.rest)
    options = re.search(r"options?\W{0,3}autofire\s?\(([^()]*)", text, ANY_CASE)
    if "autofire" in entry.rest.lower() or (options and name.lower() in one_line(options[1]).lower()):
        weapon.put("autofire", True)
    if splash := re.search(r"(\d{1,2})-?\s?squares?\s(?:splash|burst)", entry.rest, ANY_CASE):
        weapon.put("splash", int(splash[1]))
    if footnote:
        weapon.put("size_penalty", entry.starred or bool(re.search(r"smaller|against", entry.rest, ANY_CASE)))
    if weapon.data["family"] == "missile":
        weapon.put("ammunition", _payload(name, text))
    return weapon


def _damage(weapon: Part, text: str) -> None:
    if dice := re.search(DICE, text, ANY_CASE):
        tidy = unscanned(re.sub(r"[\s)]", "", dice[0])).lower().replace("*", "x")
        weapon.put("damage", re.sub(r"^(.*\+\d+)x", r"(\1)x", tidy))
        if unscanned(dice[0]) != dice[0]:
            weapon.note("damage", f"read '{dice[0]}' as {tidy}", Doubt.ASSUMED)
    elif weapon.data["family"] not in GRABBERS:
        weapon.lack("damage", printed[1] if (printed := _DAMAGE.search(text)) else None)


def _payload(name: str, text: str) -> int | None:
    payload = re.search(r"payload(.{0,200})", text.replace("\n", " "), ANY_CASE)
    words = set(re.findall(r"[a-z]{4}", " ".join(word[:4] for word in name.lower().split())))
    listed = re.split(r"\b(?:atk|attack|availability|cost|hyperdrive)", payload[1].lower())[0] if payload else ""
    loads = re.findall(r"(\d[\d,]{0,6}) ([a-z]+(?: [a-z]+){0,2})", listed)
    shared = [(len(words & {word[:4] for word in what.split()}), -index) for index, (_, what) in enumerate(loads)]
    return int(loads[-max(shared)[1]][0].replace(",", "")) if shared and max(shared)[0] else None
