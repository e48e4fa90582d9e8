"""[house] Picks whom an attack or a power is aimed at. Tactics and triggered abilities use it."""

from mypy_extensions import i64

from designer.sim.dice import at_least
from designer.sim.fight import Fight
from designer.sim.figure import Figure, Side
from designer.sim.hooks import NO_TARGET, Aim
from designer.sim.play_style import Preference


def pick_target(fight: Fight, figure: Figure, aim: Aim, stride: i64) -> Figure | None:
    """The foe that a figure prefers among those in reach after a stride, or else the nearest.

    Ties go to the more dangerous foe, and are then broken at random. Sleepers are left to the last.
    """
    foes = figure.side.foes.standing
    if figure.modifiers.charmer >= 0:
        foes = [foe for foe in foes if foe.number != figure.modifiers.charmer]
    if figure.side.foes.has_sleepers:
        awake = [foe for foe in foes if not foe.modifiers.asleep]
        if any(aim.shortfall(fight, figure, foe) != NO_TARGET for foe in awake):
            foes = awake
    if not foes:
        return None
    prefers = figure.prefers
    if aim.seeks_danger() and prefers is not Preference.UNHINDERED:
        prefers = Preference.DANGEROUS
    if figure.style.rushes:
        stride = 0
    # Most often the favourite of them all is in reach, and the rest need not be looked at.
    foe = _favourite(fight, figure, foes, prefers)
    if not foe.is_picked and 0 <= aim.shortfall(fight, figure, foe) <= stride:
        return foe
    nearest = _nearest(fight, figure, foes, aim, stride)
    return _favourite(fight, figure, nearest, prefers) if nearest else None


def pick_in_reach(fight: Fight, figure: Figure, aim: Aim, stride: i64) -> Figure | None:
    foe = pick_target(fight, figure, aim, stride)
    return foe if foe is not None and aim.shortfall(fight, figure, foe) <= stride else None


def pick_several(fight: Fight, figure: Figure, aim: Aim, first: Figure, count: i64) -> list[Figure]:
    """Up to `count` different foes in reach, starting with `first`."""
    targets: list[Figure] = []
    foe: Figure | None = first
    while foe is not None:
        foe.is_picked = True
        targets.append(foe)
        foe = pick_in_reach(fight, figure, aim, 0) if len(targets) < count else None
    for target in targets:
        target.is_picked = False
    return targets


def _nearest(
    fight: Fight, figure: Figure, foes: list[Figure], aim: Aim, stride: i64
) -> list[Figure]:
    nearest: list[Figure] = []
    shortest: i64 = 0
    for foe in foes:
        shortfall = NO_TARGET if foe.is_picked else aim.shortfall(fight, figure, foe)
        if shortfall != NO_TARGET:
            beyond = at_least(0, shortfall - stride)
            if not nearest or beyond < shortest:
                nearest, shortest = [foe], beyond
            elif beyond == shortest:
                nearest.append(foe)
    return nearest


def _favourite(fight: Fight, figure: Figure, foes: list[Figure], prefers: Preference) -> Figure:
    if figure.side.has_caller and figure.style.heeds_calls:
        called = _called_target(figure.side, foes)
        if called is not None:
            return called
    if prefers is Preference.RANDOM:
        return _by_habit(fight, figure, foes)
    if prefers is Preference.UNHINDERED:
        foes = [foe for foe in foes if not _is_hindered(foe)] or foes
    elif prefers is Preference.SOFTEST:
        foes = _softest(figure, foes)
    best, by_hp = foes[0], prefers is Preference.WEAKEST or prefers is Preference.STRONGEST
    ties: i64 = 0
    for foe in foes:
        if by_hp and foe.hp != best.hp:
            if (foe.hp < best.hp) == (prefers is Preference.WEAKEST):
                best, ties = foe, 1
        elif foe.damage_per_round > best.damage_per_round:
            best, ties = foe, 1
        elif foe.damage_per_round == best.damage_per_round:
            ties += 1
            if ties > 1 and fight.dice.pick(ties) == ties - 1:
                best = foe
    return best


def _is_hindered(figure: Figure) -> bool:
    return any(condition.kind.is_ailment for condition in figure.conditions)


def _softest(figure: Figure, foes: list[Figure]) -> list[Figure]:
    most = max([figure.matchups[foe.kind].best_round for foe in foes])
    return [foe for foe in foes if figure.matchups[foe.kind].best_round == most]


def _called_target(side: Side, foes: list[Figure]) -> Figure | None:
    """The foe that a side last hit, if a leader is up to call it."""
    for foe in foes:
        if foe.number == side.last_hit:
            return foe if any(friend.style.calls_targets for friend in side.standing) else None
    return None


def _by_habit(fight: Fight, figure: Figure, foes: list[Figure]) -> Figure:
    """Sometimes the foe that its side last hit, sometimes a wounded one, and otherwise any."""
    style = figure.style
    if style.follows > 0 and len(foes) > 1:
        roll = fight.dice.pick(100)
        if roll < style.follows:
            for foe in foes:
                if foe.number == figure.side.last_hit:
                    return foe
        if roll < style.follows + style.finishes and style.finishes > 0:
            wounded: Figure | None = None
            count: i64 = 0
            for foe in foes:
                if foe.wounds > 0:
                    count += 1
                    if count == 1 or fight.dice.pick(count) == 0:
                        wounded = foe
            if wounded is not None:
                return wounded
    return foes[fight.dice.pick(len(foes))]
