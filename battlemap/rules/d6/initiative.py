"""Who goes first."""

from collections.abc import Sequence

from battlemap.dice import DieCode
from battlemap.rules.d6.budget import is_done
from battlemap.rules.d6.craft import Craft
from battlemap.rules.d6.maneuvers.formation import in_file_order
from battlemap.rules.d6.play import D6Scene, D6State, with_play
from battlemap.rules.d6.pools import own_pool
from battlemap.rules.display import Tone
from battlemap.rules.events import Event
from battlemap.rules.questions import Choice, Option, Steps

_OPTIONS = (
    Option("first", "Go first", "act before them", habit="first"),
    Option("last", "Go last", "see them move", habit="last"),
)


def _perception(state: D6State, craft: Craft) -> tuple[int, int]:
    """The best aboard, after wounds."""
    codes = (own_pool(state, craft, place, "perception", free=True).code for place in range(len(craft.crew)))
    return max((code.dice, code.pips) for code in codes)


def initiative(scene: D6Scene) -> Steps[None]:
    state = scene.state
    wits = {craft.id: _perception(state, craft.but(slips=())) for craft in state.fighting() if not is_done(craft)}
    crafts = [state.vehicles[each] for each in sorted(wits, key=wits.__getitem__, reverse=True)]
    best = {side: DieCode(*wits[c.id]) for side in state.sides for c in reversed(crafts) if c.side == side}
    scene.state = with_play(state, order=(), position=0, this_pass=1)
    if not best:
        return
    if state.round == 1 and state.play.ambush in best:
        sides = sorted(best, key=lambda side: side != state.play.ambush)
        text, detail = f"Surprise: {sides[0]}", "They go first, and their first actions cannot be dodged"
    else:
        stories: list[str] = []
        winner, *rest = yield from _rank(scene, list(best), best, stories)
        answer = yield Choice("initiative", winner, None, f"{winner}: you win the initiative.", _OPTIONS, "first", True)
        sides = [winner, *rest] if answer == "first" else [*rest, winner]
        text, detail = f"Initiative: {winner}, going {answer}", "Perception: " + "; tied, then ".join(stories)
    order = [craft.id for side in sides for craft in crafts if craft.side == side]
    scene.state = with_play(scene.state, order=in_file_order(state.play, order) if state.play.files else tuple(order))
    scene.tell(Event(text=text, detail=detail, tone=Tone.MUTED))


def _rank(scene: D6Scene, sides: Sequence[str], codes: dict[str, DieCode], stories: list[str]) -> Steps[list[str]]:
    """Highest roll first. Ties roll again."""
    totals = {}
    for side in sides:
        # At least one die, or a tie would never break.
        dice = DieCode(max(1, codes[side].dice), codes[side].pips).pool(scene.state.play.house.wild)
        totals[side] = (yield from scene.roll(side, "initiative", dice)).total
    stories.append(", ".join(f"{side} {total} ({codes[side]})" for side, total in totals.items()))
    ranked = []
    for total in sorted(set(totals.values()), reverse=True):
        tied = [side for side in sides if totals[side] == total]
        ranked += (yield from _rank(scene, tied, codes, stories)) if tied[1:] else tied
    return ranked
