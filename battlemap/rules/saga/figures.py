"""A vehicle's derived figures, each as the list of what adds up to it."""

from functools import lru_cache

from battlemap.rules.display import Row, signed
from battlemap.rules.memo import by_identity
from battlemap.rules.saga.craft import DISABLED, Aid, Craft, Person, Weapon
from battlemap.rules.saga.tables import CONDITION, HALF_SPEED_STEP

Term = tuple[str, int]
Terms = tuple[Term, ...]
_USUAL = ("Base", "Dexterity", "Size", "Armor", "Pilot's level", "As printed")


def terms(*pairs: tuple[str, int]) -> Terms:
    """Those that are not zero."""
    return tuple([pair for pair in pairs if pair[1]])


@lru_cache(maxsize=4096)
def total(parts: Terms) -> int:
    return sum([value for _, value in parts])


@lru_cache(maxsize=4096)
def rows(parts: Terms) -> tuple[Row, ...]:
    return tuple(Row(label, signed(value)) for label, value in parts)


def unusual(parts: Terms) -> Terms:
    """The parts of a Reflex that are not always there."""
    return tuple(part for part in parts if part[0] not in _USUAL)


def _printed(craft: Craft, figure: str) -> tuple[str, int]:
    return "As printed", getattr(craft.design.quirks, figure)


def condition(craft: Craft, person: Person | None = None) -> Terms:
    own = CONDITION[person.step] if person else 0
    return terms(("Condition", CONDITION[craft.step]), ("Wounds", own)) if own or craft.step else ()


@by_identity(512)
def reflex(craft: Craft) -> Terms:
    design, now = craft.design, craft.now
    helm = craft.seat_of("pilot")
    level = 0 if helm is None else craft.crew[helm].level
    lost, dodge = ("", 0), now.dodge
    if craft.stopped or craft.out == DISABLED:
        lost, dodge = ("Stationary", -5 - design.dexterity), 0
    elif now.flat_footed or now.all_out or craft.held or (craft.crew and helm is None):
        lost, dodge = ("No Dexterity bonus", -max(0, design.dexterity)), 0
    return terms(
        ("Base", 10),
        ("Dexterity", design.dexterity),
        lost,
        ("Size", design.size.modifier),
        ("Pilot's level", level) if level > design.armor else ("Armor", design.armor),
        _printed(craft, "reflex"),
        ("Flying defensively", dodge),
        ("Attack run", -2 * now.attack_run),
        *condition(craft),
    )


def own_reflex(craft: Craft, person: Person, cover: int) -> Terms:
    return terms(("Base", person.reflex), ("Cover", cover), *condition(craft, person))


def fortitude(craft: Craft) -> int:
    return 10 + craft.design.strength + craft.design.quirks.fortitude + CONDITION[craft.step]


def threshold(craft: Craft) -> int:
    return fortitude(craft) + craft.design.size.threshold + craft.design.quirks.threshold


def speed(craft: Craft) -> int:
    squares = craft.design.speed + max(craft.now.boost, craft.last.boost)
    return squares // 2 if craft.step == HALF_SPEED_STEP else squares


def aids_for(craft: Craft, seat: int, kind: str, against: str | None = None) -> tuple[Aid, ...]:
    fitting = (aid for aid in craft.aids if aid.kind == kind and aid.against in (None, against))
    return tuple(aid for aid in fitting if aid.source != (craft.id, seat)) if craft.aids else ()


def without_aids_for(craft: Craft, seat: int, kind: str, against: str | None = None) -> Craft:
    """Once such a roll has used them up. The same vehicle if there are none."""
    used = aids_for(craft, seat, kind, against)
    return craft.but(aids=tuple(aid for aid in craft.aids if aid not in used)) if used else craft


def aided(aids: tuple[Aid, ...]) -> Terms:
    return tuple([(f"{'Aid from' if aid.bonus > 0 else 'Suppressed by'} {aid.helper}", aid.bonus) for aid in aids])


def _handling(craft: Craft) -> Terms:
    return terms(("Vehicle's Dexterity", craft.design.dexterity), ("Size", craft.design.size.modifier))


def skill_name(name: str) -> str:
    return name.replace("_", " ").title()


def skill(craft: Craft, seat: int, name: str) -> Terms:
    person = craft.crew[seat]
    return (
        (f"{skill_name(name)} skill", person.skills[name]),
        *(_handling(craft) if name == "pilot" else ()),
        *condition(craft, person),
        *aided(aids_for(craft, seat, name)),
    )


@by_identity(512)
def piloting(craft: Craft) -> Terms:
    return skill(craft, craft.helm, "pilot")


def initiative(craft: Craft) -> Terms:
    skills = craft.pilot.skills
    name = "pilot" if craft.pilot.trained_pilot and skills["pilot"] > skills["initiative"] else "initiative"
    changes = terms(_printed(craft, "initiative"), *condition(craft, craft.pilot))
    return (f"{name.capitalize()} skill", skills[name]), *_handling(craft), *changes


def grapple(craft: Craft) -> Terms:
    return terms(
        ("Base attack", craft.pilot.base_attack if craft.crew else 0),
        ("Strength", craft.design.strength),
        ("Size", craft.design.size.grapple),
        _printed(craft, "grapple"),
        *condition(craft),
    )


def attack_bonus(craft: Craft, weapon: Weapon) -> Terms:
    """What a stat block would print for this weapon with this gunner."""
    person = craft.crew[weapon.seat]
    if weapon.personal:
        ability = ("Strength", person.strength) if weapon.melee else ("Dexterity", person.dexterity)
        return ("Base attack", person.base_attack), *terms(ability)
    proficient = person.proficient or (weapon.pilots and "vehicular-combat" in person.feats)
    unskilled = terms(("Not proficient", -5 * (not proficient)))
    if weapon.printed is not None:
        return ("Printed attack bonus", weapon.printed + person.base_attack), *unskilled
    return ("Base attack", person.base_attack), *terms(
        ("Computer", craft.design.intelligence),
        ("Trained pilot", 2 * (weapon.pilots and person.trained_pilot)),
        (f"Battery of {weapon.gunners}", 2 * (weapon.gunners - 1)),
        *unskilled,
    )
