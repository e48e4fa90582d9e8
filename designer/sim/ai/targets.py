"""Which foes the tactics consider for a figure's weapons."""

from typing import Final

from mypy_extensions import i64

from designer.sim.board import NO_WAY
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
        reach = wanted_distance(figure, foe, self.engaged)
        if reach == 0 and fight.is_crowded(figure, foe):
            return ANYWHERE + figure.gap_to(foe, 0)
        return figure.gap_to(foe, reach)


WHEN_FREE: Final = WeaponAim(engaged=False)
WHEN_ENGAGED: Final = WeaponAim(engaged=True)


def is_still_a_target(figure: Figure, foe: Figure) -> bool:
    """Whether a figure should go on attacking the same foe in this turn."""
    return foe.is_up and not foe.modifiers.asleep and foe.number != figure.modifiers.charmer


def wanted_distance(figure: Figure, foe: Figure, engaged: bool) -> i64:
    """The distance that suits a figure best. If a map has no way there, its longest reach."""
    matchup = figure.matchups[foe.kind]
    reach = matchup.best_distance_if_engaged if engaged else matchup.best_distance
    if (
        figure.board.is_map
        and reach < matchup.longest_reach
        and figure.gap_to(foe, reach) >= NO_WAY
    ):
        return matchup.longest_reach
    return reach
