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
from battlemap.rules.saga.attacks import odds
from battlemap.rules.saga.craft import Craft, Stage
from battlemap.rules.saga.damage import FULL, HALF
from battlemap.rules.saga.figures import total

AVOID_DC = 15


def collision_dice(mover: Craft, double: bool = False) -> Dice:
    return Dice(mover.design.size.collision_dice, 6, mover.design.strength, 1 + (double or mover.now.all_out))


def harm(dice: Dice, victim: Craft, quarters: int = FULL) -> float:
    """To expect of a collision, to the vehicle or else to its whole crew."""
    people = (
        damage.forecast(damage.defences(victim, seat)._replace(dr=_shelter(victim, seat)), dice, quarters).harm
        for seat, person in enumerate(victim.crew)
        if not person.down
    )
    return max(damage.forecast(damage.defences(victim), dice, quarters).harm, min(people, default=0.0))


def _shelter(craft: Craft, seat: int) -> int:
    return figures.threshold(craft) * (craft.crew[seat].cover != 0)


def _can_avoid(craft: Craft) -> bool:
    return not (craft.out or craft.structure or craft.now.all_out) and craft.seat_of("pilot") is not None


def avoid_chance(craft: Craft) -> float:
    return rolls.piloting(craft, AVOID_DC).chance if _can_avoid(craft) else 0.0


def _avoids(scene: Stage, craft: Craft, threat: str) -> Steps[bool]:
    if not _can_avoid(craft):
        return False
    trial = rolls.piloting(craft, AVOID_DC)
    effect = Row("On a success", "no collision" if scene.state.play.starship else "half damage", Tone.GOOD)
    prompt, preview = f"{craft.name} is about to collide with {threat}", rolls.shown("Avoid Collision", trial, effect)
    if not (yield from rolls.ask(craft, "avoid-collision", prompt, "Avoid Collision", preview)):
        return False
    scene.tell(Declared(vehicle=craft.id, action=Action("avoid-collision", craft.id)))
    done, result = yield from trial.play(scene)
    outcome = "cannot avoid" if not done else "avoids" if scene.state.play.starship else "softens"
    text = f"{craft.name} {outcome} the collision"
    scene.tell(Event(vehicle=craft.id, text=text, detail=result.story, caption="Swerves" * done))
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
        result = yield from rolls.roll(scene, mover, "collision", (("Size", mover.design.size.hazard_attack),))
        story = f"{result.story} against Reflex {reflex}"
        quarters = FULL if odds.hits(result.natural, result.total, reflex) else HALF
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
    struck = other.id if isinstance(other, Craft) else None
    scene.tell(Contact(vehicle=vehicle, text=text, detail=story, at=at, heading=mover.pose.heading, other=struck))
    yield from crash(scene, [party.id for party in parties], collision_dice(mover), quarters)


def crash(scene: Stage, parties: list[str], dice: Dice, quarters: int = FULL) -> Steps[None]:
    """One roll for every vehicle and everyone aboard."""
    rolled = yield from scene.roll(scene[parties[0]], "collision damage", dice)
    amount, story = damage.landed(rolled, quarters)
    for party in parties:
        craft = scene[party]
        shelter = figures.threshold(craft)
        damage.harm(scene, party, damage.defences(craft), amount, story)
        hurt = {seat: amount - _shelter(craft, seat) for seat in range(len(craft.crew))}
        less = f", less the vehicle's threshold {shelter} in cover" * any(each.cover != 0 for each in craft.crew)
        damage.harm_crew(scene, party, hurt, story + less)
