from designer.odds.simulate import compare
from tests.engine.table import lineup


def play(heroes, foes, fights=3000, **more):
    return compare([lineup(heroes, foes, **more)], fights, seed=7)[0]
