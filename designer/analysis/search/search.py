"""The search: finds the cheapest option that meets a goal.

There are too many options to play, so each comes with a guess at its strength. The search plays a
few fights of the most promising option, corrects its forecast for similar options, and repeats.
Only a likely answer is measured in full, as `simulate` would measure it.
"""

import pickle
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import inf, log, tanh
from statistics import fmean

from designer.analysis import simulate
from designer.analysis.planning import best_plan
from designer.analysis.search.goal import MARGIN, Goal
from designer.analysis.search.options import Option
from designer.analysis.tally import Share, Tally
from designer.analysis.worker import Batch
from designer.analysis.workers import WORKERS
from designer.model.progress import Progress, sub_progress
from designer.sim.adventure import AdventureSpec
from designer.sim.plan import Plan
from designer.sim.spec import FightSpec

_HEATS = (60, 240, 900)  # fights. An option goes on to the next heat only while it is in doubt
_ROUGH_FIGHTS, _ROUGH_PLANNING_FIGHTS = 1200, 96
MAX_TRIALS, _MAX_MEASUREMENTS = 36, 4
_MAX_GAMBLES = 8  # trials of cheap options. If none will do, the likeliest options come next
_MAX_BARGAIN_TRIALS = 10  # spent on finding a cheaper option than one that will do
_MIN_CHANCE = 0.08  # that a cheaper option meets the goal, for it to be worth a trial
_SAME_MISS = 0.04  # of difficulty. A larger change is not made for less than this


class Space(ABC):
    """Turns options into fights. Subclasses say how, for encounters, adventures and creatures."""

    def __init__(self, seed: int, is_rough: bool = False) -> None:
        """A rough space measures more quickly, for results whose odds nobody is shown."""
        self.seed, self.is_rough = seed, is_rough
        self.plan = Plan()  # of the last measurement. Trials have no time to find their own

    @abstractmethod
    def specs(self, option: Option) -> Sequence[FightSpec | AdventureSpec]:
        """The fights whose mean difficulty is the option's. Most spaces have only one."""

    def allows(self, option: Option) -> bool:
        return True

    def measure(self, option: Option, progress: Progress) -> list[Tally]:
        specs = self.specs(option)
        last = specs[-1]
        assert isinstance(last, FightSpec)
        if not self.is_rough:
            tally, self.plan = simulate.measure(last, self.seed, progress)
            return [tally]
        stage = sub_progress(progress, 0, 0.7)
        self.plan = best_plan(last, _ROUGH_PLANNING_FIGHTS, stage, self.plan, passes=2)
        fights, plans = _fights_each(_ROUGH_FIGHTS, len(specs)), [self.plan] * len(specs)
        return simulate.play(specs, plans, fights, self.seed, sub_progress(progress, 0.7, 1))


@dataclass(frozen=True)
class Trial:
    """An option, and the results of playing it."""

    option: Option
    tallies: list[Tally]  # one for each of the option's specs
    difficulty: Share
    is_measured: bool


class Search:
    def __init__(self, space: Space, goal: Goal, progress: Progress, *known: Trial) -> None:
        self.space, self.goal = space, goal
        self._progress, self._done = progress, 0.0
        self._trials = {trial.option: trial for trial in known}

    def measure(self, option: Option) -> Trial:
        """Plays an option in full, unless that has been done."""
        if option not in self._trials or not self._trials[option].is_measured:
            tallies = self.space.measure(option, self.stage(0.25))
            self._trials[option] = Trial(option, tallies, self.goal.difficulty_of(tallies), True)
        return self._trials[option]

    def sound_out(self, option: Option) -> None:
        """Plays a few fights of an option, so that a run knows how far off its guesses are."""
        self._trials[option] = self._try(option)

    def is_met(self, trial: Trial) -> bool:
        return self.goal.miss(trial.difficulty.value) < 0 and self.space.allows(trial.option)

    def run(self, options: Sequence[Option], max_trials: int = MAX_TRIALS) -> Trial | None:
        """The cheapest option that meets the goal, or else the nearest; None if none is allowed.

        An option that meets the goal has been measured. The nearest may not have been.
        """
        forecast = _Forecast(options, self.goal)
        for trial in self._trials.values():
            forecast.learn(trial)
        for _ in range(_MAX_MEASUREMENTS):
            if not (likely := self._explore(forecast, max_trials)):
                break
            trial = self.measure(likely.option)
            if self._is_safe(trial):
                return trial
            # Its own plan changed the odds, so the other likely options must be tried by that plan.
            forecast.learn(trial)
            for stale in self._likely():
                forecast.untried.append(self._trials.pop(stale.option).option)
            max_trials = max_trials // 2 + 1
        return self._nearest()

    def pruned(self, trial: Trial) -> Trial:
        """Drops each of a trial's changes that the goal can do without."""
        for change in trial.option.changes:
            changes = tuple(each for each in trial.option.changes if each is not change)
            fewer = trial.option._replace(changes=changes)
            if changes and self.space.allows(fewer) and self._will_do(self._try(fewer), trial):
                trial = measured if self._will_do(measured := self.measure(fewer), trial) else trial
        return trial

    def _will_do(self, trial: Trial, other: Trial) -> bool:
        """Whether a trial meets the goal safely, or at least as well as another."""
        own_miss, other_miss = (self.goal.miss(t.difficulty.value) for t in (trial, other))
        return self._is_safe(trial) or own_miss <= other_miss

    def _is_safe(self, trial: Trial) -> bool:
        return self.goal.is_safely_met(trial.difficulty)

    def stage(self, share: float) -> Progress:
        """Progress for more work. The total is unknown, so it fills a share of what is left."""
        start, self._done = self._done, self._done + share * (1 - self._done)
        return sub_progress(self._progress, start, self._done)

    def _explore(self, forecast: "_Forecast", max_trials: int) -> Trial | None:
        """Tries options in turn, and returns the cheapest that seems to meet the goal."""
        bargain_trials = 0
        for number in range(max_trials):
            likely = self._likely()
            bargain_trials += bool(likely)
            if likely or number < _MAX_GAMBLES:
                ranked = forecast.best_bargains(likely[0].option.price if likely else inf)
            else:
                ranked = forecast.likeliest()
            option = next((each for each in ranked if self._take(each, forecast)), None)
            if option is None or bargain_trials > _MAX_BARGAIN_TRIALS:
                break
            self._trials[option] = self._try(option)
            forecast.learn(self._trials[option])
        return next(iter(self._likely()), None)

    def _take(self, option: Option, forecast: "_Forecast") -> bool:
        forecast.untried.remove(option)
        return option not in self._trials and self.space.allows(option)

    def _try(self, option: Option) -> Trial:
        specs = [pickle.dumps(spec) for spec in self.space.specs(option)]
        tallies: list[Tally] = []
        for heat in _HEATS:
            numbers = range(tallies[0].fights if tallies else 0, _fights_each(heat, len(specs)))
            batches = [Batch(spec, self.space.plan, self.space.seed, numbers) for spec in specs]
            played = WORKERS.play(batches, self.stage(0.01))
            for totals, earlier in zip(played, tallies, strict=False):
                totals.add(earlier.totals)
            tallies = [Tally(totals) for totals in played]
            if not self.goal.is_in_doubt(self.goal.difficulty_of(tallies)):
                break
        return Trial(option, tallies, self.goal.difficulty_of(tallies), False)

    def _likely(self) -> list[Trial]:
        """The unmeasured trials that seem to meet the goal, cheapest first."""
        likely = (t for t in self._trials.values() if not t.is_measured and self._is_safe(t))
        return sorted(likely, key=lambda trial: trial.option.price)

    def _nearest(self) -> Trial | None:
        allowed = [trial for trial in self._trials.values() if self.space.allows(trial.option)]
        misses = {trial.option: self.goal.miss(trial.difficulty.value) for trial in allowed}
        if met := [trial for trial in allowed if misses[trial.option] < 0]:
            return min(met, key=lambda trial: (not trial.is_measured, misses[trial.option]))
        near = (t for t in allowed if misses[t.option] <= min(misses.values()) + _SAME_MISS)
        return min(near, key=lambda trial: trial.option.price, default=None)


