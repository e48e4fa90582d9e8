"""[house] How a SAGE figure spends its strikes: on powers, on one run, and on attacks."""

from typing import Final

from mypy_extensions import i64

from designer.sim.ai import sage_attacks
from designer.sim.ai.movement import keep_distance, stride_of, willing_to_go
from designer.sim.ai.preparing import (
    SensibleTactics,
    one_of_each_kind,
    question_for,
    range_of,
)
from designer.sim.ai.targets import WHEN_ENGAGED, WHEN_FREE, is_still_a_target, pick_target
from designer.sim.ai.weighing import best_action, harm_after_hit, hindrance_after_hit
from designer.sim.bounds import at_least
from designer.sim.fight import Fight
from designer.sim.figure import Figure
from designer.sim.hooks import NO_TARGET, ActionKind, Aim
from designer.sim.matchup import Matchup, Prospect
from designer.sim.plan import Plan, Question, RangeChoice, Topic, Usage
from designer.sim.profile import AttackProfile, AttackRoll
from designer.sim.sage import chances, circle, rules, stats

_OUTMATCHED: Final = 4.0  # times what it deals, that it would take in an exchange
_NOT_ABILITIES: Final[list[ActionKind]] = [
    each for each in ActionKind if each is not ActionKind.ABILITY
]


class Strikes(Aim):
    """At the foes that it can strike from where it stands."""

    def __init__(self, engaged: bool) -> None:
        self.engaged = engaged

    def shortfall(self, fight: Fight, figure: Figure, foe: Figure) -> i64:
        prospect = sage_attacks.against(fight, figure, foe, figure.gap_to(foe), self.engaged)
        return NO_TARGET if prospect.attack is None else 0


_FREE_STRIKES: Final = Strikes(engaged=False)
_ENGAGED_STRIKES: Final = Strikes(engaged=True)


class SageTactics(SensibleTactics):
    def size_up(self, fight: Fight, figure: Figure, foe: Figure, matchup: Matchup) -> None:
        surest = 0.0
        for attack in figure.profile.attacks:
            harm = chances.harm_of_hit(attack, foe) + harm_after_hit(figure, attack, matchup)
            chance = chances.chance_to_hit(figure, attack, foe)
            hindrance = sum([rider.hindrance() for rider in attack.riders], 0.0)
            hindrance += hindrance_after_hit(figure, attack, matchup)
            matchup.near.append(chance * harm)
            matchup.far.append(chances.chance_to_hit(figure, attack, foe, attack.reach) * harm)
            matchup.hindrance.append(chance * hindrance)
            if attack.roll is AttackRoll.EXCHANGE:
                surest = max(surest, harm)
        matchup.striking_back = sage_attacks.striking_back(figure, matchup)
        matchup.sure_melee_round = surest * float(
            stats.strikes(figure, figure.profile.longest_combo)
        )

    def prospect(self, figure: Figure, matchup: Matchup, gap: i64, engaged: bool) -> Prospect:
        return sage_attacks.attacking(figure, matchup, gap, engaged)

    def size_up_melee(self, figure: Figure, foe: Figure, plan: Plan) -> None:
        """A caster starts no exchange that it is all but sure to lose.

        One with no spell to hurt that foe may be planned to, since it uses up the foe's strikes.
        """
        matchup = figure.matchups[foe.kind]
        spells = [slot.action for slot in figure.slots if slot.action.source is ActionKind.SPELL]
        cautious = plan.get(question_for(Topic.CAUTION, figure, 0)) is not Usage.NEVER
        wary = any(cautious or matchup.actions[spell.index] > 0 for spell in spells)
        risk = foe.matchups[figure.kind].striking_back.attack_worth
        outmatched = risk > _OUTMATCHED * matchup.striking_back.attack_worth
        would_shoot = range_of(figure, plan) is RangeChoice.SHOOT
        can_shoot = self.prospect(figure, matchup, 1, True).attack is not None
        matchup.shuns_melee = (wary and outmatched) or (would_shoot and can_shoot)

    def may_choose_range(self, fight: Fight, figure: Figure) -> bool:
        attacks = figure.profile.attacks
        return fight.is_spread or any(a.reach > 0 and not rules.needs_room(a) for a in attacks)

    def questions(self, fight: Fight) -> list[Question]:
        found = super().questions(fight)
        for figure in one_of_each_kind(fight.seated):
            if any(matchup.shuns_melee for matchup in figure.matchups):
                found.append(question_for(Topic.CAUTION, figure, 0))
        for side in (fight.party, fight.foes):
            actions = [slot.action for foe in side.foes.figures for slot in foe.slots]
            if any(isinstance(action, circle.ProtectiveCircle) for action in actions):
                found.insert(0, Question(Topic.CIRCLE, side.is_party, "", 0))
        return found

    def take_turn(self, fight: Fight, figure: Figure) -> None:
        can_strike = stats.has_strike(figure, for_melee=True)
        if figure.modifiers.held or not (can_strike or figure.has_abilities):
            return
        has_withdrawn = can_strike and figure.skirmishes and _withdraw(fight, figure)
        target, squares = _plan_run(fight, figure)
        if has_withdrawn or not can_strike:
            squares = 0
        used: list[ActionKind] | None = [ActionKind.ABILITY] if figure.slots else None
        if used is not None and _use_powers(fight, figure, target, squares, used):
            return
        if target is not None and squares > 0 and target.is_up and _can_run(figure):
            rules.run(fight, figure, target, squares)
            if used is not None and _use_powers(fight, figure, target, 0, used):
                return
        _attack(fight, figure, target)


