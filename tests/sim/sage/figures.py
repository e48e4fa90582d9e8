"""SAGE figures with one strike each, so that a script is short."""

from tests.makers import beast, warrior

WIN, LOSE, TIE = (6, 5, 1, 2), (1, 2, 6, 5), (3, 4, 3, 4)  # an opposed roll of equals


def hero(name="Hero", **values):
    return warrior(name, **{"strength": 7, "quickness": 3, "health": 20, "armour": 0} | values)


def foe(name="Foe", **values):
    return beast(name, **{"strength": 7, "quickness": 3, "health": 20} | values)
