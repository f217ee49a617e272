"""Taking up Attack Pattern Delta."""

import math
from dataclasses import dataclass, replace

from propcache.api import cached_property

from battlemap.board.arcs import Arc
from battlemap.rules.actions import Action, IllegalActionError, Offer, Purpose, Worth, refusal_of, refuse
from battlemap.rules.check import Check
from battlemap.rules.d6.attack.aim import imagined
from battlemap.rules.d6.budget import is_fully_taken
from battlemap.rules.d6.craft import PILOT, Craft
from battlemap.rules.d6.intent import with_extra_action
from battlemap.rules.d6.maneuvers.formation import file_marks, in_file_order, recognised
from battlemap.rules.d6.play import D6Scene, D6State, File, is_frozen, is_waived, with_play
from battlemap.rules.d6.pools import Hurdle, can_pilot, check_of, piloting_pool, ruling_rows, with_skeleton_crew
from battlemap.rules.d6.rolls import attempt, pilot_of
from battlemap.rules.d6.tables import Difficulty
from battlemap.rules.display import Line, Preview, Row, Tone, percent
from battlemap.rules.events import Event
from battlemap.rules.questions import Steps

NAME = "attack-pattern-delta"
_ROUNDS_OF_FIRE = 2  # that a file is taken to face on its way in


@dataclass(frozen=True)
class Delta:
    state: D6State
    file: File
    members: tuple[Craft, ...]  # once each pilot has taken on the extra action

    def _check(self, state: D6State, craft: Craft) -> Check:
        hurdle = with_skeleton_crew(Hurdle.of(state, "Easy formation", Difficulty.EASY), craft)
        return check_of(state, craft, piloting_pool(state, craft), hurdle)

    @cached_property
    def _checks(self) -> list[Check]:
        return [self._check(self.state, craft) for craft in self.members]

    def preview(self) -> Preview:
        rows = [
            Row(f"{craft.name}, {check.dice} against {check.difficulty}", percent(check.chance))
            for craft, check in zip(self.members, self._checks)
        ]
        rows += (
            Row("Each pilot", "one more action, −1D", Tone.WARNING),
            Row("Followers, from ahead", "1D harder to hit", Tone.GOOD),
        )
        line = Line(self.members[0].at, self.state.vehicles[self.file.target].at)
        return Preview(
            title="Attack Pattern Delta",
            chance=math.prod(check.chance for check in self._checks),
            rows=(*ruling_rows(self.state), *rows),
            marks=(line, *file_marks(self.state, self.file, "")),
        )

    def worth(self) -> Worth:
        """The fire that the followers are spared, against the shots that the extra action spoils."""
        state, walker = self.state, self.state.vehicles[self.file.target]
        loose, formed = with_play(state, files=()), with_play(state, files=(self.file,))
        spared = spoilt = 0.0
        for craft, check in zip(self.members, self._checks):
            before = state.vehicles[craft.id]
            if not state.play.is_following(before):
                gains = [imagined(each, walker, before, Arc.FRONT, "medium") for each in (loose, formed)]
                spared += check.chance * (gains[0] - gains[1])
            if craft.pilot.left:
                usual = craft.with_person(PILOT, declared=(craft.pilot.declared or 1) - 1)
                spoilt += imagined(state, usual, walker, Arc.FRONT) - imagined(state, craft, walker, Arc.FRONT)
        return Worth(spared * _ROUNDS_OF_FIRE / len(self.members), spoilt)

    def play(self, scene: D6Scene) -> Steps[None]:
        joined = []
        for craft in self.members:
            check = self._check(scene.state, scene.put(craft))
            tried = yield from attempt(scene, pilot_of(craft), "formation", check, 0.05)
            joined += [craft.id] * tried.succeeded
            text = f"{craft.name} {'takes' if tried.succeeded else 'misses'} its place in the file"
            scene.tell(Event(vehicle=craft.id, text=text, detail=tried.story))
        play = scene.state.play
        files = tuple(file for file in play.files if set(file.members).isdisjoint(self.file.members))
        play = replace(play, files=(*files, *[self.file._replace(members=tuple(joined))] * (len(joined) > 1)))
        waiting = in_file_order(play, play.order[play.position :])
        scene.set_play(replace(play, order=play.order[: play.position] + waiting, formed_in=scene.state.round))
        if joined[1:]:
            detail = "+1D to the difficulty of shots from ahead at all but the leader"
            text, tone = "Attack Pattern Delta is formed", Tone.GOOD
            scene.tell(Event(vehicle=joined[0], text=text, detail=detail, caption="Pattern Delta", tone=tone))
        else:
            scene.tell(Event(vehicle=self.members[0].id, text="Attack Pattern Delta fails", tone=Tone.WARNING))


def _plan(state: D6State, craft: Craft, file: File) -> Delta:
    refuse("finish the move first" if craft.under_way else None)
    refuse("tried this round" if state.play.formed_in == state.round and not is_waived(state) else None)
    members = tuple(with_extra_action(state, state.vehicles[each], PILOT) for each in file.members)
    for member in () if is_waived(state) else members:
        if is_frozen(state, member) or is_fully_taken(member) or not can_pilot(state, member):
            raise IllegalActionError(f"{member.name} cannot make the roll")
    return Delta(state, file, members)


def plan(state: D6State, craft: Craft, action: Action) -> Delta:
    if not (file := recognised(state, craft)):
        raise IllegalActionError("it needs flyers in single file, heading at a walker")
    return _plan(state, craft, file)


def offers(state: D6State, craft: Craft) -> list[Offer]:
    file, is_lesson = recognised(state, craft), state.play.lesson == NAME
    if not file and not (is_lesson and craft.design.flies and not state.play.file_of(craft)):
        return []
    refusal = refusal_of(lambda: _plan(state, craft, file)) if file else "not in single file"
    return [
        Offer(
            action=Action(NAME, craft.id),
            label="Pattern Delta",
            purpose=Purpose.SUPPORT,
            note="Easy roll each",
            hint="each pilot rolls to take up the formation.",
            key="y",
            refusal=refusal,
            suggested=is_lesson and not refusal,
        )
    ]
