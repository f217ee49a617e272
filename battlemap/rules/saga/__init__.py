"""Star Wars Saga Edition vehicle combat."""

from battlemap.rules.saga.ruleset import Saga

RULES = Saga()
