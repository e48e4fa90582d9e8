"""Makes a lineup's figures, in an order of their own: that of a file's rows can never matter."""

from designer.games.terms import Stance, Surprised
from designer.sim.figure import Figure, Side
from designer.sim.spec import FightSpec, FigureSpec, Role


def sides_of(spec: FightSpec) -> tuple[Side, Side]:
    party = Side(True, 0, spec.options.party_prefers)
    foes = Side(False, spec.distance, spec.options.foes_prefer)
    party.foes, foes.foes = foes, party
    if spec.surprised is not None:
        (party if spec.surprised is Surprised.PARTY else foes).first_round = 2
    return party, foes


def seat(spec: FightSpec, party: Side, foes: Side) -> list[Figure]:
    """Those who are listed, and then a pattern for each creature that could be summoned."""
    figures: list[Figure] = []
    kinds: dict[tuple[bool, str, bool], int] = {}
    for number, entrant in sorted(enumerate(spec.figure_specs + spec.summonable), key=_seating):
        side = foes if entrant.role is Role.FOE else party
        alike = (side.is_party, entrant.profile.key, entrant.stance is Stance.SKIRMISH)
        figure = Figure(number, entrant, side, kinds.setdefault(alike, len(kinds)))
        figures.append(figure)
        side.figures.append(figure)
        if entrant.is_summoned:
            side.patterns[entrant.profile.key] = figure
        elif entrant.arrives == 1:
            side.first_wave.append(figure)
    return figures


def _seating(numbered: tuple[int, FigureSpec]) -> tuple[bool, int, str, list[int], str]:
    one = numbered[1]
    placing: list[int] = [one.hp, one.arrives, one.behind, one.is_leader]
    return one.is_summoned, one.role.value, one.profile.key, placing, str(one.stance)
