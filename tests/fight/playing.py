from designer.core.model import build
from designer.fight.lineup import Lineup, Seat
from designer.fight.settings import Settings
from designer.fight.simulate import compare
from designer.games.d20 import models as d20
from designer.games.d20.rules import at_level


def lineup(heroes, foes, distance=0, **settings):
    system = "d20" if isinstance(heroes[0], d20.Hero) else "sage"
    figures = {id(foe): at_level(foe) if system == "d20" else foe for foe in foes}
    placed = tuple(figures[id(foe)] for foe in foes)
    return Lineup(system, tuple(map(Seat, heroes)), placed, (), distance, build(Settings, settings))


def play(heroes, foes, fights=3000, **more):
    return compare([lineup(heroes, foes, **more)], fights, seed=7)[0]
