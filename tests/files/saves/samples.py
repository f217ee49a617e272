"""A kept save of the present format for each ruleset. Remake them with: python -m tests.files.saves.samples"""

from pathlib import Path

from battlemap.battle.battle import Battle
from battlemap.battle.game_master import Draw, overrule
from battlemap.battle.moment import Stroke
from battlemap.files.saves.lines import FORMAT
from battlemap.files.saves.writing import save_as
from battlemap.rules import RULESETS
from tests.battle.duels import duel, played, step
from tests.support import story

FOLDER = Path(__file__).parent / "kept"


def remake(rules):
    """In the middle of a roll, with a drawing and a step to redo."""
    battle = played(Battle(duel(rules, notes="The walker is a decoy."), 3), 6)
    overrule(battle, Draw(Stroke(((1, 1), (5, 9)))))
    battle.use_real_dice(battle.state.sides)
    while not battle.now.roll:
        step(battle)
    step(battle)
    battle.undo()
    path = FOLDER / f"format-{FORMAT}-{rules}.battle"
    save_as(battle, path, overwrite=True)
    path.with_suffix(".txt").write_text(story(battle) + "\n", encoding="utf-8")


if __name__ == "__main__":
    for name in RULESETS:
        remake(name)
