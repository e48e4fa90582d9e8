"""[house] The rules over a whole fight: waves, morale, a corridor, and auras."""

from mypy_extensions import i64

from designer.sim import events
from designer.sim.fight import Fight
from designer.sim.figure import Figure, Side, Status
from designer.sim.hooks import Arrangement


class Waves(Arrangement):
    """A row joins at the start of its round, where it would have stood in the first."""

    def on_round(self, fight: Fight) -> None:
        for figure in fight.figures:
            if figure.status is Status.AWAITED and figure.entrant.arrives == fight.round:
                figure.side.awaited -= 1
                fight.bring_in(figure)


class MoraleRule(Arrangement):
    """When it breaks, all the foes who are there flee."""

    def is_broken(self, foes: list[Figure]) -> bool:
        raise NotImplementedError

    def before_judging(self, fight: Fight) -> None:
        side = fight.foes
        stay_away = side.awaited > 0 and isinstance(self, LeaderMorale)
        if not (side.standing or stay_away) or not self.is_broken(side.figures):
            return
        if fight.watched:
            fight.tell(events.MoraleBroke(isinstance(self, LeaderMorale)))
        for figure in side.figures:
            figure.has_run_off = figure.status is not Status.AWAITED
        for figure in side.standing.copy():
            fight.take_out(figure, Status.FLED)
        for figure in fight.figures if stay_away else []:
            if figure.side is side and figure.status is Status.AWAITED:
                side.awaited -= 1
                fight.take_out(figure, Status.FLED)


class LeaderMorale(MoraleRule):
    """No later wave comes for a leader who is down."""

    def is_broken(self, foes: list[Figure]) -> bool:
        leaders = [foe.is_down for foe in foes if foe.entrant.is_leader]
        return bool(leaders) and all(leaders)


class HalfMorale(MoraleRule):
    """Of those who have come, not counting the summoned. A wave after a rout starts afresh."""

    def is_broken(self, foes: list[Figure]) -> bool:
        came: i64 = 0
        down: i64 = 0
        for foe in foes:
            if not (foe.entrant.is_summoned or foe.has_run_off or foe.status is Status.AWAITED):
                came += 1
                down += foe.is_down
        return down > 0 and 2 * down >= came


class Frontage(Arrangement):
    """The foremost of each side are its front rank, and only they are in melee."""

    def __init__(self, width: i64) -> None:
        self.width = width

    def on_change(self, fight: Fight) -> None:
        self._form_rank(fight.party)
        self._form_rank(fight.foes)

    def _form_rank(self, side: Side) -> None:
        """It takes the best claim so many times, since a corridor is narrow and a sort slow."""
        front: list[Figure] = []
        while len(front) < self.width and len(front) < len(side.standing):
            best: Figure | None = None
            for figure in side.standing:
                if not figure.picked and (best is None or _comes_before(figure, best)):
                    best = figure
            assert best is not None
            best.picked = True
            front.append(best)
        for figure in side.standing:
            figure.in_front, figure.picked = figure.picked, False
        side.blocks = len(front) == self.width
        if side.blocks:
            side.line = front[-1].place


class Auras(Arrangement):
    """What an aura gives lasts while its owner is up and in reach."""

    def on_change(self, fight: Fight) -> None:
        for figure in fight.figures:
            for condition in figure.conditions:
                condition.upheld = False
        alike: dict[tuple[int, int], int] = {}
        for figure in fight.figures:
            if figure.profile.has_aura and figure.is_up:
                # Two of a kind in one place reach all that more of them would.
                key = (int(figure.kind), int(figure.place))
                alike[key] = alike.get(key, 0) + 1
                for slot in figure.reactions if alike[key] <= 2 else []:
                    slot.action.uphold(fight, figure)
        for figure in fight.figures:
            for condition in figure.conditions.copy():
                if condition.in_aura and not condition.upheld and figure.is_up:
                    fight.end_condition(figure, condition)


def _comes_before(one: Figure, other: Figure) -> bool:
    """Side by side, those who fight in melee step up first, and nobody is pushed aside."""
    if one.place != other.place:
        return (one.place > other.place) == one.side.is_party
    if one.leads != other.leads:
        return one.leads
    if one.wants_melee != other.wants_melee:
        return one.wants_melee
    return one.in_front if one.in_front != other.in_front else one.hp > other.hp
