"""Which foes the tactics consider for a figure's weapons."""

from typing import Final

from mypy_extensions import i64

from designer.sim.dice import at_least
from designer.sim.fight import Fight
from designer.sim.figure import Figure
from designer.sim.hooks import ANYWHERE, NO_TARGET, Aim


class WeaponAim(Aim):
    """Aims at the foes that a figure can hurt, from the distance that suits it best."""

    def __init__(self, engaged: bool) -> None:
        self.engaged = engaged

    def shortfall(self, fight: Fight, figure: Figure, foe: Figure) -> i64:
        matchup = figure.matchups[foe.kind]
        if matchup.best_round <= 0:
            return NO_TARGET
        reach = matchup.best_distance_if_engaged if self.engaged else matchup.best_distance
        if reach == 0 and fight.is_crowded(figure, foe):
            return ANYWHERE + figure.distance_to(foe)
        return at_least(0, figure.distance_to(foe) - reach)


WHEN_FREE: Final = WeaponAim(engaged=False)
WHEN_ENGAGED: Final = WeaponAim(engaged=True)


def is_still_a_target(figure: Figure, foe: Figure) -> bool:
    """Whether a figure should go on attacking the same foe in this turn."""
    return foe.is_up and not foe.modifiers.asleep and foe.number != figure.modifiers.charmer
