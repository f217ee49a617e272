"""Collisions, and the pilot's chance to avoid one."""

from typing import NamedTuple

from battlemap.board.board import Barrier
from battlemap.board.geometry import ahead, between
from battlemap.dice import Dice
from battlemap.rules.actions import Action
from battlemap.rules.display import Row, Tone
from battlemap.rules.events import Contact, Declared, Event
from battlemap.rules.questions import Steps
from battlemap.rules.saga import damage, figures, rolls
from battlemap.rules.saga.arena.base import obstacle_rank
from battlemap.rules.saga.craft import Craft, Stage
from battlemap.rules.saga.damage import FULL, HALF, Forecast
from battlemap.rules.saga.figures import Term, total

AVOID_DC = 15


def collision_dice(mover: Craft, double: bool = False) -> Dice:
    return Dice(mover.design.size.collision_dice, 6, mover.design.strength, 1 + (double or mover.now.all_out))


def forecast(mover: Craft, victim: Craft, quarters: int = FULL) -> Forecast:
    return damage.forecast(damage.defences(victim), collision_dice(mover), quarters)


def can_avoid(craft: Craft) -> bool:
    return not craft.out and craft.seat_of("pilot") is not None and not craft.now.all_out


def avoidance(craft: Craft) -> tuple[Row, ...]:
    """For the preview of a collision with it."""
    chance = rolls.check(figures.piloting(craft), AVOID_DC).chance if can_avoid(craft) else 0
    return (Row(f"{craft.name} may avoid it", f"{chance:.0%}", Tone.WARNING),) if chance else ()


def _avoids(scene: Stage, craft: Craft, threat: str) -> Steps[bool]:
    if not can_avoid(craft):
        return False
    parts = figures.piloting(craft)
    effect = Row("On a success", "no collision" if scene.state.play.starship else "half damage", Tone.GOOD)
    preview = rolls.shown("Avoid Collision", rolls.check(parts, AVOID_DC), effect)
    prompt = f"{craft.name} is about to collide with {threat}"
    if not (yield from rolls.ask(craft, "avoid-collision", prompt, "Avoid Collision", preview)):
        return False
    scene.tell(Declared(vehicle=craft.id, action=Action("avoid-collision", craft.id)))
    result = yield from rolls.attempt(scene, craft, craft.helm, "pilot", parts, AVOID_DC)
    done = result.total >= AVOID_DC
    outcome = "cannot avoid" if not done else "avoids" if scene.state.play.starship else "softens"
    text = f"{craft.name} {outcome} the collision"
    scene.tell(Event(vehicle=craft.id, text=text, detail=f"Pilot {result.story}", caption="Swerves" * done))
    return done


class Impact(NamedTuple):
    quarters: int = FULL
    rammed: bool = False  # the mover means it, and so cannot avoid it
    guided: bool = True


def collide(scene: Stage, vehicle: str, other: Craft | Barrier, impact: Impact) -> Steps[None]:
    mover, quarters, story = scene[vehicle], impact.quarters, ""
    parties = [mover, scene[other.id]] if isinstance(other, Craft) else [mover]
    name = other.name if isinstance(other, Craft) else f"a {other.look}"
    if isinstance(other, Craft) and not impact.guided:
        reflex = total(figures.reflex(other))
        result = yield from rolls.roll(scene, mover, "collision", (Term("Size", mover.design.size.hazard_attack),))
        story = f"{result.story} against Reflex {reflex}"
        quarters = FULL if result.natural == 20 or (result.natural > 1 and result.total >= reflex) else HALF
    for party in parties[impact.rammed :]:
        if (yield from _avoids(scene, party, name if party is mover else mover.name)):
            if scene.state.play.starship:
                return
            quarters //= 2
            break
    if isinstance(other, Barrier) and other.closed and mover.design.category == "tracked":
        quarters >>= obstacle_rank(other) < mover.design.size.rank
    at = between(mover.at, other.at, 0.5) if isinstance(other, Craft) else ahead(*mover.pose, mover.hull.length / 2)
    text = f"{mover.name} collides with {name}"
    scene.tell(Contact(vehicle=vehicle, text=text, detail=story, at=at, heading=mover.pose.heading))
    yield from crash(scene, [party.id for party in parties], collision_dice(mover), quarters)


def crash(scene: Stage, parties: list[str], dice: Dice, quarters: int = FULL) -> Steps[None]:
    """One roll for every vehicle and everyone aboard."""
    rolled = yield from scene.roll(scene[parties[0]], "collision damage", dice)
    amount = damage.portion(rolled.total, quarters)
    story = f"{dice} rolls {rolled.total}{damage.portion_story(quarters, amount)}"
    for party in parties:
        craft = scene[party]
        shelter = figures.threshold(craft)
        damage.harm(scene, party, damage.defences(craft), amount, story)
        hurt = {seat: amount - shelter * (person.cover != 0) for seat, person in enumerate(craft.crew)}
        damage.harm_crew(scene, party, hurt, f"{story}, less the vehicle's threshold {shelter} for anyone in cover")
