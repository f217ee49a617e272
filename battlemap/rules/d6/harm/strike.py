"""Damage against a vehicle's body, and what follows from each result."""

import math
from dataclasses import dataclass
from functools import lru_cache

from battlemap.dice import DieCode
from battlemap.rules.check import Check
from battlemap.rules.d6.craft import AIRBORNE, Craft
from battlemap.rules.d6.harm.blow import Contest, scaled
from battlemap.rules.d6.harm.injury import shake
from battlemap.rules.d6.harm.out import knock_out, retire_if_helpless
from battlemap.rules.d6.harm.results import blow_shields, roll_result, sentence
from battlemap.rules.d6.play import D6Scene, D6State, with_play
from battlemap.rules.d6.pools import Hurdle, Pool, check_of, piloting_pool, with_skeleton_crew
from battlemap.rules.d6.rolls import attempt, pilot_of
from battlemap.rules.d6.tables import TERRAINS, Damage, Difficulty, Scale, Speed
from battlemap.rules.display import Share, Spread, Tone
from battlemap.rules.events import Damaged, Event
from battlemap.rules.questions import Steps
from battlemap.rules.state import DESTROYED
from battlemap.rules.words import spoken

TONES = (Tone.MUTED, Tone.INFO, Tone.WARNING, Tone.SERIOUS, Tone.SERIOUS, Tone.BAD)
_HARM = (0.0, 0.12, 0.2, 0.45, 0.75, 1.0)  # the share of a kill that a bot counts each level as
_TOLD = ("is unharmed", "is ionized", "is lightly damaged", "is heavily damaged", "is severely damaged", "is destroyed")
_FALLS = ((6, 2), (12, 3), (18, 4), (30, 5), (50, 7), (math.inf, 9))  # up to so many metres, so many dice


@lru_cache(maxsize=1024)
def _escalated(split: tuple[float, ...], before: Damage) -> tuple[float, ...]:
    chances = [0.0] * len(Damage)
    for level, chance in zip(Damage, split):
        chances[level.on_top_of(before)] += chance
    return tuple(chances)


@dataclass(frozen=True)
class Strike(Contest):
    target: Craft
    shooter: int | None = None  # their place in the crew
    system: str | None = None  # what a called shot is aimed at
    is_shielded: bool = False

    @classmethod
    def of(cls, state: D6State, target: Craft, damage: Pool, scale: Scale) -> "Strike":
        """`scale` is that of whatever deals the damage."""
        return cls(state, *scaled(damage, scale, Pool.of("Body", target.design.body), target.design.scale), target)

    @property
    def chances(self) -> tuple[float, ...]:
        """The chance of each level, counting what the vehicle has taken already."""
        return _escalated(self.split(), self.target.damage)

    @property
    def harm(self) -> float:
        return sum(chance * harm for chance, harm in zip(self.chances, _HARM))

    def spreads(self, title: str) -> tuple[Spread, ...]:
        none, ionized, light, heavy, severe, destroyed = self.chances
        shares = (
            Share("no effect", none, Tone.MUTED),
            Share("shields blown" if self.target.shields else "ionized", ionized, Tone.INFO),
            Share("light", light, Tone.WARNING),
            Share("heavy or severe", heavy + severe, Tone.SERIOUS),
            Share("destroyed", destroyed, Tone.BAD),
        )
        return (Spread(title, shares),)

    def land(self, scene: D6Scene, source: Craft) -> Steps[Damage]:
        """Gives the level that was rolled."""
        if scene[self.target.id].out or not self.damage.code.dice:
            return Damage.NONE
        by, story = yield from self.settle(scene, source, scene[self.target.id], shooter=self.shooter)
        yield from self._suffer(scene, scene[self.target.id], Damage.for_margin(by), story)
        return Damage.for_margin(by)

    def _suffer(self, scene: D6Scene, craft: Craft, rolled: Damage, story: str) -> Steps[None]:
        level = rolled.on_top_of(craft.damage)
        caption, told, gunners = str(level).capitalize() if level else "No effect", _TOLD[level], tuple[int, ...]()
        if level is not rolled:
            story += f"; {rolled} on top of {craft.damage}"
        if level is Damage.IONIZED:
            story += f". {sentence(blow_shields(scene, craft, 1))}"
            caption, told = ("Shields blown", "has its shields blown") if craft.shields else (caption, told)
        elif Damage.LIGHT <= level <= Damage.SEVERE:
            result, gunners = yield from roll_result(scene, scene.change(craft.id, damage=level), self.system)
            story += f". {result}"
        after = scene[craft.id]
        if Damage.DESTROYED in (level, after.damage) or after.lost_moves >= len(Speed):
            destroy(scene, craft, "is destroyed", story)
            return
        scene.tell(
            Damaged(
                vehicle=craft.id,
                text=f"{craft.name} {told}",
                detail=story,
                caption=caption,
                tone=TONES[level],
                severity=level / Damage.DESTROYED,
                shielded=self.is_shielded and level <= Damage.IONIZED,
                ion=len(after.ionized) > len(craft.ionized),
            )
        )
        everyone = range(len(craft.crew)) if scene.state.play.house.occupant_damage else ()
        yield from shake(scene, craft.id, everyone or gunners, level)
        if level >= Damage.LIGHT and after.top_speed is Speed.STOPPED and not scene[craft.id].out:
            yield from _halt(scene, scene[craft.id])


