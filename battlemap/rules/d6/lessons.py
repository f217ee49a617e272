"""The hints of a scenario that teaches a maneuver. Each follows from how the battle stands."""

from battlemap.board.arcs import Arc, arc_of
from battlemap.rules.d6.craft import Craft
from battlemap.rules.d6.maneuvers.feint import trailer_for, wingman
from battlemap.rules.d6.maneuvers.formation import recognised, slots
from battlemap.rules.d6.play import D6State, range_between
from battlemap.rules.d6.tables import Speed


def lesson_for(state: D6State, craft: Craft) -> str:
    if not state.play.lesson or not craft.design.flies:
        return ""
    return _delta(state, craft) if state.play.lesson == "attack-pattern-delta" else _decoy(state, craft)


def _delta(state: D6State, craft: Craft) -> str:
    file = state.play.file_of(craft)
    if file and craft.under_way:
        return "Strafe: pick a target and fire on the way, or hold fire. The next speeder then follows by itself."
    if file and file.members[0] == craft.id:
        if range_between(craft, state.vehicles[file.target]) > craft.design.longest(Speed.HIGH):
            return "Plot one path and the whole file flies it. Shots from ahead at the followers are 1D harder."
        return "Close enough: lead the file past the walker, or set Move to Alone and let each speeder veer off."
    if file:
        return "Stay behind the speeder in front to keep the +1D, or veer off for the walker's flank."
    if recognised(state, craft):
        return (
            "The speeders are in single file, heading at a walker. Choose Pattern Delta: each pilot makes an Easy roll."
        )
    if slots(state, craft) and not craft.moved:
        return "To form up again, end this move on the marked slot behind your wingman."
    return "Hit the weak point from the side or back at short range. To regroup, point one speeder at a walker."


def _decoy(state: D6State, craft: Craft) -> str:
    for decoy in state.play.decoys:
        if decoy.trailer == craft.id and decoy.has_bonus:
            return "It is watching the lead. Close to short range and fire: +1D+2, and the weak point costs nothing."
        if craft.id in (decoy.trailer, decoy.lead):
            return "Until the next round ends, its head follows the lead and its weak point lies open."
    walkers = [enemy for enemy in state.enemies_of(craft) if enemy.design.has_legs]
    if any(trailer_for(state, craft, walker) for walker in walkers):
        return "Choose Bantha Decoy. If the shot hits, your pilot's tactics are rolled against the commander's."
    if not craft.moved and any(arc_of(w.pose, craft.at) is Arc.BACK and wingman(state, craft, w) for w in walkers):
        return "You are the lead. Declare a move and a shot, then plot a run past the walker and out in front of it."
    return "To set up a decoy, bring both speeders round behind a walker, heading at it."
