"""Answering the rules' questions: who goes first, and how much of a turn a dodge is worth."""

import math
from collections.abc import Generator
from dataclasses import replace

from battlemap.battle.battle import Battle
from battlemap.battle.moment import Reply, Run, Unfinished
from battlemap.bots import mission, reasons
from battlemap.bots.advice import Advice, Thought
from battlemap.bots.declaring import declare
from battlemap.bots.rehearsal import MOST_QUESTIONS, Luck, chances, imagined
from battlemap.bots.situation import Situation, without
from battlemap.bots.style import Style
from battlemap.bots.weighing import weigh, with_volleys
from battlemap.rules.questions import Choice
from battlemap.rules.state import AnyState

_LAST = "last"  # the answer that lets the enemy move first
_DEFENSIVE = 0.8  # a shot dodged is often only aimed at a friend instead
_SCOUTS = 12  # so many of a side are asked whether they could fire this round
_MOST_STEPS = 12  # of other vehicles, before its own turn comes


def answer(battle: Battle, choice: Choice, style: Style) -> Thought:
    unfinished, odds = battle.now.unfinished, chances(choice)
    if not choice.vehicle and any(option.key == _LAST for option in choice.options):
        if not _could_fire(battle, choice.side):
            return Advice(Reply(_LAST), "Nobody can reach a shot yet, so the enemy may commit first")
        return Advice(Reply(choice.suggested), "Fires first, so that the enemy must spend dice on dodging")
    key = choice.suggested
    is_attacked = unfinished and unfinished.action and choice.vehicle and unfinished.action.target == choice.vehicle
    if style.is_thorough and odds and is_attacked and unfinished and choice.vehicle:
        key = yield from _defence(Situation(battle, choice.vehicle, style).hastily(), choice, unfinished)
    return Advice(Reply(key), reasons.for_answer(choice, key, bool(is_attacked), battle.waits_for_human))


def _could_fire(battle: Battle, side: str) -> bool:
    state, lookout = battle.state, battle.rules.lookout
    ours = [vehicle for vehicle in state.fighting() if vehicle.side == side]
    if len(ours) > _SCOUTS or any(objective.outline for objective in state.objectives):
        return True
    for vehicle in ours:
        reach = lookout.mobility(state, vehicle).reach
        for foe in mission.known_enemies(state, vehicle)[:2]:
            bands = (band for gun in lookout.guns(state, vehicle, foe) for band in gun.bands)
            if any(band.harm and math.dist(vehicle.at, foe.at) <= band.outer + reach for band in bands):
                return True
    return False


def _defence(situation: Situation, choice: Choice, attack: Unfinished) -> Generator[None, None, str]:
    """Each way to meet an attack, against what would be left of its own turn."""
    odds, usual, idle = chances(choice), choice.options[0].key, choice.options[-1].key
    plan = situation.plan(attack.action, attack.start) if attack.action else None
    harm = _DEFENSIVE * situation.caution * plan.worth().gain / (odds[idle] or 1.0) if plan else 0.0
    # A dodge lasts the round, and others may fire too.
    later = min(1.5, 0.5 * situation.share_yet_to_act * len(situation.foes))
    values = {}
    for key, chance in odds.items():
        run = Run(situation.rules, replace(attack, answers=(*attack.answers, key)))
        turn = yield from _own_turn(situation, _played_out(run, situation.me.side, Luck.BAD))
        afterwards = min(odds[usual], chance) if key == idle else chance
        values[key] = turn - harm * (chance + later * afterwards) + 1e-4 * (key == choice.suggested)
    return max(values, key=values.__getitem__)


def _played_out(run: Run, side: str, enemy_luck: Luck) -> AnyState:
    for _ in range(MOST_QUESTIONS):
        if question := run.question:
            run.answer(imagined(question, Luck.EVEN if question.side == side else enemy_luck))
    return run.scene.state


def _own_turn(situation: Situation, state: AnyState) -> Generator[None, None, float]:
    """What it would gain by its turn in this round, if everybody before it did nothing."""
    rules, me = situation.rules, situation.me
    kept = {each.id for each in (me, *situation.foes[:2])}
    state = without(replace(state, objectives=()), (each for each in state.fighting() if each.id not in kept))
    for _ in range(_MOST_STEPS):
        yield
        if state.result or state.round != situation.state.round or state.vehicles[me.id].out:
            break
        acting = state.vehicles[rules.turn(state).vehicle]
        if acting.id != me.id:
            action = None if acting.out else rules.offers(state)[-1].action
            state = _played_out(Run(rules, Unfinished(state, action)), me.side, Luck.GOOD)
            continue
        # The others are back where they really are.
        then = situation.after(state := replace(state, vehicles={**situation.state.vehicles, me.id: acting}))
        offers = rules.offers(state)
        if offers[-1].settings:
            return (yield from declare(then, offers[-1])).first.net
        return (yield from with_volleys(then, (yield from weigh(then, offers)).options))[0].net
    return 0.0
