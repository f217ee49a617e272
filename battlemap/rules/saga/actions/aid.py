"""Aid Another: with an attack, with a check, or by suppressing an enemy."""

from dataclasses import dataclass, replace

from battlemap.rules.actions import Action, Need, Offer, Purpose, Worth, named, refusal_of, refuse
from battlemap.rules.display import Line, Preview, Row, Tone
from battlemap.rules.events import Event
from battlemap.rules.questions import Steps
from battlemap.rules.saga import figures, rolls
from battlemap.rules.saga.actions.common import offer, option, setting
from battlemap.rules.saga.arena import arena_of
from battlemap.rules.saga.attack import Manner
from battlemap.rules.saga.budget import paid, why_not_pay
from battlemap.rules.saga.craft import STANDARD, Aid, Craft, Stage, State, Weapon
from battlemap.rules.saga.figures import Terms
from battlemap.rules.saga.targeting import attack, sight_of, target_of, why_not_use

AID_DC, BONUS = 10, 2
ATTACK, SUPPRESS = "attack", "suppress"
CHECKS = ("pilot", "mechanics", "use-computer")
_SKILLS = {"commander": "tactics", "system-operator": "use_computer"}  # with which a post aids an attack


@dataclass(frozen=True)
class Help:
    craft: Craft  # having paid
    seat: int
    skill: str  # or ATTACK, for an attack roll
    parts: Terms
    ally: Craft
    aid: Aid
    enemy: Craft | None

    @property
    def _effect(self) -> str:
        if self.enemy and self.aid.kind == SUPPRESS:
            return f"−{BONUS} on {self.enemy.name}'s next attack"
        roll = f"attack on {self.enemy.name}" if self.enemy else f"{self.aid.kind.replace('_', ' ').title()} check"
        whose = "the" if self.ally.id == self.craft.id else f"{self.ally.name}'s"
        return f"+{self.aid.bonus} on {whose} next {roll}"

    def preview(self) -> Preview:
        test = rolls.check(self.parts, AID_DC)
        shown = rolls.shown(f"Aid from {self.aid.helper}", test, Row(self._effect, "", Tone.GOOD))
        chance = min(0.95, max(0.05, test.chance)) if self.skill == ATTACK else test.chance
        return replace(shown, chance=chance, marks=(Line(self.craft.at, self.enemy.at),) if self.enemy else ())

    def worth(self) -> Worth:
        return Worth()

    def play(self, scene: Stage) -> Steps[None]:
        craft = scene.put(self.craft)
        result = yield from rolls.attempt(scene, craft, self.seat, self.skill, self.parts, AID_DC)
        done = result.natural == 20 if self.skill == ATTACK and result.natural in (1, 20) else result.total >= AID_DC
        if done and self.enemy and self.aid.kind == SUPPRESS:
            scene.change(self.enemy.id, suppressed=True)
        elif done:
            others = (aid for aid in scene[self.ally.id].aids if aid.source != self.aid.source)
            scene.change(self.ally.id, aids=(*others, self.aid))
        text = f"{craft.name}: {self.aid.helper} {f'gives {self._effect}' if done else 'fails to help'}"
        tone = Tone.SIDE if done else Tone.MUTED
        scene.tell(Event(vehicle=craft.id, text=text, detail=result.story, caption="Aid" * done, tone=tone))


def _gun(craft: Craft, seat: int) -> Weapon | None:
    guns = (each for each in craft.weapons if each.seat == seat and not each.grabs and each.ammunition is None)
    return next((each for each in guns if not why_not_use(craft, each)), None)


def post_skill(craft: Craft, seat: int) -> str | None:
    return next((skill for post, skill in _SKILLS.items() if post in craft.crew[seat].posts), None)


