"""An encounter in the other game, at the same rating against a party of the same size."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from statistics import fmean

from designer.analysis import simulate
from designer.analysis.rating import Rating, aim_of, rating, severity
from designer.analysis.search.levers import Prices
from designer.analysis.search.limits import Limits
from designer.analysis.search.rebalance import Means, Proposal, rebalance
from designer.analysis.tally import Tally
from designer.encounter.models import Encounter, ReferenceParty
from designer.encounter.resolved_encounter import Scene
from designer.encounter.settings import keys_of
from designer.games.catalogue import GAMES, Hero
from designer.games.d20.abilities import LEVEL
from designer.games.terms import MOST_FIGURES
from designer.model.base import as_data, build, with_values
from designer.model.limits import USUAL_SEED
from designer.model.progress import Progress, part, unwatched

ReferenceHeroes = Callable[[str, ReferenceParty], tuple[Hero, ...]]

_ROUGH_FIGHTS = 200
_FIGURES_A_HERO = 6
_MOST_LEVELS = 3  # of the party, tried until one will do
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
    scene: Scene,
    system: str,
    heroes_of: ReferenceHeroes,
    seed: int = USUAL_SEED,
    progress: Progress = unwatched,
) -> Carried:
    before, _ = simulate.measure(scene.lineup(), seed, part(progress, 0, 0.2))
    target, size = rating(before), len(scene.heroes)
    levels = range(1, 2)
    if GAMES[system].has_levels:
        levels = _levels_near(_moved(scene, system, ReferenceParty(size=size), heroes_of))
    parties = (ReferenceParty(level=level, size=size) for level in levels)
    options = [_moved(scene, system, party, heroes_of) for party in parties]
    lineups, stage = [option.lineup() for option in options], part(progress, 0.2, 0.3)
    tallies = simulate.compare(lineups, _ROUGH_FIGHTS, seed, stage, rough=True)
    # Where several are alike, as when all are hopeless, the least pressed comes first.
    errors = [(round(abs(severity(t).value - aim_of(target)), 1), t.pressure) for t in tallies]
    starts = sorted(range(len(options)), key=errors.__getitem__)
    found = []
    for number, at in enumerate(starts[:_MOST_LEVELS]):
        stage = part(progress, 1 - 0.7 * 0.4**number, 1 - 0.7 * 0.4 ** (number + 1))
        found.append(by_counts(options[at], target, seed, stage))
        if found[-1].reached:
            break
    return Carried(before, max(found, key=lambda each: each.reached), _dropped(scene, system))


def by_counts(
    scene: Scene, target: Rating, seed: int, progress: Progress, near: float | None = None
) -> Proposal:
    """`near` is a severity to keep close to. It is for a room, which is measured only roughly."""
    means = replace(_COUNTS_FIRST, is_rough=near is not None)
    foes, size = sum(row.count for row in scene.encounter.creatures), len(scene.heroes)
    limits = Limits(min(max(_FIGURES_A_HERO * size, 2 * foes), MOST_FIGURES - size))
    return rebalance(scene, target, limits, seed, progress, near, means)[1]


def _moved(scene: Scene, system: str, party: ReferenceParty, heroes_of: ReferenceHeroes) -> Scene:
    """Its rows name the same creatures, which are converted as they are played."""
    values = as_data(scene.encounter) | {"system": system, "party": party, "heroes": None}
    values["rules"] = {
        k: v for k, v in as_data(scene.encounter.rules).items() if k in keys_of(system)
    }
    values["creatures"] = [
        with_values(row, hp=None, pinned=False) for row in scene.encounter.creatures
    ]
    return replace(scene, encounter=build(Encounter, values), party=heroes_of(system, party))


def _levels_near(scene: Scene) -> range:
    """SAGE has no levels, so the party may have any that is near its foes'."""
    foes = [row for row in scene.encounter.creatures if not row.is_ally]
    mean = round(fmean([scene.level_of(row) or 1 for row in foes], [row.count for row in foes]))
    return range(LEVEL.clamp(mean - 2), LEVEL.clamp(mean + 2) + 1)


def _dropped(scene: Scene, system: str) -> list[str]:
    encounter, rules = scene.encounter, as_data(scene.encounter.rules)
    left = {
        "its own party, for the reference party": isinstance(encounter.party, str),
        "the heroes' wounds and Luck": any(not hero.absent for hero in encounter.heroes),
        f"a row's own {scene.game.hp_name}": any(row.hp for row in encounter.creatures),
        f"the {scene.game.name} settings": any(key not in keys_of(system) for key in rules),
    }
    return [f"Left behind: {what}" for what, is_there in left.items() if is_there]
