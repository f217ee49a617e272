"""Who may act now, and what an action uses up."""

import math

from battlemap.rules.d6.craft import PILOT, Craft, Weapon
from battlemap.rules.d6.play import D6Scene, D6State, is_frozen, is_waived
from battlemap.rules.d6.pools import can_pilot, can_use
from battlemap.rules.d6.tables import TERRAINS, Speed

_SPEEDS = tuple(Speed)


def after_acting(craft: Craft, place: int, actions: int) -> Craft:
    person = craft.crew[place]
    left, next_pass = max(0, person.left - actions), person.next_pass + actions
    return craft.with_person(place, left=left, next_pass=next_pass, aiming=None) if actions else craft


def spend(scene: D6Scene, craft: str, place: int, actions: int = 1) -> None:
    scene.put(after_acting(scene[craft], place, actions))


def use_up(scene: D6Scene, craft: str, weapon: Weapon) -> None:
    """One shot: an action, a round of ammunition, and some of its fire rate."""
    spend(scene, craft, weapon.operators[0])
    if weapon.fire_rate or weapon.ammo:
        fired = (scene.state.round,) * (weapon.fired.count(scene.state.round) + 1)
        scene.put(scene[craft].with_weapon(weapon, fired=fired, ammo=weapon.ammo and weapon.ammo - 1))


def has_declared(craft: Craft) -> bool:
    return all(person.declared is not None for person in craft.crew)


def is_done(craft: Craft) -> bool:
    """Whether it has nothing left to do this round."""
    if craft.out or (craft.structure and not craft.is_armed):
        return True
    return craft.moved and not craft.under_way and all(p.declared is not None and not p.left for p in craft.crew)


def immobility(state: D6State, craft: Craft) -> str | None:
    """Why the vehicle goes nowhere this round, whatever its pilot wants."""
    if craft.top_speed is Speed.STOPPED:
        return "immobile"
    if craft.held:
        return "in a tractor beam"
    if craft.lacks_crew:
        return "too few crew"
    return "spun out" if craft.spun_until >= state.round else None


def speeds_in_reach(craft: Craft) -> tuple[Speed, ...]:
    """One level up or down, within the top speed."""
    top = craft.top_speed
    return _SPEEDS[max(Speed.CAUTIOUS, min(craft.speed - 1, top)) : min(craft.speed + 1, top) + 1]


def must_move(state: D6State, craft: Craft) -> bool:
    return not craft.moved and craft.speed >= Speed.CRUISING and not immobility(state, craft)


def can_move_for_free(state: D6State, craft: Craft) -> bool:
    terrain = TERRAINS[state.board.terrain_at(craft.at, craft.altitude)]
    return any(speed.is_free(terrain) for speed in speeds_in_reach(craft))


def actions_owed(state: D6State, craft: Craft) -> int:
    """How many of the pilot's actions a compulsory move is sure to take."""
    return int(must_move(state, craft) and not can_move_for_free(state, craft))


def why_not_now(state: D6State, craft: Craft, place: int) -> str | None:
    """Why someone cannot take an action at this moment."""
    person = craft.crew[place]
    if not person.is_able:
        return f"{person.post} {person.wound}"
    if is_frozen(state, craft) and not is_waived(state):
        return "controls frozen"
    if not has_declared(craft):
        return "declare first"
    if is_waived(state):
        return None
    if not person.left:
        return "just wounded" if person.wounded_in == state.round else "no action left"
    # Shots on the way may borrow from later passes.
    return None if craft.under_way or person.is_up(state.play.this_pass) else "wait for next action"


def why_not_spare(state: D6State, craft: Craft, place: int) -> str | None:
    """Why someone cannot give an action to anything but moving."""
    if (reason := why_not_now(state, craft, place)) or place != PILOT or is_waived(state):
        return reason
    if craft.speed is Speed.ALL_OUT and craft.moved:
        return "going all-out"
    return "must move" if craft.pilot.left <= actions_owed(state, craft) else None


def why_not_move(state: D6State, craft: Craft) -> str | None:
    if is_waived(state) and not craft.under_way and craft.design.move:
        return why_not_now(state, craft, PILOT)
    if craft.moved:
        return "full dodge" if craft.dodge and craft.dodge.full else "already moved"
    if reason := immobility(state, craft):
        return reason
    reason = why_not_now(state, craft, PILOT)
    if reason == "no action left" and can_move_for_free(state, craft):
        reason = None
    return reason or (None if can_pilot(state, craft) else "pilot has no dice left")


def why_not_speed(state: D6State, craft: Craft, speed: Speed) -> str | None:
    if is_waived(state):
        return None
    if speed > craft.top_speed:
        return "too damaged"
    if speed not in speeds_in_reach(craft):
        return "one level of speed a round"
    if speed is Speed.ALL_OUT and (craft.pilot.declared or 0) > 1:
        return "all-out must be the only action"
    return "no action left" if speed > Speed.CAUTIOUS and not craft.pilot.left else None


def offered_speeds(state: D6State, craft: Craft) -> tuple[Speed, ...]:
    return _SPEEDS[1:] if is_waived(state) else speeds_in_reach(craft)


def open_speeds(state: D6State, craft: Craft) -> list[Speed]:
    return [speed for speed in offered_speeds(state, craft) if not why_not_speed(state, craft, speed)]


def why_out_of_use(state: D6State, craft: Craft, weapon: Weapon) -> str | None:
    """Why a weapon cannot fire again this round, whoever is ready."""
    if weapon.broken:
        return weapon.broken
    if craft.weapons_down:
        return "shut down"
    if not craft.is_manned(weapon):
        return f"needs a crew of {weapon.crew}" if weapon.crew > 1 else "no gunner"
    if weapon.ammo == 0:
        return "no ammunition" if weapon.is_spent else "needs reloading"
    rate = weapon.fire_rate
    if rate is None or not weapon.fired:
        return None
    if rate < 1:
        ready = weapon.fired[-1] + rate.denominator
        return f"ready in round {ready}" if state.round < ready else None
    return f"fire rate {rate} reached" if weapon.fired.count(state.round) >= rate else None


def most_shots(weapon: Weapon, actions: int) -> int:
    """How many times a weapon that is ready can fire in one round."""
    return min(actions, weapon.ammo or actions, math.ceil(weapon.fire_rate or actions))


def why_not_fire(state: D6State, craft: Craft, weapon: Weapon) -> str | None:
    if is_waived(state) and weapon.operators:
        return why_not_now(state, craft, weapon.operators[0])
    if reason := why_out_of_use(state, craft, weapon) or why_not_spare(state, craft, weapon.operators[0]):
        return reason
    if weapon.operators[0] == PILOT and craft.speed is Speed.ALL_OUT:
        return "going all-out"
    return None if can_use(state, craft, weapon.operators[0], weapon.skill) else "no dice left"


def is_fully_taken(craft: Craft) -> bool:
    """Whether the pilot is doing something that must be the only action."""
    return craft.speed is Speed.ALL_OUT or bool(craft.dodge and craft.dodge.full)


def has_surprise(state: D6State, craft: Craft, place: int) -> bool:
    """There is no reacting to an ambusher's first action."""
    return state.play.ambush == craft.side and state.round == 1 and craft.crew[place].next_pass == 1
