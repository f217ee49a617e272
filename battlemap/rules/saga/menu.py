"""The acting vehicle's actions: which plan each name has, their order on the bar, and which to preselect."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from battlemap.rules.actions import Action, Offer, refusal_of
from battlemap.rules.display import Mark
from battlemap.rules.memo import planned
from battlemap.rules.saga import travel
from battlemap.rules.saga.actions import aid, dogfight, finish, fire, gunnery, move, piloting, ram, run, systems
from battlemap.rules.saga.actions.common import Planner, longest
from battlemap.rules.saga.arena.base import neighbours
from battlemap.rules.saga.attacks.grips import has_hold
from battlemap.rules.saga.attacks.targeting import line_of_fire
from battlemap.rules.saga.craft import Craft, State, Weapon

_FIRING = (fire.VEHICLE_WEAPON, fire.RANGED, fire.MELEE)
PLANS: dict[str, Planner] = {
    "aid-another": aid.plan,
    **dict.fromkeys(_FIRING, fire.plan),
    "attack-run": run.plan,
    "dogfight": dogfight.plan,
    "fight-defensively": piloting.plan_defence,
    "move": move.plan,
    "aim": gunnery.plan_aim,
    "full-stop": piloting.plan_stop,
    "increase-vehicle-speed": piloting.plan_push,
    "raise-or-lower-shields": systems.plan_shields,
    **dict.fromkeys(systems.JOBS, systems.plan_work),
    move.ALL_OUT_MOVEMENT: move.plan_all_out,
    "full-attack": gunnery.plan_full_attack,
    "ram": ram.plan,
    "withdraw": move.plan_withdrawal,
    "crew-routine": finish.plan_routine,
    "end-turn": finish.plan,
}
GUIDES: dict[str, Callable[[State, Craft, Action], tuple[Mark, ...]]] = {
    **dict.fromkeys(_FIRING, fire.guides),
    **dict.fromkeys(("aim", "full-attack"), gunnery.guides),
    "attack-run": run.guides,
    **dict.fromkeys(("move", move.ALL_OUT_MOVEMENT), move.guides),
}
_GOOD_RUN = 0.3  # the chance from which an attack run is preselected over a move


def offers(state: State, craft: Craft) -> tuple[Offer, ...]:
    moving, guns = move.offer_move(state, craft), fire.offers(state, craft)
    running, duel, all_out = (
        run.offer_run(state, craft),
        dogfight.offers(state, craft),
        move.offer_all_out(state, craft),
    )
    # What this vehicle can never do stays visible, but at the back.
    front, back = list[Offer](), list[Offer]()
    (front if run.pilots_weapons(craft) else back).append(running)
    (front if craft.fighter and state.play.starship else back).extend([] if craft.dogfight else duel)
    found = [
        *(duel if craft.dogfight else [moving]),
        *guns,
        *front,
        piloting.offer_defence(state, craft),
        all_out,
        ram.offer_ram(state, craft),
        gunnery.offer_aim(state, craft),
        piloting.offer_stop(state, craft),
        gunnery.offer_full_attack(state, craft),
        piloting.offer_push(state, craft),
        *aid.offers(state, craft),
        *systems.offers(state, craft),
        *back,
        *([moving] if craft.dogfight else []),
        finish.offer_routine(state, craft),
        *move.offers_to_leave(state, craft),
        finish.offer_end(state, state.vehicles[craft.id]),
    ]

    def is_good(offer: Offer) -> bool:
        if offer.refusal:
            return False
        best = replace(offer.action, target=offer.targets[0])
        return planned(run.plan, state, craft, best).shot.chance >= _GOOD_RUN

    owed = travel.owes_piloting(state, craft)

    def wishes() -> Iterator[Offer]:
        yield from [all_out] * craft.now.committed
        yield from duel if craft.owes_dogfight else ()
        yield from [running] * (owed and is_good(running))
        yield from [moving] * bool(owed or craft.now.free_move)
        yield from (gun for gun in guns if gun.targets and _is_worthwhile(state, craft, gun))

    best = next((offer for offer in wishes() if not offer.refusal), None)
    return tuple(replace(offer, suggested=True) if offer is best else offer for offer in found)


def _is_worthwhile(state: State, craft: Craft, gun: Offer) -> bool:
    return planned(fire.plan, state, craft, replace(gun.action, target=gun.targets[0])).worth().gain > 0


def has_more_to_do(state: State, craft: Craft) -> bool:
    """Whether anything is left that a player would want the turn kept open for."""
    if state.ruling and state.ruling.allows:
        return True
    if not craft.now.acted or not move.why_not(craft) or craft.owes_dogfight:
        return True
    if any(craft.pilot.left) and travel.owes_piloting(state, craft):
        return True
    if craft.dogfight and craft.pilot.left.standard:
        return True
    operator = craft.seat_of("system-operator")
    if not craft.shields_up and operator is not None and any(craft.crew[operator].left):
        return True
    for job, post in systems.JOBS.items():
        seat = None if systems.why_not_work(craft, job) else craft.seat_of(post)
        if seat is not None and any(craft.crew[seat].left) and not craft.is_routine(seat):
            return True
    if any(not craft.is_routine(seat) for seat in aid.idle_officers(craft)) and finish.prey(state, craft):
        return True
    ready = {each.name: each for each in craft.weapons if not fire.why_not_fire(craft, each)}
    return any(_has_target(state, craft, weapon) for weapon in ready.values())


def _has_target(state: State, craft: Craft, weapon: Weapon) -> bool:
    def can_attack(enemy: Craft) -> bool:
        held = weapon.family == "tractor" and has_hold(craft, enemy)
        return held or not refusal_of(lambda: line_of_fire(state, craft, weapon, enemy))

    near = neighbours(state, craft, longest([weapon]))
    return any(can_attack(each) for each in near if each.side != craft.side and each.crew and not each.out)
