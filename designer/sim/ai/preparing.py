"""Before the first round: each side takes up its plan and sizes up its foes."""

from typing import Final

from mypy_extensions import i64

from designer.sim.fight import Fight
from designer.sim.figure import Figure, Side, Slot
from designer.sim.hooks import ANYWHERE, Tactics
from designer.sim.matchup import Matchup, Prospect
from designer.sim.plan import Approach, Plan, Question, RangeChoice, Topic, Usage

_FRAIL: Final = 0.5  # of the rounds that the sturdiest would last


class SensibleTactics(Tactics):
    """What both games' tactics share. A game says what its attacks are worth, and takes turns."""

    def size_up(self, fight: Fight, figure: Figure, foe: Figure, matchup: Matchup) -> None:
        """Fills in what each attack is worth."""
        raise NotImplementedError

    def prospect(self, figure: Figure, matchup: Matchup, gap: i64, engaged: bool) -> Prospect:
        """What its attacks would do from there."""
        raise NotImplementedError

    def size_up_melee(self, figure: Figure, foe: Figure, plan: Plan) -> None:
        """A chance to decide against melee, once both know what their attacks are worth."""

    def may_choose_range(self, fight: Fight, figure: Figure) -> bool:
        return fight.is_spread

    def questions(self, fight: Fight) -> list[Question]:
        found: list[Question] = []
        if fight.is_spread:
            found += [Question(Topic.APPROACH, of_party, "", 0) for of_party in (True, False)]
        for figure in sorted(one_of_each_kind(fight.seated), key=_most_dangerous_first):
            is_free = not figure.skirmishes and _fights_near_and_far(figure)
            if is_free and self.may_choose_range(fight, figure):
                found.append(question_for(Topic.RANGE, figure, 0))
            slots = figure.slots + [slot for slot in figure.reactions if slot.action.optional]
            found += [question_for(Topic.ACTION, figure, slot.action.index) for slot in slots]
            for index, trait in enumerate(figure.profile.traits):
                if trait.optional:
                    found.append(question_for(Topic.TRAIT, figure, index))
        return list(dict.fromkeys(found))

    def prepare(self, fight: Fight, plan: Plan) -> None:
        for figure in fight.seated:
            _take_up_powers(fight, figure, plan)
        kinds = one_of_each_kind(fight.seated)
        pairs = [(one, foe) for one in kinds for foe in kinds if foe.side is not one.side]
        for figure in kinds:
            figure.matchups = [Matchup() for _ in kinds]
        for figure, foe in pairs:
            self._weigh_attacks(fight, figure, foe, range_of(figure, plan))
        for figure, foe in pairs:
            self.size_up_melee(figure, foe, plan)
            self._settle_range(figure, figure.matchups[foe.kind], range_of(figure, plan))
        for figure in fight.seated:
            figure.matchups = kinds[figure.kind].matchups
            foes = figure.side.foes.figures
            figure.danger = sum([figure.matchups[foe.kind].best_round for foe in foes]) / len(foes)
        for side in (fight.party, fight.foes):
            _form_up(side, plan)

    def _weigh_attacks(self, fight: Fight, figure: Figure, foe: Figure, way: RangeChoice) -> None:
        matchup = figure.matchups[foe.kind]
        actions = figure.profile.actions
        matchup.odds = [odds for action in actions for odds in action.odds(fight, figure, foe)]
        matchup.actions = [action.harm(fight, figure, foe) for action in actions]
        self.size_up(fight, figure, foe, matchup)
        matchup.can_hurt = any(worth > 0 for worth in matchup.near + matchup.actions)
        if way is RangeChoice.MELEE:
            for attack in figure.profile.attacks:
                if attack.reach > 0:
                    matchup.forgo(attack)

    def _settle_range(self, figure: Figure, matchup: Matchup, way: RangeChoice) -> None:
        reaches = [each.reach for each in figure.profile.attacks if matchup.near[each.index] > 0]
        for action in [slot.action for slot in figure.slots]:
            if matchup.actions[action.index] > 0 and not action.uses:
                reaches.append(action.reach)
        matchup.longest_reach = max(reaches) if reaches else 0
        matchup.up_close = self.prospect(figure, matchup, 0, True)
        matchup.engaged_stand_off, _ = self._best_range(figure, matchup, way, True)
        matchup.stand_off, matchup.best_round = self._best_range(figure, matchup, way, False)

    def _best_range(
        self, figure: Figure, matchup: Matchup, way: RangeChoice, engaged: bool
    ) -> tuple[int, float]:
        """As far off as it can be while doing its most, and what it does from there."""
        actions = [slot.action for slot in figure.slots if matchup.actions[slot.action.index] > 0]
        if any(worth > 0 for worth in matchup.near):
            actions = [action for action in actions if not action.uses and not action.cooldown]
        in_melee = matchup.up_close.round_worth
        if way is RangeChoice.MELEE and in_melee > 0:
            return 0, max([in_melee] + [matchup.actions[action.index] for action in actions])
        gaps = {0} | {action.reach for action in actions}
        for attack in figure.profile.attacks:
            gaps |= {attack.reach, attack.short_range}
        best_gap, most = 0, 0.0
        for gap in sorted(gaps, reverse=True):
            worth = self.prospect(figure, matchup, gap, engaged or gap == 0).round_worth
            for action in actions:
                if action.reach >= gap:
                    worth = max(worth, matchup.actions[action.index])
            if worth > most and not (gap == 0 and most > 0 and way is RangeChoice.SHOOT):
                best_gap, most = gap, worth
        return best_gap, most


