"""Going along a route: cables, attacks of opportunity and drifting."""

import math
from collections.abc import Iterator

from battlemap.board.geometry import Point, Pose, ahead
from battlemap.rules.actions import Action, Worth
from battlemap.rules.display import Ghost, Mark, Row, Tone, Trail, percent
from battlemap.rules.events import Declared, Event, Moved
from battlemap.rules.memo import by_identity
from battlemap.rules.questions import Steps
from battlemap.rules.saga import collisions, figures, prospects, rolls, rulings
from battlemap.rules.saga.arena import arena_of
from battlemap.rules.saga.arena.base import Route, blockers, neighbours
from battlemap.rules.saga.arena.sight import in_plain_sight
from battlemap.rules.saga.attacks import grips
from battlemap.rules.saga.craft import GONE, Craft, Stage, State, count
from battlemap.rules.saga.rolls import Contest

_ADRIFT = 0.02  # what it is worth to choose where to be
_WASTE = 0.001
_ROOM = 0.45  # squares; on the open map, a vehicle that can go no farther than this is boxed in


def why_not_move(craft: Craft) -> str | None:
    if craft.dogfight:
        return craft.barred("in a dogfight")
    if craft.held:
        return craft.barred("held by a tractor")
    return None if figures.speed(craft) else craft.barred("it has no speed")


def is_unpiloted(craft: Craft) -> bool:
    return not (craft.stopped or craft.now.moved or craft.now.dogfought or why_not_move(craft))


@by_identity(64)
def owes_piloting(state: State, craft: Craft) -> bool:
    """Whether it would drift if its turn ended now."""
    if not is_unpiloted(craft):
        return False
    limit = min(2, figures.speed(craft))
    ways = (straight(state, craft, ahead(craft.at, heading, 1), limit, onward=True) for heading in range(0, 360, 45))
    return any(math.dist(craft.at, way.end.at) >= _ROOM for way in ways)


def straight(state: State, craft: Craft, towards: Point, limit: int, onward: bool = False) -> Route:
    """A straight line, as far as the last place where it may stop."""
    arena = arena_of(state)
    return arena.settled(state, craft, arena.ray(craft, towards, limit, blockers(state, craft, limit), onward))


def drift_route(state: State, craft: Craft) -> Route:
    return straight(state, craft, ahead(*craft.pose, 1000), figures.speed(craft), onward=True)


@by_identity(64)
def adrift(state: State, craft: Craft) -> Worth:
    """What ending its turn now is worth."""
    if not owes_piloting(state, craft):
        return Worth()
    route = drift_route(state, craft)
    arrives, risk = _tripping(craft)
    return Worth(risk=_ADRIFT + risk + arrives * crash_risk(state, craft, route), end=route.end)


def idle(state: State, craft: Craft, risk: float = 0.0) -> Worth:
    """What an action that achieves nothing is worth: a little less than ending the turn, and less its own risk."""
    worth = adrift(state, state.vehicles[craft.id])
    return worth._replace(risk=worth.risk + risk + _WASTE)


def outfly(craft: Craft, rival: Craft, starting: bool = False) -> Contest:
    mine = figures.piloting(craft) + (("Starting a dogfight", -5),) * starting
    return Contest("pilot", craft, mine, rival, figures.piloting(rival), craft.helm)


def dogfight_edge(craft: Craft, rival: Craft) -> float:
    return prospects.dogfight_edge(craft, rival, outfly(craft.unruled, rival).chance)


def engage(scene: Stage, vehicle: str, rival: str) -> Steps[bool]:
    won, result = yield from outfly(scene[vehicle], scene[rival], starting=True).play(scene)
    if won:
        for one, other in (vehicle, rival), (rival, vehicle):
            scene.change(one, dogfight=(*scene[one].dogfight, other))
    text = f"{scene[vehicle].name} {'draws' if won else 'fails to draw'} {scene[rival].name} into a dogfight"
    scene.tell(Event(vehicle=vehicle, text=text, detail=result.story, caption="Dogfight" * won))
    return won


