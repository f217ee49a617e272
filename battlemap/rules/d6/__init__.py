"""Star Wars D6 (REUP) vehicle combat. docs/d6.md lists the rulings."""

from battlemap.rules.d6.ruleset import D6

RULES = D6()
