"""Move, All-Out Movement and leaving the map."""

from dataclasses import dataclass, replace
from typing import Any

from battlemap.board.geometry import ahead
from battlemap.rules.actions import Action, IllegalActionError, Need, Offer, Purpose, Worth, refuse
from battlemap.rules.display import Mark, Preview, Row, Tone, Trail
from battlemap.rules.events import Event
from battlemap.rules.questions import Steps
from battlemap.rules.saga import collisions, figures, prospects, travel
from battlemap.rules.saga.actions.common import offer, option
from battlemap.rules.saga.arena import arena_of
from battlemap.rules.saga.arena.base import Route, blockers
from battlemap.rules.saga.budget import paid, why_not_pay
from battlemap.rules.saga.craft import FREE, FULL_ROUND, MOVE, Craft, Stage, State, count
from battlemap.rules.saga.tables import ALL_OUT
from battlemap.rules.state import WITHDRAWN

ALL_OUT_MOVEMENT = "all-out-movement"


@dataclass(frozen=True)
class Move:
    state: State
    craft: Craft  # having paid
    route: Route
    limit: int

    def preview(self) -> Preview:
        craft, route = self.craft, self.route
        rows = [Row("Distance", f"{route.cost} of {count(self.limit)}"), *travel.warnings(self.state, craft, route)]
        if craft.now.all_out:
            rows.append(
                Row("Until its next turn", f"Reflex {figures.total(figures.reflex(craft))}, no guns", Tone.WARNING)
            )
            rows += [Row("Guns that have fired", "sit out next turn", Tone.WARNING)] * bool(craft.now.early)
        rows += [Row("Collision", str(collisions.collision_dice(craft)), Tone.BAD)] * bool(route.blocker)
        title = "All-Out Movement" if craft.now.all_out else "Move"
        return Preview(title=title, rows=tuple(rows), marks=travel.route_marks(craft, route, self.limit))

    def worth(self) -> Worth:
        state, craft, route = self.state, self.craft, self.route
        arrives, risk = travel.outlook(state, craft, route)
        risk += arrives * travel.crash_risk(state, craft, route)
        risk += prospects.headlong(state, craft.but(pose=route.end))
        return Worth(risk=risk, end=travel.likely_end(craft, route, arrives))

    def play(self, scene: Stage) -> Steps[None]:
        craft = scene.put(self.craft)
        arrived = yield from travel.go(
            scene, craft.id, self.route, "goes all-out for" if craft.now.all_out else "moves"
        )
        if arrived and self.route.blocker:
            yield from collisions.collide(scene, craft.id, self.route.blocker, collisions.Impact())


def _ready(craft: Craft) -> tuple[Craft, int]:
    """The vehicle having paid for a move, and how far that goes."""
    refuse(travel.why_not_move(craft))
    free = craft.now.free_move
    return paid(craft, craft.helm, FREE if free else MOVE).doing(free_move=0), craft.reach(free or figures.speed(craft))


def all_out(craft: Craft) -> tuple[Craft, int]:
    """The same for going all-out."""
    refuse(why_not_all_out(craft))
    going = paid(craft, craft.helm, FULL_ROUND).doing(all_out=True, committed=False, early=craft.early)
    return going, craft.reach(ALL_OUT * figures.speed(craft))


def why_not_all_out(craft: Craft) -> str | None:
    return (
        travel.why_not_move(craft)
        or craft.barred(None if craft.last.moved else "not moving last turn")
        or why_not_pay(craft, craft.helm, FULL_ROUND)
    )


def plan(state: State, craft: Craft, action: Action) -> Move:
    craft, limit = _ready(craft)
    refuse(None if action.path else "pick where to move")
    arena = arena_of(state)
    route, reached = arena.route(state, craft, action.path, limit)
    visited = [craft.at, *reached]
    for point in action.path:
        if not any(arena.same_place(craft, point, each) for each in visited):
            line = Trail((route.end.at, point), tone=Tone.BAD)
            raise IllegalActionError(f"it cannot get there and stop within {count(limit)}", line)
    refuse(None if route.stops else "a move is at least one square")
    return Move(state, craft, route, limit)


@dataclass(frozen=True)
class Leave:
    state: State
    craft: Craft
    route: Route
    title: str
    detail: str

    def preview(self) -> Preview:
        warnings = travel.warnings(self.state, self.craft, self.route)
        rows = Row("Leaves the battle", "for good", Tone.BAD), Row(self.detail, ""), *warnings
        return Preview(title=self.title, rows=rows, marks=(Trail(self.route.path.points, tone=Tone.BAD),))

    def worth(self) -> Worth:
        return Worth(risk=1.0)

    def play(self, scene: Stage) -> Steps[None]:
        craft = scene.put(self.craft)
        if (yield from travel.go(scene, craft.id, self.route)):
            scene.change(craft.id, out=WITHDRAWN)
            scene.tell(Event(vehicle=craft.id, text=f"{craft.name} leaves the battle", detail=self.detail))


