"""A gaming table for one test: a few vehicles, the real resolver, and dice that show what the test says."""

from dataclasses import replace

from battlemap.battle.battle import Battle
from battlemap.battle.dice import DiceCup
from battlemap.battle.moment import Reply
from battlemap.rules.actions import Action, refusal_of
from battlemap.rules.events import DiceRolled
from battlemap.rules.saga import figures
from battlemap.rules.state import Ruling
from tests.support import BattleTable, scenario_of

X, Y = 20, 20
FIRE, RANGED, MELEE = (f"attack-with-{kind}-weapon" for kind in ("vehicle", "ranged", "melee"))
LASER = {"name": "Laser", "post": "pilot", "damage": "6d10x2"}
FIGHTER = {
    **{"name": "Fighter", "size": "gargantuan", "category": "starfighter", "strength": 42, "dexterity": 22},
    **{"intelligence": 16, "armor": 7, "hit_points": 120, "damage_reduction": 10, "shield_rating": 15},
    **{"speed": 16, "starship_speed": 4, "crew_quality": "skilled", "weapons": [LASER]},
}


def d20(*faces):
    """Natural rolls. Any other roll is given as its total."""
    return [[face] for face in faces]


def fighter(*weapons, **changes):
    return FIGHTER | {"weapons": [LASER | weapon for weapon in weapons or [{}]]} | changes


def square(east, south=0):
    """The middle of a square, counted from where `a` starts."""
    return X + east + 0.5, Y + south + 0.5


def duel(a="x-wing", b="tie-fighter", east=1, south=0, *, allies=(), enemies=(), **rest):
    """`a` at (X, Y), and `b` so many squares from there. They act in the order of their listing."""

    def placed(keys, name, at):
        keys = {"type": keys} if isinstance(keys, str) or "size" in keys else keys
        return {"id": name, "heading": 90} | keys | {"at": [X + keys.get("at", at)[0], Y + keys.get("at", at)[1]]}

    rebels = [placed(a, "a", (0, 0)), *(placed(each, "ally", None) for each in allies)]
    return Table(rebels, [placed(b, "b", (east, south)), *(placed(each, "c", None) for each in enemies)], **rest)


def ground(*parts, **more):
    return duel(*parts, scale="character", **more)


class Table(BattleTable):
    def __init__(self, rebels, empire, *, initiative=None, house=None, **board):
        data = {
            "name": "Test",
            "rules": "saga",
            "house_rules": house or {},
            "map": {"kind": "squares", "size": [80, 60], "scale": "starship"} | board,
            "sides": [{"name": "Rebels", "vehicles": rebels}, {"name": "Empire", "vehicles": empire}],
        }
        scenario = scenario_of(data)
        if not initiative:
            order = tuple(each.id for each in scenario.state.fighting() if each.weapons or not each.structure)
            play = scenario.state.play.but(order=order, scores={name: (10 - i, 0) for i, name in enumerate(order)})
            scenario = replace(scenario, state=replace(scenario.state, play=play))
        self.battle = Battle(scenario, 0, dice=tuple(initiative or ()))
        self.rules, self.asked, self._mark = self.battle.rules, [], 0

    @property
    def rolls(self):
        return [str(event.rolled.dice) for event in self.events if isinstance(event, DiceRolled)]

    def reflex(self, vehicle):
        return figures.total(figures.reflex(self[vehicle]))

    def action(self, name, target=None, weapon=None, path=(), spot=None, **options):
        return Action(name, self.acting, target, weapon, tuple(path), spot, {k: str(v) for k, v in options.items()})

    def do(self, name, *parts, dice=(), answers=(), **more):
        """Questions get `answers`, and after those nobody reacts."""
        used, answers = self.battle.now.rolls, list(answers)
        self.battle.cup, self._mark, self.asked = DiceCup(0, (0,) * used + tuple(dice)), len(self.battle.history), []
        self.battle.decide(self.action(name, *parts, **more))
        while choice := self.battle.now.choice:
            self.asked.append(choice)
            self.battle.decide(Reply(answers.pop(0) if answers else choice.options[-1].key))
        assert not answers, f"never asked for {answers}"
        assert self.battle.now.rolls >= used + len(dice), f"dice left over after {self.rolls}"
        return self

    def until(self, vehicle, round=0):
        """Everybody stays put until it is that vehicle's turn."""
        while self.acting != vehicle or self.state.round < round:
            self.put(self[self.acting].doing(moved=True, dogfought=True)).do("end-turn")
        return self

    def use(self, state):
        self.battle.history[-1] = replace(self.battle.now, state=state)
        return self

    def put(self, craft):
        return self.use(self.state.with_vehicle(craft))

    def set(self, vehicle, **changes):
        return self.put(replace(self[vehicle], **changes))

    def rule(self, **ruling):
        return self.use(replace(self.state, ruling=Ruling(**ruling)))

    def offer(self, label):
        return next(offer for offer in self.rules.offers(self.state) if offer.label == label)

    def plan(self, *parts, **more):
        return self.rules.plan(self.state, self.action(*parts, **more))

    def preview(self, *parts, **more):
        return self.plan(*parts, **more).preview()

    def rows(self, *parts, **more):
        return {row.label: row.value for row in self.preview(*parts, **more).rows}

    def refusal(self, *parts, **more):
        return refusal_of(lambda: self.plan(*parts, **more))
