"""What the tactics do before the first round: apply each side's plan, and weigh up its foes."""

from typing import Final

from mypy_extensions import i64

from designer.sim.ai.movement import is_outnumbered
from designer.sim.fight import Fight
from designer.sim.figure import Figure, Side
from designer.sim.hooks import ANYWHERE, Tactics
from designer.sim.matchup import AttackOptions, Matchup
from designer.sim.plan import Approach, Plan, Question, RangeChoice, Topic, Usage
from designer.sim.play_style import Planning, Preference

_PARTYS_TARGETS: Final = Question(Topic.TARGETS, True, "", 0)
_FRAIL: Final = 0.5  # a figure is frail if it would last under this share of the sturdiest's rounds


class SensibleTactics(Tactics):
    """The part of the tactics that both games share."""

    def weigh_attacks(self, fight: Fight, figure: Figure, foe: Figure, matchup: Matchup) -> None:
        """Fills in the matchup with what each attack is worth."""
        raise NotImplementedError

    def options_at(
        self, figure: Figure, matchup: Matchup, distance: i64, engaged: bool
    ) -> AttackOptions:
        """What a figure's attacks are worth from some distance."""
        raise NotImplementedError

    def weigh_melee(self, figure: Figure, foe: Figure, plan: Plan) -> None:
        """Decides whether to avoid melee, once the attacks of both sides have been weighed."""

    def may_choose_range(self, fight: Fight, figure: Figure) -> bool:
        return fight.positions_matter

    def questions(self, fight: Fight) -> list[Question]:
        found: list[Question] = []
        if fight.positions_matter:
            found += [Question(Topic.APPROACH, side.is_party, "", 0) for side in led_sides(fight)]
        if any(figure.style.plans_targets for figure in fight.party.figures):
            found.append(_PARTYS_TARGETS)
        for figure in sorted(planners(fight), key=_most_dangerous_first):
            is_free = not figure.skirmishes and _fights_near_and_far(figure)
            if is_free and self.may_choose_range(fight, figure):
                found.append(question_for(Topic.RANGE, figure, 0))
            guards = [slot for slot in figure.reactions if slot.action.optional]
            slots = figure.slots + ([] if figure.style.takes_the_front else guards)
            found += [question_for(Topic.ACTION, figure, slot.action.index) for slot in slots]
            for index, trait in enumerate(figure.profile.traits):
                if trait.optional:
                    found.append(question_for(Topic.TRAIT, figure, index))
        return list(dict.fromkeys(found))

    def prepare(self, fight: Fight, plan: Plan) -> None:
        for figure in fight.cast:
            _enable_powers(fight, figure, plan)
            if figure.style.plans_targets:
                figure.prefers = Preference(plan.get(_PARTYS_TARGETS, figure.prefers))
        kinds = one_of_each_kind(fight.cast)
        pairs = [(one, foe) for one in kinds for foe in kinds if foe.side is not one.side]
        for figure in kinds:
            figure.matchups = [Matchup() for _ in kinds]
        for figure, foe in pairs:
            self._weigh_matchup(fight, figure, foe, range_of(figure, plan))
        for figure, foe in pairs:
            self.weigh_melee(figure, foe, plan)
            self._settle_range(figure, figure.matchups[foe.kind], range_of(figure, plan))
        for figure in fight.cast:
            figure.matchups = kinds[figure.kind].matchups
            foes = figure.side.foes.figures
            figure.damage_per_round = sum(
                [figure.matchups[foe.kind].best_round for foe in foes]
            ) / len(foes)
        for side in (fight.party, fight.foes):
            _form_up(side, plan)
        if fight.on_map:
            _choose_doorway(fight.party)
            _choose_doorway(fight.foes)

    def _weigh_matchup(
        self, fight: Fight, figure: Figure, foe: Figure, choice: RangeChoice
    ) -> None:
        matchup = figure.matchups[foe.kind]
        actions = figure.profile.actions
        matchup.odds = [odds for action in actions for odds in action.odds(fight, figure, foe)]
        matchup.actions = [action.harm(fight, figure, foe) for action in actions]
        self.weigh_attacks(fight, figure, foe, matchup)
        matchup.can_hurt = any(worth > 0 for worth in matchup.near + matchup.actions)
        if choice is RangeChoice.MELEE:
            for attack in figure.profile.attacks:
                if attack.reach > 0:
                    matchup.rule_out(attack)

    def _settle_range(self, figure: Figure, matchup: Matchup, choice: RangeChoice) -> None:
        reaches = [a.reach for a in figure.profile.attacks if matchup.near[a.index] > 0]
        for action in [slot.action for slot in figure.slots]:
            if matchup.actions[action.index] > 0 and not action.uses:
                reaches.append(action.reach)
        matchup.longest_reach = max(reaches) if reaches else 0
        matchup.in_melee = self.options_at(figure, matchup, 0, True)
        matchup.best_distance_if_engaged, _ = self._best_range(figure, matchup, choice, True)
        matchup.best_distance, matchup.best_round = self._best_range(figure, matchup, choice, False)

    def _best_range(
        self, figure: Figure, matchup: Matchup, choice: RangeChoice, engaged: bool
    ) -> tuple[int, float]:
        """The furthest distance at which a figure does its best, and its damage from there."""
        actions = [slot.action for slot in figure.slots if matchup.actions[slot.action.index] > 0]
        if any(worth > 0 for worth in matchup.near):
            actions = [action for action in actions if not action.uses and not action.cooldown]
        in_melee = matchup.in_melee.round_worth
        if choice is RangeChoice.MELEE and in_melee > 0:
            return 0, max([in_melee] + [matchup.actions[action.index] for action in actions])
        distances = {0} | {action.reach for action in actions}
        for attack in figure.profile.attacks:
            distances |= {attack.reach, attack.short_range}
        best_distance, best = 0, 0.0
        for distance in sorted(distances, reverse=True):
            worth = self.options_at(figure, matchup, distance, engaged or distance == 0).round_worth
            for action in actions:
                if action.reach >= distance:
                    worth = max(worth, matchup.actions[action.index])
            if worth > best and not (distance == 0 and best > 0 and choice is RangeChoice.SHOOT):
                best_distance, best = distance, worth
        return best_distance, best


