"""What a crew could usefully do this round, before it declares."""

from battlemap.rules.d6.budget import immobility, speeds_in_reach, why_out_of_use
from battlemap.rules.d6.craft import PILOT, Craft, Weapon
from battlemap.rules.d6.play import D6State, enemies_near, is_frozen


def weapons_of(craft: Craft, place: int) -> list[Weapon]:
    return [weapon for weapon in craft.weapons if weapon.operators[:1] == (place,)]


def _might_shoot(state: D6State, craft: Craft, weapons: list[Weapon]) -> bool:
    """Whether any move could bring an enemy within range of one of these weapons."""
    ranges = [w.ranges.longest for w in weapons if not why_out_of_use(state, craft, w)]
    if not ranges:
        return False
    still = craft.moved or immobility(state, craft)
    reach = max(ranges) + (0 if still else craft.design.longest(speeds_in_reach(craft)[-1]))
    return bool(enemies_near(state, craft, reach))


def to_reload(craft: Craft) -> list[Weapon]:
    return [w for w in craft.working_weapons if w.ammo == 0] if any(w.ammo == 0 for w in craft.weapons) else []


def reliefs(craft: Craft) -> list[tuple[int, int]]:
    """Who could take over which empty seat, the best pair first. Only the pilot's seat is worth leaving a gun for."""
    if all(person.is_able for person in craft.crew):
        return []
    guns = {place for weapon in craft.weapons if not weapon.broken for place in weapon.operators}
    able = [place for place, person in enumerate(craft.crew) if person.is_able and place != PILOT]
    return [
        (place, seat)
        for seat in sorted(guns | {PILOT})
        if not craft.crew[seat].is_able
        for place in sorted(able, key=lambda each: each in guns)
        if seat == PILOT or place not in guns
    ]


def shield_operator(craft: Craft) -> int | None:
    return craft.place_of("engineer", "droid", "copilot", "pilot") if craft.design.shields and craft.shields else None


def sensible_actions(state: D6State, craft: Craft, place: int) -> int:
    """One to move, one to shoot and one to reload, as far as each is on; or two to take over a post and use it."""
    if is_frozen(state, craft) or not craft.crew[place].is_able:
        return 0
    if (pairs := reliefs(craft)) and pairs[0][0] == place:
        return 2
    weapons, moves = weapons_of(craft, place), int(place == PILOT and not immobility(state, craft))
    if any(weapon.ammo == 0 and weapon in to_reload(craft) for weapon in weapons):
        return moves + 2
    return moves + _might_shoot(state, craft, weapons)


def must_declare(state: D6State, craft: Craft) -> bool:
    """Those who only might have something to do are never the reason for asking."""
    return any(p.declared is None and sensible_actions(state, craft, place) for place, p in enumerate(craft.crew))


def undeclared(state: D6State, craft: Craft) -> list[int]:
    """The crew to ask."""
    waiting = [place for place, person in enumerate(craft.crew) if person.declared is None]
    busy = [place for place in waiting if sensible_actions(state, craft, place)]
    spare = {shield_operator(craft), *(place for place, _ in reliefs(craft))} if busy else ()
    return [place for place in waiting if place in busy or place in spare]


def with_extra_action(state: D6State, craft: Craft, place: int) -> Craft:
    """One more action, taken at once. Someone who has yet to declare does so now."""
    person = craft.crew[place]
    if person.declared is not None:
        return craft.with_person(place, declared=person.declared + 1, aiming=None)
    usual = sensible_actions(state, craft, place)
    return craft.with_person(place, declared=usual + 1, left=usual, aiming=None)
