"""The cost of the rules alone: rookies' battles, recorded and then played again."""

import time

from battlemap.battle.battle import Battle
from battlemap.battle.dice import DiceCup
from battlemap.battle.moment import advance
from tests.support import bot_decision


def recorded(scenario, number):
    """Battles with so many decisions in all, each with its own."""
    games, left = [], number
    while left:
        battle, decisions = Battle(scenario, len(games), dict.fromkeys(scenario.players, "rookie")), []
        while battle.deciding_side and len(decisions) < left:
            decisions.append(bot_decision(battle, "rookie"))
            battle.decide(decisions[-1])
        games.append((battle, decisions))
        left -= len(decisions)
    return games


def replay(games):
    for seed, (battle, decisions) in enumerate(games):
        moment = battle.history[0]
        for decision in decisions:
            moment = advance(battle.rules, moment, decision, DiceCup(seed))


def seconds_cold(work, *forgetters):
    """Of CPU, at the best of three."""

    def once():
        for forget in forgetters:
            forget()
        start = time.process_time()
        work()
        return time.process_time() - start

    return min(once() for _ in range(3))
