"""Ending a turn, and what the crew do by themselves before it ends."""

from collections.abc import Iterator
from dataclasses import dataclass

from battlemap.rules.actions import Action, IllegalActionError, Offer, Purpose, Worth
from battlemap.rules.display import Preview, Row, Tone
from battlemap.rules.events import Declared
from battlemap.rules.questions import Steps
from battlemap.rules.saga import figures, prospects, rulings, travel
from battlemap.rules.saga.actions import aid, dogfight, fire, systems
from battlemap.rules.saga.actions.common import Change, Planner, longest, offer
from battlemap.rules.saga.arena import arena_of
from battlemap.rules.saga.attacks import grips
from battlemap.rules.saga.craft import Craft, Grip, Stage, State


def _beams(state: State, craft: Craft) -> list[tuple[Craft, Grip]]:
    held = (other for other in state.vehicles.values() if other.grips)
    return [(other, grip) for other in held for grip in other.grips if grip.holder == craft.id and not grip.cable]


def _duties(state: State, craft: Craft) -> Iterator[tuple[Planner, Action]]:
    """What might be done without an order. Whatever turns out not to be legal is skipped."""
    if craft.owes_dogfight:
        step = dogfight.ATTACK if craft.pilot.left.standard and fire.broadside(craft) else dogfight.DISENGAGE
        for each in dict.fromkeys((step, dogfight.DISENGAGE)):
            yield dogfight.plan, Action("dogfight", craft.id, options={"step": each})
    for other, grip in _beams(state, craft):
        if craft.is_routine((weapon := craft.weapons[grip.weapon]).seat) and grip.round < state.round:
            yield fire.plan, Action(fire.VEHICLE_WEAPON, craft.id, other.id, weapon.name)
    # One astromech may hold both posts: a job that is under way comes first, then the condition track.
    for job in sorted((systems.REROUTE, systems.RECHARGE), key=lambda job: -craft.jobs.get(job, 0)):
        seat = None if systems.why_not_work(craft, job) else craft.seat_of(systems.JOBS[job])
        if seat is not None and craft.is_routine(seat):
            yield systems.plan_work, Action(job, craft.id)
    idle = [seat for seat in aid.idle_officers(craft) if craft.is_routine(seat)]
    if idle and (enemy := prey(state, craft)):
        for seat in idle:
            yield aid.plan, Action("aid-another", craft.id, enemy.id, options={"by": craft.crew[seat].name})


def prey(state: State, craft: Craft) -> Craft | None:
    """The enemy that it is most likely to fire at next."""
    last = state.vehicles.get(craft.now.fired_at or "")
    enemies = [last] if last and last.crew and not last.out else prospects.nearest_enemies(state, craft, 1)
    reach = longest(fire.broadside(craft)) + figures.speed(craft)
    return next((each for each in enemies if craft.weapons and arena_of(state).distance(craft, each) <= reach), None)


def wind_up(scene: Stage, vehicle: str) -> Steps[None]:
    """The end of a turn."""
    yield from rulings.under(scene, vehicle, _last_deeds(scene, vehicle))
    if not scene.state.result:
        close(scene, vehicle)


def _last_deeds(scene: Stage, vehicle: str) -> Steps[None]:
    for planner, action in list(_duties(scene.state, scene[vehicle])):
        craft = scene[vehicle]
        if craft.out or scene.state.result or (action.name == "dogfight" and not craft.owes_dogfight):
            continue
        try:
            plan = planner(scene.state, craft, action)
        except IllegalActionError:
            continue
        scene.tell(Declared(vehicle=vehicle, action=action))
        yield from plan.play(scene)
        if action.name == "dogfight":
            scene.is_over()
    if not scene[vehicle].out and not scene.state.result and travel.owes_piloting(scene.state, scene[vehicle]):
        yield from travel.drift(scene, vehicle)


def close(scene: Stage, vehicle: str) -> None:
    """Let go of what lasts only as long as the turn."""
    state, craft = scene.state, scene[vehicle]
    craft = craft.doing(committed=False, free_move=0, rammed=None, slipped=()).but(
        jobs={job: done for job, done in craft.jobs.items() if done and job in craft.now.worked},
        aids=tuple(each for each in craft.aids if each.round >= state.round),
        last=craft.last.but(boost=0, early=()),
    )
    scene.put(craft)
    for other, grip in _beams(state, craft):
        if grip.round < state.round:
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
            return Preview(title="End turn", rows=(owed,) * craft.owes_dogfight)
        route = travel.drift_route(state, craft)
        rows = [Row("Not piloted", "it drifts straight on", Tone.WARNING)]
        rows += [Row("And then", "collides", Tone.BAD)] * bool(route.blocker)
        rows += travel.cable_rows(craft)
        return Preview(title="End turn", rows=tuple(rows), marks=travel.route_marks(craft, route, figures.speed(craft)))

    def worth(self) -> Worth:
        return travel.adrift(self.state, self.craft)

    def play(self, scene: Stage) -> Steps[None]:
        return wind_up(scene, self.craft.id)


def plan(state: State, craft: Craft, action: Action) -> EndTurn:
    return EndTurn(state, state.vehicles[craft.id])  # no ruling waives the duty to pilot


def plan_routine(state: State, craft: Craft, action: Action) -> Change:
    rows = (Row("Repairs and aid", "when ordered" if craft.routine else "by themselves"),)
    deed = "has its crew wait for orders" if craft.routine else "leaves routine work to its crew"
    return Change(craft.but(routine=not craft.routine), "Crew routine", deed, rows, lambda: travel.idle(state, craft))


def offer_routine(state: State, craft: Craft) -> Offer:
    return offer(
        state,
        craft,
        plan_routine,
        Action("crew-routine", craft.id),
        label="Crew routine",
        purpose=Purpose.SUPPORT,
        note="on: turn it off" if craft.routine else "off: turn it on",
        hint="whether idle crew recharge, reroute and aid as the turn ends.",
    )


def offer_end(state: State, craft: Craft) -> Offer:
    note = "it will drift" if travel.owes_piloting(state, craft) else "dogfights first" * craft.owes_dogfight
    hint = "end the turn, or pick another action."
    return Offer(
        action=Action("end-turn", craft.id),
        label="End turn",
        purpose=Purpose.PROCEED,
        note=note,
        hint=hint,
        key="space",
    )
