"""A screen's `Showing` with its secrets taken out. Nothing else of a battle reaches the player window's drawing."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from copy import copy
from functools import lru_cache
from itertools import dropwhile, islice
from typing import Any, NamedTuple, cast

from battlemap.battle.moment import Stroke
from battlemap.battle.secrets import Veil, Viewpoint
from battlemap.rules.actions import Action, IllegalActionError
from battlemap.rules.display import Mark, Order, Preview, Row
from battlemap.rules.events import DiceRolled, Moved, RoundBegan
from battlemap.rules.questions import Roll
from battlemap.rules.ruleset import Ruleset
from battlemap.rules.scene import Entry
from battlemap.rules.state import AnyState
from battlemap.ui import theme
from battlemap.ui.animation.playback import Playback
from battlemap.ui.map.view import Focus
from battlemap.ui.screens.screen import Showing

_LINES, _ROLLS = 3, 2  # shown
_LOOK_BACK = 300  # entries searched for them


class Public(NamedTuple):
    rules: Ruleset[Any, Any]
    picture: bytes
    playback: Playback
    focus: Focus
    pinned: tuple[Preview, ...]
    order: Order
    log: tuple[Entry, ...]  # the newest last
    rolls: tuple[DiceRolled, ...]
    roll: Roll | None  # that the table is asked for
    drawings: tuple[Stroke, ...]
    watchers: str | None  # the side whose sight lifts the fog
    is_secret_turn: bool

    @property
    def state(self) -> AnyState:
        return self.playback.state


class _VeiledRules(NamedTuple):
    """The two things that a map asks of the rules, answered from the whole state and then veiled."""

    rules: Ruleset[Any, Any]
    veil: Veil

    def status(self, state: AnyState, vehicle: str) -> Row | None:
        return self.veil.status(vehicle, self.rules.status(self.veil.whole, vehicle))

    def marks(self, state: AnyState) -> tuple[Mark, ...]:
        return self.veil.marks(self.rules.marks(self.veil.whole))


class _Same:
    """A cache key that stands for one object, which need not be hashable."""

    def __init__(self, thing: Any) -> None:
        self.thing = thing

    def __hash__(self) -> int:
        return id(self.thing)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Same) and other.thing is self.thing


class Censor:
    """One for each battle and viewpoint."""

    def __init__(self, viewpoint: Viewpoint) -> None:
        self.viewpoint = viewpoint
        self._veil = lru_cache(_LOOK_BACK)(lambda state, also: Veil(state.thing, viewpoint, also))
        self._guides = lru_cache(1)(_guides)
        self._told: tuple[object, tuple[Entry, ...], tuple[DiceRolled, ...]] = None, (), ()
        self._wake: Moved | None = None

    def public(self, showing: Showing) -> Public:
        battle, playback = showing.battle, showing.playback
        # A vehicle vanishes as soon as it is hidden, however far behind the animation is.
        hidden = frozenset(each.id for each in battle.state.vehicles.values() if each.hidden)
        veil: Veil = self._veil(_Same(playback.state), hidden)
        is_now = not playback.current and playback.state is battle.state
        latest = [_Same(each[-1]) if each else None for each in (playback.log, playback.rolls)]
        if self._told[0] != (latest, hidden):
            self._told = (latest, hidden), self._log(playback, hidden), self._rolls(showing, hidden)
        return Public(
            cast(Ruleset[Any, Any], _VeiledRules(battle.rules, veil)),
            battle.scenario.picture,
            self._playback(playback, veil, hidden),
            self._focus(showing, veil),
            tuple(filter(None, map(veil.preview, () if veil.conceals(showing.focus.acting) else showing.pinned))),
            veil.order(battle.rules.order(playback.state)),
            *self._told[1:],
            veil.roll(battle.now.roll) if is_now else None,
            battle.now.drawings,
            self.viewpoint.side if self.viewpoint.fog else None,
            showing.focus.acting in veil.unseen,
        )

    def _veiled(self, entries: Iterable[Entry], hidden: frozenset[str]) -> Iterator[Entry]:
        return filter(None, (self._veil(_Same(each.state), hidden).entry(each) for each in islice(entries, _LOOK_BACK)))

    def _log(self, playback: Playback, hidden: frozenset[str]) -> tuple[Entry, ...]:
        news = (each for each in reversed(playback.log) if not isinstance(each.event, RoundBegan))
        return tuple(islice(self._veiled(news, hidden), _LINES))[::-1]

    def _rolls(self, showing: Showing, hidden: frozenset[str]) -> tuple[DiceRolled, ...]:
        """From the history, since secret rolls may have pushed the others out of the playback's own few."""
        if not (shown := showing.playback.rolls):
            return ()
        entries = (entry for moment in reversed(showing.battle.history) for entry in reversed(moment.entries))
        past = islice(dropwhile(lambda each: each.event is not shown[-1], entries), _LOOK_BACK)
        rolls = self._veiled((each for each in past if isinstance(each.event, DiceRolled)), hidden)
        return tuple(cast(DiceRolled, each.event) for each in islice(rolls, _ROLLS))[::-1]

    def _playback(self, playback: Playback, veil: Veil, hidden: frozenset[str]) -> Playback:
        public = copy(playback)
        public.state, public.log = veil.state, []
        public.cues = [
            cue._replace(source=None) if veil.is_at_unseen(cue.source) else cue
            for cue in playback.cues
            if veil.shows(cue.event) and self._veil(_Same(cue.after), hidden).shows(cue.event)
        ]
        moves = (playback.last_move, self._wake) if playback.last_move else ()
        public.last_move = self._wake = next((move for move in moves if move and veil.shows(move)), None)
        return public

    def _focus(self, showing: Showing, veil: Veil) -> Focus:
        rules, focus = showing.battle.rules, showing.focus
        acting = veil.state.vehicles.get(focus.acting or "")
        if not acting:
            return Focus()
        plain = Focus(acting.id, theme.livery(veil.state, acting.side).colour)
        if veil.conceals(acting.id):
            return plain
        preview, marks = focus.preview, focus.marks
        if showing.rough and veil.unseen:
            preview, marks = _planned(rules, veil.as_believed, showing.rough)
        elif veil.unseen and not preview:
            marks = ()  # a refusal may point at what is in the way
        shown = veil.preview(preview)
        marks = shown.marks if shown else () if preview else veil.marks(marks)
        guides = self._guides(_Same(rules), veil, _Same(showing.draft)) if showing.draft else ()
        return plain._replace(preview=shown, marks=marks, guides=guides)


def _planned(rules: Ruleset[Any, Any], state: AnyState, rough: Action) -> tuple[Preview | None, tuple[Mark, ...]]:
    with suppress(IllegalActionError):
        rough = rules.fit(state, rough)
    try:
        preview = rules.plan(state, rough).preview()
    except IllegalActionError as error:
        return None, error.marks
    return preview, preview.marks


def _guides(rules: _Same, veil: Veil, draft: _Same) -> tuple[Mark, ...]:
    try:
        return veil.marks(rules.thing.guides(veil.as_believed, draft.thing))
    except IllegalActionError:
        return ()
