"""[house] How a d20 figure spends its turn: a move and an action, or two moves."""

from typing import Final

from mypy_extensions import i64

from designer.sim.ai.movement import keep_distance, stride_of, willing_to_go
from designer.sim.ai.preparing import SensibleTactics
from designer.sim.ai.targets import WHEN_FREE, is_still_a_target, pick_target
from designer.sim.ai.weighing import best_action, harm_after_hit, hindrance_after_hit
from designer.sim.bounds import at_least
from designer.sim.d20 import chances, rules
from designer.sim.fight import Fight
from designer.sim.figure import Figure
from designer.sim.matchup import Matchup, Prospect
from designer.sim.plan import Approach
from designer.sim.profile import AttackProfile

_WORTH_OF_HURRYING: Final = 0.5  # of its best round: a second move brings that round on sooner


class D20Tactics(SensibleTactics):
    def size_up(self, fight: Fight, figure: Figure, foe: Figure, matchup: Matchup) -> None:
        for attack in figure.profile.attacks:
            worth = chances.mean_damage(figure.profile, attack, foe.profile, fight.options)
            after = harm_after_hit(figure, attack, matchup)
            after += hindrance_after_hit(figure, attack, matchup)
            if after:
                worth += after * fight.combat.chance_to_hit(fight, figure, attack, foe)
            matchup.near.append(worth)

    def prospect(self, figure: Figure, matchup: Matchup, gap: i64, engaged: bool) -> Prospect:
        return _prospect(figure, matchup, gap)

    def take_turn(self, fight: Fight, figure: Figure) -> None:
        if figure.skirmishes and not figure.moves_spent:
            figure.moves_spent += keep_distance(fight, figure, _speed(figure))
        stride = stride_of(fight, figure, _step(figure)) if fight.is_spread else 0
        target = pick_target(fight, figure, WHEN_FREE, stride)
        combo: list[AttackProfile] | None = None
        squares: i64 = 0
        worth = 0.0
        if target is not None:
            combo, squares, worth = _plan_attack(fight, figure, target)

        pick = best_action(fight, figure, worth, stride) if figure.slots else None
        if pick is not None:
            fight.move(figure, pick.target, pick.squares)
            fight.use(figure, pick.slot, pick.target)
        elif target is not None:
            if squares > 0:
                fight.move(figure, target, squares)
            if combo is not None:
                _attack(fight, figure, combo, target)


def _speed(figure: Figure) -> i64:
    return figure.modifiers.speed_from(figure.profile.speed)


def _step(figure: Figure) -> i64:
    """How far it can go and still act."""
    return 0 if figure.moves_spent else _speed(figure)


def _plan_attack(
    fight: Fight, figure: Figure, target: Figure
) -> tuple[list[AttackProfile] | None, i64, float]:
    """The attacks to make, if any; how far to go first; and what that is worth."""
    matchup = figure.matchups[target.kind]
    if target.place == figure.place and not fight.is_crowded(figure, target):
        return matchup.up_close.combo, 0, matchup.up_close.round_worth
    squares = min(_step(figure), willing_to_go(fight, figure, target, matchup.stand_off, 1))
    gap = figure.gap_to(target) - squares
    out_of_melee = at_least(1, gap) if fight.is_crowded(figure, target) else gap
    prospect = _prospect(figure, matchup, out_of_melee)
    hurrying = matchup.best_round * _WORTH_OF_HURRYING
    if gap > matchup.stand_off and prospect.round_worth < hurrying:
        run = _run_toward(fight, figure, target, matchup.stand_off)
        if run > squares or (run > 0 and prospect.combo is None):
            return None, run, hurrying
    return prospect.combo, squares, prospect.round_worth


def _run_toward(fight: Fight, figure: Figure, target: Figure, reach: i64) -> i64:
    """Unless its side charges, it stops a move short, so as not to hand the foe the first blow."""
    speed, moves = _speed(figure), rules.MOVES_A_TURN - figure.moves_spent
    run = min(moves * speed, willing_to_go(fight, figure, target, reach, moves))
    if figure.side.approach is Approach.CHARGE or figure.advances:
        return run
    needed = figure.gap_to(target) - reach - stride_of(fight, figure, speed)
    return min(run, needed) if needed > 0 else run


def _prospect(figure: Figure, matchup: Matchup, gap: i64) -> Prospect:
    gap = figure.profile.as_good_as(gap)
    known = matchup.prospect_in(gap)
    if known is not None:
        return known
    attacks = figure.profile.attacks
    prospect = Prospect([matchup.near[a.index] if a.reach >= gap else 0.0 for a in attacks])
    for combo in figure.profile.combos:
        if prospect.worth_of(combo) > prospect.round_worth:
            prospect.combo, prospect.round_worth = combo, prospect.worth_of(combo)
    return matchup.remember(gap, prospect)


def _attack(fight: Fight, figure: Figure, combo: list[AttackProfile], first: Figure) -> None:
    """It keeps to its target while that is up."""
    figure.side.struck_in_round = fight.round
    target: Figure | None = first
    made = False
    for attack in _boosted(combo, figure.modifiers.attacks) if figure.modifiers.attacks else combo:
        if made and (not figure.is_up or figure.modifiers.loses_turn):
            return
        if made and target is not None and not is_still_a_target(figure, target):
            target = pick_target(fight, figure, WHEN_FREE, 0)
        made = True
        if target is not None and rules.can_reach(fight, figure, attack, target):
            rules.make_attack(fight, figure, attack, target)


def _boosted(combo: list[AttackProfile], more: i64) -> list[AttackProfile]:
    """It repeats its heaviest attack, or gives up its lightest."""
    heaviest_first = sorted(combo, key=_weight, reverse=True)
    if more > 0:
        return combo + [heaviest_first[0]] * more
    return heaviest_first[: max(0, len(combo) + more)]


def _weight(attack: AttackProfile) -> float:
    return attack.damage.mean
