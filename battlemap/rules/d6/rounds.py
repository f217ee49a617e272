"""The round: initiative, then first actions down the order, then second actions, and so on."""

from dataclasses import replace

from battlemap.rules.d6.actions import duties
from battlemap.rules.d6.actions.angle import why_not_angle
from battlemap.rules.d6.actions.declare import declared
from battlemap.rules.d6.actions.finish import end_turn
from battlemap.rules.d6.actions.fire import can_fire
from battlemap.rules.d6.actions.move import follow
from battlemap.rules.d6.budget import has_declared, is_done, why_not_move
from battlemap.rules.d6.craft import PILOT, Craft
from battlemap.rules.d6.harm.injury import nurse
from battlemap.rules.d6.harm.strike import count_casualties, destroy
from battlemap.rules.d6.harm.tractor import hold_on
from battlemap.rules.d6.initiative import initiative
from battlemap.rules.d6.intent import must_declare, shield_operator
from battlemap.rules.d6.maneuvers.feint import review_decoys
from battlemap.rules.d6.maneuvers.formation import review_files
from battlemap.rules.d6.people import Person
from battlemap.rules.d6.play import D6Scene, D6State, acting, with_play
from battlemap.rules.questions import Steps


def proceed(scene: D6Scene) -> Steps[None]:
    yield from count_casualties(scene)
    while not scene.is_over():
        if (yield from _play_on(scene)):
            return
        yield from count_casualties(scene)


def _play_on(scene: D6Scene) -> Steps[bool]:
    """Take one step, unless the acting vehicle has something to decide. Gives whether it has."""
    review_files(scene)
    review_decoys(scene)
    play = scene.state.play
    position = next((at for at in range(play.position, len(play.order)) if not is_done(scene[play.order[at]])), None)
    if position is None:
        if not all(is_done(scene[each]) for each in play.order):
            scene.set_play(play.but(position=0, this_pass=play.this_pass + 1))
        else:
            yield from _next_round(scene)
        return False
    if position != play.position:
        scene.set_play(play.but(position=position))
    craft = acting(scene.state)
    if craft.track:
        yield from follow(scene, craft, craft.track)
        return False
    if not has_declared(craft):
        if must_declare(scene.state, craft):
            return True
        craft = scene.put(declared(craft, {}))
    if _has_a_choice(scene.state, craft):
        return True
    yield from end_turn(scene, craft.id)
    return False


def _has_a_choice(state: D6State, craft: Craft) -> bool:
    if not why_not_move(state, craft) or can_fire(state, craft):
        return True
    # A pilot with an action to spare is not stopped just to be offered the shields.
    works_shields = craft.design.shields and shield_operator(craft) != PILOT and not why_not_angle(state, craft)
    return bool(works_shields) or any(not offer.refusal for offer in duties.offers(state, craft))


def _next_round(scene: D6Scene) -> Steps[None]:
    scene.set_play(scene.state.play.but(position=len(scene.state.play.order)))
    for each in [craft.id for craft in scene.state.fighting()]:
        if (doom := scene[each].doom) and doom.round <= scene.state.round:
            destroy(scene, scene[each], doom.verb, "The end that its severe damage promised")
        elif not scene[each].out:
            yield from nurse(scene, scene[each])
            yield from hold_on(scene, scene[each])
    yield from count_casualties(scene)
    scene.state = _rested(scene.state)
    if scene.next_round():
        yield from initiative(scene)


def _rested_person(person: Person) -> Person:
    """An aim lapses after a round in which it was neither kept up nor used."""
    return person.but(declared=None, left=0, next_pass=1, aiming=person.aiming if person.declared else None)


def rested(craft: Craft, now: int) -> Craft:
    """Ready for the round after `now`."""
    return craft.but(
        moved=False,
        dodge=None,
        track=None,
        crew=tuple(map(_rested_person, craft.crew)),
        ionized=craft.ionized and tuple(last for last in craft.ionized if last > now),
        slips=craft.slips and tuple(slip for slip in craft.slips if slip.round > now),
    )


def _rested(state: D6State) -> D6State:
    return state.but(vehicles={each: rested(craft, state.round) for each, craft in state.vehicles.items()})


def fresh_turn(state: D6State, vehicle: str) -> D6State:
    """With that vehicle about to act: in this round if it has yet to move, or else in the next."""
    craft = state.vehicles[vehicle]
    if path := craft.under_way:
        pose = state.board.snapped(path.end)
        state = state.with_vehicle(craft.but(pose=pose, altitude=path.altitudes[1], under_way=None))
    if craft.moved:
        state = replace(_rested(state), round=state.round + 1)
    return with_play(state, order=(vehicle,), position=0, this_pass=state.vehicles[vehicle].pilot.next_pass)
