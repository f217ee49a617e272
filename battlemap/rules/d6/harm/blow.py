"""Whatever a hit may deliver."""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Protocol, Self

from battlemap.dice import Dice, DieCode, distribution
from battlemap.rules.check import margin
from battlemap.rules.d6.craft import Craft
from battlemap.rules.d6.play import D6Scene, D6State
from battlemap.rules.d6.pools import Pool
from battlemap.rules.d6.rolls import Roller, Stakes, Thrown, throw, working
from battlemap.rules.d6.tables import DAMAGE_MARGINS, Damage, Scale
from battlemap.rules.display import Row, Spread, Tone
from battlemap.rules.questions import Steps


class Blow(Protocol):
    @property
    def harm(self) -> float:
        """Expected, in kills."""

    @property
    def modifiers(self) -> tuple[Row, ...]:
        """What has changed its dice, or the dice that resist it."""

    def row(self, label: str) -> Row: ...

    def spreads(self, title: str) -> tuple[Spread, ...]: ...

    def weakened(self, dice: int) -> "Blow":
        """What is left of it behind cover."""

    def land(self, scene: D6Scene, source: Craft) -> Steps[object]: ...


def weapon_damage(craft: Craft, code: DieCode) -> Pool:
    return Pool.of("Damage", code).minus("Controls ionized", DieCode(len(craft.ionized)))


def scaled(damage: Pool, scale: Scale, body: Pool, own: Scale) -> tuple[Pool, Pool]:
    """Damage at one scale and the body that meets it at another."""
    if scale is own:
        return damage, body
    larger = damage.plus("Scale", DieCode(scale.above(own))) if damage.code.dice else damage
    return larger, body.plus("Scale", DieCode(own.above(scale)))


@lru_cache(maxsize=4096)
def _split(damage: Dice, body: Dice, margins: tuple[int, ...]) -> tuple[float, ...]:
    return margin(damage, body).split(margins) if damage.number else (1.0, *[0.0] * len(margins))


@lru_cache(maxsize=1024)
def _modifiers(pool: Pool) -> tuple[Row, ...]:
    base, *changes = pool.rows
    return tuple(Row(f"{base.label.partition(',')[0]}: {row.label.lower()}", row.value, Tone.MUTED) for row in changes)


@dataclass(frozen=True)
class Contest:
    """Damage dice against the dice that resist them."""

    state: D6State
    damage: Pool
    body: Pool

    def split(self, margins: tuple[int, ...] = DAMAGE_MARGINS) -> tuple[float, ...]:
        """The chance of each line of a damage chart."""
        return _split(self.damage.dice(self.state), self.body.dice(self.state), margins)

    @property
    def modifiers(self) -> tuple[Row, ...]:
        return _modifiers(self.damage) + _modifiers(self.body)

    def row(self, label: str) -> Row:
        return Row(label, f"{self.damage.code} against {self.body.code}" if self.damage.code.dice else "none")

    def weakened(self, dice: int) -> Self:
        return replace(self, damage=self.damage.minus("Through cover", DieCode(dice)))

    def deal(self, scene: D6Scene, source: Craft, shooter: int | None = None) -> Steps[Thrown]:
        dice = self.damage.dice(scene.state)
        if shooter is None:
            total = (yield from scene.roll(source, "damage", dice)).total
            return Thrown(total, working(dice, self.damage.rows))
        heavy = DAMAGE_MARGINS[Damage.HEAVY - 1]
        stakes = Stakes(
            "heavy", lambda total: 1 - distribution(self.body.dice(self.state)).at_least(total - heavy + 1), 0.5
        )
        return (yield from throw(scene, Roller(source.id, shooter, None), "damage", dice, self.damage.rows, stakes))

    def settle(
        self, scene: D6Scene, source: Craft, target: Craft, label: str = "body strength", shooter: int | None = None
    ) -> Steps[tuple[int, str]]:
        """Roll both. Gives the margin, and the story for the log."""
        dealt = yield from self.deal(scene, source, shooter)
        resisted = (yield from scene.roll(target, label, self.body.dice(scene.state))).total
        return told(dealt, Thrown(resisted, working(self.body.code, self.body.rows)))


def told(dealt: Thrown, resisted: Thrown) -> tuple[int, str]:
    return (
        dealt.total - resisted.total,
        f"rolls {dealt.total} against {resisted.total}: {dealt.working}; {resisted.working}",
    )
