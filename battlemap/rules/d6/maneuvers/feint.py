"""The Bantha Decoy on the map: who could fly it, the roll that fools the walker, and its head following the lead."""

from dataclasses import dataclass, replace
from functools import partial

from propcache.api import cached_property

from battlemap.board.arcs import Arc, arc_of
from battlemap.board.geometry import bearing, turn_between
from battlemap.rules.check import Check
from battlemap.rules.d6.attack.aim import DECOY_BONUS, DECOY_PENALTY, Aim, imagined
from battlemap.rules.d6.craft import PILOT, Craft, Effect
from battlemap.rules.d6.play import D6Scene, D6State, Decoy, range_between, with_play
from battlemap.rules.d6.pools import Hurdle, Pool, check_of, own_pool
from battlemap.rules.d6.rolls import Roller, attempt
from battlemap.rules.d6.spec import POSTS
from battlemap.rules.d6.tables import Speed
from battlemap.rules.display import Tone
from battlemap.rules.events import Event
from battlemap.rules.questions import Steps

_FACING = 60.0  # degrees: how straight at the walker the trailer must be heading


def trailer_for(state: D6State, lead: Craft, walker: Craft) -> Craft | None:
    """The lead's run must come from behind the walker and go on past it, with a wingman behind it too."""
    run = lead.under_way
    if not run or not walker.design.has_legs or not lead.design.flies or state.play.decoy_on(walker):
        return None
    if arc_of(walker.pose, run.start.at) is not Arc.BACK or arc_of(walker.pose, run.end.at) is Arc.BACK:
        return None
    return wingman(state, lead, walker)


def wingman(state: D6State, lead: Craft, walker: Craft) -> Craft | None:
    """The nearest other flyer that is coming up behind the walker, within one fast move of it."""
    behind = (
        craft
        for craft in state.fighting()
        if craft.side == lead.side and craft.id != lead.id and craft.design.flies and craft.working_weapons
        if arc_of(walker.pose, craft.at) is Arc.BACK
        and abs(turn_between(craft.pose.heading, bearing(craft.at, walker.at))) <= _FACING
        and range_between(craft, walker) <= craft.design.longest(Speed.HIGH)
    )
    return min(behind, key=partial(range_between, walker), default=None)


def _wits(state: D6State, craft: Craft, place: int) -> tuple[str, Pool]:
    """Tactics or Perception, whichever is better."""
    pools = {
        s: own_pool(state, craft, place, s, free=True)
        for s in ("perception", "tactics")
        if s in craft.crew[place].skills
    }
    return max(pools.items(), key=lambda each: each[1].code.dice * 3.5 + each[1].code.pips)


@dataclass(frozen=True)
class Feint:
    state: D6State
    lead: Craft
    trailer: Craft
    walker: Craft

    @cached_property
    def check(self) -> Check:
        state = replace(self.state, ruling=None)  # the shot before it uses up any ruling
        commander = self.walker.place_of("commander", *POSTS) or PILOT
        skill, theirs = _wits(state, self.walker, commander)
        hurdle = Hurdle.opposed(f"Their {skill}", theirs.dice(state))
        return check_of(state, self.lead, _wits(state, self.lead, PILOT)[1], hurdle)

    @property
    def _decoy(self) -> Decoy:
        return Decoy(self.walker.id, self.lead.id, self.trailer.id, self.state.round + 1)

    @cached_property
    def prize(self) -> float:
        """What fooling the walker adds to the trailer's next shot."""
        trailer, fooled = self.trailer.with_person(PILOT, declared=2), with_play(self.state, decoys=(self._decoy,))
        before, after = (imagined(state, trailer, self.walker, Arc.BACK, "short") for state in (self.state, fooled))
        return after - before

    def play(self, scene: D6Scene) -> Steps[None]:
        lead, walker = scene[self.lead.id], scene[self.walker.id]
        now = replace(self, state=scene.state, lead=lead, walker=walker)
        who = Roller(lead.id, PILOT, _wits(scene.state, lead, PILOT)[0])
        tried = yield from attempt(scene, who, "the decoy", now.check, self.prize, rival=walker)
        if not tried.succeeded:
            text = f"{walker.name} sees through the decoy"
            scene.tell(Event(vehicle=walker.id, text=text, detail=tried.story, caption="Not fooled"))
            return
        scene.state = with_play(scene.state, decoys=(*scene.state.play.decoys, self._decoy))
        text = f"{walker.name} is fooled, and follows {lead.name}"
        detail = f"{tried.story}. {self.trailer.name} gains +{DECOY_BONUS}, and is {DECOY_PENALTY} harder to hit"
        scene.tell(Event(vehicle=walker.id, text=text, detail=detail, caption="Fooled", tone=Tone.WARNING))


def feint_for(aim: Aim) -> Feint | None:
    trailer = trailer_for(aim.state, aim.craft, aim.target) if aim.weapon.effect is Effect.DAMAGE else None
    return Feint(aim.state, aim.craft, trailer, aim.target) if trailer else None


def review_decoys(scene: D6Scene) -> None:
    """A fooled walker's head follows the lead, until the trick runs out."""
    for decoy in scene.state.play.decoys:
        state = scene.state
        walker, lead = state.vehicles.get(decoy.walker), state.vehicles.get(decoy.lead)
        if not walker or walker.out or decoy.until < state.round:
            scene.state = with_play(state, decoys=tuple(each for each in state.play.decoys if each != decoy))
            if walker and not walker.out:
                scene.change(walker.id, head=90.0 * round(walker.head / 90))
                scene.tell(Event(vehicle=walker.id, text=f"{walker.name} is no longer fooled"))
        elif walker.design.has_head and lead and not lead.out:
            head = min(90.0, max(-90.0, turn_between(walker.pose.heading, bearing(walker.at, lead.at))))
            if head != walker.head:
                scene.change(walker.id, head=head)
                scene.tell(Event(vehicle=walker.id))
