"""How a SAGE figure chooses to spend its strikes: on powers, on one run, and on attacks."""

from typing import Final

from mypy_extensions import i64

from designer.sim import rules
from designer.sim.ai import sage_attacks
from designer.sim.ai.actions import best_power, harm_after_hit, hindrance_after_hit
from designer.sim.ai.movement import (
    approach,
    distance_after,
    keep_distance,
    leave_harm,
    stride_of,
    willing_to_go,
)
from designer.sim.ai.preparing import SensibleTactics, planners, question_for, range_of
from designer.sim.ai.targets import WHEN_ENGAGED, WHEN_FREE, is_still_a_target, wanted_distance
from designer.sim.dice import at_least
from designer.sim.fight import Fight
from designer.sim.figure import Figure
from designer.sim.hooks import NO_TARGET, ActionKind, Aim
from designer.sim.matchup import AttackOptions, Matchup
from designer.sim.plan import Plan, Question, RangeChoice, Topic, Usage
from designer.sim.profile import AttackProfile, AttackRoll
from designer.sim.sage import attacks, chances, circle, running, strikes
from designer.sim.targeting import pick_target

_OUTMATCHED: Final = 4.0  # a caster avoids an exchange that costs it this many times what it deals
_ABILITIES: Final[i64] = ActionKind.ABILITY.value  # as a bit


class _StrikeAim(Aim):
    """Aims at the foes that a figure can strike from where it stands."""

    def __init__(self, engaged: bool) -> None:
        self.engaged = engaged

    def shortfall(self, fight: Fight, figure: Figure, foe: Figure) -> i64:
        distance = figure.distance_to(foe)
        options = sage_attacks.options_against(fight, figure, foe, distance, self.engaged)
        if options.attack is None:
            return NO_TARGET
        return 0


_FREE_STRIKES: Final = _StrikeAim(engaged=False)
_ENGAGED_STRIKES: Final = _StrikeAim(engaged=True)


class SageTactics(SensibleTactics):
    def weigh_attacks(self, fight: Fight, figure: Figure, foe: Figure, matchup: Matchup) -> None:
        best_blow = 0.0
        for attack in figure.profile.attacks:
            harm = chances.harm_of_hit(attack, foe) + harm_after_hit(figure, attack, matchup)
            chance = chances.chance_to_hit(figure, attack, foe)
            hindrance = sum([rider.hindrance() for rider in attack.riders], 0.0)
            hindrance += hindrance_after_hit(figure, attack, matchup)
            matchup.near.append(chance * harm)
            matchup.far.append(chances.chance_to_hit(figure, attack, foe, attack.reach) * harm)
            matchup.hindrance.append(chance * hindrance)
            if attack.roll is AttackRoll.EXCHANGE:
                best_blow = max(best_blow, harm)
        matchup.striking_back = sage_attacks.counter_options(figure, matchup)
        blows = strikes.per_round(figure, figure.profile.longest_combo)
        matchup.sure_melee_round = best_blow * float(blows)

    def options_at(
        self, figure: Figure, matchup: Matchup, distance: i64, engaged: bool
    ) -> AttackOptions:
        return sage_attacks.options_at(figure, matchup, distance, engaged)

    def weigh_melee(self, figure: Figure, foe: Figure, plan: Plan) -> None:
        """Sets `avoids_melee` for a caster who is outmatched, or a figure that plans to shoot.

        A caster with no spell that hurts the foe may plan to fight, to use up the foe's strikes.
        """
        matchup = figure.matchups[foe.kind]
        spells = [slot.action for slot in figure.slots if slot.action.source is ActionKind.SPELL]
        cautious = plan.get(question_for(Topic.CAUTION, figure, 0)) is not Usage.NEVER
        wary = any(cautious or matchup.actions[spell.index] > 0 for spell in spells)
        risk = foe.matchups[figure.kind].striking_back.attack_worth
        outmatched = risk > _OUTMATCHED * matchup.striking_back.attack_worth
        would_shoot = range_of(figure, plan) is RangeChoice.SHOOT
        can_shoot = self.options_at(figure, matchup, 1, True).attack is not None
        matchup.avoids_melee = (wary and outmatched) or (would_shoot and can_shoot)

    def may_choose_range(self, fight: Fight, figure: Figure) -> bool:
        shots = [attack for attack in figure.profile.attacks if attack.reach > 0]
        return fight.positions_matter or any(not attacks.needs_room(shot) for shot in shots)

    def questions(self, fight: Fight) -> list[Question]:
        found = super().questions(fight)
        for figure in planners(fight):
            if any(matchup.avoids_melee for matchup in figure.matchups):
                found.append(question_for(Topic.CAUTION, figure, 0))
        for side in (fight.party, fight.foes):
            actions = [slot.action for foe in side.foes.figures for slot in foe.slots]
            if any(isinstance(action, circle.ProtectiveCircle) for action in actions):
                found.insert(0, Question(Topic.CIRCLE, side.is_party, "", 0))
        return found

    def take_turn(self, fight: Fight, figure: Figure) -> None:
        can_strike = strikes.has_one(figure, for_melee=True)
        if figure.modifiers.held or not (can_strike or figure.has_abilities):
            return
        if fight.on_map:
            leave_harm(fight, figure)
        if can_strike and figure.skirmishes and _can_run_and_shoot(figure):
            keep_distance(fight, figure, running.sure_run(figure))
        target, reach, squares = _plan_run(fight, figure)
        if figure.moves_spent or not can_strike:
            squares = 0
        if figure.slots:
            _use_powers(fight, figure, target, reach, squares)
        if target is not None and squares > 0 and target.is_up and _can_go_on(figure):
            approach(fight, figure, target, reach, squares)
            if figure.slots and figure.moves_spent:
                _use_powers(fight, figure, target, reach, 0)
        _attack(fight, figure, target)

    def choose_counter(self, defender: Figure, attacker: Figure) -> AttackProfile | None:
        """A defender strikes back whenever it has an attack that can hurt the attacker."""
        return sage_attacks.next_attack(defender, defender.matchups[attacker.kind].striking_back)


