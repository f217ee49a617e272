"""Shots that strike cover, and what gets through it."""

from dataclasses import dataclass

from propcache.api import cached_property

from battlemap.rules.d6.craft import Craft
from battlemap.rules.d6.harm.blow import Blow, Contest
from battlemap.rules.d6.harm.strike import Strike
from battlemap.rules.d6.play import D6Scene
from battlemap.rules.d6.tables import Damage
from battlemap.rules.display import Row, Share, Spread, Tone
from battlemap.rules.events import Event
from battlemap.rules.questions import Steps

_LOST = {Damage.LIGHT: 4, Damage.HEAVY: 2, Damage.SEVERE: 1, Damage.DESTROYED: 0}  # dice, by what the cover suffers


@dataclass(frozen=True)
class Rubble(Contest):
    """Damage against the terrain that shelters a target."""

    target: Craft
    harm = 0.0

    def land(self, scene: D6Scene, source: Craft) -> Steps[Damage]:
        if not self.damage.code.dice:
            return Damage.NONE
        by, story = yield from self.settle(scene, source, self.target, "the cover's strength")
        level = Damage.for_margin(by)
        text = f"The cover {'gives way' if level in _LOST else 'holds'}"
        scene.tell(Event(vehicle=self.target.id, text=text, detail=story, caption="Cover" * (level not in _LOST)))
        return level


@dataclass(frozen=True)
class Through:
    cover: Strike | Rubble
    behind: Blow

    @cached_property
    def _reaching(self) -> list[tuple[float, float]]:
        """The chance of each way through, and its harm. A destroyed vehicle counts in full already."""
        chances, is_vehicle = self.cover.split(), isinstance(self.cover, Strike)
        return [
            (chances[level], 0.0 if is_vehicle and level is Damage.DESTROYED else self.behind.weakened(lost).harm)
            for level, lost in _LOST.items()
        ]

    @property
    def harm(self) -> float:
        return min(
            1.0, self.cover.harm + sum(chance * harm / 2 ** bool(self.cover.harm) for chance, harm in self._reaching)
        )

    @property
    def modifiers(self) -> tuple[Row, ...]:
        return self.cover.modifiers

    def row(self, label: str) -> Row:
        return self.cover.row(f"{label} to the cover")

    def spreads(self, title: str) -> tuple[Spread, ...]:
        through = sum(chance for chance, _ in self._reaching)
        return (Spread(title, (Share("stopped", 1 - through, Tone.MUTED), Share("gets through", through, Tone.BAD))),)

    def weakened(self, dice: int) -> "Through":
        return Through(self.cover.weakened(dice), self.behind.weakened(dice))

    def land(self, scene: D6Scene, source: Craft) -> Steps[None]:
        level = yield from self.cover.land(scene, source)
        if level in _LOST:
            yield from self.behind.weakened(_LOST[level]).land(scene, source)
