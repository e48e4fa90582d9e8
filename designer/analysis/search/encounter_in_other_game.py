"""An encounter in the other game, at the same rating against a party of the same size."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from statistics import fmean

from designer.analysis import simulate
from designer.analysis.rating import Rating, aim_of, difficulty, rating
from designer.analysis.search.levers import Prices
from designer.analysis.search.limits import Limits
from designer.analysis.search.rebalance import Means, Proposal, rebalance
from designer.analysis.tally import Tally
from designer.encounter.models import Encounter, ReferenceParty
from designer.encounter.resolved_encounter import ResolvedEncounter
from designer.encounter.settings import keys_of
from designer.games.catalogue import GAMES, Hero
from designer.games.d20.abilities import LEVEL
from designer.games.terms import MAX_FIGURES
from designer.model.base import as_data, build, with_values
from designer.model.limits import DEFAULT_SEED
from designer.model.progress import Progress, no_progress, sub_progress

ReferenceHeroes = Callable[[str, ReferenceParty], tuple[Hero, ...]]

_ROUGH_FIGHTS = 200
_FIGURES_A_HERO = 6
_MAX_LEVELS = 3  # of the party, tried until one will do
# A changed creature costs as much as several more figures.
_COUNTS_FIRST = Means(
    Prices(
        further_figure=4, level=60, template=60, weapon=60, quarter_of_hp=60, wave=90, surprise=90
    ),
    dearest=700,
)


@dataclass(frozen=True)
class Carried:
    before: Tally
    after: Proposal
    dropped: list[str]

    @property
    def lines(self) -> list[str]:
        return [*(self.after.told or ["No count or creature had to change"]), *self.dropped]


def in_other_game(
    encounter: ResolvedEncounter,
    system: str,
    heroes_of: ReferenceHeroes,
    seed: int = DEFAULT_SEED,
    progress: Progress = no_progress,
) -> Carried:
    before, _ = simulate.measure(encounter.spec(), seed, sub_progress(progress, 0, 0.2))
    target, size = rating(before), len(encounter.heroes)
    levels = range(1, 2)
    if GAMES[system].has_levels:
        levels = _levels_near(_moved(encounter, system, ReferenceParty(size=size), heroes_of))
    parties = (ReferenceParty(level=level, size=size) for level in levels)
    options = [_moved(encounter, system, party, heroes_of) for party in parties]
    specs, stage = [option.spec() for option in options], sub_progress(progress, 0.2, 0.3)
    tallies = simulate.compare(specs, _ROUGH_FIGHTS, seed, stage, rough=True)
    # Where several are alike, as when all are hopeless, the least pressed comes first.
    errors = [(round(abs(difficulty(t).value - aim_of(target)), 1), t.loss_ratio) for t in tallies]
    starts = sorted(range(len(options)), key=errors.__getitem__)
    found = []
    for number, at in enumerate(starts[:_MAX_LEVELS]):
        stage = sub_progress(progress, 1 - 0.7 * 0.4**number, 1 - 0.7 * 0.4 ** (number + 1))
        found.append(by_counts(options[at], target, seed, stage))
        if found[-1].reached:
            break
    return Carried(before, max(found, key=lambda each: each.reached), _dropped(encounter, system))


def by_counts(
    encounter: ResolvedEncounter,
    target: Rating,
    seed: int,
    progress: Progress,
    near: float | None = None,
) -> Proposal:
    """`near` is a severity to keep close to. It is for a room, which is measured only roughly."""
    means = replace(_COUNTS_FIRST, is_rough=near is not None)
    foes, size = sum(row.count for row in encounter.record.creatures), len(encounter.heroes)
    limits = Limits(min(max(_FIGURES_A_HERO * size, 2 * foes), MAX_FIGURES - size))
    return rebalance(encounter, target, limits, seed, progress, near, means)[1]


def _moved(
    encounter: ResolvedEncounter, system: str, party: ReferenceParty, heroes_of: ReferenceHeroes
) -> ResolvedEncounter:
    """Its rows name the same creatures, which are converted as they are played."""
    values = as_data(encounter.record) | {"system": system, "party": party, "heroes": None}
    values["rules"] = {
        k: v for k, v in as_data(encounter.record.rules).items() if k in keys_of(system)
    }
    values["creatures"] = [
        with_values(row, hp=None, pinned=False) for row in encounter.record.creatures
    ]
    return replace(encounter, record=build(Encounter, values), party=heroes_of(system, party))


def _levels_near(encounter: ResolvedEncounter) -> range:
    """SAGE has no levels, so the party may have any that is near its foes'."""
    foes = [row for row in encounter.record.creatures if not row.is_ally]
    mean = round(fmean([encounter.level_of(row) or 1 for row in foes], [row.count for row in foes]))
    return range(LEVEL.clamp(mean - 2), LEVEL.clamp(mean + 2) + 1)


def _dropped(encounter: ResolvedEncounter, system: str) -> list[str]:
    record, rules = encounter.record, as_data(encounter.record.rules)
    left = {
        "its own party, for the reference party": isinstance(record.party, str),
        "the heroes' wounds and Luck": any(not hero.absent for hero in record.heroes),
        f"a row's own {encounter.game.hp_name}": any(row.hp for row in record.creatures),
        f"the {encounter.game.name} settings": any(key not in keys_of(system) for key in rules),
    }
    return [f"Left behind: {what}" for what, is_there in left.items() if is_there]
