"""[house] The rules over a whole fight: waves, morale, a corridor, and auras."""

from mypy_extensions import i64

from designer.sim import events
from designer.sim.fight import Fight
from designer.sim.figure import Figure, Side
from designer.sim.hooks import SetUpRule
from designer.sim.state import Status


class Waves(SetUpRule):
    """A later row joins at the start of its round, where it would have stood in the first."""

    def on_round(self, fight: Fight) -> None:
        for figure in fight.figures:
            if figure.status is Status.AWAITED and figure.spec.arrives == fight.round:
                figure.side.awaited -= 1
                fight.bring_in(figure)


class MoraleRule(SetUpRule):
    """When their morale breaks, all the foes who are there flee."""

    def is_broken(self, foes: list[Figure]) -> bool:
        raise NotImplementedError

    def before_judging(self, fight: Fight) -> None:
        side = fight.foes
        waves_stay_away = side.awaited > 0 and isinstance(self, LeaderMorale)
        if not (side.standing or waves_stay_away) or not self.is_broken(side.figures):
            return
        if fight.recording:
            fight.emit(events.MoraleBroke(isinstance(self, LeaderMorale)))
        for figure in fight.figures:
            if figure.side is side:
                figure.has_seen_a_rout = figure.status is not Status.AWAITED
        for figure in side.standing.copy():
            fight.take_out(figure, Status.FLED)
        for figure in fight.figures if waves_stay_away else []:
            if figure.side is side and figure.status is Status.AWAITED:
                side.awaited -= 1
                fight.take_out(figure, Status.FLED)


class LeaderMorale(MoraleRule):
    """Morale breaks when every leader is down, and then no later wave comes."""

    def is_broken(self, foes: list[Figure]) -> bool:
        leaders = [foe.is_down for foe in foes if foe.spec.is_leader]
        return bool(leaders) and all(leaders)


class HalfMorale(MoraleRule):
    """Morale breaks when half of those who have come are down. The summoned do not count."""

    def is_broken(self, foes: list[Figure]) -> bool:
        came: i64 = 0
        down: i64 = 0
        for foe in foes:
            if not (foe.spec.is_summoned or foe.has_seen_a_rout or foe.status is Status.AWAITED):
                came += 1
                down += foe.is_down
        return down > 0 and 2 * down >= came


class Frontage(SetUpRule):
    """In a corridor, the foremost figures of each side are its front rank. Only they can melee."""

    def __init__(self, width: i64) -> None:
        self.width = width

    def on_change(self, fight: Fight) -> None:
        self._form_rank(fight.party)
        self._form_rank(fight.foes)

    def _form_rank(self, side: Side) -> None:
        """Picks the front rank without sorting, which would be slower for so few."""
        front: list[Figure] = []
        while len(front) < self.width and len(front) < len(side.standing):
            best: Figure | None = None
            for figure in side.standing:
                if not figure.is_picked and (best is None or _stands_before(figure, best)):
                    best = figure
            assert best is not None
            best.is_picked = True
            front.append(best)
        for figure in side.standing:
            figure.in_front, figure.is_picked = figure.is_picked, False
        side.blocks = len(front) == self.width
        if side.blocks:
            side.front_position = front[-1].position


class Auras(SetUpRule):
    """What an aura gives lasts while its owner is up and in reach."""

    def on_change(self, fight: Fight) -> None:
        for figure in fight.figures:
            for condition in figure.conditions:
                condition.in_reach_of_aura = False
        copies: dict[tuple[int, int], int] = {}
        for figure in fight.figures:
            if figure.profile.has_aura and figure.is_up:
                # Two of a kind in one place reach all that more of them would.
                key = (int(figure.kind), int(figure.position))
                copies[key] = copies.get(key, 0) + 1
                for slot in figure.reactions if copies[key] <= 2 else []:
                    slot.action.apply_auras(fight, figure)
        for figure in fight.figures:
            for condition in figure.conditions.copy():
                if condition.from_aura and not condition.in_reach_of_aura and figure.is_up:
                    fight.end_condition(figure, condition)


def _stands_before(one: Figure, other: Figure) -> bool:
    """Among figures side by side, melee fighters step up first, and nobody is pushed aside."""
    if one.position != other.position:
        return (one.position > other.position) == one.side.is_party
    if one.leads != other.leads:
        return one.leads
    if one.wants_melee != other.wants_melee:
        return one.wants_melee
    return one.in_front if one.in_front != other.in_front else one.hp > other.hp
