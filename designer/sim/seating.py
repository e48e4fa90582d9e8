"""Makes a lineup's figures, in an order of their own: that of a file's rows can never matter."""

from designer.games.terms import Stance, Surprised
from designer.sim.figure import Figure, Side
from designer.sim.spec import Entrant, Lineup, Role


def sides_of(lineup: Lineup) -> tuple[Side, Side]:
    party = Side(True, 0, lineup.options.party_prefers)
    foes = Side(False, lineup.distance, lineup.options.foes_prefer)
    party.foes, foes.foes = foes, party
    if lineup.surprised is not None:
        (party if lineup.surprised is Surprised.PARTY else foes).first_round = 2
    return party, foes


def seat(lineup: Lineup, party: Side, foes: Side) -> list[Figure]:
    """Those who are listed, and then a pattern for each creature that could be summoned."""
    figures: list[Figure] = []
    kinds: dict[tuple[bool, str, bool], int] = {}
    for number, entrant in sorted(enumerate(lineup.entrants + lineup.summonable), key=_seating):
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


def _seating(numbered: tuple[int, Entrant]) -> tuple[bool, int, str, list[int], str]:
    one = numbered[1]
    placing: list[int] = [one.hp, one.arrives, one.behind, one.is_leader]
    return one.is_summoned, one.role.value, one.profile.key, placing, str(one.stance)
