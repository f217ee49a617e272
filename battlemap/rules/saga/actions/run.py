"""Attack Run, and strafing."""

from dataclasses import dataclass, replace
from functools import partial

from battlemap.board.geometry import Point, ahead, bearing, contains
from battlemap.rules.actions import Action, IllegalActionError, Need, Offer, Purpose, Worth, refuse
from battlemap.rules.display import Line, Mark, Preview, Row, Tone
from battlemap.rules.questions import Steps
from battlemap.rules.saga import figures, prospects, travel
from battlemap.rules.saga.actions.common import group_of, longest, offer, option, setting, weapon_setting
from battlemap.rules.saga.actions.fire import cost_of, crew_setting, manner_of
from battlemap.rules.saga.arena import arena_of
from battlemap.rules.saga.arena.base import Route, blockers
from battlemap.rules.saga.attacks import strike
from battlemap.rules.saga.attacks.attack import SINGLE, STRAFE, Attack, Manner
from battlemap.rules.saga.attacks.targeting import attack, line_of_fire, target_of, why_not_use
from battlemap.rules.saga.budget import paid, why_not_pay
from battlemap.rules.saga.craft import STANDARD, Craft, Stage, State, Weapon, count

SHORTEST = 2
_BONUS = ("Attack run", 2)
_STRIPS = ("no", *map(str, range(5, 11)))


def pilots_weapons(craft: Craft) -> list[Weapon]:
    return [weapon for weapon in craft.weapons if weapon.seat == craft.helm and not weapon.personal]


@dataclass(frozen=True)
class Run:
    state: State
    craft: Craft  # having paid
    route: Route
    shot: Attack
    manner: Manner

    def preview(self) -> Preview:
        marks = travel.route_marks(self.craft, self.route, self.craft.reach(figures.speed(self.craft)))
        strip = [Line(*self.manner.strip, tone=Tone.BAD)] if self.manner.strip else []
        shown = self.shot.preview("Strafe" if strip else "Attack Run", *marks, *strip)
        own = Row("Own Reflex until next turn", "−2", Tone.WARNING)
        return replace(shown, rows=(*shown.rows, own, *travel.warnings(self.state, self.craft, self.route)))

    def worth(self) -> Worth:
        arrives, risk = travel.outlook(self.state, self.craft, self.route)
        there = self.craft.but(pose=self.route.end, stopped=False)
        opening = prospects.safer(self.state, there, there.doing(attack_run=False))
        end = travel.likely_end(self.craft, self.route, arrives)
        return Worth(arrives * self.shot.gain, risk + opening, end, guard=-opening)

    def play(self, scene: Stage) -> Steps[None]:
        scene.put(self.craft)
        if (yield from travel.go(scene, self.craft.id, self.route, "makes an attack run of")):
            yield from strike.fire(scene, self.shot)


def _can_strafe(state: State, craft: Craft, weapon: Weapon) -> bool:
    return craft.fighter and weapon.autofire and not state.play.starship


def _strafe(state: State, craft: Craft, target: Craft, length: int) -> tuple[Route, tuple[Point, Point]]:
    """The line that begins where the run first passes over the target, and the run to the end of it."""
    refuse("it is not on the ground" if target.design.flies else None)
    arena, heading, speed = arena_of(state), bearing(craft.at, target.at), craft.reach(figures.speed(craft))
    route = arena.ray(craft, target.at, speed, blockers(state, craft, speed), onward=True)
    outline, last = arena.outline(target), len(route.stops)
    over = next((i for i, stop in enumerate(route.stops) if contains(outline, stop.at)), last)
    for stops in range(over + length, last + 1):
        if arena.is_free(state, craft, route.first(stops).end):
            start = route.stops[over].at
            return route.first(stops), (start, ahead(start, heading, length - 1))
    raise IllegalActionError(f"too far to fly over: it has {count(speed)}")


def plan(state: State, craft: Craft, action: Action) -> Run:
    refuse(travel.why_not_move(craft))
    weapon = group_of(action, pilots_weapons(craft), "no pilot's weapon")[0]
    manner, strip = manner_of(action)._replace(extra=(_BONUS,)), option(action, "strafe", _STRIPS)
    manner = manner if strip == "no" else manner._replace(mode=STRAFE, extra=(_BONUS, ("Strafing", -int(strip))))
    craft = paid(craft, craft.helm, cost_of(weapon, manner.mode)).doing(attack_run=True)
    target = target_of(state, craft, action.target)
    if strip != "no":
        refuse(None if _can_strafe(state, craft, weapon) else "it cannot strafe")
        route, line = _strafe(state, craft, target, int(strip))
        manner = manner._replace(strip=line)
        # The guns fire on the way in, so the range and the arc are those of the approach.
        return Run(state, craft, route, attack(state, travel.on_arrival(craft), weapon, target, manner), manner)
    route = _approach(state, craft, target)
    there = travel.on_arrival(craft).but(pose=route.end)
    return Run(state, craft, route, attack(state, there, weapon, target, manner), manner)


def _approach(state: State, craft: Craft, target: Craft) -> Route:
    """Straight at the target, as far as it can go."""
    arena, speed, reason = arena_of(state), craft.reach(figures.speed(craft)), None
    route = arena.ray(craft, target.at, speed, [target, *blockers(state, craft, speed)])
    if route.blocker and not (isinstance(route.blocker, Craft) and route.blocker.id == target.id):
        reason = "the line is blocked"
    route = arena.settled(state, craft, Route(route.start, route.stops, straight=True))
    if not reason and arena.span(craft.at, route.end.at) < SHORTEST:
        reason = f"too close: a run is at least {SHORTEST} squares"
    if reason := craft.barred(reason):
        raise IllegalActionError(reason, Line(craft.at, target.at, tone=Tone.BAD))
    return route


def _prospect(state: State, craft: Craft, weapon: Weapon, target: Craft) -> float:
    there = craft.but(pose=_approach(state, craft, target).end)
    return prospects.firepower(craft, target, line_of_fire(state, there, weapon, target)[1])


def guides(state: State, craft: Craft, action: Action) -> tuple[Mark, ...]:
    return arena_of(state).reach_marks(state, craft, craft.reach(figures.speed(craft)), straight_only=True)


def offer_run(state: State, craft: Craft) -> Offer:
    weapons = pilots_weapons(craft)
    usable = [weapon for weapon in weapons if not why_not_use(craft, weapon)]
    refusal = travel.why_not_move(craft) or why_not_pay(
        craft, craft.helm, cost_of(usable[0], SINGLE) if usable else STANDARD
    )
    strips = _STRIPS if any(_can_strafe(state, craft, weapon) for weapon in usable) else ()
    return offer(
        state,
        craft,
        plan,
        Action("attack-run", craft.id, weapon=usable[0].name if usable else None),
        label="Attack Run",
        purpose=Purpose.ATTACK,
        need=Need.TARGET,
        note="standard · +2",
        hint="pick a target to fly straight at.",
        key="r",
        refusal=refusal if usable else why_not_use(craft, weapons[0]) if weapons else "no pilot's weapon",
        settings=(
            *weapon_setting(usable),
            *setting("strafe", "Strafe", {each: "No" if each == "no" else f"{each} squares" for each in strips}),
            *(crew_setting(state, craft, usable[0]) if usable else ()),
        ),
        score=partial(_prospect, state, craft, usable[0]) if usable else None,
        within=longest(usable[:1]) + figures.speed(craft),
        lacking="no clear run",
    )
