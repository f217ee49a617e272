"""A gaming table for one test: a few vehicles, the real resolver, and dice that show what the test says."""

from dataclasses import replace

from battlemap.battle.battle import Battle
from battlemap.battle.dice import DiceCup
from battlemap.battle.moment import Reply
from battlemap.rules.actions import Action, refusal_of
from battlemap.rules.events import DiceRolled
from tests.support import BattleTable, scenario_of

X, Y = 2000, 2000
LASER = {"name": "Laser", "fire_control": "3D", "range": "10-50/100/200/500", "damage": "4D+2"}
# The rulebook's examples use figures of their own, not a published vehicle's.
AIRSPEEDER = {"name": "Airspeeder", "move": 200, "maneuverability": "2D", "body": "3D", "weapons": [LASER]}
BIKE = {"name": "Bike", "move": 175, "maneuverability": "3D", "body": "2D", "length": 3}
RHEN = {"name": "Rhen", "operation": "4D", "gunnery": "3D"}
SCOUT = {"name": "Scout", "operation": "3D+2"}


def armed(*weapons, **figures):
    """The airspeeder with other figures, and weapons that differ from its laser."""
    return AIRSPEEDER | {"weapons": [LASER | weapon for weapon in weapons or [{}]]} | figures


def east(*distances, south=0):
    return tuple((X + distance, Y + south) for distance in distances)


def duel(distance=150, a=None, b=None, *, allies=(), enemies=(), **rest):
    """Rhen's airspeeder `a`, and a bike `b` that far east of it. Both stand still and face east."""

    def placed(keys, defaults):
        typical = {"crew": []} if isinstance(keys.get("type"), str) else {}
        return {"heading": 90, "speed": "stopped"} | defaults | typical | keys

    first = placed(a or {}, {"id": "a", "type": AIRSPEEDER, "at": [X, Y], "crew": [RHEN]})
    second = placed(b or {}, {"id": "b", "type": BIKE, "at": [X + distance, Y], "crew": [SCOUT]})
    return Table([first, *(placed(v, {}) for v in allies)], [second, *(placed(v, {}) for v in enemies)], **rest)


class Table(BattleTable):
    def __init__(self, rebels, empire, *, first="Rebels", house=None, scenario=None, dice=(), **board):
        data = {
            "name": "Test",
            "rules": "d6",
            "house_rules": house or {},
            "map": {"kind": "bands", "size": [6000, 4000]} | board,
            "sides": [{"name": "Rebels", "vehicles": rebels}, {"name": "Empire", "vehicles": empire}],
        }
        self.battle = Battle(scenario_of(data | (scenario or {})), 0, dice=dice)
        self.rules, self.first, self.asked, self._mark = self.battle.rules, first, [], 0
        self._answer([])

    @property
    def rolls(self):
        """The dice picked up since the last action began, leaving out the next round's initiative."""
        return [str(e.rolled.dice) for e in self.events if isinstance(e, DiceRolled) and "initiative" not in e.label]

    @property
    def hit(self):
        return next(event.hit for event in self.events if hasattr(event, "hit"))

    def action(self, name, target=None, weapon=None, path=(), spot=None, **options):
        options = {key.replace("_", "-"): str(value) for key, value in options.items()}
        return Action(name, self.acting, target, weapon, tuple(path), spot, options)

    def do(self, name, *parts, dice=(), answers=(), **more):
        """Questions get `answers`, and after those nobody dodges."""
        used = self.battle.now.rolls
        self.battle.cup, self._mark, self.asked = DiceCup(0, (0,) * used + tuple(dice)), len(self.battle.history), []
        self.battle.decide(self.action(name, *parts, **more))
        self._answer(list(answers))
        assert self.battle.now.rolls >= used + len(dice), f"dice left over after {self.rolls}"
        return self

    def declare(self, *counts, **more):
        """One count for each of the crew who is asked."""
        names = [setting.key for setting in self.offer("declare").settings]
        return self.do("declare", **dict(zip(names, counts)), **more)

    def until(self, vehicle, round=None):
        """Everybody passes until it is that vehicle's turn."""
        while self.acting != vehicle or self.state.round < (round or 0):
            action = self.rules.offers(self.state)[-1].action
            self.do(action.name, **action.options)
        return self

    def set(self, vehicle, **changes):
        state = self.state.with_vehicle(replace(self[vehicle], **changes))
        self.battle.history[-1] = replace(self.battle.now, state=state)
        return self

    def offer(self, name):
        return next((offer for offer in self.rules.offers(self.state) if offer.action.name == name), None)

    def plan(self, *parts, **more):
        return self.rules.plan(self.state, self.action(*parts, **more))

    def preview(self, *parts, **more):
        return self.plan(*parts, **more).preview()

    def rows(self, *parts, **more):
        return {row.label: row.value for row in self.preview(*parts, **more).rows}

    def refusal(self, *parts, **more):
        return refusal_of(lambda: self.plan(*parts, **more))

    def what_if(self, attacker="a", target="b", weapon=None, ram=False):
        return self.rules.what_if(self.state, attacker, target, weapon, ram).preview()

    def _answer(self, answers):
        while choice := self.battle.now.choice:
            if choice.topic == "initiative":
                key = "first" if choice.side == self.first else "last"
            else:
                self.asked.append(choice)
                key = answers.pop(0) if answers else choice.options[-1].key
            self.battle.decide(Reply(key))
        assert not answers, f"never asked for {answers}"
