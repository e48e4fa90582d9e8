"""An adventure brought to a rating by the fewest changes, one at a time.

Whole evenings are slow to play. So every change is first tried on its own fight, and only those
that promise most are played through.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import islice
from math import exp, log

from designer.analysis import simulate
from designer.analysis.adventure_verdict import measure_adventure
from designer.analysis.rating import Rating, difficulty, rating
from designer.analysis.search.adventure_levers import AdventureLevers, Moves, of_fight, with_move
from designer.analysis.search.limits import Limits
from designer.analysis.search.racing import Candidate, Goal, play_on
from designer.analysis.tally import Tally
from designer.encounter.resolved_adventure import ResolvedAdventure
from designer.model.limits import DEFAULT_SEED
from designer.model.progress import Progress, no_progress, sub_progress
from designer.sim.adventure_totals import AdventureTotals
from designer.sim.plan import Plan
from designer.text.shares import percent

_GLANCE, _LOOK = 120, 800  # fights: of every change, and of those that may upset the order
_HEAT, _FINAL = 300, 2000  # runs
_MAX_CHANGES, _A_ROUND, _MAX_RESTS = 14, 5, 4
_SLOPE = 1.5  # of the severity's log odds, on the logarithm of the burden
_SLIGHT = 0.025  # of severity
_NO_LIMITS = Limits()


@dataclass(frozen=True)
class Balanced:
    before: Tally
    adventure: ResolvedAdventure
    tally: Tally
    target: Rating | None
    limits: Limits
    told: tuple[str, ...]

    @property
    def reached(self) -> bool:
        is_rated = self.target in (None, rating(self.tally))
        return is_rated and self.tally.any_down.value <= self.limits.down

    @property
    def warnings(self) -> list[str]:
        down = f"a {percent(self.limits.down)} chance that someone goes down"
        aim = " with ".join(filter(None, (self.target, down if self.limits.down < 1 else "")))
        return (
            [] if self.reached else [f"No change that was tried gives {aim}; this is the nearest."]
        )


def balance_adventure(
    adventure: ResolvedAdventure,
    target: Rating | None,
    limits: Limits = _NO_LIMITS,
    seed: int = DEFAULT_SEED,
    progress: Progress = no_progress,
) -> Balanced:
    """With no target, it only keeps to the chance that someone goes down."""
    goal = (
        Goal.of(target, limits.down)
        if target
        else Goal(-1.0, limits.down, limits.down, by_down=True)
    )
    search = _Search(adventure, goal, limits, seed, progress)
    moves, levers = search.run(), search.levers
    before, after = (search.measured(each) for each in (Moves(), moves))
    return Balanced(before, levers.made(moves), after, target, limits, levers.in_words(moves))


class _Search:
    def __init__(
        self,
        adventure: ResolvedAdventure,
        goal: Goal,
        limits: Limits,
        seed: int,
        progress: Progress,
    ) -> None:
        self.goal, self.seed, self._progress, self._done = goal, seed, progress, 0.2
        tally, plans = measure_adventure(adventure, seed, sub_progress(progress, 0, self._done))
        self.plans = dict(zip(adventure.encounters, plans, strict=True))
        self.entries = {Moves(): Candidate([adventure.spec(plans)], goal, Plan())}
        self._fresh: dict[tuple[int, Moves, int], Tally] = {}
        self.entries[Moves()].tallies, self.entries[Moves()].is_confirmed = [tally], True
        self.is_too_hard = self.entries[Moves()].place.value > goal.middle
        self.levers = AdventureLevers(adventure, limits, self.is_too_hard)

    def run(self) -> Moves:
        moves = least = self.levers.within_limits()
        trail = [least]
        for _ in range(_MAX_CHANGES):
            if self._is_met(moves):
                return self._pruned(moves)
            rests = self._likeliest_rests(moves)
            self._play(tried := [*self._promising(moves), *rests], _HEAT)
            hopeful = (each for each in tried if self.goal.may_be_met(self.entries[each].place))
            cheapest = sorted(hopeful, key=self.levers.price)[:3]
            best = next(filter(self._is_met, cheapest), None)
            best = best or min(tried, key=self._distance, default=moves)
            if best == moves or self._has_overshot(best):
                break
            trail.append(moves := best)
        self._play([least, moves], _FINAL)
        nearest = min(least, moves, key=self._distance)
        if self.goal.low <= self.entries[nearest].place.value <= self.goal.high:
            return nearest
        # The goal is out of reach, so the last changes would spoil rooms for nothing.
        return next(each for each in trail if self._is_as_near(each, nearest))

    def measured(self, moves: Moves) -> Tally:
        """The odds that `simulate` gives with these changes. Later trials use its plans."""
        self._play([moves], _HEAT)
        entry = self.entries[moves]
        if not entry.is_confirmed:
            tally, plans = measure_adventure(self.levers.made(moves), self.seed, self._stage())
            entry.tallies, entry.is_confirmed = [tally], True
            self.plans = dict(zip(self.plans, plans, strict=True))
        return entry.tallies[0]

    def _is_as_near(self, moves: Moves, nearest: Moves) -> bool:
        for runs, gap in ((_HEAT, 3 * _SLIGHT), (_FINAL, _SLIGHT)):
            self._play([moves], runs)
            if abs(self.entries[moves].place.value - self.entries[nearest].place.value) > gap:
                return False
        return True

    def _is_met(self, moves: Moves) -> bool:
        for runs in (_HEAT, 3 * _HEAT, _FINAL):
            self._play([moves], runs)
            if not self.goal.may_be_met(self.entries[moves].place):
                return False
        if self.entries[moves].miss <= 0:
            self.measured(moves)
        return self.entries[moves].miss <= 0

    def _has_overshot(self, moves: Moves) -> bool:
        place = self.entries[moves].place.value
        return place < self.goal.low if self.is_too_hard else place > self.goal.high

    def _distance(self, moves: Moves) -> tuple[bool, float, float]:
        """Where all are hopeless, or all are walkovers, the pressure still tells them apart."""
        entry, sign = self.entries[moves], 1 if self.is_too_hard else -1
        return self._has_overshot(moves), round(entry.miss, 2), sign * entry.log_loss_ratio

    def _pruned(self, moves: Moves) -> Moves:
        """A later change may have made an earlier one needless."""
        for move in sorted(moves - self.levers.within_limits()) if len(moves) > 2 else ():
            if self._keeps_the_order(fewer := moves - {move}) and self._is_met(fewer):
                moves = fewer
        return moves

    def _likeliest_rests(self, moves: Moves) -> list[Moves]:
        """Before the fights that the party comes to most worn."""
        totals = self.entries[moves].tallies[0].totals
        assert isinstance(totals, AdventureTotals)
        places = dict(zip(self.plans, self.levers.made(moves).encounters, strict=True))
        rests = (rest for rest in self.levers.rests(moves) if rest not in moves)
        worn = sorted(rests, key=lambda rest: totals.hp[places[rest.at] - 1].total)
        return [with_move(moves, rest) for rest in worn[:_MAX_RESTS]]

    def _promising(self, moves: Moves) -> list[Moves]:
        """The cheapest that may be enough, and then those that come nearest."""
        options = [
            (at, option)
            for at in self.plans
            for move in self.levers.fight_moves(at)
            if move not in moves and self.levers.allow(at, option := with_move(moves, move))
        ]
        self._try([*options, *((at, moves) for at in self.plans)], _GLANCE)
        burdens = {at: _burden(self._tally(at, moves, _GLANCE)) for at in self.plans}
        whole, now = sum(burdens.values()), min(0.97, max(0.03, self.entries[moves].place.value))
        misses = {}
        for at, option in options:
            after = whole - burdens[at] + _burden(self._tally(at, option, _GLANCE))
            odds = exp(log(now / (1 - now)) + _SLOPE * log(after / whole))
            guess = odds / (1 + odds)
            misses[option] = max(self.goal.low - guess, guess - self.goal.high) + 0.03
        enough = sorted((o for o in misses if misses[o] <= 0), key=self.levers.price)
        nearest = sorted((o for o in misses if misses[o] > 0), key=misses.__getitem__)
        mixed = [*enough[:3], *nearest[:2], *enough[3:], *nearest[2:]]
        return list(islice(filter(self._keeps_the_order, mixed), _A_ROUND))

    def _keeps_the_order(self, moves: Moves) -> bool:
        """The last fight stays the hardest; or, if it was not, falls no further behind."""
        if self._lead(moves, _GLANCE) < min(0, self._lead(Moves(), _GLANCE)) - 0.15:
            return False
        return self._lead(moves, _LOOK) >= min(0, self._lead(Moves(), _LOOK))

    def _lead(self, moves: Moves, fights: int) -> float:
        self._try([(at, moves) for at in self.plans], fights)
        *earlier, last = (difficulty(self._tally(at, moves, fights)).value for at in self.plans)
        return last - max(earlier, default=0)

    def _tally(self, at: int, moves: Moves, fights: int) -> Tally:
        return self._fresh[at, of_fight(moves, at), fights]

    def _try(self, wanted: Iterable[tuple[int, Moves]], fights: int) -> None:
        """Each of those fights alone, against the party as it sets out."""
        keys = dict.fromkeys((at, of_fight(moves, at), fights) for at, moves in wanted)
        if new := [key for key in keys if key not in self._fresh]:
            specs = [self.levers.encounter(at, own).spec() for at, own, _ in new]
            plans = [self.plans[at] for at, _, _ in new]
            played = simulate.play(specs, plans, fights, self.seed, self._stage())
            self._fresh.update(zip(new, played, strict=True))

    def _play(self, wanted: Sequence[Moves], runs: int) -> None:
        for moves in wanted:
            if moves not in self.entries:
                spec = self.levers.made(moves).spec(list(self.plans.values()))
                self.entries[moves] = Candidate([spec], self.goal, Plan())
        play_on([self.entries[moves] for moves in wanted], runs, self.seed, self._stage())

    def _stage(self) -> Progress:
        """How long it will take is not known, so each piece fills a share of what is left."""
        start, self._done = self._done, self._done + 0.04 * (1 - self._done)
        return sub_progress(self._progress, start, self._done)


def _burden(tally: Tally) -> float:
    """What a fight adds to an evening's troubles. A death weighs on all that follows."""
    weight = 2 if tally.totals.is_deadly else 0.3
    down, lost = (min(0.99, share) for share in (tally.any_down.value, 1 - tally.win.value))
    return 0.3 * tally.toll.value + 0.1 * tally.loss_ratio - weight * log(1 - down) - log(1 - lost)
