"""The damage sub-tables of vehicles and of starships."""

from battlemap.dice import Dice
from battlemap.rules.d6.craft import Craft, Doom
from battlemap.rules.d6.play import D6Scene
from battlemap.rules.d6.tables import Damage
from battlemap.rules.questions import Steps
from battlemap.rules.words import counted

CONTROLS, DRIVE, WEAPON = "controls", "drive", "weapon"
_VEHICLE = {
    Damage.LIGHT: (CONTROLS, CONTROLS, CONTROLS, WEAPON, DRIVE, DRIVE),
    Damage.HEAVY: (CONTROLS, CONTROLS, CONTROLS, DRIVE, DRIVE, DRIVE),
    Damage.SEVERE: ("power", "power", "overload", "shutdown", "break-up", "destroyed"),
}
_STARSHIP = {
    Damage.LIGHT: (CONTROLS, WEAPON, "jam", "hyperdrive", "shields", DRIVE),
    Damage.HEAVY: (CONTROLS, "jam", WEAPON, "hyperdrive", "shields", DRIVE),
    Damage.SEVERE: ("power", "overload", "hyperdrive", "shutdown", "break-up", "destroyed"),
}
_HYPERDRIVE = {Damage.LIGHT: "slow to plot", Damage.HEAVY: "astrogation +10", Damage.SEVERE: "disabled"}
_D6 = Dice(1)


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


def freezes_at(craft: Craft) -> int:
    return max(1, craft.maneuverability.dice)


def ionize(scene: D6Scene, craft: Craft, results: int) -> str:
    now = scene.state.round
    craft = scene.change(craft.id, ionized=(*craft.ionized, *[now + 1] * results))
    if len(craft.ionized) < freezes_at(craft):
        return f"controls ionized: −{results}D this round and next"
    scene.change(craft.id, frozen_until=now + 2)
    return f"controls frozen until round {now + 2} ends"


def blow_shields(scene: D6Scene, craft: Craft, dice: int) -> str:
    if not craft.shields:
        return ionize(scene, craft, dice)
    return f"shields −{dice}D, leaving {scene.change(craft.id, lost_shields=craft.lost_shields + dice).shields}"


def lose_moves(scene: D6Scene, craft: Craft, moves: int) -> str:
    top = scene.change(craft.id, lost_moves=craft.lost_moves + moves).top_speed
    return f"loses {counted(moves, 'Move')}, " + (f"{top} at best" if top else "immobile")


def roll_result(scene: D6Scene, craft: Craft, called: str | None) -> Steps[tuple[str, tuple[int, ...]]]:
    """Apply one line of the table for its level of damage. Gives its words, and the gunners who are hurt."""
    if called and craft.damage is not Damage.SEVERE:
        heading, line = "Called shot", called
    else:
        face = (yield from scene.roll(craft, f"{craft.damage} damage table", _D6)).total
        heading, line = f"Table {face}", (_STARSHIP if craft.design.is_starship else _VEHICLE)[craft.damage][face - 1]
    if line in (WEAPON, "jam"):
        text, gunners = yield from _break_weapon(scene, craft, "destroyed" if line == WEAPON else "disabled")
        return f"{heading}: {text}", gunners
    return f"{heading}: {(yield from _apply(scene, craft, line))}", ()


def _break_weapon(scene: D6Scene, craft: Craft, how: str) -> Steps[tuple[str, tuple[int, ...]]]:
    """Heavy damage takes all of that kind."""
    working = [weapon for weapon in craft.weapons if not weapon.broken]
    if not working:
        return "no weapon left to lose", ()
    face = (yield from scene.roll(craft, "which weapon", Dice(1, len(working)))).total if working[1:] else 1
    struck = working[face - 1]
    lost = [w for w in working if w.listing == struck.listing] if craft.damage is Damage.HEAVY else [struck]
    for weapon in lost:
        scene.put(scene[craft.id].with_weapon(weapon, broken=how))
    gunners = tuple(dict.fromkeys(place for weapon in lost for place in weapon.operators if how == "destroyed"))
    return f"{struck.listing if lost[1:] else struck.name} {how}", gunners


def _apply(scene: D6Scene, craft: Craft, line: str) -> Steps[str]:
    """Heavy damage takes two of whatever light damage takes one of."""
    loss, is_starship = 1 if craft.damage is Damage.LIGHT else 2, craft.design.is_starship
    if line == CONTROLS and craft.maneuverability:
        scene.change(craft.id, lost_maneuver=craft.lost_maneuver + loss)
        return f"maneuverability −{loss}D"
    match line:
        case "shields":
            return blow_shields(scene, craft, loss)
        case "hyperdrive":
            return f"hyperdrive {scene.change(craft.id, hyperdrive=_HYPERDRIVE[craft.damage]).hyperdrive}"
        case "power":
            scene.change(craft.id, powerless=True)
            return "drives dead" if is_starship else "powerplant destroyed"
        case "shutdown":
            scene.change(craft.id, weapons_down=True)
            is_final = is_starship and (yield from scene.roll(craft, "whether they can be repaired", _D6)).total > 4
            return "all weapons destroyed" if is_final else "all weapons shut down"
        case "destroyed":
            scene.change(craft.id, damage=Damage.DESTROYED)
            return line
        case "overload" | "break-up":
            rounds = (yield from scene.roll(craft, "rounds left", _D6)).total
            cause, verb = ("generator overload", "explodes") if line == "overload" else ("hull failing", "breaks up")
            scene.change(craft.id, doom=Doom(scene.state.round + rounds, verb))
            return f"{cause}, it {verb} as round {scene.state.round + rounds} ends"
    return lose_moves(scene, craft, loss)
