"""Rolling an attack, and what follows from it: reactions, damage, a grip or a missile that comes round again."""

from battlemap.board.geometry import Pose, ahead, bearing
from battlemap.board.hull import Hull
from battlemap.rules.actions import Action
from battlemap.rules.check import itemise
from battlemap.rules.display import Tone
from battlemap.rules.events import Blast, Declared, Event, Shot, ShotKind
from battlemap.rules.questions import Steps
from battlemap.rules.saga import damage, figures, rolls, rulings
from battlemap.rules.saga.attacks import grips, odds
from battlemap.rules.saga.attacks.attack import AUTOMATIC, SECOND_PASS, Attack, Victim, can_evade
from battlemap.rules.saga.attacks.targeting import splashed, victim
from battlemap.rules.saga.craft import GONE, Chase, Craft, Design, Quirks, Stage, State
from battlemap.rules.saga.figures import total
from battlemap.rules.saga.tables import SIZES
from battlemap.rules.state import NEUTRAL

_KINDS: dict[str, ShotKind] = {
    "ion": "ion",
    "missile": "missile",
    "thrown": "missile",
    "tractor": "beam",
    "harpoon": "cable",
    "melee": "blow",
    "lightsaber": "blow",
}
_MISSILE = Design(
    name="Missile",
    size=SIZES["large"]._replace(rank=0, name="small", modifier=0, threshold=0),
    category="missile",
    hit_points=10,
    speed=0,
    quirks=Quirks(reflex=20),
)


def fire(scene: Stage, attack: Attack) -> Steps[None]:
    """Make an attack that has been paid for."""
    vehicle, weapon, target = attack.craft.id, attack.weapon, attack.target.craft
    rolls.use_aids(scene, vehicle, weapon.seat, "attack", target.id)
    rulings.use_up(scene, vehicle)
    left = None if weapon.ammunition is None else weapon.ammunition - weapon.linked
    craft, automatic = scene[vehicle], attack.mode in AUTOMATIC
    if left is not None or automatic != weapon.on_autofire:
        craft = craft.with_weapon(weapon.index, ammunition=left, on_autofire=automatic)
    scene.put(craft if weapon.personal else craft.doing(fired_at=target.id))
    hit = yield from _resolve(scene, attack, attack.craft)
    if attack.lock_on and not hit and scene[target.id].solid:
        chase = Chase(vehicle, weapon.index, target.id, total(attack.bonus), craft.side, attack.gain / 2)
        missile = Craft(
            id=f"{vehicle}-missile-{weapon.index + 1}",
            name="Missile",
            side=NEUTRAL,
            art="missile",
            hull=Hull(0.45, 0.15) if scene.state.play.starship else Hull(1.2, 0.4),
            pose=target.pose,
            design=_MISSILE,
            hp=_MISSILE.hit_points,
            chase=chase,
        )
        scene.put(trailing(scene.state, missile))
        scene.tell(Event(vehicle=target.id, text=f"The missile stays locked on to {target.name}", caption="Locked on"))


def trailing(state: State, missile: Craft) -> Craft:
    """The missile drawn on its target's tail, or gone if either end of the lock is."""
    if not missile.chase or missile.out:
        return missile
    target = state.vehicles[missile.chase.target]
    if target.out or state.vehicles[missile.chase.launcher].out:
        return missile.but(out=GONE)
    at = state.board.clamp(ahead(target.at, target.pose.heading + 135, target.hull.length * 0.75))
    return missile.but(pose=Pose(at, bearing(at, target.at)))


def second_pass(scene: Stage, missile: Craft, chase: Chase) -> Steps[None]:
    craft = scene[chase.launcher]
    weapon, target = craft.weapons[chase.weapon], scene[chase.target]
    others = splashed(scene.state, weapon, target, craft.id)
    victims = victim(target), *(victim(each)._replace(splashed=True) for each in others)
    bonus = ("First attack's bonus", chase.bonus), ("Second pass", SECOND_PASS)
    scene.change(missile.id, out=GONE)
    yield from _resolve(scene, Attack(craft, weapon, bonus, victims, area=bool(weapon.splash)), missile)