def one_of_each_kind(figures: list[Figure]) -> list[Figure]:
    return list({figure.kind: figure for figure in figures}.values())


def planners(fight: Fight) -> list[Figure]:
    """One of each kind of figure that plays well enough to have a plan."""
    return [f for f in one_of_each_kind(fight.cast) if f.style.planning is not Planning.NONE]


def led_sides(fight: Fight) -> list[Side]:
    """The sides with a figure that plays well enough to plan for all of them."""
    sides = [fight.party, fight.foes]
    return [s for s in sides if any(f.style.planning is Planning.SIDE for f in s.figures)]


def question_for(topic: Topic, figure: Figure, power: i64) -> Question:
    """A figure that makes no plan is left out by name, so that it follows no namesake's plan."""
    name = "" if figure.style.planning is Planning.NONE else figure.spec.plays_as
    return Question(topic, figure.side.is_party, name, power)


def range_of(figure: Figure, plan: Plan) -> RangeChoice:
    if figure.skirmishes:
        return RangeChoice.SHOOT
    return RangeChoice(plan.get(question_for(Topic.RANGE, figure, 0), RangeChoice.AS_NEEDED))


def _fights_near_and_far(figure: Figure) -> bool:
    reaches = [attack.reach > 0 for attack in figure.profile.attacks]
    for slot in figure.slots:
        reaches += [attack.reach > 0 for attack in slot.action.attacks]
    return any(reaches) and not all(reaches)


def _most_dangerous_first(figure: Figure) -> float:
    return -figure.damage_per_round


def _enable_powers(fight: Fight, figure: Figure, plan: Plan) -> None:
    for slot in figure.all_slots:
        usage = plan.get(question_for(Topic.ACTION, figure, slot.action.index))
        if usage is not Usage.NEVER and slot.action.is_relevant(fight, figure):
            slot.is_eager = usage is Usage.ALWAYS
            figure.enable(slot)
    for index, trait in enumerate(figure.profile.traits):
        if plan.get(question_for(Topic.TRAIT, figure, index)) is not Usage.NEVER:
            figure.traits.append(trait)
    figure.update_modifiers()


def _form_up(side: Side, plan: Plan) -> None:
    """Decides who leads a side, who keeps back, and at what pace it advances."""
    approach = plan.get(Question(Topic.APPROACH, side.is_party, "", 0), Approach.TOGETHER)
    side.planned_approach = Approach(approach)
    side.tries_circle = plan.get(Question(Topic.CIRCLE, side.is_party, "", 0)) is Usage.ALWAYS
    for figure in side.figures:
        figure.wants_melee = any(o.best_round > 0 and o.best_distance == 0 for o in figure.matchups)
    front = [figure for figure in side.figures if figure.profile.speed and figure.wants_melee]
    side.pace = min([ANYWHERE] + [f.profile.speed for f in front if f in side.first_wave])
    lasts = [_rounds_it_would_last(figure) for figure in front]
    for figure, rounds in zip(front, lasts, strict=True):
        is_sturdy = rounds >= _FRAIL * max(lasts) and not figure.style.keeps_back
        figure.leads = is_sturdy or figure.style.takes_the_front
    side.has_caller = any(figure.style.calls_targets for figure in side.figures)
    for figure in side.figures:
        charges = approach is Approach.CHARGE and not figure.slots
        figure.keeps_back = not figure.leads and not charges


def _choose_doorway(side: Side) -> None:
    """An outnumbered side holds a doorway between the two, if it can get there first."""
    board, foes = side.board, side.foes.first_wave
    leaders = [figure.spec.position for figure in side.first_wave if figure.leads]
    if leaders and is_outnumbered(side.first_wave, foes):
        pairs = [(own, foe.spec.position) for own in leaders for foe in foes]
        _, start, goal = min([(int(board.gap(own, foe, 0)), own, foe) for own, foe in pairs])
        side.doorway = board.doorway_on_the_way(start, goal)


def _rounds_it_would_last(figure: Figure) -> float:
    taken = sum([foe.matchups[figure.kind].best_round for foe in figure.side.foes.figures])
    return float(figure.spec.hp) / max(taken, 0.01)