class _Forecast:
    """Estimates each untried option's chance to meet the goal, from the trials most like it.

    It works in scores. A score is the log odds of the difficulty, scaled so that it rises by about
    twice the logarithm of the foes' strength (Lanchester's square law).
    """

    def __init__(self, options: Iterable[Option], goal: Goal) -> None:
        self.untried = list(options)
        self._low = _score(goal.low + 2 * MARGIN) if goal.low > 0 else -inf
        self._high = _score(goal.high - 2 * MARGIN) if goal.high < 1 else inf
        self._estimates = {option: _Estimate(_guess(option)) for option in self.untried}

    def learn(self, trial: Trial) -> None:
        # Once the party is losing, the loss ratio shows by how much, and the difficulty does not.
        losing_by = max(0, fmean(log(tally.loss_ratio) for tally in trial.tallies))
        guess, changes = _guess(trial.option), set(trial.option.changes)
        error = _score(trial.difficulty.value) + 0.7 * losing_by - guess
        for option, estimate in self._estimates.items():
            differences = len(changes.symmetric_difference(option.changes))
            distance = 0.1 + abs(estimate.guess - guess) + 0.15 * differences
            estimate.correct(error, distance, 4 if trial.is_measured else 1)

    def likeliest(self) -> list[Option]:
        """The untried options, likeliest first. Those that are about as likely go by price."""
        chances = self._chances(inf)
        good = 0.85 * max(chances.values(), default=0)
        return sorted(chances, key=lambda option: (-min(good, chances[option]), option.price))

    def best_bargains(self, price_to_beat: float) -> list[Option]:
        """The untried options that are worth a trial, by what each is likely to save."""
        chances = self._chances(price_to_beat)
        if price_to_beat < inf:
            chances = {option: chance for option, chance in chances.items() if chance > _MIN_CHANCE}
        elif chances:
            good = 0.6 * max(chances.values())
            price_to_beat = 10 + min(option.price for option in chances if chances[option] >= good)
        return sorted(chances, key=lambda o: -chances[o] * max(0.01, price_to_beat - o.price))

    def _chances(self, price_to_beat: float) -> dict[Option, float]:
        return {
            option: self._estimates[option].chance_between(self._low, self._high)
            for option in self.untried
            if option.price < price_to_beat
        }


class _Estimate:
    """An option's score: the guess, plus a weighted mean of the errors of other guesses."""

    def __init__(self, guess: float) -> None:
        self.guess = guess
        self._weight, self._weighted_error, self._nearest = 1e-9, 0.0, 3.0

    def correct(self, error: float, distance: float, trust: float) -> None:
        self._weight += trust / distance**3
        self._weighted_error += error * trust / distance**3
        self._nearest = min(self._nearest, distance)

    def chance_between(self, low: float, high: float) -> float:
        score = self.guess + self._weighted_error / self._weight
        doubt = 0.15 + 0.35 * self._nearest
        return (tanh((high - score) / doubt) - tanh((low - score) / doubt)) / 2


def _guess(option: Option) -> float:
    return 2 * log(option.strength)


def _score(difficulty: float) -> float:
    share = min(0.97, max(0.02, difficulty))
    return log(share / (1 - share)) / 1.6


def _fights_each(fights: int, specs: int) -> int:
    return int(max(20, round(fights / specs**0.75)))