def one_of_each_kind(figures: list[Figure]) -> list[Figure]:
    return list({figure.kind: figure for figure in figures}.values())


def question_for(topic: Topic, figure: Figure, power: i64) -> Question:
    return Question(topic, figure.side.is_party, figure.entrant.plays_as, power)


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
    return -figure.danger


def _take_up_powers(fight: Fight, figure: Figure, plan: Plan) -> None:
    for action in figure.profile.actions:
        use = plan.get(question_for(Topic.ACTION, figure, action.index))
        if use is not Usage.NEVER and action.bears_on(fight, figure):
            figure.take_up(Slot(action, eager=use is Usage.ALWAYS))
    for index, trait in enumerate(figure.profile.traits):
        if plan.get(question_for(Topic.TRAIT, figure, index)) is not Usage.NEVER:
            figure.traits.append(trait)
    figure.refresh()


def _form_up(side: Side, plan: Plan) -> None:
    """Who leads, who keeps back, and at what pace."""
    approach = plan.get(Question(Topic.APPROACH, side.is_party, "", 0), Approach.TOGETHER)
    side.planned_approach = Approach(approach)
    side.tries_circle = plan.get(Question(Topic.CIRCLE, side.is_party, "", 0)) is Usage.ALWAYS
    for figure in side.figures:
        figure.wants_melee = any(o.best_round > 0 and o.stand_off == 0 for o in figure.matchups)
    front = [figure for figure in side.figures if figure.profile.speed and figure.wants_melee]
    side.pace = min([ANYWHERE] + [each.profile.speed for each in front if each in side.first_wave])
    lasts = [_rounds_it_would_last(figure) for figure in front]
    for figure, rounds in zip(front, lasts, strict=True):
        figure.leads = rounds >= _FRAIL * max(lasts)
    for figure in side.figures:
        charges = approach is Approach.CHARGE and not figure.slots
        figure.keeps_back = not figure.leads and not charges


def _rounds_it_would_last(figure: Figure) -> float:
    taken = sum([foe.matchups[figure.kind].best_round for foe in figure.side.foes.figures])
    return float(figure.entrant.hp) / max(taken, 0.01)
