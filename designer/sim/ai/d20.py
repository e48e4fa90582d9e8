"""How a d20 figure chooses to spend its turn."""

from typing import Final

from mypy_extensions import i64

from designer.sim import rules
from designer.sim.ai.actions import best_power, harm_after_hit, hindrance_after_hit
from designer.sim.ai.movement import (
    approach,
    distance_after,
    keep_distance,
    leave_harm,
    stride_of,
    willing_to_go,
)
from designer.sim.ai.preparing import SensibleTactics
from designer.sim.ai.targets import WHEN_FREE, is_still_a_target, wanted_distance
from designer.sim.d20 import chances, turn
from designer.sim.dice import at_least
from designer.sim.fight import Fight
from designer.sim.figure import Figure
from designer.sim.hooks import NO_TARGET, Aim
from designer.sim.matchup import AttackOptions, Matchup
from designer.sim.plan import Approach
from designer.sim.profile import AttackProfile
from designer.sim.targeting import pick_target

# A second move brings a figure's best round on sooner, and is worth this share of that round.
_WORTH_OF_HURRYING: Final = 0.5


class _AimFromHere(Aim):
    """Aims at the foes that a figure can attack from where it stands."""

    def shortfall(self, fight: Fight, figure: Figure, foe: Figure) -> i64:
        distance = figure.distance_to(foe)
        options = _options_at(figure, figure.matchups[foe.kind], distance)
        if options.combo is None or (distance == 0 and fight.is_crowded(figure, foe)):
            return NO_TARGET
        return 1 if distance > 0 and figure.wants_melee else 0


_FROM_HERE: Final = _AimFromHere()


class D20Tactics(SensibleTactics):
    def weigh_attacks(self, fight: Fight, figure: Figure, foe: Figure, matchup: Matchup) -> None:
        for attack in figure.profile.attacks:
            worth = chances.mean_damage(figure.profile, attack, foe.profile, fight.options)
            after = harm_after_hit(figure, attack, matchup)
            after += hindrance_after_hit(figure, attack, matchup)
            if after:
                worth += after * fight.combat.chance_to_hit(fight, figure, attack, foe)
            matchup.near.append(worth)

    def options_at(
        self, figure: Figure, matchup: Matchup, distance: i64, engaged: bool
    ) -> AttackOptions:
        return _options_at(figure, matchup, distance)

    def take_turn(self, fight: Fight, figure: Figure) -> None:
        if fight.on_map:
            leave_harm(fight, figure)
        if figure.skirmishes and not figure.moves_spent:
            keep_distance(fight, figure, turn.speed(figure))
        stride = stride_of(fight, figure, turn.free_move(figure)) if fight.positions_matter else 0
        target = pick_target(fight, figure, WHEN_FREE, stride)
        combo: list[AttackProfile] | None = None
        squares: i64 = 0
        worth = 0.0
        if target is not None:
            combo, squares, worth = _plan_attack(fight, figure, target)

        power = best_power(fight, figure, worth, stride) if figure.slots else None
        if power is not None:
            if power.squares > 0:
                approach(fight, figure, power.target, power.slot.action.reach, power.squares)
            rules.use_power(fight, figure, power.slot, power.target)
        elif target is not None:
            if squares > 0:
                approach(fight, figure, target, wanted_distance(figure, target, False), squares)
            if combo is not None:
                _attack(fight, figure, combo, target)
        if fight.on_map and not figure.is_done and turn.has_action(figure):
            _attack_from_here(fight, figure)


def _attack_from_here(fight: Fight, figure: Figure) -> None:
    """On a map, others may have kept a figure from where it meant to be."""
    target = pick_target(fight, figure, _FROM_HERE, 0)
    if target is not None:
        distance = figure.distance_to(target)
        combo = _options_at(figure, figure.matchups[target.kind], distance).combo
        if combo is not None:
            _attack(fight, figure, combo, target)


def _plan_attack(
    fight: Fight, figure: Figure, target: Figure
) -> tuple[list[AttackProfile] | None, i64, float]:
    """The attacks to make, if any; how far to move first; and what that is worth."""
    matchup = figure.matchups[target.kind]
    if figure.touches(target) and not fight.is_crowded(figure, target):
        return matchup.in_melee.combo, 0, matchup.in_melee.round_worth
    reach = wanted_distance(figure, target, False)
    wanted = willing_to_go(fight, figure, target, reach, 1)
    squares = min(turn.free_move(figure), wanted)
    distance = distance_after(figure, target, reach, squares)
    is_crowded = fight.is_crowded(figure, target)
    options = _options_at(figure, matchup, at_least(1, distance) if is_crowded else distance)
    hurrying = matchup.best_round * _WORTH_OF_HURRYING
    if distance > reach and options.round_worth < hurrying:
        run = _run_toward(fight, figure, target, reach)
        if run > squares or (run > 0 and options.combo is None):
            return None, run, hurrying
    return options.combo, squares, options.round_worth


def _run_toward(fight: Fight, figure: Figure, target: Figure, reach: i64) -> i64:
    """Unless its side charges, a runner stops a move short, to deny the foe the first blow."""
    speed, moves = turn.speed(figure), turn.moves_left(figure)
    run = min(moves * speed, willing_to_go(fight, figure, target, reach, moves))
    if figure.side.approach is Approach.CHARGE or figure.advances:
        return run
    needed = figure.gap_to(target, reach) - stride_of(fight, figure, speed)
    return min(run, max(needed, fight.board.longest_step())) if needed > 0 else run


def _options_at(figure: Figure, matchup: Matchup, distance: i64) -> AttackOptions:
    distance = figure.profile.capped_distance(distance)
    known = matchup.options_in(distance)
    if known is not None:
        return known
    attacks = figure.profile.attacks
    options = AttackOptions(
        [matchup.near[a.index] if a.reach >= distance else 0.0 for a in attacks]
    )
    for combo in figure.profile.combos:
        if options.worth_of(combo) > options.round_worth:
            options.combo, options.round_worth = combo, options.worth_of(combo)
    return matchup.remember(distance, options)


def _attack(fight: Fight, figure: Figure, combo: list[AttackProfile], first: Figure) -> None:
    """Makes a combo's attacks on one foe while it is up. The rules refuse those out of reach."""
    target: Figure | None = first
    is_first, extra = True, figure.modifiers.per_round
    for attack in _boosted(combo, extra) if extra else combo:
        if not figure.is_up or figure.modifiers.loses_turn:
            return
        if not is_first and target is not None and not is_still_a_target(figure, target):
            target = pick_target(fight, figure, WHEN_FREE, 0)
        is_first = False
        if target is not None:
            rules.attack(fight, figure, attack, target)


def _boosted(combo: list[AttackProfile], extra: i64) -> list[AttackProfile]:
    """A combo that repeats its heaviest attack, or gives up its lightest if `extra` is below 0."""
    heaviest_first = sorted(combo, key=_mean_damage, reverse=True)
    if extra > 0:
        return combo + [heaviest_first[0]] * extra
    return heaviest_first[: max(0, len(combo) + extra)]


def _mean_damage(attack: AttackProfile) -> float:
    return attack.damage.mean
