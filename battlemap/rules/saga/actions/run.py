"""Attack Run, and strafing."""

from dataclasses import dataclass, replace

from battlemap.board.geometry import Point, ahead, bearing, contains
from battlemap.rules.actions import Action, IllegalActionError, Need, Offer, Purpose, Worth, refuse
from battlemap.rules.display import Line, Preview, Row, Tone
from battlemap.rules.questions import Steps
from battlemap.rules.saga import figures, strike, travel
from battlemap.rules.saga.actions.common import group_of, offer, option, setting, weapon_setting
from battlemap.rules.saga.actions.fire import cost_of, crew_setting, manner_of
from battlemap.rules.saga.arena import arena_of
from battlemap.rules.saga.arena.base import Route, blockers
from battlemap.rules.saga.attack import STRAFE, Attack, Manner
from battlemap.rules.saga.budget import paid, why_not_pay
from battlemap.rules.saga.craft import STANDARD, Craft, Stage, State, Weapon, count
from battlemap.rules.saga.figures import Term
from battlemap.rules.saga.targeting import attack, target_of, why_not_use

SHORTEST = 2
_BONUS = Term("Attack run", 2)
_STRIPS = ("no", *map(str, range(5, 11)))
_OPENING = 0.005  # what a bot reckons that it risks by the lower Reflex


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
        marks = travel.route_marks(self.craft, self.route, figures.speed(self.craft))
        strip = [Line(*self.manner.strip, tone=Tone.BAD)] if self.manner.strip else []
        shown = self.shot.preview("Strafe" if strip else "Attack Run", *marks, *strip)
        own = Row("Own Reflex until next turn", "−2", Tone.WARNING)
        return replace(shown, rows=(*shown.rows, own, *travel.warnings(self.state, self.craft, self.route)))

    def worth(self) -> Worth:
        return Worth(self.shot.gain, _OPENING + travel.risk(self.craft, self.route), self.route.end)

    def play(self, scene: Stage) -> Steps[None]:
        scene.put(self.craft)
        if (yield from travel.go(scene, self.craft.id, self.route, "makes an attack run of")):
            yield from strike.fire(scene, self.shot)


def _can_strafe(state: State, craft: Craft, weapon: Weapon) -> bool:
    return craft.fighter and weapon.autofire and not state.play.starship


def _strafe(state: State, craft: Craft, target: Craft, length: int) -> tuple[Route, tuple[Point, Point]]:
    """The line that begins where the run first passes over the target, and the run to the end of it."""
    refuse("it is not on the ground" if target.design.flies else None)
    arena, heading, speed = arena_of(state), bearing(craft.at, target.at), figures.speed(craft)
    route = arena.ray(craft, target.at, speed, blockers(state, craft), onward=True)
    over = next((i for i, stop in enumerate(route.stops) if contains(arena.outline(target), stop.at)), None)
    for stops in range(over + length, len(route.stops) + 1) if over is not None else ():
        if arena.is_free(state, craft, route.first(stops).end) and over is not None:
            start = route.stops[over].at
            return route.first(stops), (start, ahead(start, heading, length - 1))
    raise IllegalActionError(f"too far to fly over: it has {count(speed)}")


def plan(state: State, craft: Craft, action: Action) -> Run:
    refuse(travel.why_not_move(craft))
    weapon = group_of(action, pilots_weapons(craft), "no pilot's weapon")[0]
    manner, strip = manner_of(action)._replace(extra=(_BONUS,)), option(action, "strafe", _STRIPS)
    manner = manner if strip == "no" else manner._replace(mode=STRAFE, extra=(_BONUS, Term("Strafing", -int(strip))))
    craft = paid(craft, craft.helm, cost_of(weapon, manner.mode)).doing(attack_run=True, free_move=0)
    arena, target = arena_of(state), target_of(state, craft, action.target)
    if strip != "no":
        refuse(None if _can_strafe(state, craft, weapon) else "it cannot strafe")
        route, line = _strafe(state, craft, target, int(strip))
        manner = manner._replace(strip=line)
        # The guns fire on the way in, so the range and the arc are those of the approach.
        return Run(state, craft, route, attack(state, craft, weapon, target, manner), manner)
    route = arena.ray(craft, target.at, figures.speed(craft), [target, *blockers(state, craft)])
    line_of_fire = Line(craft.at, target.at, tone=Tone.BAD)
    if route.blocker and route.blocker is not target:
        raise IllegalActionError("the line is blocked", line_of_fire)
    route = arena.settled(state, craft, route._replace(blocker=None))
    if route.cost < SHORTEST:
        raise IllegalActionError(f"too close: a run is at least {SHORTEST} squares", line_of_fire)
    return Run(state, craft, route, attack(state, craft.but(pose=route.end), weapon, target, manner), manner)


def offer_run(state: State, craft: Craft) -> Offer:
    weapons = pilots_weapons(craft)
    usable = [weapon for weapon in weapons if not why_not_use(craft, weapon)]
    refusal = travel.why_not_move(craft) or why_not_pay(craft, craft.helm, STANDARD)
    strips = _STRIPS if any(_can_strafe(state, craft, weapon) for weapon in usable) else ()
    return offer(
        state,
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
        lacking="no clear run",
    )
