"""[house] The rules over a whole fight on a map: damaging ground, and sides that cannot meet."""

from typing import Final

from mypy_extensions import i64

from designer.sim import events
from designer.sim.board import NO_WAY
from designer.sim.fight import Fight
from designer.sim.hooks import SetUpRule
from designer.sim.state import Outcome

_IDLE_ROUNDS: Final[i64] = 2


class DamagingGround(SetUpRule):
    """One who is still on damaging ground is hurt again as each later round begins."""

    def on_round(self, fight: Fight) -> None:
        for figure in fight.figures:
            if fight.round > 1 and figure.is_up and fight.board.is_harmful(figure.position):
                fight.hurt_by_ground(figure)


class Stalemate(SetUpRule):
    """The fight is a draw once those who are left cannot get at each other."""

    def on_round(self, fight: Fight) -> None:
        party, foes = fight.party, fight.foes
        last_blow = max(party.struck_in_round, foes.struck_in_round)
        is_idle = fight.round - last_blow > _IDLE_ROUNDS and not (party.awaited or foes.awaited)
        if is_idle and not sides_can_meet(fight):
            fight.outcome = Outcome.DRAW
            if fight.recording:
                fight.emit(events.CutOff())


def sides_can_meet(fight: Fight) -> bool:
    """Whether any figure that is up can get one of its foes within its longest reach."""
    for figure in fight.party.standing + fight.foes.standing:
        for foe in figure.side.foes.standing:
            reach = figure.matchups[foe.kind].longest_reach
            if figure.gap_to(foe, 0) < NO_WAY or figure.gap_to(foe, reach) < NO_WAY:
                return True
    return False
