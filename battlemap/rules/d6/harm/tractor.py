"""Tractor beams."""

import math
from dataclasses import dataclass

from battlemap.board.geometry import ahead, bearing
from battlemap.rules.d6.craft import Craft, Held, Weapon
from battlemap.rules.d6.harm.blow import Contest, scaled, weapon_damage
from battlemap.rules.d6.harm.out import retire, retire_if_helpless
from battlemap.rules.d6.harm.results import lose_moves
from battlemap.rules.d6.motion.travel import arrive, first_obstacle, level_path, short_of
from battlemap.rules.d6.play import METRES_A_SPACE_UNIT, D6Scene, D6State, is_frozen, measured, metre, range_between
from battlemap.rules.d6.pools import Pool
from battlemap.rules.d6.tables import Damage, Speed
from battlemap.rules.display import Line, Preview, Share, Spread, Tone, percent
from battlemap.rules.events import Event
from battlemap.rules.questions import Choice, Option, Steps

_UNRESISTED = 5  # space units a round
_HARM = (0.0, 0.2, 0.3, 0.4, 0.5, 0.6)  # by the line of the damage chart
_MOST_LOST = len(Speed) - 1  # a beam strains a drive to a standstill, but does not destroy the ship


def _unit(state: D6State) -> float:
    """A space unit, on this board."""
    return METRES_A_SPACE_UNIT * metre(state)


@dataclass(frozen=True)
class Grip(Contest):
    target: Craft
    beam: str

    @classmethod
    def of(cls, state: D6State, craft: Craft, beam: Weapon, target: Craft) -> "Grip":
        hull = Pool.of("Body", target.design.body)
        pools = scaled(weapon_damage(craft, beam.damage), beam.scale, hull, target.design.scale)
        return cls(state, *pools, target, beam.name)

    @property
    def harm(self) -> float:
        is_free = self.target.top_speed and not self.target.held
        return sum(chance * harm for chance, harm in zip(self.split(), _HARM)) if is_free else 0.0

    def spreads(self, title: str) -> tuple[Spread, ...]:
        free, held, *pulled = self.split()
        shares = Share("breaks free", free, Tone.MUTED), Share("held", held, Tone.WARNING)
        return (Spread(title, (*shares, Share("pulled in", sum(pulled), Tone.BAD))),)

    def _question(self, source: Craft) -> Choice:
        free, target = self.split()[0], self.target
        beam, rows = Line(source.at, target.at, tone=Tone.INFO), (*self.modifiers, self.row("Beam"))
        shown = Preview(
            title=f"{self.beam} → {target.name}", rows=rows, spreads=self.spreads("If it resists"), marks=(beam,)
        )
        pull = measured(self.state, _UNRESISTED * _unit(self.state))
        options = (
            Option("resist", "Resist", f"free {percent(free)}, or lose Moves", shown, "always"),
            Option("yield", "Give in", f"pulled {pull}", shown, "never"),
        )
        prompt = f"{source.name}'s tractor beam has {target.name}. Does it resist?"
        return Choice("tractor-beam", target.side, target.id, prompt, options, "resist")

    def land(self, scene: D6Scene, source: Craft) -> Steps[None]:
        craft = scene[self.target.id]
        if craft.out or not craft.design.move or not self.damage.code.dice:
            return
        units, story = _UNRESISTED, "It does not resist"
        if (yield self._question(source)) == "resist":
            by, story = yield from self.settle(scene, source, craft)
            if by < 0:
                scene.change(craft.id, held=None)
                scene.tell(Event(vehicle=craft.id, text=f"{craft.name} breaks free", detail=story, caption="Free"))
                return
            units = Damage.for_margin(by) - 1
            if lost := min(units, _MOST_LOST - craft.lost_moves):
                story += f". It {lose_moves(scene, craft, lost)}"
        scene.change(craft.id, held=Held(source.id, self.beam, scene.state.round), speed=Speed.STOPPED, under_way=None)
        _reel_in(scene, scene[craft.id], scene[source.id], units * _unit(scene.state), story)


def _reel_in(scene: D6Scene, craft: Craft, captor: Craft, distance: float, story: str) -> None:
    gap = max(0.0, math.dist(craft.at, captor.at) - craft.hull.radius - captor.hull.radius)
    path = level_path(craft, (ahead(craft.at, bearing(craft.at, captor.at), min(gap, distance)),))
    if blocked := first_obstacle(scene.state, craft, path):
        path = short_of(craft, path, blocked[0])
    text = f"{craft.name} is " + (f"pulled {measured(scene.state, path.length)}" if distance else "held fast")
    scene.tell(Event(vehicle=craft.id, text=text, detail=story, caption="Held", tone=Tone.WARNING))
    arrive(scene, craft.id, path)
    if distance >= gap and not blocked:
        retire(scene, craft, "captured", f"{captor.name} has reeled it in")
    retire_if_helpless(scene, craft.id)


def hold_on(scene: D6Scene, craft: Craft) -> Steps[None]:
    """As each later round ends, the beam pulls again, for as long as it works and reaches."""
    if not craft.held or craft.held.since == scene.state.round:
        return
    captor = scene[craft.held.captor]
    beam = next((weapon for weapon in captor.working_weapons if weapon.name == craft.held.beam), None)
    scene.change(craft.id, held=None)
    if beam and beam.ranges.band_at(range_between(captor, craft)) and not is_frozen(scene.state, captor):
        yield from Grip.of(scene.state, captor, beam, craft).land(scene, captor)
    else:
        scene.tell(Event(vehicle=craft.id, text=f"{craft.name} is released", detail="The tractor beam has lost it"))
