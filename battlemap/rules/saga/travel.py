"""Going along a route: cables, attacks of opportunity and drifting."""

from collections.abc import Iterator
from dataclasses import replace

from battlemap.board.geometry import ahead
from battlemap.rules.actions import Action
from battlemap.rules.display import Ghost, Mark, Row, Tone, Trail, percent
from battlemap.rules.events import Declared, Event, Moved
from battlemap.rules.questions import Steps
from battlemap.rules.saga import collisions, figures, grips, rolls
from battlemap.rules.saga.arena import arena_of
from battlemap.rules.saga.arena.base import Route, blockers
from battlemap.rules.saga.craft import GONE, Craft, Stage, State, count
from battlemap.rules.saga.figures import Term, total
from battlemap.rules.saga.rolls import Contest


def why_not_move(craft: Craft) -> str | None:
    if craft.dogfight:
        return "in a dogfight"
    if craft.held:
        return "held by a tractor"
    return None if figures.speed(craft) else "it has no speed"


def owes_piloting(state: State, craft: Craft) -> bool:
    """Whether it would drift if its turn ended now."""
    if craft.stopped or craft.now.moved or craft.now.dogfought or why_not_move(craft):
        return False
    ways = (ahead(craft.at, heading, 1) for heading in range(0, 360, 45))
    boxed_in = not any(arena_of(state).ray(craft, way, 2, blockers(state, craft), True).stops for way in ways)
    return not boxed_in


def drift_route(state: State, craft: Craft) -> Route:
    arena = arena_of(state)
    route = arena.ray(craft, ahead(*craft.pose, 1000), figures.speed(craft), blockers(state, craft), onward=True)
    return arena.settled(state, craft, route)


def outfly(craft: Craft, rival: Craft, starting: bool = False) -> Contest:
    mine = figures.piloting(craft) + (Term("Starting a dogfight", -5),) * starting
    return Contest("pilot", craft, mine, rival, figures.piloting(rival), craft.helm)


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
        for enemy in state.enemies_of(craft)
        if enemy.fighter and not (enemy.now.used_opportunity or enemy.dogfight or enemy.held)
        if enemy.id not in craft.now.slipped and arena.distance(craft, enemy) <= route.cost + 3
    ]
    for done in range(len(route.stops) if watching else 0):
        there = craft.but(pose=route.first(done).end)
        for enemy in [enemy for enemy in watching if arena.adjacent(there, enemy)]:
            if arena.is_free(state, craft, there.pose):
                watching.remove(enemy)
                yield done, enemy


def warnings(state: State, craft: Craft, route: Route) -> tuple[Row, ...]:
    """What may stop it on the way."""
    found = [
        outfly(enemy, craft, starting=True).row(f"{enemy.name} may dogfight it", Tone.WARNING)
        for _, enemy in opportunities(state, craft, route)
    ]
    if trip := _trip_chance(craft):
        found.append(Row("Trips on the cable", percent(trip), Tone.BAD))
    return tuple(found)


def _trip_chance(craft: Craft) -> float:
    cables = [grip.total for grip in craft.grips if grip.cable]
    return 1 - rolls.check(figures.piloting(craft), max(cables)).chance if cables else 0.0


def risk(craft: Craft, route: Route) -> float:
    crash = collisions.forecast(craft, craft).harm + 0.1 if route.blocker or _trip_chance(craft) else 0.0
    return crash * (1.0 if route.blocker else _trip_chance(craft))


def route_marks(craft: Craft, route: Route, limit: int) -> tuple[Mark, ...]:
    tone = Tone.BAD if route.blocker else Tone.SIDE
    return Trail(route.path.points, f"{route.cost} of {count(limit)}", tone), Ghost(craft.id, route.end)


def place(scene: Stage, vehicle: str, route: Route, verb: str, spent: int = 0) -> None:
    if route.stops:
        craft = scene.change(vehicle, pose=route.end, stopped=False)
        scene.tell(Moved(vehicle=vehicle, text=f"{craft.name} {verb} {count(route.cost - spent)}", path=route.path))


def go(scene: Stage, vehicle: str, route: Route, verb: str = "moves") -> Steps[bool]:
    """Move under power. False if something stopped it short."""
    craft = scene.put(replace(scene[vehicle].doing(moved=True), stopped=False))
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
    keen = total(figures.piloting(enemy)) >= total(contest.theirs)
    if not (yield from rolls.ask(enemy, "dogfight", prompt, "Dogfight", preview, keen)):
        return False
    scene.put(enemy.doing(used_opportunity=True))
    scene.tell(
        Declared(vehicle=enemy.id, action=Action("dogfight", enemy.id, craft.id, options={"step": "opportunity"}))
    )
    return (yield from engage(scene, enemy.id, craft.id))


def _breaks_cables(scene: Stage, craft: Craft) -> Steps[bool]:
    cables = [grip for grip in craft.grips if grip.cable]
    if not cables:
        return True
    number = max(grip.total for grip in cables)
    result = yield from rolls.attempt(scene, craft, craft.helm, "pilot", figures.piloting(craft), number)
    if result.total >= number:
        for grip in cables:
            grips.let_go(scene, craft.id, grip, f"Pilot {result.story}")
        return True
    text = f"{craft.name} trips on the cable"
    scene.tell(Event(vehicle=craft.id, text=text, detail=f"Pilot {result.story}", caption="Trips", tone=Tone.BAD))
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
