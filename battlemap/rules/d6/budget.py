"""Who may act now, and what an action uses up."""

from battlemap.rules.d6.craft import PILOT, Craft, D6Scene, D6State, Weapon, is_frozen
from battlemap.rules.d6.pools import can_pilot, own_pool
from battlemap.rules.d6.tables import TERRAINS, Speed


def spend(scene: D6Scene, craft: str, place: int, actions: int = 1) -> None:
    person = scene[craft].crew[place]
    scene.put(scene[craft].with_person(place, left=person.left - actions, next_pass=person.next_pass + actions))


def has_declared(craft: Craft) -> bool:
    return all(person.declared is not None for person in craft.crew)


def immobility(state: D6State, craft: Craft) -> str | None:
    """Why the vehicle goes nowhere this round, whatever its pilot wants."""
    if craft.top_speed is Speed.STOPPED:
        return "immobile"
    return "spun out" if craft.spun_until >= state.round else None


def speeds_in_reach(craft: Craft) -> list[Speed]:
    """One level up or down, within the top speed."""
    slowest = max(Speed.CAUTIOUS, min(craft.speed - 1, craft.top_speed))
    return [Speed(level) for level in range(slowest, min(craft.speed + 1, craft.top_speed) + 1)]


def must_move(state: D6State, craft: Craft) -> bool:
    return not craft.moved and craft.speed >= Speed.CRUISING and not immobility(state, craft)


def can_move_for_free(state: D6State, craft: Craft) -> bool:
    terrain = TERRAINS[state.board.terrain_at(craft.at)]
    return any(speed.is_free(terrain) for speed in speeds_in_reach(craft))


def actions_owed(state: D6State, craft: Craft) -> int:
    """How many of the pilot's actions a compulsory move is sure to take."""
    return int(must_move(state, craft) and not can_move_for_free(state, craft))


def why_not_now(state: D6State, craft: Craft, place: int) -> str | None:
    """Why someone cannot take an action at this moment."""
    person = craft.crew[place]
    if is_frozen(state, craft):
        return "controls frozen"
    if not has_declared(craft):
        return "declare first"
    if not person.left:
        return "no action left"
    # Shots on the way may borrow from later passes.
    return None if craft.under_way or person.is_up(state.play.this_pass) else "wait for next action"


def why_not_move(state: D6State, craft: Craft) -> str | None:
    if craft.moved:
        return "full dodge" if craft.dodge and craft.dodge.full else "already moved"
    if reason := immobility(state, craft):
        return reason
    if not can_pilot(state, craft):
        return "pilot has no dice left"
    reason = why_not_now(state, craft, PILOT)
    return None if reason == "no action left" and can_move_for_free(state, craft) else reason


def why_not_speed(craft: Craft, speed: Speed) -> str | None:
    if speed > craft.top_speed:
        return "too damaged"
    if speed not in speeds_in_reach(craft):
        return "one level of speed a round"
    if speed is Speed.ALL_OUT and (craft.pilot.declared or 0) > 1:
        return "all-out must be the only action"
    return "no action left" if speed > Speed.CAUTIOUS and not craft.pilot.left else None


def open_speeds(craft: Craft) -> list[Speed]:
    return [speed for speed in speeds_in_reach(craft) if not why_not_speed(craft, speed)]


def why_out_of_use(state: D6State, craft: Craft, weapon: Weapon) -> str | None:
    """Why a weapon cannot fire again this round, whoever is ready."""
    if weapon.destroyed:
        return "destroyed"
    if craft.weapons_down:
        return "shut down"
    if len(weapon.operators) < weapon.crew:
        return f"needs a crew of {weapon.crew}"
    rate = weapon.fire_rate
    if rate is None or not weapon.fired:
        return None
    if rate < 1:
        ready = weapon.fired[-1] + rate.denominator
        return f"ready in round {ready}" if state.round < ready else None
    return f"fire rate {rate} reached" if weapon.fired.count(state.round) >= rate else None


def why_not_fire(state: D6State, craft: Craft, weapon: Weapon) -> str | None:
    if reason := why_out_of_use(state, craft, weapon) or why_not_now(state, craft, weapon.operators[0]):
        return reason
    if weapon.operators[0] == PILOT:
        if craft.speed is Speed.ALL_OUT:
            return "going all-out"
        if craft.pilot.left <= actions_owed(state, craft):
            return "must move"
    return None if own_pool(state, craft, weapon.operators[0], weapon.skill).code.dice else "no dice left"