def _can_run_and_shoot(figure: Figure) -> bool:
    return not figure.profile.has_actions or strikes.left(figure) >= 2


def _plan_run(fight: Fight, figure: Figure) -> tuple[Figure | None, i64, i64]:
    """The foe to go for, the distance to fight it from, and how far to run toward it."""
    if not fight.positions_matter:
        return pick_target(fight, figure, _ENGAGED_STRIKES, 0), 0, 0
    engaged, moves = fight.is_engaged(figure), running.MOVES_PER_RUN
    stride = moves * stride_of(fight, figure, running.speed(figure))
    target = pick_target(fight, figure, WHEN_ENGAGED if engaged else WHEN_FREE, stride)
    if target is None:
        return None, 0, 0
    reach = wanted_distance(figure, target, engaged)
    return target, reach, willing_to_go(fight, figure, target, reach, moves)


def _use_powers(
    fight: Fight, figure: Figure, target: Figure | None, reach: i64, squares: i64
) -> None:
    """Uses each power that is worth more than the attacks whose strikes it would take."""
    blow = 0.0
    if target is not None and target.is_up:
        distance = distance_after(figure, target, reach, min(squares, running.sure_run(figure)))
        engaged = distance == 0 or (squares == 0 and fight.is_engaged(figure))
        blow = sage_attacks.options_against(fight, figure, target, distance, engaged).attack_worth
    if figure.has_abilities:
        all_blows = blow * float(at_least(0, strikes.left(figure)))
        power = best_power(fight, figure, all_blows, 0, ~_ABILITIES)
        if power is not None:
            rules.use_power(fight, figure, power.slot, power.target)
    while _can_go_on(figure) and strikes.left(figure) > 0:
        power = best_power(fight, figure, blow, 0, figure.kinds_used | _ABILITIES)
        if power is None or rules.use_power(fight, figure, power.slot, power.target) is not None:
            return


def _can_go_on(figure: Figure) -> bool:
    """A turn stops early if what the figure triggers disables it, or if no foe is left."""
    foes, modifiers = figure.side.foes, figure.modifiers
    is_able = figure.is_up and not (figure.is_done or modifiers.held or modifiers.loses_turn)
    return is_able and (bool(foes.standing) or foes.awaited > 0)


def _attack(fight: Fight, figure: Figure, target: Figure | None) -> None:
    """Spends a figure's strikes on one foe for as long as it can, and then on another."""
    while _can_go_on(figure) and strikes.has_one(figure, for_melee=True):
        engaged = fight.is_engaged(figure)
        keeps_target = target is not None and is_still_a_target(figure, target)
        if not (keeps_target and _strike(fight, figure, target, engaged)):
            target = pick_target(fight, figure, _ENGAGED_STRIKES if engaged else _FREE_STRIKES, 0)
            if not _strike(fight, figure, target, engaged):
                return


def _strike(fight: Fight, figure: Figure, target: Figure | None, engaged: bool) -> bool:
    """Makes one attack. Returns False if the figure has none that is of use against the target."""
    if target is None:
        return False
    distance = figure.distance_to(target)
    options = sage_attacks.options_against(fight, figure, target, distance, engaged)
    attack = sage_attacks.next_attack(figure, options)
    return attack is not None and rules.attack(fight, figure, attack, target) is None
