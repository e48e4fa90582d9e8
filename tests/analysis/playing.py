from designer.analysis.simulate import compare
from tests.sim.table import make_spec


def play(heroes, foes, fights=3000, **more):
    return compare([make_spec(heroes, foes, **more)], fights, seed=7)[0]
