"""Printed totals beside what the rules would make of the same parts."""

from battlemap.files.importers.draft import Draft
from battlemap.rules.saga import figures
from battlemap.rules.saga.setup import set_up
from battlemap.rules.saga.spec import SagaScenario

_PILOTS_BONUS = 2


def compare_with_formulas(draft: Draft) -> None:
    """The printed totals stay. Each one that differs gets a note."""
    if draft.faults():
        return
    printed = draft.data.get("weapons", [])
    bare = {**draft.data, "weapons": [{**weapon, "attack": None, "count": 1} for weapon in printed]}
    sides = [
        {"name": side, "vehicles": [{"id": side, "type": bare, "at": (x, 0)}]} for side, x in (("a", 0), ("b", 50))
    ]
    board = {"kind": "squares", "size": (100, 100), "scale": "starship"}
    craft = set_up(SagaScenario.model_validate({"name": "a", "rules": "saga", "map": board, "sides": sides})).vehicles[
        "a"
    ]
    for key, gap in craft.design.quirks._asdict().items():
        if not gap:
            continue
        draft.note(key, f"kept the printed {draft.data[key]}; the formula gives {draft.data[key] - gap}")
    for index, (weapon, mounted) in enumerate(zip(printed, craft.weapons)):
        formula = figures.total(figures.attack_bonus(craft, mounted))
        if (attack := weapon.get("attack", formula)) != formula:
            why = " with the pilot's +2" * (mounted.pilots and formula - attack == _PILOTS_BONUS)
            draft.note_weapon(index, "attack", f"kept the printed {attack:+}; the formula gives {formula:+}{why}")
