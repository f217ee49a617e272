"""Damage against a person's Strength."""

from collections.abc import Iterable
from dataclasses import dataclass

from battlemap.dice import Dice, DieCode
from battlemap.rules.d6.craft import Craft
from battlemap.rules.d6.harm.blow import Contest, scaled, told
from battlemap.rules.d6.harm.out import retire_if_helpless
from battlemap.rules.d6.people import WOUND_MARGINS, Person, Wound
from battlemap.rules.d6.play import D6Scene, D6State
from battlemap.rules.d6.pools import Pool
from battlemap.rules.d6.rolls import DEFENCE_POINTS, Roller, Stakes, throw
from battlemap.rules.d6.tables import Damage, Scale
from battlemap.rules.display import Share, Spread, Tone
from battlemap.rules.events import Event
from battlemap.rules.questions import Steps

_BY_MARGIN = (None, None, Wound.WOUNDED, Wound.INCAPACITATED, Wound.MORTALLY_WOUNDED, Wound.KILLED)
_OCCUPANT_DICE = {Damage.LIGHT: 1, Damage.HEAVY: 3, Damage.SEVERE: 6, Damage.DESTROYED: 12}
_ROUNDS_A_MINUTE = 12
_STUN_HARM, _WOUND_HARM = 0.08, 0.25  # as shares of putting them out


def _is_last_stun(person: Person) -> bool:
    """Whether one more would knock them out."""
    return len(person.stuns) + 1 >= person.skills["strength"].dice


@dataclass(frozen=True)
class Injury(Contest):
    target: Craft
    place: int
    stuns: bool = False
    shooter: int | None = None  # their place in their own crew

    @classmethod
    def of(
        cls,
        state: D6State,
        target: Craft,
        place: int,
        damage: Pool,
        scale: Scale,
        stuns: bool = False,
        shooter: int | None = None,
    ) -> "Injury":
        person = target.crew[place]
        body = Pool.of("Strength", person.skills["strength"])
        if person.force_in == state.round:
            body = body.plus("Force Point", body.code)
        pools = scaled(damage, scale, body.plus("Armor", person.skills["armor"]), Scale.CHARACTER)
        return cls(state, *pools, target, place, stuns, shooter)

    @property
    def chances(self) -> tuple[float, float, float, float]:
        """Unhurt, stunned, wounded, and out."""
        unhurt, stunned, wounded, *worse = self.split(WOUND_MARGINS)
        person = self.target.crew[self.place]
        if _is_last_stun(person):
            stunned, worse = 0.0, [stunned, *worse]
        if self.stuns or person.wound is Wound.WOUNDED_TWICE:
            return unhurt, stunned, 0.0, wounded + sum(worse)
        return unhurt, stunned, wounded, sum(worse)

    @property
    def _weight(self) -> float:
        """How much of the vehicle goes out with them."""
        able = sum(person.is_able for person in self.target.crew)
        return 0.05 if able > 1 and self.target.crew[self.place].post == "passenger" else 1 / max(1, able)

    @property
    def harm(self) -> float:
        _, stunned, wounded, out = self.chances
        return self._weight * (stunned * _STUN_HARM + wounded * _WOUND_HARM + out)

    def spreads(self, title: str) -> tuple[Spread, ...]:
        labels, tones = ("unhurt", "stunned", "wounded", "out"), (Tone.MUTED, Tone.INFO, Tone.WARNING, Tone.BAD)
        return (Spread(title, tuple(map(Share, labels, self.chances, tones))),)

    def land(self, scene: D6Scene, source: Craft) -> Steps[None]:
        if not scene[self.target.id].out:
            yield from self.hurt(scene, source)

    def hurt(self, scene: D6Scene, source: Craft) -> Steps[None]:
        if not self.damage.code.dice or scene[self.target.id].crew[self.place].wound is Wound.KILLED:
            return
        dealt = yield from self.deal(scene, source, self.shooter)
        # Lesser wounds matter too, but staying on one's feet, or alive, is what a point is spent on.
        limit, outcome = (WOUND_MARGINS[-1], "alive") if scene[self.target.id].out else (WOUND_MARGINS[2], "conscious")
        stakes = Stakes(outcome, lambda total: float(dealt.total - total < limit), 1.0, DEFENCE_POINTS)
        who, dice = Roller(self.target.id, self.place, "strength"), self.body.dice(scene.state)
        by, story = told(dealt, (yield from throw(scene, who, "Strength", dice, self.body.rows, stakes)))
        yield from self._suffer(scene, scene[self.target.id], sum(by >= least for least in WOUND_MARGINS), story)
        retire_if_helpless(scene, self.target.id)

    def _suffer(self, scene: D6Scene, craft: Craft, line: int, story: str) -> Steps[None]:
        person, now = craft.crew[self.place], scene.state.round
        wound, state = _BY_MARGIN[line], "unhurt"
        if (wound and self.stuns) or (line == 1 and _is_last_stun(person)):
            wound = Wound.UNCONSCIOUS
        if line == 1:
            person, state = person.but(stuns=(*person.stuns, now)), "stunned"
        if wound is Wound.UNCONSCIOUS and person.is_able:
            minutes = (yield from scene.roll(craft, "minutes unconscious", Dice(2))).total
            person = person.but(wakes_after=now + minutes * _ROUNDS_A_MINUTE, wakes_as=person.wound)
            story += f". {minutes} minutes"
        if wound:
            wound = wound.on_top_of(person.wound)
            since = person.wounded_in if wound is person.wound else now
            person = person.but(wound=wound, wounded_in=since, declared=person.declared or 0, left=0, aiming=None)
            state = str(wound)
        scene.change(craft.id, crew=tuple(person if at == self.place else p for at, p in enumerate(craft.crew)))
        tone = Tone.MUTED if not line else Tone.WARNING if person.is_able else Tone.BAD
        caption = f"{person.name} {state}" * bool(line and not craft.out)
        scene.tell(
            Event(
                vehicle=craft.id, text=f"{called(craft, person)} is {state}", detail=story, caption=caption, tone=tone
            )
        )