def _helpers(craft: Craft, kind: str, ally: Craft) -> list[int]:
    """Who could give this kind of aid, the least busy first."""

    def able(seat: int) -> bool:
        posts, own = craft.crew[seat].posts, ally.id == craft.id
        if kind == SUPPRESS:
            return bool(_gun(craft, seat))
        if kind == ATTACK:
            someone_else = not own or any(each.seat != seat for each in craft.weapons)
            return bool(post_skill(craft, seat) or _gun(craft, seat)) and someone_else
        if kind == "pilot":
            return "copilot" in posts and seat != craft.helm if own else seat == craft.helm and bool(ally.dogfight)
        users = {craft.seat_of("system-operator"), craft.seat_of("engineer") if kind == "mechanics" else None}
        return own and bool(users - {seat, None}) and (kind == "mechanics" or "commander" in posts)

    seats = [seat for seat in range(len(craft.crew)) if able(seat) and not why_not_pay(craft, seat, STANDARD)]
    return sorted(seats, key=lambda seat: (seat == craft.helm, bool(_gun(craft, seat))))


def _friends(state: State, craft: Craft) -> list[Craft]:
    others = [each for each in state.fighting() if each.side == craft.side and each.id != craft.id]
    return [craft, *sorted(others, key=lambda each: arena_of(state).distance(craft, each))]


def plan(state: State, craft: Craft, action: Action) -> Help:
    kind = option(action, "kind", (ATTACK, SUPPRESS, *CHECKS))
    ally = state.vehicles[option(action, "ally", (each.id for each in _friends(state, craft)))]
    helpers = {craft.crew[seat].name: seat for seat in _helpers(craft, kind, ally)}
    refuse(None if helpers else "nobody free to help")
    name = named("free helper", action.options.get("by") or next(iter(helpers)), helpers)
    seat, bonus, enemy = helpers[name], BONUS, None
    skill = kind = kind.replace("-", "_")
    if kind in (ATTACK, SUPPRESS):
        enemy, gun = target_of(state, craft, action.target), _gun(craft, seat)
        sight_of(state, craft, enemy)
        skill = (kind == ATTACK and post_skill(craft, seat)) or ATTACK
        if skill == ATTACK and gun:
            # The roll is against Reflex 10, and neither uses nor spends the help that the vehicle has had.
            parts = attack(state, craft.but(aids=()), gun, enemy, Manner()).bonus
            bonus *= gun.gunners
    if skill != ATTACK:
        parts = figures.skill(craft, seat, skill)
    aid = Aid(kind, bonus, name, (craft.id, seat), enemy.id if enemy else None, state.round)
    return Help(paid(craft, seat, STANDARD), seat, skill, parts, ally, aid, enemy)


def offers(state: State, craft: Craft) -> list[Offer]:
    friends, found = _friends(state, craft), []
    for label, kinds in ("Aid attack", (ATTACK, SUPPRESS)), ("Aid check", CHECKS):
        ways = [(kind, ally) for kind in kinds for ally in friends if _helpers(craft, kind, ally)]
        kind, ally = ways[0] if ways else (kinds[0], craft)
        helpers = [craft.crew[seat].name for seat in _helpers(craft, kind, ally)] if ATTACK in kinds else []
        action = Action("aid-another", craft.id, options={"kind": kind, "ally": ally.id})
        found.append(
            offer(
                state,
                plan,
                action,
                label=label,
                purpose=Purpose.SUPPORT,
                need=Need.TARGET if ATTACK in kinds else Need.NOTHING,
                note=f"standard · +{BONUS}",
                hint="pick the enemy." if ATTACK in kinds else "help with the next check.",
                refusal=None if ways else refusal_of(lambda: plan(state, craft, action)),  # noqa: B023 (called at once)
                settings=(
                    *setting("kind", "Help with", dict.fromkeys(kind for kind, _ in ways).keys()),
                    *setting("ally", "For", {ally.id: ally.name for _, ally in ways}),
                    *setting("by", "By", {name: name for name in helpers}),
                ),
            )
        )
    return found
