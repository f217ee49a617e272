"""Skill checks, opposed checks and Force Points."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from battlemap.dice import Dice, distribution
from battlemap.rules.check import itemise, margin
from battlemap.rules.display import Preview, Row, Tone, percent
from battlemap.rules.events import Event
from battlemap.rules.questions import Choice, Option, Steps
from battlemap.rules.saga import figures, rulings
from battlemap.rules.saga.attacks import odds
from battlemap.rules.saga.craft import Craft, Stage, has_turn
from battlemap.rules.saga.figures import Term, Terms, rows, total, without_aids_for

ATTACK = "attack"
_FORCE_DIE = Dice(1, 6)


@lru_cache(maxsize=4096)
def d20(parts: Terms) -> Dice:
    return Dice(1, 20, total(parts))


@lru_cache(maxsize=4096)
def _sum(parts: Terms) -> str:
    return f"{d20(parts)} ({itemise(rows(parts))})"


class Result(NamedTuple):
    natural: int
    total: int
    story: str


def roll(scene: Stage, craft: Craft, label: str, parts: Terms) -> Steps[Result]:
    dice = d20(parts)
    rolled = yield from scene.roll(craft, label, dice)
    return Result(rolled.total - dice.bonus, rolled.total, f"{_sum(parts)} rolls {rolled.total}")


def ask(craft: Craft, topic: str, prompt: str, label: str, preview: Preview, suggested: bool = True) -> Steps[bool]:
    """A yes or no that a player may make a habit of."""
    yes = Option("yes", label, percent(preview.chance or 0), preview, "always")
    options = yes, Option("no", "No", habit="never")
    answer: str = yield Choice(topic, craft.side, craft.id, prompt, options, "yes" if suggested else "no")
    return answer == "yes"


def with_force(scene: Stage, vehicle: str, seat: int, result: Result, number: int) -> Steps[Result]:
    """Offer a Force Point where it could turn a failure into a success."""
    craft, short = scene[vehicle], number - result.total
    person = craft.crew[seat]
    if not (0 < short <= 6 and person.force_points) or person.used_force or not has_turn(scene.state, vehicle):
        return result
    dice = 1 + (person.level >= 8) + (person.level >= 15)
    chance = 1 - ((short - 1) / 6) ** dice
    shown = (Row("Add", f"best of {dice}d6" if dice > 1 else "1d6"), Row("Force Points", str(person.force_points)))
    prompt = f"{person.name} has {result.total} and needs {number}. Spend a Force Point?"
    preview = Preview(title="Force Point", chance=chance, rows=shown)
    if not (
        yield from ask(craft, "force-point", prompt, "Use the Force", preview, chance >= 0.5 or person.force_points > 2)
    ):
        return result
    scene.put(craft.with_person(seat, force_points=person.force_points - 1, used_force=True))
    best = 0
    for _ in range(dice):
        best = max(best, (yield from scene.roll(craft, "Force Point", _FORCE_DIE)).total)
    text = f"{person.name} spends a Force Point"
    scene.tell(Event(vehicle=vehicle, text=text, detail=f"adds {best}", caption="The Force", tone=Tone.INFO))
    return Result(result.natural, result.total + best, f"{result.story} + Force {best} = {result.total + best}")


def use_aids(scene: Stage, vehicle: str, seat: int, kind: str, against: str | None = None) -> None:
    if scene[vehicle].aids:
        scene.put(without_aids_for(scene[vehicle], seat, kind, against))


@dataclass(frozen=True)
class Trial:
    """A skill check against a number; or, for the skill ATTACK, an attack roll."""

    craft: Craft
    seat: int
    skill: str
    dc: int
    extra: Terms = ()

    @property
    def parts(self) -> Terms:
        own = () if self.skill == ATTACK else figures.skill(self.craft, self.seat, self.skill)
        return *own, *self.extra, *rulings.modifier(self.craft)

    @property
    def number(self) -> int:
        return self.dc if self.craft.ruling.difficulty is None else self.craft.ruling.difficulty

    @property
    def chance(self) -> float:
        bonus = total(self.parts)
        if self.skill == ATTACK:
            return odds.chance_to_hit(bonus, self.number)
        return distribution(Dice(1, 20, bonus)).at_least(self.number)

    @property
    def rows(self) -> tuple[Row, ...]:
        label = "To reach" if self.craft.ruling.difficulty is None else rulings.SET_DIFFICULTY
        roll = Row("Roll", str(d20(self.parts)), strong=True)
        return *rows(self.parts), roll, Row(label, str(self.number), strong=True)

    def play(self, scene: Stage) -> Steps[tuple[bool, Result]]:
        craft, number, name = self.craft, self.number, figures.skill_name(self.skill)
        use_aids(scene, craft.id, self.seat, self.skill)
        rulings.use_up(scene, craft.id)
        result = yield from roll(scene, craft, name, self.parts)
        decided = self.skill == ATTACK and result.natural in (1, 20)
        if not decided:
            result = yield from with_force(scene, craft.id, self.seat, result, number)
        ruled = f", {rulings.SET_DIFFICULTY.lower()}" * (craft.ruling.difficulty is not None)
        story = f"{name} {result.story} against {number}{ruled}"
        return result.natural == 20 if decided else result.total >= number, result._replace(story=story)


def piloting(craft: Craft, dc: int, *extra: Term) -> Trial:
    return Trial(craft, craft.helm, "pilot", dc, extra)


@dataclass(frozen=True)
class Contest:
    """An opposed check. A tie goes to the higher modifier, and is otherwise rolled again."""

    skill: str
    craft: Craft
    own: Terms
    rival: Craft
    theirs: Terms
    seat: int
    wins_ties: bool = False

    @property
    def parts(self) -> Terms:
        return *self.own, *rulings.modifier(self.craft)

    @property
    def _set(self) -> int | None:
        """The game master's number, in place of the rival's roll."""
        return self.craft.ruling.difficulty

    @property
    def _edge(self) -> int:
        return 1 if self.wins_ties or self._set is not None else total(self.parts) - total(self.theirs)

    @property
    def chance(self) -> float:
        against = d20(self.theirs) if self._set is None else Dice(0, bonus=self._set)
        return margin(d20(self.parts), against).at_least(self._edge < 0) if self._edge else 0.5

    @property
    def rows(self) -> tuple[Row, ...]:
        against = f"Against {self.rival.name}", str(d20(self.theirs))
        label, value = against if self._set is None else (rulings.SET_DIFFICULTY, str(self._set))
        return *rows(self.parts), Row("Roll", str(d20(self.parts)), strong=True), Row(label, value, strong=True)

    def row(self, label: str, tone: Tone = Tone.PLAIN) -> Row:
        return Row(label, percent(self.chance), tone)

    def play(self, scene: Stage) -> Steps[tuple[bool, Result]]:
        name = self.skill.title()
        use_aids(scene, self.craft.id, self.seat, self.skill)
        use_aids(scene, self.rival.id, self.rival.helm, self.skill)
        rulings.use_up(scene, self.craft.id)
        while True:
            mine = yield from roll(scene, self.craft, name, self.parts)
            if self._set is None:
                _, number, story = yield from roll(scene, self.rival, name, self.theirs)
                story = f"; {self.rival.name}'s {story}"
            else:
                number, story = self._set, f" against {self._set}, {rulings.SET_DIFFICULTY.lower()}"
            needed = number + (self._edge <= 0)
            mine = yield from with_force(scene, self.craft.id, self.seat, mine, needed)
            if self._edge or mine.total != number:
                return mine.total >= needed, mine._replace(story=f"{name} {mine.story}{story}")


def shown(title: str, test: Trial | Contest, *more: Row) -> Preview:
    number = test.number if isinstance(test, Trial) else None
    return Preview(title=title, chance=test.chance, rows=(*test.rows, *more), roll=str(d20(test.parts)), target=number)