def _way_out(state: State, craft: Craft, limit: int, headings: list[float]) -> Route:
    board, routes = state.board, []
    for heading in headings:
        if board.to_edge(craft.at, heading) > limit + craft.hull.length:
            continue
        solid = blockers(state, craft, limit)
        route = arena_of(state).ray(craft, ahead(craft.at, heading, 1000), limit - 1, solid, onward=True)
        margin = max(craft.footprint or (0,)) / 2 + 0.01
        x, y = route.end.at
        if not route.blocker and min(x, y, board.size[0] - x, board.size[1] - y) <= margin:
            routes.append(route)
    refuse(None if routes else "no edge within reach")
    return min(routes, key=lambda route: route.cost)


def plan_withdrawal(state: State, craft: Craft, action: Action) -> Leave:
    craft, limit = _ready(craft)
    return Leave(state, craft, _way_out(state, craft, limit, [0, 90, 180, 270]), "Withdraw", "Off the nearest edge")


def plan_all_out(state: State, craft: Craft, action: Action) -> Move | Leave:
    if option(action, "velocity", ("all-out", "maximum")) == "maximum":
        refuse("character scale only" if state.play.starship else None if craft.design.max_velocity else "none listed")
        refuse(craft.barred(None if craft.last.all_out else "go all-out first"))
        squares = (craft.design.max_velocity or 0) * 10 // 9
        route = _way_out(state, craft, squares, [craft.pose.heading, 0, 90, 180, 270])
        return Leave(state, all_out(craft)[0], route, "Maximum velocity", f"{count(squares)} a round")
    craft, limit = all_out(craft)
    refuse(
        "pick where to move" if not action.path else "all-out movement is one straight line" * (len(action.path) > 1)
    )
    route = travel.straight(state, craft, action.path[0], limit)
    if not route.blocker:
        there = arena_of(state).same_place(craft, route.end.at, action.path[0])
        refuse(None if there else f"it cannot get there and stop within {count(limit)}")
        refuse(None if route.stops else "a move is at least one square")
    return Move(state, craft, route, limit)


def fit(state: State, craft: Craft, action: Action) -> Action:
    if not action.path:
        return action
    if action.name == "move":
        return replace(action, path=tuple(arena_of(state).route(state, craft, action.path, _ready(craft)[1])[1]))
    # On squares, the line to a nearer square is a new line, which may meet something else.
    goal, limit = action.path[-1], all_out(craft)[1]
    while not arena_of(state).same_place(craft, end := travel.straight(state, craft, goal, limit).end.at, goal):
        goal = end
    return replace(action, path=(end,))


def guides(state: State, craft: Craft, action: Action) -> tuple[Mark, ...]:
    if action.name == "move":
        return arena_of(state).reach_marks(state, craft, _ready(craft)[1], straight_only=False)
    if action.options.get("velocity"):
        return ()
    return arena_of(state).reach_marks(state, craft, all_out(craft)[1], straight_only=True)


def why_not(craft: Craft) -> str | None:
    return travel.why_not_move(craft) or why_not_pay(craft, craft.helm, FREE if craft.now.free_move else MOVE)


def offer_move(state: State, craft: Craft) -> Offer:
    reach = craft.reach(craft.now.free_move or figures.speed(craft))
    cost = "free" if craft.now.free_move else "move" if craft.pilot.left.move else "standard"
    return Offer(
        action=Action("move", craft.id),
        label="Move",
        purpose=Purpose.MOVE,
        need=Need.PATH,
        note=f"{cost} · {reach}",
        hint="pick where to move.",
        key="m",
        refusal=why_not(craft),
        reach=reach,
    )


def offer_all_out(state: State, craft: Craft) -> Offer:
    reach = craft.reach(ALL_OUT * figures.speed(craft))
    return Offer(
        action=Action(ALL_OUT_MOVEMENT, craft.id),
        label="All-Out",
        purpose=Purpose.MOVE,
        need=Need.PATH,
        note=f"full round · {reach}",
        hint="pick the end of a straight line. No guns or Dexterity bonus until the next turn.",
        key="t",
        refusal=why_not_all_out(craft),
        reach=reach,
    )


def offers_to_leave(state: State, craft: Craft) -> list[Offer]:
    looks: dict[str, Any] = {"purpose": Purpose.WITHDRAW, "hint": "leave the battle for good."}
    fastest = Action(ALL_OUT_MOVEMENT, craft.id, options={"velocity": "maximum"})
    found = [offer(state, craft, plan_withdrawal, Action("withdraw", craft.id), label="Withdraw", note="move", **looks)]
    if craft.design.max_velocity and not state.play.starship:
        found.append(offer(state, craft, plan_all_out, fastest, label="Max. velocity", note="leaves the map", **looks))
    return found
