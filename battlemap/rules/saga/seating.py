"""Who sits where aboard a vehicle, and which weapons they fire."""

from collections import Counter
from collections.abc import Sequence
from typing import TypeVar

from battlemap.board.arcs import Arc
from battlemap.dice import Dice
from battlemap.rules.saga.craft import Person, Weapon
from battlemap.rules.saga.spec import CraftSpec, PersonSpec, SagaPlacement
from battlemap.rules.saga.tables import COVERS, FAMILIES, FRIGATE, PERSONAL, QUALITIES, SIZES, SKILLS, modifier
from battlemap.rules.words import spoken

T = TypeVar("T")
_LIGHTSABER_PENETRATION = 1_000_000
_MISSILE_SPLASH = 4


def given(value: T | None, default: T) -> T:
    return default if value is None else value


def _seats(spec: CraftSpec, named: Sequence[PersonSpec]) -> list[PersonSpec]:
    """The vehicle's own crew, generic people in the posts that leaves empty, and named people in place of either."""
    seats = list(spec.crew)
    needed = Counter(dict.fromkeys(["pilot", *(weapon.post for weapon in spec.weapons)], 1))
    needed["gunner"] = sum(weapon.count for weapon in spec.weapons if weapon.post == "gunner")
    needed["system-operator"] |= bool(spec.shield_rating)
    needed["engineer"] |= spec.cover == "total"
    for post, number in (needed - Counter(post for seat in seats for post in seat.post)).items():
        seats += [PersonSpec.model_construct(post=(post,))] * number
    free = list(range(len(seats)))
    for person in named:
        index = next((index for index in free if person.post[0] in seats[index].post), None)
        if index is None:
            seats.append(person)
        else:
            free.remove(index)
            own = {key: value for key, value in person if key in person.model_fields_set}
            posts = tuple(dict.fromkeys(seats[index].post + person.post))
            seats[index] = seats[index].model_copy(update={**own, "post": posts})
    # Someone named to several posts relieves the generic people who held only those.
    extra = {post for person in named for post in person.post[1:]} - {"gunner", "passenger"}
    kept = [seat for index, seat in enumerate(seats) if index not in free or not extra.issuperset(seat.post)]
    pilot, *others = sorted(kept, key=lambda seat: "pilot" not in seat.post)
    # No engineer is invented for a vehicle whose crew sit in the open: the pilot does that work.
    if not any("engineer" in seat.post for seat in kept):
        pilot = pilot.model_copy(update={"post": (*pilot.post, "engineer")})
    return [pilot, *others]


def _person(seat: PersonSpec, name: str, quality_name: str, cover: str) -> Person:
    quality, level = QUALITIES[seat.quality or quality_name], seat.level
    hp = seat.hit_points or (18 + 6 * level if level else 10 + 2 * max(0, quality.attack))
    return Person(
        name=name,
        posts=seat.post,
        level=level,
        base_attack=given(seat.base_attack, quality.attack),
        skills={skill: given(getattr(seat, skill), quality.skill) for skill in SKILLS},
        trained_pilot=given(seat.trained_pilot, quality.name != "untrained"),
        proficient=seat.proficient,
        strength=modifier(seat.strength),
        dexterity=modifier(seat.dexterity),
        reflex=given(seat.reflex, 10 + level + modifier(seat.dexterity)),
        threshold=seat.threshold or 10 + level,
        max_hp=hp,
        hp=hp,
        cover=COVERS[seat.cover or cover],
        feats=seat.feats,
        force_points=given(seat.force_points, 5 + level // 2 if level else 0),
    )


def seat_crew(placement: SagaPlacement, starship: bool) -> tuple[tuple[Person, ...], tuple[Weapon, ...]]:
    spec = placement.type
    seats = _seats(spec, placement.crew)
    titles = [seat.name or spoken(seat.post[0]) for seat in seats]
    crew = []
    for index, (seat, title) in enumerate(zip(seats, titles)):
        name = f"{title} {titles[: index + 1].count(title)}" if titles.count(title) > 1 else title
        crew.append(_person(seat, name, placement.crew_quality or spec.crew_quality, spec.cover))
    weapons = _mounted(spec, crew, starship)
    for index, seat in enumerate(seats):
        for arm in seat.weapons:
            shared = any(each.name == arm.name and each.family != arm.kind for each in weapons)
            weapons.append(
                Weapon(
                    index=len(weapons),
                    name=f"{crew[index].name}'s {arm.name}" if shared else arm.name,
                    family=arm.kind,
                    seat=index,
                    damage=arm.damage,
                    ranges=() if starship else PERSONAL[arm.kind],
                    burst=arm.burst or 0,
                    autofire=arm.autofire,
                    two_handed=arm.two_handed,
                    penetration=_LIGHTSABER_PENETRATION * (arm.kind == "lightsaber"),
                )
            )
    return tuple(crew), tuple(weapons)


def _mounted(spec: CraftSpec, crew: Sequence[Person], starship: bool) -> list[Weapon]:
    weapons: list[Weapon] = []
    gunners = (seat for seat, person in enumerate(crew) if "gunner" in person.posts)
    capital = SIZES[spec.size].rank >= FRIGATE.rank
    for each in spec.weapons:
        holder = next(seat for seat, person in enumerate(crew) if each.post in person.posts)
        for _ in range(each.count):
            weapons.append(
                Weapon(
                    index=len(weapons),
                    name=each.name,
                    family=each.family,
                    seat=next(gunners) if each.post == "gunner" else holder,
                    damage=each.damage or Dice(0),
                    ranges=FAMILIES[each.family][starship],
                    pilots=each.post == "pilot",
                    printed=None if each.attack is None else each.attack - QUALITIES[spec.crew_quality].attack,
                    gunners=each.battery,
                    heavy=given(each.size_penalty, capital and each.family != "point-defense"),
                    ammunition=each.ammunition,
                    linked=each.linked,
                    splash=0 if starship else given(each.splash, _MISSILE_SPLASH * (each.family == "missile")),
                    penetration=each.penetration,
                    autofire=each.autofire,
                    arcs=each.arcs or (Arc.FRONT if each.post == "pilot" else Arc.TURRET,),
                )
            )
    return weapons
