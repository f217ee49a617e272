"""Damage against body strength, and what each result does to a vehicle."""

from dataclasses import dataclass
from functools import cached_property

from battlemap.dice import Dice, DieCode
from battlemap.rules.check import itemise, margin
from battlemap.rules.d6.craft import Craft, D6Scene, D6State, Doom
from battlemap.rules.d6.pools import Pool
from battlemap.rules.d6.tables import DAMAGE_MARGINS, Damage, Scale, Speed
from battlemap.rules.display import Row, Share, Spread, Tone
from battlemap.rules.events import Damaged, Event
from battlemap.rules.questions import Steps
from battlemap.rules.state import DESTROYED

TONES = (Tone.MUTED, Tone.INFO, Tone.WARNING, Tone.SERIOUS, Tone.SERIOUS, Tone.BAD)
_HARM = (0.0, 0.12, 0.2, 0.45, 0.75, 1.0)  # the share of a kill that a bot counts each level as
_TOLD = ("is unharmed", "is ionized", "is lightly damaged", "is heavily damaged", "is severely damaged", "is destroyed")
_D6 = Dice(1)


@dataclass(frozen=True)
class Strike:
    """Damage that is about to meet a vehicle's body."""

    state: D6State
    target: Craft
    damage: Pool
    body: Pool

    @classmethod
    def of(cls, state: D6State, target: Craft, damage: Pool, scale: Scale, body: Pool | None = None) -> "Strike":
        """`scale` is that of whatever deals the damage."""
        own, body = target.design.scale, body or Pool.of("Body", target.design.body)
        if damage.code.dice:
            damage = damage.plus("Scale", DieCode(scale.above(own)))
        return cls(state, target, damage, body.plus("Scale", DieCode(own.above(scale))))

    @cached_property
    def chances(self) -> list[float]:
        """The chance of each level, counting what the vehicle has taken already."""
        chances = [0.0] * len(Damage)
        if not self.damage.code.dice:
            return [1.0, *chances[1:]]
        rolled = margin(self.damage.dice(self.state), self.body.dice(self.state)).split(DAMAGE_MARGINS)
        for level, chance in zip(Damage, rolled):
            chances[level.on_top_of(self.target.damage)] += chance
        return chances

    @property
    def harm(self) -> float:
        return sum(chance * harm for chance, harm in zip(self.chances, _HARM))

    def row(self, label: str) -> Row:
        return Row(label, f"{self.damage.code} against {self.body.code}" if self.damage.code.dice else "none")

    def spread(self, title: str) -> Spread:
        none, ionized, light, heavy, severe, destroyed = self.chances
        return Spread(
            title,
            (
                Share("no effect", none, Tone.MUTED),
                Share("ionized", ionized, Tone.INFO),
                Share("light", light, Tone.WARNING),
                Share("heavy or severe", heavy + severe, Tone.SERIOUS),
                Share("destroyed", destroyed, Tone.BAD),
            ),
        )

    def land(self, scene: D6Scene, source: Craft) -> Steps[None]:
        target = scene[self.target.id]
        if target.out or not self.damage.code.dice:
            return
        dealt = (yield from scene.roll(source, "damage", self.damage.dice(scene.state))).total
        resisted = (yield from scene.roll(target, "body strength", self.body.dice(scene.state))).total
        story = (
            f"{self.damage.code} ({itemise(self.damage.rows)}) rolls {dealt} "
            f"against {self.body.code} ({itemise(self.body.rows)}) rolling {resisted}"
        )
        yield from _suffer(scene, target, Damage.for_margin(dealt - resisted), story)


def collision(state: D6State, target: Craft, speed: Speed, scale: Scale, *modifiers: tuple[str, int]) -> Strike:
    """Collision damage at a speed, from something of the given scale, with named dice added or taken away."""
    pool = Pool.of(f"Collision, {speed}", DieCode(speed.collision_dice))
    for label, dice in sorted(modifiers, key=lambda modifier: -modifier[1]):
        pool = pool.plus(label, DieCode(dice)) if dice > 0 else pool.minus(label, DieCode(-dice))
    return Strike.of(state, target, pool, scale)


def knock_out(scene: D6Scene, craft: str, why: str) -> None:
    scene.change(craft, out=why, speed=Speed.STOPPED, under_way=None, cable=None)
    for other in scene.state.fighting():
        if other.cable and other.cable.walker == craft:
            scene.change(other.id, cable=None)


