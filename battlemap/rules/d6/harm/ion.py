"""Ion and stun weapons against a vehicle. They do no lasting damage."""

from dataclasses import dataclass

from battlemap.rules.d6.craft import Craft
from battlemap.rules.d6.harm.blow import Contest
from battlemap.rules.d6.harm.out import knock_out
from battlemap.rules.d6.harm.results import freezes_at, ionize, sentence
from battlemap.rules.d6.play import D6Scene, is_frozen
from battlemap.rules.d6.tables import Damage
from battlemap.rules.display import Share, Spread, Tone
from battlemap.rules.events import Damaged
from battlemap.rules.questions import Steps

CONTROLS_DEAD = "controls dead"
_RESULT_HARM, _FROZEN_HARM = 0.12, 0.45


@dataclass(frozen=True)
class IonStrike(Contest):
    target: Craft
    is_stun: bool = False  # which ionizes once at most
    shooter: int | None = None  # their place in the crew

    def _results(self, level: int) -> int:
        return min(level, 1) if self.is_stun else level

    @property
    def _chances(self) -> list[float]:
        """No effect, ionized, frozen, and dead."""
        chances = [0.0] * 4
        for results, chance in zip(map(self._results, Damage), self.split()):
            freezes = len(self.target.ionized) + results >= freezes_at(self.target)
            outcome = 0 if not results else 3 if results == Damage.DESTROYED else 2 if freezes else 1
            chances[outcome] += chance
        return chances

    @property
    def harm(self) -> float:
        _, ionized, frozen, dead = self._chances
        is_new = not is_frozen(self.state, self.target)
        return ionized * _RESULT_HARM + frozen * (_FROZEN_HARM if is_new else _RESULT_HARM) + dead

    def spreads(self, title: str) -> tuple[Spread, ...]:
        labels, tones = (
            ("no effect", "ionized", "frozen", "controls dead"),
            (Tone.MUTED, Tone.INFO, Tone.WARNING, Tone.BAD),
        )
        return (Spread(title, tuple(map(Share, labels, self._chances, tones))),)

    def land(self, scene: D6Scene, source: Craft) -> Steps[None]:
        craft = scene[self.target.id]
        if craft.out or not self.damage.code.dice:
            return
        by, story = yield from self.settle(scene, source, craft, shooter=self.shooter)
        results = self._results(Damage.for_margin(by))
        if results == Damage.DESTROYED:
            knock_out(scene, craft.id, CONTROLS_DEAD)
            text, caption, tone = f"{craft.name}'s controls are dead", "Controls dead", Tone.BAD
        elif results:
            story += f". {sentence(ionize(scene, craft, results))}"
            text, caption, tone = f"{craft.name} is ionized", "Ionized", Tone.INFO
        else:
            text, caption, tone = f"{craft.name} is unharmed", "No effect", Tone.MUTED
        scene.tell(
            Damaged(vehicle=craft.id, text=text, detail=story, caption=caption, tone=tone, severity=0, ion=results > 0)
        )
