"""The round: initiative, then first actions down the order, then second actions, and so on."""

from collections.abc import Sequence
from dataclasses import replace

from battlemap.dice import DieCode
from battlemap.rules.d6.actions.declare import declared
from battlemap.rules.d6.actions.finish import end_turn
from battlemap.rules.d6.actions.fire import can_fire
from battlemap.rules.d6.budget import has_declared, why_not_move
from battlemap.rules.d6.craft import Craft, D6Scene, D6State, acting
from battlemap.rules.d6.damage import destroy
from battlemap.rules.d6.intent import undeclared
from battlemap.rules.d6.travel import snapped
from battlemap.rules.display import Tone
from battlemap.rules.events import Event
from battlemap.rules.questions import Choice, Option, Steps


def proceed(scene: D6Scene) -> Steps[None]:
    while not scene.is_over():
        state, play = scene.state, scene.state.play
        if play.position < len(play.order):
            craft = acting(state)
            if craft.out or is_done(craft):
                scene.set_play(replace(play, position=play.position + 1))
            elif not has_declared(craft):
                if undeclared(state, craft):
                    return
                scene.put(declared(craft, {}))
            elif not why_not_move(state, craft) or can_fire(state, craft):
                return
            else:
                yield from end_turn(scene, craft.id)
        elif play.order and not all(map(is_done, state.fighting())):
            scene.set_play(replace(play, position=0, this_pass=play.this_pass + 1))
        else:
            _end_round(scene)
            if scene.next_round():
                yield from _initiative(scene)


def is_done(craft: Craft) -> bool:
    """Whether it has nothing left to do this round."""
    if craft.structure and not craft.working_weapons:
        return True
    return craft.moved and not craft.under_way and has_declared(craft) and not any(p.left for p in craft.crew)


def _end_round(scene: D6Scene) -> None:
    now = scene.state.round
    for craft in scene.state.fighting():
        if craft.doom and craft.doom.round <= now:
            destroy(scene, craft, craft.doom.verb, "The end that its severe damage promised")
    scene.state = _rested(scene.state)


def _rested(state: D6State) -> D6State:
    now = state.round
    vehicles = {
        craft.id: replace(
            craft,
            moved=False,
            dodge=None,
            crew=tuple(replace(person, declared=None, left=0, next_pass=1) for person in craft.crew),
            ionized=tuple(last for last in craft.ionized if last > now),
            slips=tuple(slip for slip in craft.slips if slip.round > now),
        )
        for craft in state.vehicles.values()
    }
    return replace(state, vehicles=vehicles)


def fresh_turn(state: D6State, vehicle: str) -> D6State:
    """With that vehicle about to act: in this round if it has yet to move, or else in the next."""
    craft = state.vehicles[vehicle]
    if craft.under_way:
        state = state.with_vehicle(replace(craft, pose=snapped(state.board, craft.under_way.end), under_way=None))
    if craft.moved:
        state = replace(_rested(state), round=state.round + 1)
    this_pass = state.vehicles[vehicle].pilot.next_pass
    return replace(state, play=replace(state.play, order=(vehicle,), position=0, this_pass=this_pass))


def _perception(craft: Craft) -> tuple[int, int]:
    return max((code.dice, code.pips) for code in (person.skills["perception"] for person in craft.crew))


def _initiative(scene: D6Scene) -> Steps[None]:
    state: D6State = scene.state
    crafts = sorted((c for c in state.fighting() if not is_done(c)), key=_perception, reverse=True)
    best = {side: DieCode(*_perception(c)) for side in state.sides for c in reversed(crafts) if c.side == side}
    stories: list[str] = []
    winner, *rest = yield from _rank(scene, list(best), best, stories)
    options = (
        Option("first", "Go first", "act before them", habit="first"),
        Option("last", "Go last", "see them move", habit="last"),
    )
    scene.set_play(replace(state.play, order=(), position=0, this_pass=1))
    answer = yield Choice("initiative", winner, None, f"{winner}: you win the initiative.", options, "first", True)
    sides = [winner, *rest] if answer == "first" else [*rest, winner]
    scene.set_play(replace(scene.state.play, order=tuple(c.id for side in sides for c in crafts if c.side == side)))
    text = f"Initiative: {winner}, going {answer}"
    scene.tell(Event(text=text, detail="Perception: " + "; tied, then ".join(stories), tone=Tone.MUTED))


def _rank(scene: D6Scene, sides: Sequence[str], codes: dict[str, DieCode], stories: list[str]) -> Steps[list[str]]:
    """Highest roll first. Ties roll again."""
    totals = {}
    for side in sides:
        # At least one die, or a tie would never break.
        dice = DieCode(max(1, codes[side].dice), codes[side].pips).pool(scene.state.play.house.wild_one)
        totals[side] = (yield from scene.roll(side, "initiative", dice)).total
    stories.append(", ".join(f"{side} {codes[side]} rolls {total}" for side, total in totals.items()))
    ranked = []
    for total in sorted(set(totals.values()), reverse=True):
        tied = [side for side in sides if totals[side] == total]
        ranked += (yield from _rank(scene, tied, codes, stories)) if tied[1:] else tied
    return ranked