def destroy(scene: D6Scene, craft: Craft, verb: str, detail: str) -> None:
    scene.change(craft.id, damage=Damage.DESTROYED)
    knock_out(scene, craft.id, DESTROYED)
    text = f"{craft.name} {verb}"
    scene.tell(Damaged(vehicle=craft.id, text=text, detail=detail, caption="Destroyed", tone=Tone.BAD, severity=1))


def _suffer(scene: D6Scene, craft: Craft, rolled: Damage, story: str) -> Steps[None]:
    level = rolled.on_top_of(craft.damage)
    if level is not rolled:
        story += f"; {rolled} on top of {craft.damage}"
    if level is Damage.IONIZED:
        story += f": {_ionize(scene, craft)}"
    elif Damage.LIGHT <= level <= Damage.SEVERE:
        scene.change(craft.id, damage=level)
        face = (yield from scene.roll(craft, f"{level} damage table", _D6)).total
        table = _severe_table if level is Damage.SEVERE else _lesser_table
        story += f"; table roll {face}: {(yield from table(scene, scene[craft.id], face))}"
    after = scene[craft.id]
    if Damage.DESTROYED in (level, after.damage) or after.lost_moves >= len(Speed):
        destroy(scene, craft, "is destroyed", story)
        return
    caption, text = str(level).capitalize() if level else "No effect", f"{craft.name} {_TOLD[level]}"
    scene.tell(
        Damaged(vehicle=craft.id, text=text, detail=story, caption=caption, tone=TONES[level], severity=level / 5)
    )
    if level >= Damage.LIGHT and after.top_speed is Speed.STOPPED:
        yield from _halt(scene, after)


def _halt(scene: D6Scene, craft: Craft) -> Steps[None]:
    """It will never move again. Losing all power at high speed is a crash."""
    stopped = scene.change(craft.id, speed=Speed.STOPPED)
    if craft.powerless and craft.speed >= Speed.HIGH:
        yield from collision(scene.state, stopped, craft.speed, craft.design.scale).land(scene, stopped)
    if not scene[craft.id].out and not stopped.working_weapons and not craft.structure:
        knock_out(scene, craft.id, "disabled")
        text, detail = f"{craft.name} is disabled", "It can neither move nor fire"
        scene.tell(Event(vehicle=craft.id, text=text, detail=detail, caption="Disabled", tone=Tone.BAD))


def _ionize(scene: D6Scene, craft: Craft) -> str:
    now = scene.state.round
    craft = scene.change(craft.id, ionized=(*craft.ionized, now + 1))
    if len(craft.ionized) < max(1, craft.maneuverability.dice):
        return "−1D to maneuverability, fire control and damage, this round and next"
    scene.change(craft.id, frozen_until=now + 2)
    return f"controls frozen until round {now + 2} ends"


def _lesser_table(scene: D6Scene, craft: Craft, face: int) -> Steps[str]:
    """Heavy damage takes two of whatever light damage takes one of."""
    loss = 1 if craft.damage is Damage.LIGHT else 2
    if face <= 3 and craft.maneuverability:
        scene.change(craft.id, lost_maneuver=craft.lost_maneuver + loss)
        return f"maneuverability −{loss}D"
    if face == 4 and craft.damage is Damage.LIGHT:
        working = [weapon for weapon in craft.weapons if not weapon.destroyed]
        if not working:
            return "no weapon left to lose"
        pick = (yield from scene.roll(craft, "which weapon", Dice(1, len(working)))).total if working[1:] else 1
        scene.put(craft.with_weapon(working[pick - 1], destroyed=True))
        return f"{working[pick - 1].name} destroyed"
    top = scene.change(craft.id, lost_moves=craft.lost_moves + loss).top_speed
    return f"loses {'one Move' if loss == 1 else 'two Moves'}, " + (f"{top} at best" if top else "immobile")


def _severe_table(scene: D6Scene, craft: Craft, face: int) -> Steps[str]:
    if face <= 2:
        scene.change(craft.id, powerless=True)
        return "powerplant destroyed" + (", and it crashes" if craft.speed >= Speed.HIGH else "")
    if face == 4:
        scene.change(craft.id, weapons_down=True)
        return "all weapons shut down"
    if face == 6:
        scene.change(craft.id, damage=Damage.DESTROYED)
        return "destroyed"
    rounds = (yield from scene.roll(craft, "rounds left", _D6)).total
    doom = Doom(scene.state.round + rounds, "explodes" if face == 3 else "breaks up")
    scene.change(craft.id, doom=doom)
    return f"{'generator overload' if face == 3 else 'hull failing'}, it {doom.verb} as round {doom.round} ends"
