"""The acting vehicle's actions: which plan each name has, their order on the bar, and which to preselect."""

from collections.abc import Callable
from dataclasses import replace

from battlemap.rules.actions import Action, Offer, Purpose
from battlemap.rules.display import Mark
from battlemap.rules.saga import travel
from battlemap.rules.saga.actions import aid, dogfight, finish, fire, gunnery, move, piloting, ram, run, systems
from battlemap.rules.saga.actions.common import Planner
from battlemap.rules.saga.craft import Craft, State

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
        finish.offer_end(state, craft),
    ]

    def chance(offer: Offer) -> float:
        if offer.refusal:
            return 0.0
        return (
            PLANS[offer.action.name](state, craft, replace(offer.action, target=offer.targets[0])).preview().chance or 0
        )

    owed = travel.owes_piloting(state, craft)
    wishes = [
        *([all_out] if craft.now.committed else []),
        *(duel if craft.dogfight and not craft.now.dogfought else []),
        *([running] if owed and chance(running) >= _GOOD_RUN else []),
        *([moving] if owed or craft.now.free_move else []),
        *(gun for gun in guns if gun.targets and _is_worthwhile(state, craft, gun)),
    ]
    best = next((offer for offer in wishes if not offer.refusal), None)
    return tuple(replace(offer, suggested=True) if offer is best else offer for offer in found)


def _is_worthwhile(state: State, craft: Craft, gun: Offer) -> bool:
    return fire.plan(state, craft, replace(gun.action, target=gun.targets[0])).worth().gain > 0


def has_more_to_do(state: State, craft: Craft) -> bool:
    """Whether anything is left that a player would want the turn kept open for."""
    if not craft.now.acted or not move.why_not(craft) or (craft.dogfight and not craft.now.dogfought):
        return True
    if travel.owes_piloting(state, craft) and any(craft.pilot.left):
        return True
    if craft.dogfight and craft.pilot.left.standard:
        return True
    mending = [each for each in systems.offers(state, craft) if not each.refusal and each.action.name in systems.JOBS]
    seats = [craft.seat_of(systems.JOBS[each.action.name]) or 0 for each in mending]
    if any(craft.crew[seat].level or not craft.routine for seat in seats):
        return True
    return any(offer.purpose is Purpose.ATTACK and not offer.refusal for offer in fire.offers(state, craft))