def _withdraw(fight: Fight, figure: Figure) -> bool:
    """Not with the last strike that it has to shoot with."""
    if figure.profile.has_actions and stats.strikes_left(figure) < 2:
        return False
    has_gone = keep_distance(fight, figure, rules.MOVES_A_RUN * stats.speed(figure))
    if has_gone:
        rules.pay_for_run(figure)
    return has_gone


def _plan_run(fight: Fight, figure: Figure) -> tuple[Figure | None, i64]:
    """Whom to go for, and how far."""
    if not fight.is_spread:
        return pick_target(fight, figure, _ENGAGED_STRIKES, 0), 0
    engaged, moves = fight.is_engaged(figure), rules.MOVES_A_RUN
    stride = moves * stride_of(fight, figure, stats.speed(figure))
    target = pick_target(fight, figure, WHEN_ENGAGED if engaged else WHEN_FREE, stride)
    if target is None:
        return None, 0
    matchup = figure.matchups[target.kind]
    reach = matchup.engaged_stand_off if engaged else matchup.stand_off
    return target, willing_to_go(fight, figure, target, reach, moves)


def _can_run(figure: Figure) -> bool:
    return stats.has_strike(figure, for_melee=False) or not figure.profile.has_actions


def _use_powers(
    fight: Fight, figure: Figure, target: Figure | None, squares: i64, used: list[ActionKind]
) -> bool:
    """Each costs a strike, so it must be worth more than the blow that it would have been.

    An ability costs all that it has left, even if that is none. True if its turn is over.
    """
    to_beat = 0.0
    if target is not None and target.is_up:
        gap = figure.gap_to(target) - min(squares, rules.MOVES_A_RUN * stats.speed(figure))
        engaged = gap == 0 or (squares == 0 and fight.is_engaged(figure))
        to_beat = sage_attacks.against(fight, figure, target, gap, engaged).attack_worth
    if figure.has_abilities:
        all_blows = to_beat * float(at_least(0, stats.strikes_left(figure)))
        pick = best_action(fight, figure, all_blows, 0, _NOT_ABILITIES)
        if pick is not None:
            stats.spend_all_strikes(figure)
            fight.use(figure, pick.slot, pick.target)
            return True
    while _can_go_on(figure) and stats.has_strike(figure, for_melee=False):
        pick = best_action(fight, figure, to_beat, 0, used)
        if pick is None:
            break
        stats.spend_strike(figure, in_melee=False)
        used.append(pick.slot.action.source)
        fight.use(figure, pick.slot, pick.target)
    return not _can_go_on(figure)


def _can_go_on(figure: Figure) -> bool:
    """What it sets off may stop it in the middle of its turn, and so may the fight's end."""
    foes, modifiers = figure.side.foes, figure.modifiers
    is_able = figure.is_up and not modifiers.held and not modifiers.loses_turn
    return is_able and (bool(foes.standing) or foes.awaited > 0)


def _attack(fight: Fight, figure: Figure, target: Figure | None) -> None:
    """It keeps to its target while it can strike it."""
    while _can_go_on(figure) and stats.has_strike(figure, for_melee=True):
        engaged = fight.is_engaged(figure)
        keeps_to_it = target is not None and is_still_a_target(figure, target)
        attack = _take_strike(fight, figure, target, engaged) if keeps_to_it else None
        if attack is None:
            target = pick_target(fight, figure, _ENGAGED_STRIKES if engaged else _FREE_STRIKES, 0)
            attack = _take_strike(fight, figure, target, engaged)
        if attack is None or target is None or not _strike(fight, figure, attack, target):
            return


def _take_strike(
    fight: Fight, figure: Figure, target: Figure | None, engaged: bool
) -> AttackProfile | None:
    if target is None or not target.is_up:
        return None
    prospect = sage_attacks.against(fight, figure, target, figure.gap_to(target), engaged)
    return sage_attacks.take_strike(figure, prospect)


def _strike(fight: Fight, figure: Figure, attack: AttackProfile, target: Figure) -> bool:
    """False if a circle has stopped it, which ends its turn."""
    figure.side.struck_in_round = fight.round
    if attack.reach == 0 and not circle.gets_through(fight, figure, target):
        return False
    if attack.roll is AttackRoll.EXCHANGE:
        rules.exchange(fight, figure, attack, target, sage_attacks.counter_of(target, figure))
    elif attack.roll is AttackRoll.CONTEST:
        rules.contest(fight, figure, attack, target)
    else:
        rules.shoot(fight, figure, attack, target)
    return True