def opportunities(state: State, craft: Craft, route: Route) -> Iterator[tuple[int, Craft]]:
    """Each enemy that may try to start a dogfight, after how many stops of the route."""
    if not state.play.starship or not craft.fighter:
        return
    arena = arena_of(state)
    watching = [
        enemy
        for enemy in neighbours(state, craft, route.cost + 1)
        if enemy.side != craft.side and enemy.fighter and not (enemy.out or why_not_move(enemy))
        if not (enemy.now.used_opportunity or enemy.now.flat_footed or enemy.now.holds_fire)
        if enemy.id not in craft.now.slipped and arena.distance(craft, enemy) <= route.cost + 3
        if enemy.seat_of("pilot") is not None
    ]
    # Running into something is one more square left.
    for done in range(len(route.stops) + bool(route.blocker) if watching else 0):
        there = craft.but(pose=route.first(done).end)
        for enemy in [enemy for enemy in watching if arena.adjacent(there, enemy)]:
            if (not done or arena.is_free(state, craft, there.pose)) and in_plain_sight(state, enemy, there):
                watching.remove(enemy)
                yield done, enemy


def warnings(state: State, craft: Craft, route: Route) -> tuple[Row, ...]:
    """What may stop it on the way."""
    found = [
        outfly(enemy, craft, starting=True).row(f"{enemy.name} may dogfight it", Tone.WARNING)
        for _, enemy in opportunities(state, craft, route)
    ]
    return *found, *cable_rows(craft)


def cable_rows(craft: Craft) -> tuple[Row, ...]:
    if not (trial := _cable_trial(craft)):
        return ()
    return *figures.rows(rulings.modifier(craft)), Row("Trips on the cable", percent(1 - trial.chance), Tone.BAD)


def _cable_trial(craft: Craft) -> rolls.Trial | None:
    cables = [grip.total for grip in craft.grips if grip.cable]
    return rolls.piloting(craft, max(cables)) if cables else None


def on_arrival(craft: Craft) -> Craft:
    """For a check at the end of a move. Breaking a cable is the first check, if there is one."""
    return figures.without_aids_for(craft.unruled, craft.helm, "pilot") if _cable_trial(craft) else craft


def _tripping(craft: Craft) -> tuple[float, float]:
    """The chance of getting under way, and the harm to expect of a cable."""
    if not (trial := _cable_trial(craft)):
        return 1.0, 0.0
    return trial.chance, (1 - trial.chance) * collisions.harm(collisions.collision_dice(craft, double=True), craft)


def outlook(state: State, craft: Craft, route: Route) -> tuple[float, float]:
    """The chance of getting to the end of the route, and the harm to expect on the way."""
    arrives, risk = _tripping(craft)
    for _, enemy in opportunities(state, craft, route):
        if (edge := _pounce_worth(enemy, craft)) > 0:
            caught = outfly(enemy, craft, starting=True).chance
            risk += arrives * caught * max(0.0, min(edge, dogfight_edge(enemy, craft)))
            arrives *= 1 - caught
    return arrives, risk


def likely_end(craft: Craft, route: Route, arrives: float) -> Pose:
    return route.end if arrives > 0.5 else craft.pose


def crash_risk(state: State, craft: Craft, route: Route) -> float:
    if not route.blocker:
        return 0.0
    escapes = collisions.avoid_chance(craft) * (1.0 if state.play.starship else 0.5)
    return (1 - escapes) * collisions.harm(collisions.collision_dice(craft), craft)


def _pounce_worth(enemy: Craft, craft: Craft) -> float:
    """Catching a fighter on an attack run also costs it that shot."""
    return dogfight_edge(enemy, craft) + craft.now.attack_run * prospects.firepower(craft, enemy, 1)