def collision(state: D6State, target: Craft, speed: Speed, scale: Scale, *modifiers: tuple[str, int]) -> Strike:
    """Collision damage at a speed, from something of the given scale, with named dice added or taken away."""
    pool = Pool.of(f"Collision, {speed}", DieCode(speed.collision_dice))
    for label, dice in sorted(modifiers, key=lambda modifier: -modifier[1]):
        pool = pool.plus(label, DieCode(dice)) if dice > 0 else pool.minus(label, DieCode(-dice))
    return Strike.of(state, target, pool, scale)


def destroy(scene: D6Scene, craft: Craft, verb: str, detail: str) -> None:
    scene.change(craft.id, damage=Damage.DESTROYED)
    knock_out(scene, craft.id, DESTROYED)
    text = f"{craft.name} {verb}"
    scene.tell(Damaged(vehicle=craft.id, text=text, detail=detail, caption="Destroyed", tone=Tone.BAD, severity=1))
    if any(person.is_named for person in craft.crew):
        scene.state = with_play(scene.state, wrecked=(*scene.state.play.wrecked, craft.id))


def count_casualties(scene: D6Scene) -> Steps[None]:
    """Once the action is over, for the named characters in whatever it destroyed."""
    if wrecked := scene.state.play.wrecked:
        scene.state = with_play(scene.state, wrecked=())
        for each in wrecked:
            named = [place for place, person in enumerate(scene[each].crew) if person.is_named]
            yield from shake(scene, each, named, Damage.DESTROYED)


def landing_check(state: D6State, craft: Craft) -> Check:
    """Bringing a crippled vehicle to rest is Moderate, or as hard as the ground."""
    level = max(Difficulty.MODERATE, TERRAINS[state.board.terrain_at(craft.at)])
    hurdle = with_skeleton_crew(Hurdle.of(state, f"{spoken(level.key)} landing", level), craft)
    return check_of(state, craft, piloting_pool(state, craft), hurdle)


def height_of(state: D6State, craft: Craft) -> float:
    return craft.altitude and craft.altitude - state.board.floor_at(craft.at)


def crash(state: D6State, craft: Craft) -> Strike:
    """From the air it falls; on the ground it collides."""
    height = height_of(state, craft)
    if height < AIRBORNE:
        return collision(state, craft, craft.speed, craft.design.scale)
    dice = next(dice for limit, dice in _FALLS if round(height) <= limit)
    return Strike.of(state, craft, Pool.of(f"Fall of {height:,.0f} m", DieCode(dice)), craft.design.scale)


def come_down(scene: D6Scene, craft: Craft) -> Steps[bool]:
    """Try to land. Gives whether it did so safely."""
    fall = crash(scene.state, craft)
    tried = yield from attempt(scene, pilot_of(craft), "landing", landing_check(scene.state, craft), fall.harm)
    scene.change(craft.id, speed=Speed.STOPPED, altitude=craft.altitude - height_of(scene.state, craft), under_way=None)
    text, tone = ("lands safely", Tone.GOOD) if tried.succeeded else ("crashes", Tone.BAD)
    scene.tell(
        Event(vehicle=craft.id, text=f"{craft.name} {text}", detail=tried.story, caption=spoken(text), tone=tone)
    )
    if not tried.succeeded:
        yield from fall.land(scene, craft)
    return tried.succeeded


def _halt(scene: D6Scene, craft: Craft) -> Steps[None]:
    """It will never move again. Losing all power in the air or at high speed is a crash."""
    if craft.powerless and height_of(scene.state, craft) >= AIRBORNE:
        yield from come_down(scene, craft)
    else:
        scene.change(craft.id, speed=Speed.STOPPED, under_way=None)
        if craft.powerless and craft.speed >= Speed.HIGH and not craft.design.in_space:
            scene.tell(Event(vehicle=craft.id, text=f"{craft.name} crashes", detail=f"No power at {craft.speed}"))
            yield from crash(scene.state, craft).land(scene, craft)
    retire_if_helpless(scene, craft.id)
