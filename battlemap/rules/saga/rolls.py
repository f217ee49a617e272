"""Skill checks, opposed checks and Force Points."""

from dataclasses import replace
from typing import NamedTuple

from battlemap.dice import Dice
from battlemap.rules.check import Check, itemise, margin
from battlemap.rules.display import Preview, Row, Tone, percent
from battlemap.rules.events import Event
from battlemap.rules.questions import Choice, Option, Steps
from battlemap.rules.saga.craft import Craft, Stage, acting
from battlemap.rules.saga.figures import Terms, aids_for, rows, total

_FORCE_DIE = Dice(1, 6)


def d20(parts: Terms) -> Dice:
    return Dice(1, 20, total(parts))


def check(parts: Terms, number: int) -> Check:
    return Check(d20(parts), rows(parts), number)


class Result(NamedTuple):
    natural: int
    total: int
    story: str


def roll(scene: Stage, craft: Craft, label: str, parts: Terms) -> Steps[Result]:
    dice = d20(parts)
    rolled = yield from scene.roll(craft, label, dice)
    return Result(rolled.total - dice.bonus, rolled.total, f"{dice} ({itemise(rows(parts))}) rolls {rolled.total}")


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
    if not (0 < short <= 6 and person.force_points and not person.used_force and acting(scene.state).id == vehicle):
        return result
    dice = 1 + (person.level >= 8) + (person.level >= 15)
    chance = 1 - ((short - 1) / 6) ** dice
    shown = (Row("Add", f"best of {dice}d6" if dice > 1 else "1d6"), Row("Force Points", str(person.force_points)))
    prompt = f"{person.name} has {result.total} and needs {number}. Spend a Force Point?"
    preview = Preview(title="Force Point", chance=chance, rows=shown)
    if not (yield from ask(craft, "force-point", prompt, "Use the Force", preview, chance >= 0.5)):
        return result
    scene.put(craft.with_person(seat, force_points=person.force_points - 1, used_force=True))
    best = 0
    for _ in range(dice):
        best = max(best, (yield from scene.roll(craft, "Force Point", _FORCE_DIE)).total)
    text = f"{person.name} spends a Force Point"
    scene.tell(Event(vehicle=vehicle, text=text, detail=f"adds {best}", caption="The Force", tone=Tone.INFO))
    return Result(result.natural, result.total + best, f"{result.story} + Force {best} = {result.total + best}")


def use_aids(scene: Stage, vehicle: str, seat: int, kind: str, against: str | None = None) -> None:
    if used := aids_for(scene[vehicle], seat, kind, against):
        scene.change(vehicle, aids=tuple(aid for aid in scene[vehicle].aids if aid not in used))


def attempt(scene: Stage, craft: Craft, seat: int, skill: str, parts: Terms, number: int) -> Steps[Result]:
    """A skill check. Its story ends with the number to reach."""
    use_aids(scene, craft.id, seat, skill)
    result = yield from roll(scene, craft, skill.replace("_", " ").title(), parts)
    result = yield from with_force(scene, craft.id, seat, result, number)
    return result._replace(story=f"{result.story} against {number}")


class Contest(NamedTuple):
    """An opposed check. A tie goes to the higher modifier, and is otherwise rolled again."""

    skill: str
    craft: Craft
    mine: Terms
    rival: Craft
    theirs: Terms
    seat: int
    wins_ties: bool = False

    @property
    def _edge(self) -> int:
        return 1 if self.wins_ties else total(self.mine) - total(self.theirs)

    @property
    def chance(self) -> float:
        return margin(d20(self.mine), d20(self.theirs)).at_least(self._edge < 0) if self._edge else 0.5

    @property
    def rows(self) -> tuple[Row, ...]:
        against = Row(f"Against {self.rival.name}", str(d20(self.theirs)), strong=True)
        return *rows(self.mine), Row("Roll", str(d20(self.mine)), strong=True), against

    def row(self, label: str, tone: Tone = Tone.PLAIN) -> Row:
        return Row(label, percent(self.chance), tone)

    def play(self, scene: Stage) -> Steps[tuple[bool, Result]]:
        use_aids(scene, self.craft.id, self.seat, self.skill)
        use_aids(scene, self.rival.id, self.rival.helm, self.skill)
        while True:
            mine = yield from roll(scene, self.craft, self.skill.title(), self.mine)
            theirs = yield from roll(scene, self.rival, self.skill.title(), self.theirs)
            needed = theirs.total + (self._edge <= 0)
            mine = yield from with_force(scene, self.craft.id, self.seat, mine, needed)
            if self._edge or mine.total != theirs.total:
                story = f"{self.skill.title()} {mine.story}; {self.rival.name}'s {theirs.story}"
                return mine.total >= needed, mine._replace(story=story)


def shown(title: str, test: Check | Contest, *more: Row) -> Preview:
    preview = Preview(title=title, chance=test.chance, rows=(*test.rows, *more))
    return replace(preview, roll=str(test.dice), target=test.number) if isinstance(test, Check) else preview