def route_marks(craft: Craft, route: Route, limit: int) -> tuple[Mark, ...]:
    tone = Tone.BAD if route.blocker else Tone.SIDE
    steps = tuple((stop.at, str(stop.cost)) for stop in route.stops[:-1])
    return Trail(route.path.points, f"{route.cost} of {count(limit)}", tone, steps), Ghost(craft.id, route.end)


def place(scene: Stage, vehicle: str, route: Route, verb: str, spent: int = 0) -> None:
    if route.stops:
        craft = scene.put(scene[vehicle].but(pose=route.end, stopped=False))
        scene.tell(Moved(vehicle=vehicle, text=f"{craft.name} {verb} {count(route.cost - spent)}", path=route.path))


def go(scene: Stage, vehicle: str, route: Route, verb: str = "moves") -> Steps[bool]:
    """Move under power. False if something stopped it short."""
    craft = scene.put(scene[vehicle].doing(moved=True).but(stopped=False))
    if not (yield from _breaks_cables(scene, craft)):
        return False
    done = 0

    def advance(to: int) -> None:
        part = Route(scene[vehicle].pose, route.stops[done:to], route.straight)
        place(scene, vehicle, part, verb, route.first(done).cost)

    for reached, enemy in list(opportunities(scene.state, craft, route)):
        advance(reached)
        done = reached
        if (yield from _pounces(scene, scene[enemy.id], scene[vehicle])):
            scene.put(scene[vehicle].doing(dogfought=True))
            return False
    advance(len(route.stops))
    return True


def _pounces(scene: Stage, enemy: Craft, craft: Craft) -> Steps[bool]:
    contest = outfly(enemy, craft, starting=True)
    preview = rolls.shown(f"Dogfight → {craft.name}", contest, Row("On a win", "it stops here", Tone.GOOD))
    prompt = f"{craft.name} is flying past {enemy.name}. Start a dogfight?"
    keen = _pounce_worth(enemy, craft) > 0
    if not (yield from rolls.ask(enemy, "dogfight", prompt, "Dogfight", preview, keen)):
        return False
    scene.put(enemy.doing(used_opportunity=True))
    scene.tell(
        Declared(vehicle=enemy.id, action=Action("dogfight", enemy.id, craft.id, options={"step": "opportunity"}))
    )
    return (yield from engage(scene, enemy.id, craft.id))


def _breaks_cables(scene: Stage, craft: Craft) -> Steps[bool]:
    if not (trial := _cable_trial(craft)):
        return True
    done, result = yield from trial.play(scene)
    if done:
        for grip in craft.grips:
            if grip.cable:
                grips.let_go(scene, craft.id, grip, result.story)
        return True
    text = f"{craft.name} trips on the cable"
    scene.tell(Event(vehicle=craft.id, text=text, detail=result.story, caption="Trips", tone=Tone.BAD))
    yield from collisions.crash(scene, [craft.id], collisions.collision_dice(craft, double=True))
    return False


def drift(scene: Stage, vehicle: str) -> Steps[None]:
    """Straight on with nobody steering. A hazard leaves at the edge; a vehicle stops there."""
    craft = scene[vehicle]
    if not (yield from _breaks_cables(scene, craft)):
        return
    route = drift_route(scene.state, craft)
    place(scene, vehicle, route, "drifts")
    scene.put(scene[vehicle].doing(moved=bool(route.stops)))
    if route.blocker:
        yield from collisions.collide(scene, vehicle, route.blocker, collisions.Impact(guided=False))
    elif not craft.crew and scene.state.board.to_edge(route.end.at, craft.pose.heading) < craft.hull.length + 0.5:
        scene.change(vehicle, out=GONE)
        scene.tell(Event(vehicle=vehicle, text=f"{craft.name} drifts off the map", tone=Tone.MUTED))
    if not craft.crew:
        scene.change(vehicle, pose=scene[vehicle].pose._replace(heading=craft.pose.heading))