def _resolve(scene: Stage, attack: Attack, source: Craft) -> Steps[bool]:
    craft, weapon, target = attack.craft, attack.weapon, attack.target
    reflex = total(target.reflex)
    result = yield from rolls.roll(scene, craft, weapon.name.lower(), attack.bonus)
    blows = [attack.blow(each) for each in attack.victims]
    if result.natural not in (1, 20) and not source.chase:
        result = yield from rolls.with_force(scene, craft.id, weapon.seat, result, blows[0].needs)
    natural, score = result.natural, result.total
    hits = [odds.hits(natural, score, blow.needs) for blow in blows]
    critical = natural == 20 and not attack.area and not weapon.grabs
    who = craft.who(weapon.seat) if weapon.personal else craft.name
    who += "'s missile" * bool(source.chase)
    unusual = itemise(figures.rows(figures.unusual(target.reflex)))
    against = f"Reflex {reflex}{f' ({unusual})' * bool(unusual)}{f', natural {natural}' * (natural in (1, 20))}"
    scene.tell(
        Shot(
            vehicle=craft.id,
            text=f"{who} {'scores a critical hit on' if critical else 'hits' if hits[0] else 'misses'} {target.name}",
            detail=f"{weapon.name}: {result.story} against {against}",
            caption="Critical" * critical,
            start=source.at,
            end=target.craft.at,
            hit=hits[0],
            kind=_KINDS.get(weapon.family, "bolt"),
            target=target.craft.id,
        )
    )
    for index, each in enumerate(attack.victims):
        if hits[index] and each.seat is None and (yield from _evades(scene, attack, each, score)):
            hits[index] = False
        if attack.lock_on and not hits[0]:
            return False  # it flies on, and has not gone off
    if weapon.grabs:
        if hits[0]:
            yield from grips.grapple(scene, craft.id, weapon, target.craft.id)
        return hits[0]
    if radius := weapon.splash or weapon.burst:
        scene.tell(Blast(at=target.craft.at, radius=radius))
    portions = [blow.quarters(hit, natural, score) for blow, hit in zip(blows, hits)]
    if any(portions):
        rolled = yield from scene.roll(craft, "damage", blows[0].dice_for(score))
        for each, blow, quarters in zip(attack.victims, blows, portions):
            if not quarters:
                continue
            amount, story = damage.landed(rolled, quarters)
            if each.seat is None:
                damage.harm(scene, each.craft.id, blow.defences, amount, story)
            else:
                damage.harm_crew(scene, each.craft.id, {each.seat: amount}, story, weapon.family == "ion")
    return hits[0]


def _evades(scene: Stage, attack: Attack, hit: Victim, score: int) -> Steps[bool]:
    craft = scene[hit.craft.id]
    if not can_evade(craft) or not (trial := rolls.piloting(craft, score)).chance:
        return False
    prompt, preview = f"{craft.name} is hit. Try to cancel it?", rolls.shown("Vehicular Combat", trial)
    # There is one try a round, so it is kept from a hit that can do nothing.
    matters = attack.forecast(hit).harm > 0
    if not (yield from rolls.ask(craft, "vehicular-combat", prompt, "Vehicular Combat", preview, matters)):
        return False
    scene.put(craft.doing(used_vehicular_combat=True))
    scene.tell(Declared(vehicle=craft.id, action=Action("vehicular-combat", craft.id)))
    done, result = yield from trial.play(scene)
    text = f"{craft.name} {'evades the hit' if done else 'fails to evade'}"
    detail = f"Vehicular Combat: {result.story}"
    scene.tell(Event(vehicle=craft.id, text=text, detail=detail, caption="Evaded" * done, tone=Tone.INFO))
    return done
