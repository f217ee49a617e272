"""Putting one action together from clicks: the offer, its settings, and its path or target."""

from dataclasses import replace
from typing import Any, NamedTuple

from battlemap.board.geometry import Point
from battlemap.rules.actions import Action, IllegalActionError, Need, Offer
from battlemap.rules.display import Mark, Preview
from battlemap.rules.ruleset import Ruleset
from battlemap.rules.state import AnyState

_TARGETED = (Need.TARGET, Need.TARGET_AND_SPOT)


class Pointing(NamedTuple):
    """What the pointer is over."""

    at: Point
    vehicle: str | None
    on_last_click: bool


class Outlook(NamedTuple):
    """An action with what the rules say of it: a preview, or else a refusal."""

    action: Action
    preview: Preview | None
    refusal: str | None
    marks: tuple[Mark, ...]


class Composer:
    def __init__(self, rules: Ruleset[Any, Any], state: AnyState) -> None:
        self.rules, self.state = rules, state
        self.turn = rules.turn(state)
        self.offers = rules.offers(state)
        self._outlooks: list[tuple[Action, Outlook]] = []
        self._guides: tuple[Action, tuple[Mark, ...]] | None = None
        self.pick(next((offer for offer in self.offers if offer.suggested and not offer.refusal), self.offers[-1]))

    def pick(self, offer: Offer) -> None:
        self.offer = offer
        self.draft = replace(offer.action, target=offer.targets[0]) if offer.targets else offer.action

    def adopt(self, action: Action) -> None:
        """Make a whole action the draft, under the offer that it came from."""

        def likeness(offer: Offer) -> tuple[bool, ...]:
            own, open_keys = offer.action, {setting.key for setting in offer.settings}
            is_kind = all(action.options.get(key) == own.options[key] for key in own.options.keys() - open_keys)
            return own.name == action.name, not offer.refusal, own.weapon == action.weapon, is_kind

        self.pick(max(self.offers, key=likeness))
        self.draft = action

    def set_option(self, key: str, value: str) -> None:
        self.draft = self.draft.with_option(key, value)

    def next_target(self) -> None:
        if targets := self.offer.targets:
            index = targets.index(self.draft.target) + 1 if self.draft.target in targets else 0
            self.draft = replace(self.draft, target=targets[index % len(targets)])

    @property
    def last_click(self) -> Point | None:
        return self.draft.path[-1] if self.offer.need is Need.PATH and self.draft.path else self.draft.spot

    def step_back(self) -> None:
        self.draft = replace(self.draft, path=self.draft.path[:-1], spot=None)

    def click(self, pointing: Pointing) -> bool:
        """Add a click to the draft. Gives True if it repeats the last one, which means go."""
        need = self.offer.need
        if need is Need.TARGET_AND_SPOT and not self._target_under(pointing):
            self.draft = replace(self.draft, spot=pointing.at)
            return False
        before, self.draft = self.draft, self.rough(pointing)
        return before == self.draft and bool(self._target_under(pointing) if need in _TARGETED else self.last_click)

    def _target_under(self, pointing: Pointing) -> str | None:
        is_own = pointing.vehicle == self.turn.vehicle and pointing.vehicle not in self.offer.targets
        return None if is_own else pointing.vehicle

    def rough(self, pointing: Pointing | None) -> Action:
        """The draft as a click here would leave it."""
        draft, need = self.draft, self.offer.need
        if pointing is None or need is Need.NOTHING:
            return draft
        if need in _TARGETED:
            return replace(draft, target=self._target_under(pointing) or draft.target)
        if pointing.on_last_click:
            return draft
        if need is Need.SPOT:
            return replace(draft, spot=pointing.at)
        longer = replace(draft, path=(*draft.path, pointing.at))
        # A path that can go no further is redirected instead.
        is_spent = draft.path and self._fit(longer).path == self._fit(draft).path
        return replace(draft, path=(*draft.path[:-1], pointing.at)) if is_spent else longer

    def _fit(self, action: Action) -> Action:
        try:
            return self.rules.fit(self.state, action)
        except IllegalActionError:
            return action  # planning it gives the reason

    def outlook(self, pointing: Pointing | None = None) -> Outlook:
        return self.outlook_of(self.rough(pointing))

    def outlook_of(self, rough: Action) -> Outlook:
        for known, outlook in self._outlooks:
            if known == rough:
                return outlook
        action = self._fit(rough)
        try:
            preview = self.rules.plan(self.state, action).preview()
            outlook = Outlook(action, preview, None, preview.marks)
        except IllegalActionError as error:
            outlook = Outlook(action, None, str(error), error.marks)
        self._outlooks = [(rough, outlook), *self._outlooks[:3]]
        return outlook

    def guides(self) -> tuple[Mark, ...]:
        if not self._guides or self._guides[0] != self.draft:
            try:
                self._guides = self.draft, self.rules.guides(self.state, self.draft)
            except IllegalActionError:
                self._guides = self.draft, ()
        return self._guides[1]

    def is_safe(self, offer: Offer) -> bool:
        return not self.rules.plan(self.state, offer.action).worth().risk
