"""Tractor beams and the harpoon's cable."""

from battlemap.rules.events import Event, Moved
from battlemap.rules.questions import Steps
from battlemap.rules.saga import collisions, figures
from battlemap.rules.saga.arena import arena_of
from battlemap.rules.saga.arena.base import neighbours
from battlemap.rules.saga.craft import Craft, Grip, Stage, State, Weapon, count
from battlemap.rules.saga.rolls import Contest

_PINNED = 0.1  # what holding a ship is worth, in kills
PULL = {False: 10, True: 1}  # squares, by whether the scale is starship


def grip_of(craft: Craft, weapon: Weapon, target: Craft) -> Grip | None:
    return next((grip for grip in target.grips if grip[:2] == (craft.id, weapon.index)), None)


def has_hold(craft: Craft, target: Craft) -> bool:
    return bool(target.grips) and any(grip.holder == craft.id for grip in target.grips)


def why_not_grab(craft: Craft, weapon: Weapon, target: Craft) -> str | None:
    if weapon.family == "harpoon" and target.design.category != "walker":
        return craft.barred("only against a walker")
    if target.chase:
        return "too small to hold"
    return "already held" if has_hold(craft, target) else None


def contest(craft: Craft, weapon: Weapon, target: Craft) -> Contest:
    return Contest("grapple", craft, figures.grapple(craft), target, figures.grapple(target), weapon.seat, True)


def worth(craft: Craft, target: Craft) -> float:
    """A walker that trips takes a double collision, and a ship in a beam is easier to hit and goes nowhere."""
    if target.design.category == "walker":
        return 0.5 * collisions.harm(collisions.collision_dice(target, double=True), target)
    return _PINNED * (target.design.size <= craft.design.size and not target.held)


def let_go(scene: Stage, target: str, grip: Grip, why: str) -> None:
    craft = scene.change(target, grips=tuple(each for each in scene[target].grips if each != grip))
    if not craft.out:
        text = f"{craft.name} is free of {scene[grip.holder].name}'s {'cable' if grip.cable else 'tractor beam'}"
        scene.tell(Event(vehicle=target, text=text, detail=why, caption="Free"))


def grapple(scene: Stage, vehicle: str, weapon: Weapon, victim: str, pull: bool = False) -> Steps[None]:
    """Take hold after a hit, or keep a hold."""
    craft, target = scene[vehicle], scene[victim]
    won, result = yield from contest(craft, weapon, target).play(scene)
    old = grip_of(craft, weapon, target)
    if not won and old:
        let_go(scene, victim, old, result.story)
    elif not won:
        scene.tell(Event(vehicle=victim, text=f"{target.name} shakes off {craft.name}", detail=result.story))
    else:
        for other in list(scene.state.vehicles.values()):
            if other.id != victim and (earlier := grip_of(craft, weapon, other)):
                let_go(scene, other.id, earlier, "the weapon has a new target")
        cable = weapon.family == "harpoon"
        pins = not cable and target.design.size <= craft.design.size
        grip = Grip(vehicle, weapon.index, result.total, scene.state.round, cable, pins)
        scene.change(victim, grips=(*(each for each in target.grips if each != old), grip))
        text = f"{craft.name} {'entangles' if cable else 'holds'} {target.name}"
        scene.tell(Event(vehicle=victim, text=text, detail=result.story, caption="Entangled" if cable else "Held"))
        if pull:
            _draw_in(scene, *((scene[victim], scene[vehicle]) if pins else (scene[vehicle], scene[victim])))


def _draw_in(scene: Stage, light: Craft, heavy: Craft) -> None:
    state = scene.state
    route = arena_of(state).ray(
        light, heavy.at, 2 * PULL[state.play.starship], neighbours(state, light, 2 * PULL[False])
    )
    # One square of pull at starship scale may be a diagonal one.
    route = route.first(max(1, sum(stop.cost <= PULL[state.play.starship] for stop in route.stops)))
    if route.stops:
        scene.put(light.but(pose=route.end))
        text = f"{light.name} is pulled {count(len(route.stops))} towards {heavy.name}"
        scene.tell(Moved(vehicle=light.id, text=text, path=route.path))


def why_broken(state: State, target: Craft, grip: Grip) -> str | None:
    holder = state.vehicles[grip.holder]
    if not target.solid:
        return "nothing is left to hold"
    if grip.cable:
        return None
    if holder.out or holder.crew[holder.weapons[grip.weapon].seat].down:
        return f"nobody aboard {holder.name} can work the beam"
    too_far = arena_of(state).distance(holder, target) > holder.weapons[grip.weapon].ranges[-1]
    return "it is beyond the beam's range" if too_far else None
