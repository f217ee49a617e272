"""Ending a turn, and what the crew do by themselves before it ends."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace

from battlemap.rules.actions import Action, IllegalActionError, Offer, Purpose, Worth
from battlemap.rules.display import Preview, Row, Tone
from battlemap.rules.events import Declared
from battlemap.rules.questions import Steps
from battlemap.rules.saga import figures, grips, travel
from battlemap.rules.saga.actions import aid, dogfight, fire, move, systems
from battlemap.rules.saga.actions.common import Change, Planner, offer
from battlemap.rules.saga.arena import arena_of
from battlemap.rules.saga.craft import Craft, Stage, State


def _owes_dogfight(craft: Craft) -> bool:
    return bool(craft.dogfight) and not craft.now.dogfought


def _duties(state: State, craft: Craft) -> Iterator[tuple[Planner, Action]]:
    """What might be done without an order. Whatever turns out not to be legal is skipped."""
    if _owes_dogfight(craft):
        step = dogfight.ATTACK if craft.pilot.left.standard and fire.broadside(craft) else dogfight.DISENGAGE
        for each in dict.fromkeys((step, dogfight.DISENGAGE)):
            yield dogfight.plan, Action("dogfight", craft.id, options={"step": each})
    if not craft.routine:
        return
    generic = {seat for seat, person in enumerate(craft.crew) if not person.level}
    for other in state.vehicles.values():
        for grip in other.grips:
            if grip.holder == craft.id and not grip.cable and (weapon := craft.weapons[grip.weapon]).seat in generic:
                yield fire.plan, Action(fire.VEHICLE_WEAPON, craft.id, other.id, weapon.name)
    # One astromech may hold both posts: a job that is under way comes first, then the condition track.
    for job in sorted((systems.REROUTE, systems.RECHARGE), key=lambda job: -craft.jobs.get(job, 0)):
        if craft.seat_of(systems.JOBS[job]) in generic:
            yield systems.plan_work, Action(job, craft.id)
    if prey := _prey(state, craft):
        for seat in sorted(generic - {craft.helm}):
            if aid.post_skill(craft, seat):
                yield aid.plan, Action("aid-another", craft.id, prey.id, options={"by": craft.crew[seat].name})


def _prey(state: State, craft: Craft) -> Craft | None:
    """The enemy that it is most likely to fire at next."""
    reach = max((each.ranges[-1] for each in fire.broadside(craft)), default=-math.inf) + figures.speed(craft)
    distances = {each.id: arena_of(state).distance(craft, each) for each in state.enemies_of(craft)}
    near = [name for name, distance in distances.items() if distance <= reach]
    return state.vehicles[min(near, key=lambda name: (name != craft.now.fired_at, distances[name]))] if near else None


def wind_up(scene: Stage, vehicle: str) -> Steps[None]:
    """The end of a turn."""
    for planner, action in list(_duties(scene.state, scene[vehicle])):
        craft = scene[vehicle]
        if craft.out or scene.is_over() or (action.name == "dogfight" and not _owes_dogfight(craft)):
            continue
        try:
            plan = planner(scene.state, craft, action)
        except IllegalActionError:
            continue
        scene.tell(Declared(vehicle=vehicle, action=action))
        yield from plan.play(scene)
    if not scene[vehicle].out and not scene.state.result and travel.owes_piloting(scene.state, scene[vehicle]):
        yield from travel.drift(scene, vehicle)
    state, craft = scene.state, scene[vehicle]
    if state.result:
        return
    craft = replace(
        craft.doing(committed=False, free_move=0, rammed=None, slipped=()),
        jobs={job: done for job, done in craft.jobs.items() if done and job in craft.now.worked},
        aids=tuple(each for each in craft.aids if each.round >= state.round),
        boost=craft.boost if craft.boost_until > state.round else 0,
    )
    scene.put(craft)
    for other in state.vehicles.values():
        for grip in other.grips:
            if grip.holder == vehicle and not grip.cable and grip.round < state.round:
                grips.let_go(scene, other.id, grip, "nobody kept the beam on it")
    scene.set_play(scene.state.play.but(open=False))


@dataclass(frozen=True)
class EndTurn:
    state: State
    craft: Craft

    def preview(self) -> Preview:
        state, craft = self.state, self.craft
        if not travel.owes_piloting(state, craft):
            owed = Row("The pilot must", "attack or disengage first", Tone.WARNING)
            return Preview(title="End turn", rows=(owed,) * _owes_dogfight(craft))
        route = travel.drift_route(state, craft)
        rows = [Row("Not piloted", "it drifts straight on", Tone.WARNING)]
        rows += [Row("And then", "collides", Tone.BAD)] * bool(route.blocker)
        return Preview(title="End turn", rows=tuple(rows), marks=travel.route_marks(craft, route, figures.speed(craft)))

    def worth(self) -> Worth:
        if not travel.owes_piloting(self.state, self.craft):
            return Worth()
        route = travel.drift_route(self.state, self.craft)
        return Worth(risk=2 * move.EXPOSURE + travel.risk(self.craft, route), end=route.end)

    def play(self, scene: Stage) -> Steps[None]:
        return wind_up(scene, self.craft.id)


def plan(state: State, craft: Craft, action: Action) -> EndTurn:
    return EndTurn(state, craft)


def plan_routine(state: State, craft: Craft, action: Action) -> Change:
    rows = (Row("Recharge, reroute, aid, hold beams", "when ordered" if craft.routine else "by themselves"),)
    deed = "has its crew wait for orders" if craft.routine else "leaves routine work to its crew"
    # It costs nothing and achieves nothing, so it must never look better than ending the turn.
    idle = EndTurn(state, craft).worth()
    worth = idle._replace(risk=idle.risk + 0.01)
    return Change(craft.but(routine=not craft.routine), "Crew routine", deed, rows, worth)


def offer_routine(state: State, craft: Craft) -> Offer:
    return offer(
        state,
        plan_routine,
        Action("crew-routine", craft.id),
        label="Crew routine",
        purpose=Purpose.SUPPORT,
        note="on: turn it off" if craft.routine else "off: turn it on",
        hint="whether idle crew recharge, reroute and aid as the turn ends.",
    )


def offer_end(state: State, craft: Craft) -> Offer:
    note = "it will drift" if travel.owes_piloting(state, craft) else "dogfights first" * _owes_dogfight(craft)
    hint = "end the turn, or pick another action."
    return Offer(
        action=Action("end-turn", craft.id),
        label="End turn",
        purpose=Purpose.PROCEED,
        note=note,
        hint=hint,
        key="space",
    )
