from designer.analysis.simulate import compare
from tests.sim.table import lineup


def play(heroes, foes, fights=3000, **more):
    return compare([lineup(heroes, foes, **more)], fights, seed=7)[0]
