"""From a vehicle file to the people aboard and the weapons that they work."""

import math
from collections import Counter
from collections.abc import Sequence
from fractions import Fraction

from battlemap.dice import DieCode
from battlemap.rules.d6.craft import Effect, Weapon
from battlemap.rules.d6.people import Person
from battlemap.rules.d6.play import on_board
from battlemap.rules.d6.pools import attribute_of
from battlemap.rules.d6.spec import MAX_CREW, CraftSpec, PersonSpec, WeaponSpec
from battlemap.rules.words import spoken

_EFFECTS = {"harpoon": Effect.HARPOON, "ion": Effect.ION, "stun": Effect.STUN, "tractor": Effect.TRACTOR}


def _gunners_needed(weapon: WeaponSpec) -> int:
    if weapon.post == "gunner":
        return max(1, weapon.crew)
    return max(0, weapon.crew - bool(weapon.post))


def _mounts(weapon: WeaponSpec) -> int:
    """Several of a kind are separate weapons if they have gunners of their own, and one bank if not."""
    return weapon.count if _gunners_needed(weapon) else 1


def _posts(spec: CraftSpec) -> list[str]:
    """The pilot, then the posts listed, or else those that its crew and its weapons call for."""
    officers = ("copilot", "commander")[: spec.crew - 1]
    named = dict.fromkeys((*officers, *(w.post for w in spec.weapons if w.post and w.post != "gunner")))
    needed = (*named, *["gunner"] * min(MAX_CREW, sum(_gunners_needed(w) * _mounts(w) for w in spec.weapons)))
    return ["pilot", *(post for post in spec.typical_crew.posts or needed if post != "pilot")]


def crew_of(spec: CraftSpec, named: Sequence[PersonSpec]) -> tuple[Person, ...]:
    """The typical crew, with each named person in the first seat of their post."""
    waiting = list(named)
    seats = []
    for post in _posts(spec):
        person = next((person for person in waiting if person.post == post), None)
        if person:
            waiting.remove(person)
        seats.append(person or PersonSpec(post=post))
    seats += waiting
    totals, counted = Counter(seat.post for seat in seats), Counter[str]()
    crew = []
    for seat in seats:
        counted[seat.post] += 1
        title = spoken(seat.post) + (f" {counted[seat.post]}" if totals[seat.post] > 1 else "")
        crew.append(
            Person(
                name=seat.name or title,
                post=seat.post,
                skills=_skills(spec, seat),
                is_named=bool(seat.name),
                character_points=seat.character_points,
                force_points=seat.force_points,
            )
        )
    return tuple(crew)


def _skills(spec: CraftSpec, person: PersonSpec) -> dict[str, DieCode]:
    """A skill left out is the typical crew's; but someone whose attribute is given is untrained in it."""
    typical, is_starship = spec.typical_crew, spec.space is not None
    given = {key: value for key, value in person if isinstance(value, DieCode)} | person.skills
    usual = {key: value for key, value in typical if isinstance(value, DieCode)} | typical.skills
    usual = {skill: code for skill, code in usual.items() if attribute_of(skill, is_starship) not in given}
    return dict.fromkeys(("dexterity", "mechanical"), DieCode(2)) | usual | given


def weapons_for(spec: CraftSpec, crew: Sequence[Person], *, in_space: bool) -> tuple[Weapon, ...]:
    """One with no range for where the battle is fought is left off."""
    gunners = [place for place, person in enumerate(crew) if person.post == "gunner"]
    weapons = []
    for each in spec.weapons:
        needed, mounts, ranges = _gunners_needed(each), _mounts(each), each.space_range if in_space else each.range
        post, bank = each.post or ("gunner" if needed else "pilot"), each.count // mounts
        lead = [place for place, person in enumerate(crew) if person.post == post != "gunner"][:1]
        radii = [on_board(r, in_space) for r in each.blast_radius.steps] if each.blast_radius else []
        for number in range(1, mounts + 1):
            operators, gunners = (*lead, *gunners[:needed]), gunners[needed:]
            if ranges:
                weapons.append(
                    Weapon(
                        name=f"{each.name} {number}" if mounts > 1 else each.name,
                        listing=each.name,
                        arcs=each.arcs,
                        skill=each.skill,
                        scale=spec.scale if each.scale is None else each.scale,
                        fire_control=each.fire_control,
                        ranges=ranges,
                        damage=each.damage.steps[0],
                        effect=next((_EFFECTS[key] for key in _EFFECTS if getattr(each, key)), Effect.DAMAGE),
                        is_missile=each.missile,
                        blast=tuple(zip(radii, each.damage.steps * len(radii))),
                        fire_rate=_banked_rate(each.fire_rate, bank),
                        magazine=each.ammo and each.ammo * bank,
                        ammo=each.ammo and each.ammo * bank,
                        reloads=0 if each.reloads is None and each.missile else each.reloads,
                        crew=max(1, each.crew),
                        operators=operators,
                    )
                )
    return tuple(weapons)


def _banked_rate(rate: Fraction | None, bank: int) -> Fraction | None:
    """Rounded down to whole shots a round, or whole rounds a shot."""
    if rate is None:
        return None
    return Fraction(int(rate * bank)) if rate * bank >= 1 else Fraction(1, math.ceil(1 / (rate * bank)))