def called(craft: Craft, person: Person) -> str:
    return person.name if person.is_named else f"{craft.name}'s {person.name.lower()}"


def shake(scene: D6Scene, vehicle: str, places: Iterable[int], level: Damage) -> Steps[None]:
    """What damage to a vehicle does to the people in it."""
    for place in places if level in _OCCUPANT_DICE else ():
        craft, damage = scene[vehicle], Pool.of(f"Vehicle {level}", DieCode(_OCCUPANT_DICE[level]))
        yield from Injury.of(scene.state, craft, place, damage, Scale.CHARACTER).hurt(scene, craft)


def nurse(scene: D6Scene, craft: Craft) -> Steps[None]:
    """As a round ends, the unconscious may wake and the mortally wounded may die."""
    now = scene.state.round
    for place, person in enumerate(craft.crew):
        if person.wound is Wound.UNCONSCIOUS and person.wakes_after <= now:
            scene.put(scene[craft.id].with_person(place, wound=person.wakes_as, stuns=()))
            scene.tell(Event(vehicle=craft.id, text=f"{called(craft, person)} comes round"))
        elif person.wound is Wound.MORTALLY_WOUNDED and (rounds := now - person.wounded_in + 1) > 2:
            rolled = (yield from scene.roll(craft, "clinging to life", Dice(2))).total
            if rolled < rounds:
                scene.put(scene[craft.id].with_person(place, wound=Wound.KILLED))
                text, detail = f"{called(craft, person)} dies", f"2D rolls {rolled}, after {rounds} rounds"
                scene.tell(Event(vehicle=craft.id, text=text, detail=detail, tone=Tone.BAD))
